from math import dist, inf
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import mazes
from tests.registry import REGISTRY, picture_of, puzzle_of
from warpmaze.maze.model.maze import segment_colours
from warpmaze.maze.text_reading import read
from warpmaze.plumbing import worker
from warpmaze.render import graphviz
from warpmaze.render.drawing import Drawing
from warpmaze.render.frame import Frame, Prefix, unpack
from warpmaze.render.geometry import Box, spacing


@given(mazes.any_mazes)
def test_segments_that_meet_differ_in_colour(text):
    line = read(text).maze.line
    colours = segment_colours(line)
    at = {stop: n for n, segment in enumerate(line.segments) for stop in segment}
    for warp, twin in line.twins.items():
        assert at[warp] == at[twin] or colours[at[warp]] != colours[at[twin]]


@pytest.mark.parametrize("layout", ["spread", "tree", "pinned"])
@pytest.mark.parametrize("text", [mazes.EIGHT, mazes.RING, mazes.lattice(6, 6, 3, 20, 6, 2)])
def test_each_corridor_of_the_graph_runs_from_its_left_node_to_its_right(text, layout):
    puzzle = puzzle_of("maze", text)
    drawing = picture_of(puzzle, "graph", layout)
    assert not drawing.note
    paths = ElementTree.fromstring(f"<svg>{drawing.body}</svg>").findall(".//*[@data-track]")
    assert len({path.get("d") for path in paths}) == len(puzzle.game.maze.line.corridors)
    for path in paths:
        at, points = int(path.get("data-track")[1:]), path.get("d")[1:].split()
        for point, stop in ((points[0], at - 1), (points[-1], at + 1)):
            drawn = tuple(map(float, point.split(",")))
            assert drawn == pytest.approx(drawing.places[str(stop)], abs=0.1)


@pytest.mark.parametrize("view", ["maze", "graph"])
def test_a_view_has_a_place_for_each_open_position_and_no_other(view):
    puzzle = puzzle_of("maze", mazes.EXAMPLE)
    line, places = puzzle.game.maze.line, picture_of(puzzle, view).places
    expected = {str(at) for at in range(len(line)) if line.is_open(at)}
    asked = [*map(str, range(-2, len(line) + 2)), "", "01", "²", "goal@1", "1" * 5000]
    assert {place for place in asked if place in places} == set(places) == expected
    assert len(places) == len(expected)


@given(st.lists(st.tuples(st.integers(0, 6), st.integers(0, 900)), min_size=1, max_size=300))
def test_spacing_is_what_comparing_every_two_points_gives(points):
    nearest = sorted(
        min((dist(a, b) for j, b in enumerate(points) if j != i), default=inf)
        for i, a in enumerate(points)
    )
    assert spacing(points) == nearest[len(points) // 20]


@pytest.mark.parametrize("neighbour", [(90, 0), (-90, 0), (0, 90), (60, -60)])
def test_a_loop_points_away_from_the_other_edge_at_its_node(neighbour):
    edges = [(0, 0), (1, 0)]
    loop, other = graphviz.lay_out([(0, 0), neighbour], edges, "pinned", REGISTRY.workers).edges
    tip, away = complex(*loop[len(loop) // 2]), -complex(*neighbour)
    assert tip / abs(tip) == pytest.approx(away / abs(away), abs=0.1)
    assert (loop[0], loop[-1], other) == ((0, 0), (0, 0), [neighbour, (0, 0)])


def test_a_layout_that_overruns_falls_back_to_the_pins(monkeypatch):
    monkeypatch.setattr(worker, "PATIENCE", 10**5)
    monkeypatch.setattr(graphviz, "SECONDS", 0.001)
    layout = graphviz.lay_out([(0, 0), (5, 9)], [(0, 1)], "spread", worker.Pool(1))
    assert layout == graphviz.Layout([(0, 0), (5, 9)], [[(0, 0), (5, 9)]], given_up=True)


def test_pinned_edges_are_what_graphviz_makes_of_the_whole_graph():
    pins = [(0, 0), (96, 0), (96, 144), (240, 48), (0, 240)]
    edges = [(0, 1), (1, 3), (2, 4), (3, 1), (2, 2), (1, 2)]
    whole = REGISTRY.workers.run(graphviz._run_graphviz, pins, edges, "pinned", seconds=30)
    ours = graphviz.lay_out(pins, edges, "pinned", REGISTRY.workers)
    assert (ours.nodes, ours.edges) == (whole.nodes, graphviz.turn_loops(whole.edges, edges))
    assert [len(edge) > 2 for edge in whole.edges] == [False, True, False, True, True, False]


def test_painting_sets_marks_tokens_and_texts():
    body = '<a data-part="c0 s1"/><b data-token="t"/><c data-token="u"/><d data-text="x"></d>'
    frame = Frame("", {"on": Prefix("c").bitset(1), "new": ["s1"]}, {"t": "p"}, {"x": "<\0>"})
    assert str(Drawing(body, Box(0, 0, 1, 1), {"p": (1, 2.5)}).markup(frame, Box(0, 0, 1, 1))) == (
        '<g><a data-part="c0 s1" data-mark="on new"/>'
        '<b data-token="t" transform="translate(1 2.5)"/>'
        '<c data-token="u" display="none"/><d data-text="x">&lt;\ufffd&gt;</d></g>'
    )
    assert list(unpack(Prefix("c").bitset(0b10110))) == ["c1", "c2", "c4"]


def test_a_plain_layout_for_want_of_a_worker_is_not_kept(client, monkeypatch):
    def busy(*_, **__):
        raise worker.Interrupted

    form = {"puzzle": "maze", "text": mazes.lattice(4, 4, seed=77)}
    with monkeypatch.context() as patch:
        patch.setattr(REGISTRY.workers, "run", busy)
        assert "a plain one" in client.post("/_/walks", data=form, follow_redirects=True).text
    assert "a plain one" not in client.post("/_/walks", data=form, follow_redirects=True).text
