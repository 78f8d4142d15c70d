"""Mazes off the square grid: their SVG, their graph, their searches and their stories."""

from itertools import permutations
from math import cos, dist, pi, sin

import msgspec
import networkx as nx
import pytest
from msgspec.structs import replace

from tests.registry import REGISTRY, lesson_of
from warpmaze import InputError, maze
from warpmaze.engine import story
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.slideshow import Slideshow
from warpmaze.maze.model.plan import MAX_NODES, Cells, FloorPlan, Passage
from warpmaze.maze.text_reading.svg_plan import read_svg, write_svg
from warpmaze.puzzles.maze.game import MazeGame, MazeSource
from warpmaze.puzzles.maze.lessons.search import own
from warpmaze.puzzles.maze.views.maze_and_graph import draw_maze
from warpmaze.render.frame import Frame, unpack
from warpmaze.text.files import is_sealed, sealed

RIM = [(round(3 + 2 * cos(n * pi / 3), 2), round(3 + 2 * sin(n * pi / 3), 2)) for n in range(6)]
# A hub of six ways with a loop, a bare ring, a sealed cell, and a figure of eight.
PLAN = FloorPlan(
    12,
    6,
    [(3, 3), *RIM, (7, 1), (7, 5), (10, 3)],
    [
        *(Passage(0, 1 + n, [(3, 3), end]) for n, end in enumerate(RIM)),
        Passage(1, 2, [(5, 4)]),
        Passage(7, 7, [(8, 1), (8, 2)]),
        Passage(9, 9, [(11, 1), (9, 1)]),
        Passage(9, 9, [(11, 5), (9, 5)]),
    ],
    walls=[[(0, 0), (12, 0), (12, 6), (0, 6), (0, 0)]],
    solids=[[(6, 0), (6.3, 0), (6.3, 6), (6, 6)]],
    start=(2, 3),
    goal=(5, 4),
)
SVG = write_svg(PLAN)


def game_of(plan):
    return MazeGame.read(MazeSource("maze", write_svg(plan)), None)


def test_a_plan_comes_back_from_its_svg_however_that_was_saved(tmp_path):
    assert read_svg(SVG) == PLAN
    line, file = maze.flatten(SVG), tmp_path / "maze.svg"
    assert maze.check(SVG, line).ok
    for text in SVG.replace("\n", "\r\n"), f"\ufeff\n  {SVG}", SVG.replace("\n", " "):
        for encoding in "utf-8", "utf-16":
            file.write_bytes(text.encode(encoding))
            assert maze.flatten(text) == maze.flatten(file) == line
    assert maze.trace(SVG) == SVG


def test_its_graph_has_places_and_lengths_and_no_node_of_two_ways():
    graph = maze.graph(SVG)
    kinds = sorted(kind for _, kind in graph.nodes(data="kind"))
    assert kinds == ["dead end"] * 4 + ["junction"] * 2 + ["ring", "sealed cell"]
    assert graph.nodes["D"] == {"kind": "dead end", "x": 1, "y": 3}
    assert graph.degree["E"] == 6
    assert graph.edges["D", "E", 0] == {
        "points": [(1, 3), (1.5, 3), (2, 3), (2.5, 3), (3, 3)],
        "length": 2,
    }
    assert graph.graph == {"start": "D", "goal": "E"}


def test_a_star_never_overestimates():
    chords = [Passage(1 + n, 1 + (n + 1) % 6, []) for n in range(6)]
    game = game_of(replace(PLAN, nodes=PLAN.nodes[:7], passages=PLAN.passages[:7] + chords))
    text = write_svg(game.maze.plan)
    graph = maze.graph(text)
    for start, goal in permutations(graph, 2):
        least = nx.shortest_path_length(graph, start, goal, "length")
        straight = dist(*((graph.nodes[n]["x"], graph.nodes[n]["y"]) for n in (start, goal)))
        assert straight - 0.1 < game.search_graph.estimate(start, goal) <= least
        assert maze.search(text, "astar", start=start, goal=goal).length == pytest.approx(least)


def test_marks_in_mid_corridor_keep_their_places():
    game = game_of(PLAN)
    places, (start, goal) = draw_maze(game).places, game.ends
    assert (places[f"start@{start}"], places[f"goal@{goal}"]) == ((96, 144), (240, 192))
    assert "share" not in game.describe(game.begin(start, goal)).caption
    game = game_of(replace(PLAN, start=(1.5, 3), goal=(2.5, 3)))
    assert "both lie in this corridor" in game.describe(game.begin(*game.ends)).caption


PUZZLE = REGISTRY.read(MazeSource("maze", SVG))


@pytest.mark.parametrize("lesson", [lesson.name for lesson in PUZZLE.lessons()])
def test_each_lesson_marks_what_is_drawn_and_becomes_a_story(lesson):
    timeline = lesson_of(PUZZLE, lesson)
    painted = [panel.drawing.painted(Frame("")) for panel in timeline.panels()]
    parts = {key for root in painted for e in root.iter() for key in e.get("data-part", "").split()}
    threadless = {"s4", "g4", "m4"}  # The segment of the sealed cell.
    for number in range(timeline.length):
        for keys in timeline.step(number).frame.marks.values():
            assert set(unpack(keys)) - parts <= threadless
    again = story.read(story.make(timeline, story.Draft()).document, REGISTRY)
    assert again.timeline.puzzle.game.maze.plan == PLAN
    show = Slideshow.of(again)
    assert "M0,0 576,0 576,288 0,288 0,0" in Poster.whole(show).svg(show.frames[-1])


def test_it_has_the_lessons_of_a_square_maze():
    square = REGISTRY.read(MazeSource("maze", maze.generate(3, 3)))
    assert PUZZLE.lessons() == square.lessons()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"nodes": [(1, 1)] * (MAX_NODES + 1)}, "5,001 nodes, and the limit"),
        ({"nodes": []}, "no nodes"),
        ({"width": 0}, "width and height"),
        ({"passages": [Passage(0, 10, [])]}, "a node that is not there"),
        ({"passages": [Passage(-1, 0, [])]}, "a node that is not there"),
        ({"passages": [Passage(0, 1, [(0, 0), (30, 0)] * 1000)]}, "corridors together"),
        ({"goal": (1e9, 0)}, "far outside"),
        ({"walls": [[]]}, "no points"),
        ({"cells": Cells("a&b", 1, 1, [])}, "no word"),
    ],
)
def test_a_broken_plan_is_refused_in_a_text_and_in_a_story(change, cause):
    with pytest.raises(InputError, match=cause):
        maze.flatten(write_svg(replace(PLAN, **change)))
    saved = game_of(PLAN).save()
    saved.plan.plan = replace(PLAN, **change)
    with pytest.raises(ValueError, match=cause):
        MazeGame.load(msgspec.to_builtins(saved), None)


@pytest.mark.parametrize(
    "passages", [PLAN.passages[1:], [*PLAN.passages, Passage(0, 9, [])], PLAN.passages[:-1]]
)
def test_a_story_whose_line_does_not_fit_its_plan_is_refused(passages):
    saved = game_of(PLAN).save()
    saved.plan.plan = replace(PLAN, passages=passages)
    with pytest.raises(ValueError, match="do not fit its floor plan"):
        MazeGame.load(msgspec.to_builtins(saved), None)


def resealed(old, new):
    assert old in SVG
    return sealed("<svg" + SVG[SVG.index(" xmlns") :].replace(old, new))


def test_a_changed_svg_is_a_picture():
    changed = SVG.replace("12,6 0,6", "12,6 1,6")
    assert not is_sealed(changed)
    with pytest.raises(InputError, match="This SVG is a picture"):
        REGISTRY.read(MazeSource("maze", changed))


@pytest.mark.parametrize("wall", ["nan,6", "12", "12,6,1", "L12,6"])
def test_walls_are_numbers(wall):
    with pytest.raises(InputError, match="cannot be read"):
        maze.flatten(resealed("12,6 ", f"{wall} "))


def test_added_markup_goes_no_further():
    text = resealed("</svg>", "<script>stranger()</script></svg>")
    game = MazeGame.read(MazeSource("maze", text), None)
    assert game.listings(text)[0].text == SVG
    assert "stranger" not in draw_maze(game).body


def test_a_persons_own_search_can_name_an_end_in_mid_corridor():
    game, source = PUZZLE.game, PUZZLE.source
    way = ["Start", "E", "Goal"]
    for race in None, "race-astar":
        steps = own.lesson(SVG, source, way, way, race).steps(game, game.begin(*game.ends))
        caption = steps.step(steps.length - 1).frame.caption
        assert "has length 4" in caption
        assert "Neither" not in caption
