from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, expect_step, keys, node, press, reach


def expect_line(page, line):
    expect(page.locator("#line-text")).to_have_text(line)


def test_the_views_follow_the_text_and_keep_the_last_good_picture(page):
    page.fill("#text", mazes.RING)
    expect_line(page, "|A A|")
    page.fill("#text", "Dear all")
    expect(page.locator(".fault")).to_be_visible()
    expect_line(page, "|A A|")


def test_a_draft_survives_a_reload_until_it_is_walked(page):
    page.fill("#text", mazes.RING)
    page.reload()
    expect_line(page, "|A A|")
    press(page, "Forward")
    expect_step(page, 1)
    page.reload()
    expect_step(page, 1)
    expect(page.locator("#text")).to_have_value(mazes.RING)


def test_examples_and_random_never_destroy_pasted_text(page):
    page.fill("#text", mazes.EXAMPLE_2)
    page.get_by_text("Examples").click()
    page.get_by_role("button", name="Ring").filter(has_text="no junction").click()
    expect_line(page, "|A A|")
    press(page, "Random")
    expect(page.locator("#report")).to_contain_text("8 × 6 cells")
    reach(page.get_by_label("Loops")).fill("3")
    page.keyboard.press("Tab")
    expect(page.locator("#report")).to_contain_text("3 loops")
    page.reload()
    expect(page.get_by_label("Loops")).to_have_value("3")
    page.keyboard.type("zzz")
    expect_line(page, mazes.LINE_2)


def test_a_file_opens_in_any_encoding(page):
    data = mazes.RING.replace("\n", "\r\n").encode("utf-16")
    page.set_input_files("#file", {"name": "m.txt", "mimeType": "text/plain", "buffer": data})
    expect_line(page, "|A A|")


def test_a_file_can_be_dropped(page):
    script = "(t) => { const d = new DataTransfer(); d.items.add(new File([t], 'm')); return d; }"
    page.dispatch_event("body", "drop", {"dataTransfer": page.evaluate_handle(script, mazes.RING)})
    expect_line(page, "|A A|")


def test_walls_are_edited_by_clicking(page):
    text = page.input_value("#text")
    press(page, "Edit walls")
    box = node(page, "maze", "A").bounding_box()
    page.mouse.click(box["x"] + box["width"] * 1.05, box["y"] + box["height"] / 2)
    expect(page.locator("#text")).to_have_value(text.replace("|S|", "|S "))
    expect(page.locator("#report")).to_contain_text("1 loop")


def test_another_reading_can_be_chosen(page):
    page.fill("#text", "11111\n10001\n11111")
    expect_line(page, "|   |")
    reach(page.get_by_label("Wall", exact=True)).fill("0")
    expect_line(page, "|A A|")


def test_a_goal_and_a_hint(page):
    press(page, "Set goal")
    node(page, "graph", "D").click()
    expect_caption(page, "The goal is at warp D")
    press(page, "Hint")
    expect_caption(page, "Press Forward: the goal is 2 moves away")
    keys(page, ">>")
    expect_caption(page, "reached the goal in 2 moves")
