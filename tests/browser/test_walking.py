import re

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import (
    PHONE,
    expect_caption,
    expect_marks,
    expect_step,
    fits,
    keys,
    node,
    paste,
    press,
)
from tests.servers import Server
from warpmaze.maze.line import name_order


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
    for button, step in (("Undo", 2), ("Redo", 3), ("Replay", 0), ("Play", 3)):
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
    page.get_by_role("link", name="Tree").click()
    expect(page.locator("[data-layout][aria-current]")).to_have_text("Tree")
    keys(page, ">>")
    expect_marks(page, "E", "D")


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


def test_the_page_is_small_and_asks_nothing_of_others(page, server):
    loaded = page.evaluate("performance.getEntries().filter((entry) => entry.encodedBodySize)")
    assert all(re.match(server.url, entry["name"]) for entry in loaded)
    assert len(loaded) > 10
    assert sum(entry["encodedBodySize"] for entry in loaded) < 60_000


def test_a_large_view_holds_only_what_is_in_sight_and_brings_back_the_rest(page):
    paste(page, mazes.lattice(40, 40))
    nodes, shapes = (page.locator(f"[data-view=maze] {part}") for part in (".node", ".body"))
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
