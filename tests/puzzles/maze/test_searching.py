"""The lessons on searching, and on why a line has its pieces."""

import re
from itertools import groupby
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from lxml import etree

from tests import mazes
from tests.registry import lesson_of, puzzle_of
from warpmaze import InputError, maze, show
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write
from warpmaze.plumbing.folders import STATIC
from warpmaze.render.frame import unpack

METHODS = ("bfs", "dfs", "dijkstra", "astar")
LOOPS, STROKE = ((STATIC / "examples" / f"{n}.txt").read_text() for n in ("searches", "one-stroke"))
SEALED = "+-+-+-+-+\n|S  |  G|\n+-+-+-+-+\n"


def lesson(text, name, **ends):
    timeline = lesson_of(puzzle_of("maze", text), name, **ends)
    return timeline.steps(range(timeline.length))


def said(text, name, **ends):
    return [frame.caption for frame, _ in lesson(text, name, **ends)]


def having(text, frame, mark):
    names = [*puzzle_of("maze", text).game.maze.positions]
    return {names[int(key[1:])] for key in unpack(frame.marks.get(mark, [])) if key[0] == "i"}


@pytest.mark.parametrize("method", METHODS)
def test_a_lesson_shows_the_librarys_search_and_takes_the_front_of_its_frontier(method):
    visited = []
    for frame, _ in lesson(LOOPS, method):
        if visit := re.match(r"Visit (\w):", frame.caption):
            slots = [frame.texts.get(f"q{n}") or frame.texts.get(f"q{n}over") for n in range(6)]
            assert having(LOOPS, frame, "last") == {visit[1]} == {slots[0]}
            assert having(LOOPS, frame, "frontier") == {*slots[1:]} - {None}
            assert having(LOOPS, frame, "seen") == {*visited}
            visited.append(visit[1])
    assert visited == maze.search(LOOPS, method).visits


def test_the_ending_is_exact_about_corridors_and_cells():
    assert said(LOOPS, "bfs")[-1].endswith(
        "5 corridors and 16 cells. None has fewer corridors, but Dijkstra's has fewer cells: 14."
    )
    assert said(LOOPS, "dijkstra")[-1].endswith("breadth-first's has fewer corridors: 5.")
    assert said(LOOPS, "astar")[-1].endswith("A* made 8 visits, and Dijkstra makes 12.")
    assert said(LOOPS, "dfs")[-1].endswith("the fewest corridors are 5, and the fewest cells 14.")
    assert said(mazes.EXAMPLE, "bfs")[-1].endswith("None has fewer corridors, or fewer cells.")


@settings(max_examples=25)
@given(mazes.any_mazes)
def test_any_maze_has_them_all_and_the_walk_keeps_to_the_way(text):
    for name in (*METHODS, "race", "trails"):
        steps = lesson(text, name)
        for frame, _ in steps:
            assert re.fullmatch(r"\w.*[.?]", frame.caption)
        if name in METHODS and steps[-1].state.moves:
            goal = puzzle_of("maze", text).game.maze.node_at(steps[-1].state.goal)
            walk = [f for f, place in steps if place.moves]
            legs = {key for frame in walk for key, *_ in frame.via if key[0] == "c"}
            assert steps[-1].state.last == goal
            assert legs >= {*unpack(walk[-1].marks["route"])}
    fewest = re.search(r"fewer than (\d+)|in one stroke", steps[-1].frame.caption)
    assert int(fewest[1] or 1) == maze.flatten(text).count("|") - 1


@pytest.mark.parametrize("text", [mazes.RING, "| |", "|A|A  |", "|A|A|", "|  A  |A|"])
def test_odd_lines_have_them_too(text):
    for each in puzzle_of("maze", text).lessons():
        assert all(said(text, each.name))


@pytest.mark.parametrize("name", [*METHODS, "race"])
def test_a_goal_out_of_reach_is_said_to_be(name):
    assert said(SEALED, name)[-1].endswith("the goal lies in another sealed part.")


def test_a_lesson_starts_and_ends_on_the_marked_cells():
    for method in METHODS:
        shared = said("+-+-+-+-+-+-+\n|  S     G  |\n+-+-+-+-+-+-+", method)
        assert shared[0].startswith("Search from Start to Goal.")
        assert "The way has 1 corridor and 3 cells." in shared[-1]


@pytest.mark.parametrize("seed", range(12))
def test_marks_anywhere_give_the_true_distance_and_the_walk_reaches_the_goal(seed):
    text = mazes.lattice(4, 4, seed, opened=seed % 4 * 3)
    cells, rows = mazes.cell_graph(text), [[*row] for row in text.splitlines()]
    ends = Random(seed).sample(sorted(cells), 2)
    for (row, column), mark in zip(ends, "SG", strict=True):
        rows[2 * row + 1][2 * column + 1] = mark
    marked, length = "\n".join(map("".join, rows)), nx.shortest_path_length(cells, *ends)
    assert maze.search(marked, "astar", exact=True).length == length
    frame, place = lesson(marked, "astar")[-1]
    assert f"and {length} cell" in frame.caption
    assert place.position in puzzle_of("maze", marked).game.goals(place.goal)


@pytest.mark.parametrize("seed", range(6))
def test_without_a_goal_no_node_is_farther_than_the_one_chosen(seed):
    text = maze.generate(10, 8, seed=seed, loops=6)
    start, goal = re.search(r"from (\w+) to (\w+):", said(text, "dijkstra")[0]).groups()
    far = nx.single_source_dijkstra_path_length(maze.graph(text), start, weight="length")
    assert far[goal] == max(far.values())


@pytest.mark.parametrize("method", METHODS)
def test_the_frontier_shows_each_node_that_the_sentence_names(method):
    for frame, _ in lesson(maze.generate(8, 7, seed=3, loops=14, algorithm="prim"), method):
        if named := re.search(r"leads to (.*?), which", frame.caption):
            slots = {frame.texts.get(f"q{n}") or frame.texts.get(f"q{n}over") for n in range(6)}
            assert {*re.findall(r"\b[A-Za-z]\b", named[1])} <= slots


def test_weights_win_over_the_cells_that_are_drawn_and_are_shown():
    text = (STATIC / "examples" / "weights.txt").read_text()
    steps = lesson(text, "dijkstra", start="S", goal="G")
    assert "S leads to A (0 + 2 = 2), B (0 + 9 = 9) and C (0 + 4 = 4)" in steps[2].frame.caption
    assert "5 corridors and length 9." in steps[-1].frame.caption
    shown = [int(length) for key, length in steps[0].frame.texts.items() if key[0] == "w"]
    assert sorted(shown) == sorted(map(int, re.findall(r"=(\d)", text)))
    tree = "graph { a -- b [len=.5]; b -- c [len=40]; b -- d [len=.25] }"
    assert "length 0.75." in said(tree, "astar", start="a", goal="d")[-1]


def test_a_letter_that_stands_three_times_is_left_by_the_right_place():
    star = "graph { h -- {a b c d e f g h} }"
    for goal in "bcdefg":
        assert lesson(star, "bfs", start="a", goal=goal)[-1].state.last == goal


def test_a_graph_without_cells_has_no_astar():
    puzzle = puzzle_of("maze", "graph { {a b c} -- {d e f} }")
    assert puzzle.variants("race") == puzzle.variants("dfs")
    assert puzzle.variants("flatten") == []
    assert [each.name for each in puzzle.variants("race")] == [
        "bfs",
        "dfs",
        "dijkstra",
        "race-bfs-dfs",
        "race-bfs-dijkstra",
        "race-dfs-dijkstra",
    ]
    with pytest.raises(InputError, match="no lesson “astar”"):
        lesson_of(puzzle, "astar")


def test_a_large_maze_goes_in_coloured_waves_for_about_half_a_minute():
    frames = [frame for frame, _ in lesson(mazes.lattice(100, 100, opened=50), "bfs")]
    assert 25_000 < sum(min(700 + 22 * len(frame.caption), 6000) for frame in frames) < 35_000
    bands = [sum(mark.startswith("band") for mark in frame.marks) for frame in frames]
    assert bands == sorted(bands)
    assert (bands[0], bands[-1]) == (0, 6)


def test_a_race_ends_with_both_results_and_a_file_draws_each_lane(tmp_path):
    assert said(LOOPS, "race-dijkstra-astar")[-1] == (
        "Dijkstra visited 12 nodes, and its way has 6 corridors and 14 cells."
        " A* visited 8 nodes, and its way has 6 corridors and 14 cells."
    )
    show(LOOPS, lesson="race").save(tmp_path / "race.json")
    show(tmp_path / "race.json").save(tmp_path / "race.svg", step=4)
    current = "//*[@data-view=$view]//*[@data-mark='last']"
    picture = etree.parse(tmp_path / "race.svg")
    for view, name in ("bfs", "E"), ("dfs", "C"):
        [node] = picture.xpath(current, view=view)
        assert "".join(node.itertext()).strip() == f"{name}4"
        *_, badge, figure = node.iter()
        assert badge.get("fill") != figure.get("fill")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (mazes.EXAMPLE, "10 odd nodes need 5 trails. So no line has fewer than 5 segments. Euler"),
        (STROKE, "2 odd nodes need 1 trail. So this maze is drawn in one stroke."),
        (mazes.RING, "Even with no odd node, a maze needs one trail."),
        (mazes.EIGHT, "Each of the 3 sealed parts counts separately"),
        ("|  A|A  |", "So 1 segment would do, where this line has 2."),
    ],
)
def test_trails_are_counted_as_euler_did(text, words):
    assert words in said(text, "trails")[-1]


def test_each_trail_uses_up_two_odd_nodes():
    odd = [len(having(mazes.EXAMPLE, frame, "odd")) for frame, _ in lesson(mazes.EXAMPLE, "trails")]
    assert [number for number, _ in groupby(odd)] == [0, 10, 8, 6, 4, 2, 0, 10]
    assert len(odd) == 4 + 9  # Each of the nine edges has a step.


def test_a_shorter_way_lowers_a_distance_and_a_node_found_again_moves_up():
    detour = mazes.lattice(4, 4, seed=6, opened=6)
    assert "through F lowers G's distance from 7 to 5." in " ".join(said(detour, "dijkstra"))
    assert (
        "F finds E and G again, which move up the stack. E goes uppermost, as the first by name."
    ) in said(LOOPS, "dfs")


@pytest.mark.parametrize("method", ["dijkstra", "astar"])
def test_the_heap_shows_its_ranks_in_order_and_each_fits_its_slot(method):
    text, longest = write(generate(20, 20, 1, 0, "backtracker")), 0
    for frame, _ in lesson(text, method):
        shown = [rank for n in range(6) if (rank := frame.texts.get(f"q{n}under"))]
        ranks = [sum(map(int, rank.split("+"))) for rank in shown]
        assert ranks == sorted(ranks)
        assert all(len(rank) <= 5 for rank in shown)
        longest = max([longest, *ranks])
    assert longest > 100


def test_a_story_keeps_the_weights_and_its_graph_shows_them(tmp_path):
    show("graph { a -- b [len=2.5]; b -- c [len=40]; b -- d [len=7] }").save(tmp_path / "a.json")
    show(tmp_path / "a.json").save(tmp_path / "a.svg", view="graph", step=0)
    assert {"2.5", "40", "7"} <= {*etree.parse(tmp_path / "a.svg").getroot().itertext()}


@pytest.mark.parametrize("seed", range(10))
def test_a_star_is_right_on_a_weighted_graph_that_was_unfolded(seed):
    chance, given = Random(seed), maze.graph(maze.generate(5, 4, seed=seed, loops=seed % 5))
    edges = [(u, v, chance.randint(1, 200) / 10) for u, v in given.edges()]
    dot = "graph {" + "".join(f"{u} -- {v} [weight={w}];" for u, v, w in edges) + "}"
    given = nx.MultiGraph([(u, v, {"weight": w}) for u, v, w in edges])
    start, goal = chance.sample([*given], 2)
    least = nx.dijkstra_path_length(given, start, goal)
    assert f"and length {least:g}. " in said(dot, "astar", start=start, goal=goal)[-1]
