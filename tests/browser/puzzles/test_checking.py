import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, expect_marks, keys, paste, press, reach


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


def test_one_swap_is_named_and_only_its_warps_are_ringed(visit):
    page = visit("/check")
    page.get_by_role("link", name="Try a wrong one").click()
    expect(page.locator(".advice")).to_contain_text("Swap warp F at position 13 with warp E at")
    expect(page.locator(".aligned mark")).to_have_text(["F", "E"])
    expect(page.locator(".aligned ins")).to_have_text(["E", "F"])
    for view in ("maze", "graph", "answer"):
        expect(page.locator(f'[data-view="{view}"] [data-mark="wrong"]')).to_have_count(2)
    expect(page.locator(".rules li", has_text="Broken")).to_contain_text("Its graph is the maze's")
    expect(page.locator("#source")).to_contain_text("check --run")
    press(page, "Check the mended line")
    expect(page.locator(".verdict")).to_have_text("Right")
    expect(page.locator(".rules li")).to_have_count(8)


def test_a_verdict_goes_when_its_line_changes_and_comes_back_with_the_back_button(page):
    check(page, mazes.LINE)
    expect(page.locator(".verdict")).to_have_text("Right")
    page.get_by_label("Your line", exact=True).fill("|   |")
    expect(page.locator(".verdict")).to_be_hidden()
    page.get_by_label("Your line", exact=True).fill(mazes.LINE)
    press(page, "Walk your line")
    expect_caption(page, "You start")
    page.go_back()
    expect(page.locator(".verdict")).to_have_text("Right")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_wall_setting_is_shown_and_does_not_refuse_another_maze(visit, scripts):
    page = visit(java_script_enabled=scripts)
    paste(page, "#####\n#   #\n#####")
    reach(page.locator("[name=wall]")).fill("#")
    press(page, "Check a line")
    expect(page.get_by_label("Wall")).to_have_value("#")
    page.locator("#text").fill(mazes.EXAMPLE)
    page.get_by_label("Your line", exact=True).fill(mazes.LINE)
    press(page, "Check")
    expect(page.locator(".verdict")).to_have_text("Right")
