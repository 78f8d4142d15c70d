"""axe looks at every kind of page."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests import mazes
from tests.browser.acts import PHONE, expect_step, press, save, share, study


@pytest.mark.parametrize(
    ("scheme", "size"), [("light", (1280, 800)), ("dark", (1280, 800)), ("light", PHONE)]
)
def test_axe_finds_no_violation(visit, server, tmp_path, scheme, size):
    page, found = visit("/", size, color_scheme=scheme, reduced_motion="reduce"), {}

    def look(name, page=page):
        for violation in Axe().run(page).response["violations"]:
            found[name, violation["id"]] = [node["html"][:120] for node in violation["nodes"][:3]]

    for path, lesson in (("/lights", "Gaussian elimination, mod 2"), ("/hanoi", "The recursion")):
        page.goto(server.url + path)
        press(page, "Hint")
        look(path)
        study(page, lesson, 3)
        look(lesson)
    page.goto(server.url)
    press(page, "Forward")
    expect_step(page, 1)
    look("maze")
    follower = visit(page.url, size, color_scheme=scheme)
    look("following", follower)
    follower.keyboard.press("q")
    follower.wait_for_selector("#invitation img")
    look("invitation", follower)
    follower.close()
    walk = page.url
    for lesson in "bfs?step=4", "own":
        page.goto(f"{walk}/lessons/{lesson}")
        look(lesson)
    page.goto(walk)
    study(page, "How was it flattened?", 10)
    press(page, "Share")
    page.wait_for_selector("#preview[src]")
    look("draft")
    page.get_by_text("Steps and views").click()
    page.get_by_label("From step").fill("15")  # The sheet draws each step, and axe reads them all.
    story = share(page, opened=True)
    look("links")
    offline = save(page, "Web page", tmp_path).as_uri()
    for address in (story, f"{story}/embed", f"{story}/sheet", offline, f"{server.url}/nowhere"):
        page.goto(address)
        look(address.removeprefix(story))
    page.goto(f"{server.url}/stories")
    look("my stories")
    page.goto(f"{server.url}/check")
    for line in (mazes.LINE, mazes.LINE_2, "|A|"):
        page.fill("#line", line)
        with page.expect_navigation():
            press(page, "Check")
        look(line)
    assert found == {}
