import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, expect_marks, keys, paste, press, reach
from warpmaze.maze import flatten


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
    expect(page.locator('[data-view="maze"] [data-node="B"]').first).to_be_visible()
    paste(page, "|F A B C D E A C E B D F|")
    expect(page.locator("#report")).to_contain_text("between A, B, C, D and E must cross")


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


def cards(page):
    return page.locator(".compared h2")


def test_a_verdict_has_only_its_own_cards_with_the_graphs_side_by_side(visit):
    page = visit("/check?example")
    titles = ["The maze's graph", "Your line's graph", "2D maze", "Your line"]
    expect(cards(page)).to_have_text(titles)
    left, right = (cards(page).nth(n).bounding_box() for n in (0, 1))
    assert left["y"] == right["y"]
    press(page, "Check the mended line")
    expect(cards(page)).to_have_text(["2D maze", "Graph", "1D maze"])


def test_pastes_replace_the_examples_and_a_right_line_can_be_copied(visit):
    page = visit("/check?example", permissions=["clipboard-read", "clipboard-write"])

    def paste_into(field, text):
        page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        page.click(field)
        page.keyboard.press("ControlOrMeta+v")

    text = mazes.lattice(20, 20)
    line = flatten(text)
    for field, pasted in ("#text", text), ("#line", line[:-1]):
        paste_into(field, pasted)
        expect(page.locator(field)).to_have_value(pasted)
    for more in "", "??":  # One slip, and then too many.
        if more:
            paste_into("#line", more)
            assert len(page.input_value("#line")) == len(line) + 1
        press(page, "Check")
        press(page, "Copy the right line")
        expect(page.get_by_text("Copied")).to_be_visible()
        assert page.evaluate("navigator.clipboard.readText()") == line
        expect(page.locator(".aligned pre:not(.small)")).to_have_count(0 if more else 1)


def test_a_fault_in_the_maze_is_selected(visit):
    page = visit("/check?example")
    page.fill("#text", "+-+-+\n|   |\n+-+\n|   |\n+-+-+")
    press(page, "Check")
    expect(page.locator(".fault")).to_be_visible()
    expect(page.locator("#text")).to_be_focused()
