"""The tutorial's steps do what it says."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.acts import choose, expect_caption, expect_marks, expect_step, paste, press

TUTORIAL = (Path(__file__).parents[3] / "docs" / "tutorial.md").read_text(encoding="utf-8")
(MAZE,) = re.findall(r"(?ms)^```text\n(.*?)^```", TUTORIAL)
(ARTICLE,) = re.findall(r"(?ms)^````markdown\n(.*?)^````", TUTORIAL)


def test_from_a_pasted_maze_to_a_shared_article(visit, tmp_path):
    page = visit(reduced_motion="reduce")
    paste(page, MAZE)
    for button, times, step, steps, words in (
        ("Forward", 2, 2, 2, "warp B"),
        ("Back", 2, 4, 4, "dead end"),
        ("Undo", 2, 2, 4, "warp B"),
        ("Forward", 4, 6, 6, "goal"),
    ):
        for _ in range(times):
            press(page, button)
        expect_step(page, step, steps)
        expect_caption(page, words)
        if step == 2:
            expect_marks(page, "B", "A")

    press(page, "Share")
    choose(page, "Add to an article")
    press(page, "Add the figure")
    press(page, "Open the article", "link")
    markdown = page.get_by_label("The article's Markdown")
    expect(markdown).to_have_value(re.compile(re.escape(f"```warpmaze moves='>>>>>>'\n{MAZE}```")))
    markdown.fill(ARTICLE)
    page.get_by_role("link", name="Step 2").click()
    expect(page.locator(".caption").first).to_contain_text("warp B")

    page.locator("summary", has_text="Share").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Web page").click()
    download.value.save_as(file := tmp_path / "article.html")
    page.locator("summary", has_text="Share").click()
    page.get_by_role("button", name="Make the link").click()
    expect(page.get_by_label("The link", exact=True)).to_have_value(re.compile("^http"))
    for address in (file.as_uri(), page.get_by_label("The link", exact=True).input_value()):
        page.goto(address)
        press(page, "Next")
        expect(page.locator(".caption").first).to_contain_text("between A and B")
