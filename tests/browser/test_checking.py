from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, expect_marks, keys, paste, press


def check(page, line):
    press(page, "Check a line")
    page.get_by_label("Your line", exact=True).fill(line)
    press(page, "Check")


def test_a_collapsed_answer_is_restored_and_walked(page):
    check(page, "| Q| Q R|S R T| T | S |")
    expect(page.locator(".verdict")).to_have_text("Wrong")
    expect(page.locator(".answer mark").first).to_be_visible()
    press(page, "Check the restored line")
    expect(page.locator(".pairing")).to_contain_text("warp R at 9 is E")
    press(page, "Walk your line")
    expect_caption(page, "You start")
    page.wait_for_load_state()
    keys(page, ">>>>")
    expect_marks(page, "E", "D")
    expect_caption(page, r"warp R \(node E\)")


def test_a_difference_is_highlighted_in_both_graphs(page):
    check(page, "|  P  |  Q P|  R Q|  S R|S  |")
    for view in ("maze", "graph", "answer", "line"):
        expect(page.locator(f'[data-view="{view}"] [data-mark="wrong"]').first).to_be_visible()


def test_a_pasted_line_gets_three_views_or_the_reason_why_not(page):
    paste(page, mazes.LINE)
    keys(page, ">>")
    expect_marks(page, "D", "A")
    paste(page, "|B A B A|")
    expect(page.locator("#report")).to_contain_text("Only a tree can be unfolded")


def test_a_cut_keeps_its_letter_and_a_sealed_cell_is_no_dead_end(page):
    paste(page, mazes.EIGHT)
    check(page, "|X B B X| | |")
    expect(page.locator(".pairing")).to_contain_text("sealed cell at 9 is")
    expect(page.locator("[data-view=maze] .cut")).to_have_attribute("data-node", "X")
