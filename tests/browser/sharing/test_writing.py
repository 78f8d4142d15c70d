"""The page /write."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.acts import PHONE, choose, expect_step, keys, press


def retype(page, old, new):
    page.fill(".markdown", page.input_value(".markdown").replace(old, new))


def page_listeners(page):
    session = page.context.new_cdp_session(page)
    document = session.send("Runtime.evaluate", {"expression": "document"})["result"]["objectId"]
    return len(session.send("DOMDebugger.getEventListeners", {"objectId": document})["listeners"])


def test_an_edit_leaves_the_other_figures_as_they_are(visit):
    page = visit("/write")
    first = page.locator("warp-maze").first
    first.get_by_role("button", name="Forward").click()
    first.evaluate("figure => figure.dataset.seen = 1")
    listeners = page_listeners(page)
    retype(page, "slider", "slidr")
    page.locator("[data-mistake] button").click()
    selected = "box => box.value.slice(box.selectionStart, box.selectionEnd)"
    assert page.locator(".markdown").evaluate(selected) == "```warpmaze slidr views=maze,line"
    retype(page, "slidr", "slider")
    retype(page, "My first maze article", "Boot")
    expect(page.locator(".article h1")).to_have_text("Boot")
    expect(page.locator("warp-maze")).to_have_count(2)
    expect(first).to_have_attribute("data-seen", "1")
    assert first.evaluate("element => `${element.figure.player.position.step}`") == "1"
    assert page_listeners(page) == listeners


def test_no_draft_is_lost(visit, server):
    page = visit("/write")
    page.fill(".markdown", "# Mine")
    other = page.context.new_page()
    other.goto(server.url + "/write")
    expect(other.locator(".markdown")).to_have_value("# Mine")
    other.fill(".markdown", "# Ours")
    expect(page.locator(".markdown")).to_have_value("# Ours")
    other.close()
    # A change of which this tab has not heard yet.
    page.evaluate(
        "localStorage['warpmaze-article-' + location.search.slice(7)] ="
        " JSON.stringify({text: '# Theirs', saved: 1})"
    )
    page.locator(".markdown").evaluate(
        "box => { box.value = '# Forked'; box.dispatchEvent(new Event('input')) }"
    )
    expect(page.locator(".news")).to_contain_text("now a copy")
    file = {"name": "a.md", "mimeType": "text/markdown", "buffer": "# Café".encode("utf-16")}
    page.set_input_files("[type=file]", file)
    expect(page.locator(".article h1")).to_have_text("Café")
    page.get_by_text("Share", exact=True).click()
    page.get_by_text("Make the link").click()
    page.goto(page.locator(".published[open] input").input_value())
    press(page, "Edit a copy", "link")
    expect(page.locator(".markdown")).to_have_value("# Café")
    page.reload()
    page.click(".drafts summary")
    expect(page.locator("[data-draft]")).to_contain_text(["Café", "Forked", "Theirs"])


def test_share_adds_a_figure(visit):
    page = visit("/")
    keys(page, ">")
    expect_step(page, 1)
    press(page, "Share")
    choose(page, "Add to an article")
    press(page, "Add the figure")
    page.get_by_role("link", name="Open the article").click()
    expect(page.locator(".article warp-maze .count")).to_have_text("0 of 1")
    assert page.input_value(".markdown").startswith("# My article\n\n```warpmaze moves='>'\n")
    page.get_by_text("Share", exact=True).click()
    with page.expect_download() as download:
        page.get_by_text("Web page").click()
    assert download.value.suggested_filename == "My-article.html"


@pytest.mark.parametrize(("scheme", "size"), [("light", (1280, 800)), ("dark", PHONE)])
def test_axe_finds_no_violation(visit, scheme, size):
    page = visit("/write", size, color_scheme=scheme)
    page.wait_for_selector("warp-maze", state="attached")
    retype(page, "slider", "slidr")
    page.wait_for_selector(".mistakes button")
    found = Axe().run(page).response["violations"]
    if size == PHONE:
        press(page, "Preview")
        found += Axe().run(page).response["violations"]
    assert [(each["id"], each["nodes"][0]["html"][:120]) for each in found] == []
