"""Levels on a small phone, by touch and by keyboard."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.acts import expect_caption, fits, keys, node, press, share

SMALL = (360, 640)


def expect_moves(page, moves):
    expect(page.locator("#moves")).to_have_text(str(moves))


def expect_stars(page, won):
    expect(page.locator("#verdict .stars")).to_have_accessible_name(f"{won} of 3 stars")


def expect_one_calm_screen(page):
    assert fits(page)
    assert len(page.inner_text("body").split()) <= 40
    for control in page.locator(".pad :is(button, a):visible").all():
        assert control.bounding_box()["height"] >= 44


def violations(page):
    return [found["id"] for found in Axe().run(page).response["violations"]]


def swipe(page, start, end, by=None):
    touch = page.context.new_cdp_session(page)
    middle = by or [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    for kind, (x, y) in (("touchStart", start), ("touchMove", middle), ("touchMove", end)):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_stranger_wins_the_first_maze_and_goes_on(visit):
    page = visit("/", SMALL, has_touch=True)
    press(page, "Play the levels", "link")
    expect(page.get_by_text("Best: 4.")).to_be_visible()
    expect_one_calm_screen(page)
    node(page, "line", "B").dispatch_event("click")
    expect_caption(page, "one move at a time")
    expect(page.locator(".goal-sentence")).to_be_hidden()
    swipe(page, (100, 200), (250, 200))  # Over the map,
    expect_moves(page, 1)
    swipe(page, (100, 420), (250, 420))  # and along the line.
    expect_moves(page, 2)
    expect(page.locator(".goal-sentence")).to_be_visible()
    press(page, "Back")
    press(page, "Undo")
    expect_moves(page, 2)
    page.reload()
    expect_moves(page, 2)
    keys(page, ">><")
    expect_stars(page, 3)
    expect_one_calm_screen(page)
    assert page.locator(".won").first.evaluate("(e) => getComputedStyle(e).animationName") == "pop"
    assert "You reached the goal in 4 moves" in page.request.get(f"{share(page)}.md").text()
    page.keyboard.press("Escape")
    press(page, "Why?", "link")
    page.wait_for_url("**/lessons/warps")
    line = page.locator("[data-view=line]")
    expect(line.locator(".pointer text")).to_be_in_viewport(ratio=1)
    expect(line).to_have_css("--growth", "1")  # Or else the walker covers its neighbours.
    assert fits(page)
    page.go_back()
    press(page, "Next", "link")
    press(page, "Levels", "link")
    expect(page.get_by_role("link", name="1 Twins 3 of 3 stars")).to_be_visible()
    assert violations(page) == []


def test_a_move_too_many_does_not_skip_the_win(visit):
    page = visit("/play/maze/1", SMALL, has_touch=True)
    page.clock.install()
    box = page.get_by_role("button", name="Forward").bounding_box()
    finger = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.emulate_media(reduced_motion="reduce")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    keys(page, ">>>><")
    for _ in range(3000):
        if page.locator("#next").count():
            break
        page.clock.run_for(1)
        page.wait_for_timeout(40)
    page.touchscreen.tap(*finger)
    page.keyboard.press("Enter")
    page.clock.resume()
    expect(page.locator(".pad .primary")).to_have_css("pointer-events", "auto")
    assert "/maze/1?" in page.url
    page.touchscreen.tap(*finger)
    page.wait_for_url("**/maze/2")


def test_a_hidden_map_is_revealed_with_the_way_and_without_motion(visit):
    page = visit("/play/maze/8", SMALL, reduced_motion="reduce", color_scheme="dark")
    expect(page.locator("[data-view=maze]")).to_be_hidden()
    expect(page.get_by_role("img")).to_have_accessible_name(re.compile(r"wall, dead end \w \(st"))
    press(page, "Hint")
    expect(page.locator(".hinted")).to_contain_text("Forward")
    assert violations(page) == []
    keys(page, ">>><>><<<<")
    expect_stars(page, 2)
    assert page.evaluate("document.getAnimations().length") == 0
    expect(page.locator("[data-view=maze]")).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-view=maze] .corridor.visited")).to_have_count(5)
    expect(page.locator("#next")).to_be_focused()
    assert violations(page) == []
    page.keyboard.press("r")
    expect_moves(page, 0)


def test_lights_by_keyboard_and_disks_by_hand(visit, server):
    page = visit("/play/lights/1", SMALL, has_touch=True, reduced_motion="reduce")
    assert violations(page) == []
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect_stars(page, 3)
    page.goto(f"{server.url}/play/hanoi/1")
    swipe(page, (70, 440), (180, 440))
    expect(page.locator("button[data-peg=B]")).to_have_attribute(
        "aria-description", "Has disk 1. Goal: no disk."
    )
    page.keyboard.type("ab")
    expect_caption(page, "cannot go on disk 1")
    assert violations(page) == []
    for peg in "ACBC":
        press(page, f"Peg {peg}")
    expect_stars(page, 3)
    for address in ("maze/7", "maze/12", "lights/9", "hanoi/9"):  # Those with the most words.
        page.goto(f"{server.url}/play/{address}")
        expect_one_calm_screen(page)


def test_a_disk_can_be_dragged_up_and_over_by_touch(visit):
    page = visit("/play/hanoi/1", SMALL, has_touch=True)
    box = page.locator("[data-view=pegs].fitted .disk").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    swipe(page, (x, y), (180, y - 60), by=(x, y - 60))
    expect_moves(page, 1)


def test_restart_forgets_a_first_hint_and_the_wheel_leaves_the_board_whole(visit):
    page = visit("/play/maze/1")
    press(page, "Hint")
    expect(page.locator(".goal-sentence")).to_be_hidden()
    expect(page.get_by_role("button", name="Restart")).to_be_enabled()
    press(page, "Restart")
    expect(page.locator(".goal-sentence")).to_be_visible()
    page.locator("[data-view=maze]").hover()
    page.evaluate("addEventListener('wheel', () => document.body.dataset.wheeled = '')")
    page.mouse.wheel(0, -400)
    expect(page.locator("[data-wheeled]")).to_be_attached()
    expect(page.locator(".zoomed")).to_have_count(0)
    keys(page, ">>>>")
    expect_stars(page, 3)


def test_a_lost_server_is_told_over_an_open_dialog_and_after_it(visit):
    page = visit("/play/maze/1", reduced_motion="reduce")
    keys(page, ">>>>")
    expect_stars(page, 3)
    page.context.set_offline(True)
    press(page, "Share")
    expect(page.locator("dialog:modal #trouble")).to_contain_text("cannot be reached")
    page.locator("#trouble").click(trial=True)  # Nothing covers it.
    page.keyboard.press("Escape")
    expect(page.locator("warp-maze > #trouble")).to_be_attached()
