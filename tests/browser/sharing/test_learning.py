"""Reading our own articles."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.acts import PHONE

# Every link to a node, with the views of its figure in which focusing it lights something.
LIT_VIEWS = """() => [...document.querySelectorAll("a[href^='#node=']")].map((link) => {
  link.focus({preventScroll: true});
  const views = [...document.querySelectorAll("[data-view]:has(.lit)")];
  return [link.hash, views.map((view) => view.dataset.view).join(" ")];
})"""


@pytest.mark.parametrize(
    ("name", "scheme", "lit"),
    [
        ("maze", "light", {"#node=C-E": "maze line", "#node=E": "graph line"}),
        ("lights", "dark", {"#node=3": "board equations"}),
        ("hanoi", "light", {"#node=3": "pegs", "#node=BA": "states", "#node=AA": "line"}),
    ],
)
def test_an_article_fits_a_phone_and_points_into_its_figures(visit, name, scheme, lit):
    page = visit(f"/learn/{name}", (360, 640), color_scheme=scheme, reduced_motion="reduce")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []
    found = page.evaluate(LIT_VIEWS)
    assert all(views for _, views in found)
    assert lit.items() <= dict(found).items()


def test_a_reader_points_steps_and_plays(visit):
    page = visit("/learn", reduced_motion="reduce")
    assert [each["id"] for each in Axe().run(page).response["violations"]] == []
    page.get_by_role("link", name="Every maze is one line").click()
    walk, graph = page.locator("warp-maze").nth(1), page.locator("warp-maze").nth(2)
    for words, colour in (("blue thread", "86, 180, 233"), ("orange one", "230, 159, 0")):
        expect(page.get_by_text(words)).to_have_css("text-decoration-color", f"rgb({colour})")
    page.locator("a.ringed").first.hover()
    expect(walk.locator("[data-view=line] .node.lit")).to_have_count(2)
    page.mouse.move(0, 0)
    expect(page.locator(".lit")).to_have_count(0)
    walk.get_by_role("button", name="Forward").click()
    page.keyboard.press("ArrowRight")
    expect(walk.locator(".caption")).to_contain_text("warp D")
    expect(graph.locator(".count")).to_have_text("0 of 3")
    page.get_by_role("link", name="join two dots").click()
    expect(graph.locator(".count")).to_have_text("3 of 3")
    graph.locator("[data-view=maze]").hover()
    top = page.evaluate("scrollY")
    page.mouse.wheel(0, 200)
    page.wait_for_function("(top) => scrollY > top", arg=top)


def test_a_tapped_word_stays_lit(visit):
    page = visit("/learn/maze", PHONE, has_touch=True, reduced_motion="reduce")
    page.locator("a.ringed").first.tap()
    node = page.locator("[data-view=maze] .node.lit")
    expect(node).to_be_in_viewport()
    expect(node).to_have_attribute("data-node", "D")
