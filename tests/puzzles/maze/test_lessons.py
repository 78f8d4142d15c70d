import re
from itertools import pairwise

import pytest
from hypothesis import given, settings

from tests import mazes
from tests.registry import lesson_of, puzzle_of
from warpmaze.maze.model.walking import step
from warpmaze.render.frame import unpack

LESSONS = ("flatten", "warps", "solve")


def lesson(text, name, **ends):
    puzzle = puzzle_of("maze", text)
    timeline = lesson_of(puzzle, name, **ends)
    return timeline.steps(range(timeline.length))


def test_flattening_names_the_nodes_of_this_maze():
    said = [frame.caption for frame, _ in lesson(mazes.EXAMPLE, "flatten")]
    assert "6 dead ends: A, B, C, H, I and J" in said[1]
    assert "4 junctions: D, E, F and G" in said[2]
    assert said[5] == "Trail 2 runs from dead end C through D to junction E."
    assert "10 nodes and 9 edges" in said[-1]


def test_flattening_calls_cuts_rings_and_sealed_cells_what_they_are():
    said = [frame.caption for frame, _ in lesson(mazes.EIGHT, "flatten")]
    assert said[5] == "Each sealed cell is a trail by itself: A and C."
    assert said[6].endswith("on the way: B. Where a loop is cut open, both ends get a letter: D.")
    assert said[7].endswith("A sealed cell is one space between two walls: A and C.")
    assert lesson(mazes.RING, "flatten")[5].frame.caption.endswith("a ring gets a letter: A.")


@pytest.mark.parametrize("text", [mazes.EXAMPLE, mazes.EIGHT, mazes.lattice(40, 40, opened=30)])
def test_each_thread_flies_into_the_line_once_and_no_lesson_drags(text):
    steps = lesson(text, "flatten")
    flights = [flight for frame, _ in steps for flight in frame.flights]
    flown = list(unpack(keys for keys, _, target in flights if target == "line"))
    segments = puzzle_of("maze", text).game.maze.line.segments
    assert flown == [f"s{number}" for number in range(len(segments))]
    assert len(steps) <= 18
    assert len(lesson(text, "solve")) <= 41


def test_back_does_not_undo_forward_and_the_way_home_is_shown():
    steps = lesson(mazes.EXAMPLE, "warps")
    assert [place.position for _, place in steps] == [2, 7, 6, 3, 2, 2]
    assert "does not undo Forward" in steps[2].frame.caption


def test_solving_takes_the_fewest_moves_to_the_goal():
    steps = lesson(mazes.EXAMPLE, "solve", goal="J")
    assert "takes 8 moves" in steps[0].frame.caption
    assert steps[-1].state.last == "J"
    assert "the fewest possible" in steps[-1].frame.caption


def test_a_sealed_goal_is_said_to_be_so():
    [only] = lesson("+-+-+-+\n|   | |\n+-+-+-+", "solve", goal="C")
    assert "sealed off" in only.frame.caption


@settings(max_examples=60)
@given(mazes.any_mazes)
def test_any_maze_has_every_lesson(text):
    line = puzzle_of("maze", text).game.maze.line
    for name in LESSONS:
        for frame, _ in lesson(text, name):
            assert re.fullmatch(r"[A-Z].*[.!]", frame.caption)
            assert "None" not in frame.caption
    places = [place for _, place in lesson(text, "solve")]
    if len(places) - 1 == places[-1].moves:
        for old, new in pairwise(places):
            assert step(line, old.position, new.move) == new.position


@pytest.mark.parametrize("text", [mazes.RING, "|A A|", "| |", "|A|A  |", "|A|A|", "|  A B A B  |"])
@pytest.mark.parametrize("name", LESSONS)
def test_odd_lines_have_every_lesson_too(text, name):
    assert all(frame.caption for frame, _ in lesson(text, name))


def test_a_large_maze_has_one_trail_explained_and_no_long_lists():
    frames = [frame for frame, _ in lesson(mazes.lattice(20, 20), "flatten")]
    assert sum(frame.caption.count("Trail 1 runs from") for frame in frames) == 1
    assert sum("A dead end is just a space" in frame.caption for frame in frames) == 1
    assert not any(" more" in frame.caption or len(frame.names()) > 5 for frame in frames)
