"""Edits, ends and walks outlast whatever the visitor does next."""

import re

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import (
    expect_caption,
    expect_step,
    keys,
    node,
    paste,
    press,
    reach,
    show,
    write,
)


def expect_text(page, text):
    expect(page.locator("#text")).to_have_value(text)


def go(page, puzzle):
    page.get_by_role("navigation").get_by_role("link", name=puzzle).click()
    expect(page.locator("nav [aria-current]")).to_have_text(puzzle)


def test_one_light_is_drawn_on_a_zoomed_board_and_undone(visit):
    page = visit("/lights")
    rows = ["1" * 25, *["0" * 25] * 24]
    write(page, before := "\n".join(rows) + "\n")
    expect(page.locator("#report")).to_contain_text("25 rows")
    press(page, "Draw")
    light = page.locator('[data-view=board] [data-move="12,12"]')
    light.focus()
    page.keyboard.type("++")
    light.click()
    rows[12] = "0" * 12 + "1" + "0" * 12
    expect_text(page, after := "\n".join(rows) + "\n")
    press(page, "Undo")
    expect_text(page, before)
    press(page, "Redo")
    expect_text(page, after)
    page.reload()
    expect(light).to_have_attribute("aria-pressed", "true")
    press(page, "Undo")
    expect_text(page, before)


def test_a_new_goal_keeps_the_walk_and_undo_goes_back_through_edits(page):
    text = page.input_value("#text")
    keys(page, ">>")
    expect_step(page, 2)
    press(page, "Set goal")
    node(page, "maze", "B").click()
    expect(page.locator("#text")).not_to_have_value(text)
    marked = page.input_value("#text")
    expect(page.locator("#report")).to_contain_text("The goal is where the text has the mark “G”")
    expect_step(page, 2)
    press(page, "Edit walls")
    box = node(page, "maze", "A").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 1.05, box["y"] + box["height"] / 2)
    expect_text(page, marked.replace("|S|", "|S "))
    for shown, step in (marked, 2), (text, 2), (text, 1):
        page.keyboard.press("z")
        expect_text(page, shown)
        expect_step(page, step, 2)


def test_the_ends_of_a_line_survive_flatten(page):
    write(page, mazes.LINE_2)
    expect(page.locator("#report")).to_contain_text("a line")
    press(page, "Set goal")
    node(page, "graph", "B").click()
    expect_caption(page, "The goal is at .* B")
    press(page, "Flatten")
    page.wait_for_url("**/w/*")
    page.reload()
    expect_caption(page, "The goal is at .* B")
    expect_text(page, mazes.LINE_2)


def test_each_page_reopens_on_what_it_last_had(page):
    keys(page, ">")
    expect_step(page, 1)
    walk = page.url
    write(page, mazes.RING)
    expect(page.locator("#line-text")).to_have_text("|A A|")
    go(page, "Lights Out")
    show(page, "Press map")
    press(page, "switch 1")
    expect_step(page, 1)
    game = page.url
    go(page, "Maze")
    expect(page.locator("#line-text")).to_have_text("|A A|")
    press(page, "Undo")
    expect(page).to_have_url(walk)
    expect_step(page, 1)
    go(page, "Lights Out")
    expect(page).to_have_url(game)
    expect_step(page, 1)
    expect(page.locator("[data-view=switches]")).to_be_visible()


def test_an_expired_walk_does_not_bar_its_page(page, server):
    paste(page, mazes.RING)
    page.route("**/w/*", lambda route: route.fulfill(status=404))
    go(page, "Hanoi")
    go(page, "Maze")
    press(page, "Forward")
    expect_step(page, 1)


@pytest.mark.parametrize("walked", [False, True])
def test_a_faulty_text_comes_back_with_undo(page, walked):
    if walked:
        keys(page, ">")
        expect_step(page, 1)
    write(page, "Dear all")
    expect(page.locator(".fault")).to_be_visible()
    press(page, "Random")
    expect(page.locator("#report")).to_contain_text("8 × 6 cells")
    press(page, "Undo")
    expect_text(page, "Dear all")
    expect(page.locator(".fault")).to_be_visible()


def test_typing_leaves_one_walk_to_undo(page):
    example, entries = page.input_value("#text"), page.evaluate("history.length")
    page.fill("#text", "|   |")
    for more in "   |", "   |", "   |":
        url = page.url
        page.keyboard.type(more)
        expect(page.locator("#line-text")).to_have_text(page.input_value("#text"))
    assert (page.evaluate("history.length"), page.request.get(url).status) == (entries + 1, 404)
    press(page, "Undo")
    expect_text(page, example)


def test_a_paste_replaces_an_untouched_example_and_nothing_else(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.evaluate("(text) => navigator.clipboard.writeText(text)", mazes.RING)
    page.click("#text")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("#line-text")).to_have_text("|A A|")
    expect_text(page, mazes.RING)
    page.keyboard.press("ControlOrMeta+v")
    expect_text(page, mazes.RING * 2)


def test_a_click_during_a_redraw_counts(visit):
    page, held = visit("/lights"), []
    lights = page.locator("[data-view=board] [data-move]")
    before = page.input_value("#text")
    press(page, "Draw")
    page.route("**/_/lights/edit", lambda route: held.append(route), times=1)
    lights.nth(0).click()
    lights.nth(1).hover()
    page.mouse.down()
    with page.expect_response("**/_/lights/edit"):
        held[0].continue_()
    page.mouse.up()
    expect_text(page, before[:2].translate({48: 49, 49: 48}) + before[2:])


def test_new_gives_a_lit_board_after_all_off(visit):
    page = visit("/lights")
    press(page, "New")
    page.wait_for_url("**/w/*")
    reach(page.get_by_label("Lights", exact=False).and_(page.locator("select"))).select_option(
        "off"
    )
    expect_text(page, "00000\n" * 5)
    press(page, "New")
    expect(page.locator("#text")).to_have_value(re.compile("1"))


def test_a_fault_outlasts_another_layout(page):
    write(page, "Dear all")
    expect(page.locator(".fault")).to_be_visible()
    press(page, "Tree", "link")
    expect(page.locator("[data-layout][aria-current]")).to_have_text("Tree")
    expect(page.locator(".fault")).to_be_visible()


def test_enter_in_a_field_flattens(page):
    write(page, "#####\n#S G#\n#####")
    reach(page.get_by_label("Wall", exact=True)).fill("#")
    page.keyboard.press("Enter")
    page.wait_for_url("**/w/*")
    expect(page.locator("#report")).to_contain_text("5 × 3 blocks")


def test_random_points_at_an_empty_width(page):
    press(page, "Random")
    expect(page.locator("#report")).to_contain_text("8 × 6 cells")
    width = reach(page.get_by_label("Width"))
    width.fill("")
    page.click("#random-options summary")
    press(page, "Random")
    expect(width).to_be_focused()
