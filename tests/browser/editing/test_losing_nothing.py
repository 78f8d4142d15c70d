"""Edits, ends and walks outlast whatever the visitor does next."""

from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, expect_step, keys, node, press, reach, show, write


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


def test_a_new_goal_keeps_the_walk_and_undo_goes_back_through_edits(page):
    text = page.input_value("#text")
    keys(page, ">>")
    expect_step(page, 2)
    press(page, "Set goal")
    node(page, "maze", "B").click()
    expect(page.locator("#text")).not_to_have_value(text)
    marked = page.input_value("#text")
    expect(page.locator("#report")).to_contain_text("G as the goal")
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


def test_each_page_reopens_on_what_it_last_had(page, server):
    keys(page, ">")
    expect_step(page, 1)
    walk = page.url
    write(page, mazes.RING)
    expect(page).to_have_url(f"{server.url}/")
    go(page, "Lights Out")
    show(page, "Press map")
    press(page, "switch 1")
    expect_step(page, 1)
    game = page.url
    go(page, "Maze")
    expect(page.locator("#line-text")).to_have_text("|A A|")
    go(page, "Lights Out")
    expect(page).to_have_url(game)
    expect_step(page, 1)
    expect(page.locator("[data-view=switches]")).to_be_visible()
    page.goto(walk)
    expect_step(page, 1)
    press(page, "Bring mine back")
    expect_text(page, mazes.RING)


def test_an_expired_walk_leaves_its_text(page, server):
    write(page, mazes.RING)
    press(page, "Flatten")
    page.wait_for_url("**/w/*")
    page.route("**/w/*", lambda route: route.fulfill(status=404))
    page.goto(server.url)
    expect(page.locator("#line-text")).to_have_text("|A A|")


def test_a_fault_outlasts_another_layout(page):
    write(page, "Dear all")
    expect(page.locator(".fault")).to_be_visible()
    press(page, "Tree", "link")
    expect(page.locator("[data-layout][aria-current]")).to_have_text("Tree")
    expect(page.locator(".fault")).to_be_visible()


def test_enter_in_a_field_flattens(page):
    write(page, "#####\n#S G#\n#####")
    page.get_by_label("Wall", exact=True).fill("#")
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
