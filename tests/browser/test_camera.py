"""Views that are larger than their panes."""

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import PHONE, expect_caption, fits, node, paste
from warpmaze.maze.line import name_order

WINDOW = (
    "svg => { const { x, y, width, height } = svg.viewBox.baseVal; return [x, y, width, height] }"
)
# At each change of the walker's place, whether it is in its view's window.
WATCH_WALKER = """svg => {
  const walker = svg.querySelector(".walker");
  window.sights = [];
  new MutationObserver(() => {
    const [{ e, f }, box] = [walker.transform.baseVal[0].matrix, svg.viewBox.baseVal];
    sights.push(e > box.x && e < box.x + box.width && f > box.y && f < box.y + box.height);
  }).observe(walker, { attributeFilter: ["transform"] });
}"""


@pytest.mark.parametrize("size", [(1280, 800), PHONE])
def test_a_large_maze_fits_and_the_views_follow_the_walker(visit, page, size):
    paste(page, mazes.lattice(30, 30))
    small = visit(page.url, size, reduced_motion="reduce")
    node(small, "maze", "z4").dispatch_event("click")
    expect_caption(small, "z4")
    assert fits(small)
    for view in ("maze", "line"):
        expect(small.locator(f'[data-view="{view}"] .walker')).to_be_in_viewport(ratio=0.9)
    assert node(small, "maze", "z4").bounding_box()["width"] > 24


def test_a_large_view_holds_only_what_is_in_sight_and_brings_back_the_rest(page):
    paste(page, mazes.lattice(40, 40))
    nodes = page.locator("[data-view=maze] .node")
    shapes = page.locator("[data-view=maze] .nodes > .node > .body")
    corridors = page.locator("[data-view=maze] .corridors > .corridor")
    assert shapes.count() < nodes.count() / 2
    page.locator("[data-view=maze]").press("ArrowUp")
    page.keyboard.press("ArrowUp")
    focused = page.locator("[data-view=maze] :focus")
    expect(focused).to_be_in_viewport()
    for _ in range(30):
        page.keyboard.press("Shift+ArrowUp")
    expect(focused).not_to_be_in_viewport()
    page.keyboard.press("0")  # It still has the focus, or this key would do nothing.
    expect(shapes).to_have_count(nodes.count())
    expect(corridors).to_have_count(nodes.count() - 1)
    names = nodes.evaluate_all("nodes => nodes.map((node) => node.dataset.node)")
    assert names == sorted(names, key=name_order)


def test_the_camera_keeps_up_with_a_long_stroll(page):
    paste(page, mazes.lattice(30, 30))
    page.locator("[data-view=maze]").evaluate(WATCH_WALKER)
    page.clock.install()  # So that the stroll keeps its pace on a busy machine.
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))
    with page.expect_response("**/frames?*") as way:
        node(page, "maze", "z4").dispatch_event("click")
    steps = len(way.value.json()["frames"])
    for _ in range(steps):
        page.clock.run_for(200)
    expect_caption(page, "z4")
    sights = page.evaluate("sights")
    assert len(sights) >= steps > 20
    assert all(sights)


def test_a_view_that_was_panned_keeps_its_centre_when_its_size_changes(page):
    def centre():
        x, y, width, height = view.evaluate(WINDOW)
        return x + width / 2, y + height / 2

    paste(page, mazes.lattice(30, 30))
    view = page.locator("[data-view=maze]")
    for key in ["Shift+ArrowRight", "Shift+ArrowDown"] * 4:
        view.press(key)
    before, window = centre(), view.get_attribute("viewBox")
    page.set_viewport_size({"width": 1200, "height": 760})
    expect(view).not_to_have_attribute("viewBox", window)
    assert centre() == pytest.approx(before, abs=1)


@pytest.mark.parametrize("size", [(1280, 800), PHONE])
def test_a_fitted_maze_shows_its_walker_and_lies_clear_of_the_zoom_buttons(visit, page, size):
    paste(page, mazes.lattice(40, 40))
    fitted = visit(page.url, size)
    fitted.locator("[data-view=maze]").press("0")
    walls, walker, buttons = (
        fitted.locator(f".viewport:has([data-view=maze]) {part}").bounding_box()
        for part in (".walls", ".walker", ".zoom")
    )
    assert walls["y"] + walls["height"] <= buttons["y"]
    assert walker["width"] > 12
