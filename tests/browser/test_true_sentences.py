"""What a maze's page says is what it shows."""

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, keys, node, paste, press, study

APART = "#########\n#S      #\n# ##### #\n# #   #E#\n# ### # #\n#       #\n# #######\n# #\n###"
SHARED = "#########\n# S   E #\n####### #\n#       #\n#########"


def cell_of(page, token):
    """The row and column of the block that a token stands on."""
    matrix = "token => { const { e, f } = token.transform.baseVal[0].matrix; return [f, e] }"
    found = page.locator(f"[data-view=maze] [data-token={token}]").evaluate(matrix)
    return [length / 36 - 0.5 for length in found]


@pytest.mark.parametrize(
    ("text", "start", "goal"), [(APART, [1, 1], [3, 7]), (SHARED, [1, 2], [1, 6])]
)
def test_marks_in_a_corridor_stay_on_their_cells(visit, text, start, goal):
    page = visit(reduced_motion="reduce")
    paste(page, text)
    page.reload()
    assert [cell_of(page, token) for token in ("start", "walker", "goal")] == [start, start, goal]


def test_marks_that_share_a_corridor_are_said_to_and_the_way_is_drawn(page):
    paste(page, SHARED)
    expect_caption(page, "both lie in this corridor")
    press(page, "Hint")
    expect_caption(page, "nowhere to go along the line")
    way = page.locator(".way-between")
    expect(way).to_have_css("display", "inline")
    assert way.evaluate("path => path.getTotalLength()") == 4 * 36


def test_a_click_on_the_goal_earns_no_praise_but_walking_there_does(page):
    node(page, "maze", "H").click()
    expect_caption(page, "You were led there, in 8 moves")
    press(page, "Restart")
    expect_caption(page, "You start")
    keys(page, ">>>><<<<")
    expect_caption(page, "You reached the goal in 8 moves: the fewest possible")


def test_the_flatten_lesson_shows_dead_ends_as_spaces_over_the_text(page):
    study(page, "How was it flattened?", 10)
    expect_caption(page, "A dead end is just a space: C")
    expect(node(page, "line", "C").locator("text")).to_be_hidden()
    expect(node(page, "maze", "C").locator("text")).to_be_visible()
    written = page.locator("[data-view=line] .written")
    expect(written).to_be_visible()
    assert written.text_content().replace("\xa0", " ") == mazes.LINE[:11]
