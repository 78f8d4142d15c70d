"""An article's figures in its own file, and on someone's site."""

import pytest
from markdown_it import MarkdownIt
from playwright.sync_api import expect

from tests import mazes
from tests.registry import REGISTRY
from warpmaze.articles import site
from warpmaze.articles.article import build
from warpmaze.articles.files import KINDS

ARTICLE = f"""[Two](#step=2) and [E](#node=E)

```warpmaze moves=>>>
{mazes.EXAMPLE}```

```warpmaze theme=dark mark=D title="Dark ✓"
```
"""
HOSTILE = "* { color: #400 !important; letter-spacing: 9px !important; --ink: lime !important }"
INK, LIGHT_INK = "rgb(29, 36, 51)", "rgb(233, 236, 243)"


@pytest.fixture(params=["file", "site"])
def address(request, tmp_path):
    article, path = build(ARTICLE, REGISTRY), tmp_path / "post/index.html"
    path.parent.mkdir()
    if request.param == "file":
        path.write_bytes(KINDS["html"].job(article, {})(progress=lambda _: None))
        return path.as_uri()
    script = site.script(REGISTRY)
    (tmp_path / script.name).write_bytes(script.code)
    head = f"<!doctype html><style>{HOSTILE}</style><script src='../{script.name}'></script>"
    path.write_text(head + MarkdownIt().render(site.markdown(article, script.name)), "utf-8")
    return path.as_uri()


def test_figures_play_in_their_own_look_and_are_stills_on_paper(visit, address):
    page = visit(address)
    first, second = page.locator(".figure").all()
    page.get_by_role("link", name="Two").click()
    expect(first.locator(".count")).to_have_text("2 of 3")
    first.get_by_role("button", name="Next").click()
    page.keyboard.press("ArrowLeft")
    expect(first.locator(".count")).to_have_text("2 of 3")
    page.get_by_role("link", name="E", exact=True).hover()
    expect(first.locator("[data-view=maze] .node.lit")).to_have_attribute("data-node", "E")
    expect(first.locator(".caption")).to_have_css("letter-spacing", "normal")
    expect(first.locator("[data-view=maze] .walls")).to_have_css("stroke", INK)
    expect(second.locator("[data-view=maze] .walls")).to_have_css("stroke", LIGHT_INK)
    page.emulate_media(media="print")
    expect(page.locator("button:visible")).to_have_count(0)
    expect(page.get_by_text("Dark ✓").filter(visible=True)).to_have_count(1)


def test_without_scripts_a_figure_is_a_still_with_its_sentence(visit, address):
    page = visit(address, java_script_enabled=False)
    expect(page.get_by_text("Dark ✓")).to_be_visible()
    expect(page.locator("button:visible")).to_have_count(0)
    assert page.locator("warp-maze :is(img, .view)").last.bounding_box()["width"] > 300
