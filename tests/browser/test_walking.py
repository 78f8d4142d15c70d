import re

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import (
    expect_caption,
    expect_marks,
    expect_step,
    keys,
    node,
    paste,
    press,
)
from tests.servers import Server


def test_paste_walk_and_reload(page):
    expect_marks(page, "A")
    paste(page, mazes.EXAMPLE_2)
    expect(page.locator("#line-text")).to_have_text(mazes.LINE_2)
    press(page, "Forward")
    keys(page, ">>>")
    expect_marks(page, "E", "D")
    page.reload()
    expect_marks(page, "E", "D")
    expect_step(page, 4)
    expect(page.locator("#text")).to_have_value(mazes.EXAMPLE_2)


def test_a_wall_blocks(page):
    press(page, "Back")
    expect_caption(page, "A wall blocks")


@pytest.mark.parametrize("view", ["maze", "graph", "line"])
def test_a_click_walks_there_and_hovering_lights_the_counterparts(page, view):
    node(page, view, "F").hover()
    expect(page.locator('.lit[data-node="F"]')).to_have_count(4)
    node(page, view, "J").click()
    expect_marks(page, "J", "F")
    expect_step(page, 8)


def test_the_keyboard_reaches_nodes(page):
    page.locator('[data-view="graph"]').focus()
    for _ in range(4):
        page.keyboard.press("ArrowDown")
    expect(page.locator('.lit[data-node="D"]')).to_have_count(4)
    page.keyboard.press("Enter")
    expect_marks(page, "D", "A")


def test_the_start_can_be_moved(page):
    press(page, "Move start")
    node(page, "maze", "I").click()
    expect_marks(page, "I")
    keys(page, "<<>><>>>>>")
    expect_marks(page, "J", "F")
    press(page, "Restart")
    expect_marks(page, "I")


def test_undo_redo_scrub_and_replay(page):
    keys(page, ">>>")
    for button, step in (("Undo", 2), ("Redo", 3), ("Restart", 0), ("Watch", 3)):
        press(page, button)
        expect_step(page, step, 3)
    page.locator("#scrubber").fill("1")
    expect_caption(page, "corridor between A and D")


def test_fifty_rapid_keys_all_count_even_if_answers_are_lost(page):
    sent = []

    def lose_some(route):
        sent.append(route.fetch())
        route.abort() if len(sent) % 20 == 0 else route.fulfill(response=sent[-1])

    page.route("**/moves", lose_some)
    keys(page, "><" * 24 + ">>")
    expect_step(page, 50)
    expect_marks(page, "D", "A")


def test_a_stranger_gets_a_copy_and_tabs_keep_apart(page, visit):
    keys(page, ">>")
    expect_step(page, 2)
    stranger, tab = visit(page.url), page.context.new_page()
    expect_marks(stranger, "D", "A")
    keys(stranger, ">>")
    expect_step(stranger, 4)
    assert stranger.url != page.url
    tab.goto(page.url)
    paste(tab, mazes.RING)
    page.reload()
    expect_step(page, 2)


def test_the_page_outlasts_a_server_restart(visit, database_url):
    with Server(database_url) as server:
        page = visit(server.url)
        keys(page, ">")
        expect_step(page, 1)
        server.kill()
        keys(page, ">>")
        expect(page.locator("#trouble")).to_contain_text("cannot be reached")
        server.start()
        expect_step(page, 3)
        expect(page.locator("#trouble")).to_be_empty()


@pytest.mark.parametrize("scripts", [True, False])
def test_bad_text_stays_and_its_spot_is_shown(visit, scripts):
    page, text = visit(java_script_enabled=scripts), "\n|  D|  D E|"
    page.fill("#text", text)
    press(page, "Flatten")
    expect(page.locator(".fault")).to_contain_text("Line 2, column 10")
    expect(page.locator(".fault mark")).to_have_text("E")
    expect(page.locator("#text")).to_have_value(text)
    if scripts:
        page.wait_for_function("() => document.querySelector('#text').selectionStart === 10")


def test_plain_forms_work_without_javascript(visit):
    page = visit(java_script_enabled=False)
    press(page, "Forward")
    expect_caption(page, "corridor between A and D")
    paste(page, mazes.EXAMPLE_2)
    for words in ("corridor", "warp D"):
        press(page, "Forward")
        expect_caption(page, words)
    expect_marks(page, "D", "A")


def test_a_chosen_layout_keeps_the_walk(page):
    keys(page, ">>")
    press(page, "Tree", "link")
    expect(page.locator("[data-layout][aria-current]")).to_have_text("Tree")
    keys(page, ">>")
    expect_marks(page, "E", "D")


def test_the_page_is_small_and_asks_nothing_of_others(page, server):
    loaded = page.evaluate("performance.getEntries().filter((entry) => entry.encodedBodySize)")
    assert all(re.match(server.url, entry["name"]) for entry in loaded)
    assert 3 <= len(loaded) <= 4  # The page, its sheet, its script, and perhaps its icon.
    assert sum(entry["encodedBodySize"] for entry in loaded) < 75_000


def test_moves_made_while_a_layout_is_on_its_way_stay(page):
    paste(page, mazes.EXAMPLE_2)
    held = []
    page.route("**/w/*graph=tree", lambda route: held.append((route, route.fetch())))
    press(page, "Tree", "link")
    expect(page.get_by_text("Drawing…")).to_be_visible()
    keys(page, ">>>>")
    expect_step(page, 4)
    [(route, stale)] = held
    route.fulfill(response=stale)
    expect(page.locator("[data-layout][aria-current]")).to_have_text("Tree")
    expect(page.get_by_text("Drawing…")).to_be_hidden()
    expect_marks(page, "E", "D")
    expect_step(page, 4)
