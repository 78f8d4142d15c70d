"""Graphs beyond the challenge: nodes of five or more ways, and nodes of two that are kept."""

import json
import re
from itertools import pairwise
from xml.etree import ElementTree

import msgspec
import networkx as nx
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

import warpmaze
from tests.registry import REGISTRY, lesson_of
from warpmaze import InputError, maze
from warpmaze.cli import commands
from warpmaze.engine.definition import Ends
from warpmaze.maze.model.packing import packed
from warpmaze.maze.model.walking import distances, step
from warpmaze.maze.objects import read_object
from warpmaze.puzzles.maze.examples import EXAMPLES
from warpmaze.puzzles.maze.game import MazeGame, MazeSource
from warpmaze.puzzles.maze.views.maze_and_graph import draw_graph
from warpmaze.render.frame import Frame, unpack

KOENIGSBERG, HOUSE = (
    next(example.source for example in EXAMPLES if example.title == title)
    for title in ("Königsberg", "The house")
)
ROOFED = "|A B C D R C A D B|"


@st.composite
def multigraphs(draw):
    nodes = st.sampled_from("ABCDEFG"[: draw(st.integers(1, 7))])
    graph = nx.MultiGraph(draw(st.lists(st.tuples(nodes, nodes), max_size=14)))
    graph.add_node(draw(nodes))
    return graph


def reread(line):
    """The line's graph, by the rules and with none of our code. Cuts are smoothed away."""
    graph, at = nx.MultiGraph(), 1
    for segment in line[1:-1].split("|"):
        stops = [at + n if spot == " " else spot for n, spot in enumerate(segment) if n % 2 == 0]
        graph.add_nodes_from(stops)
        graph.add_edges_from(pairwise(stops))
        at += len(segment) + 1
    return smoothed(graph, [node for node in graph if line.count(str(node)) == 2])


def smoothed(graph, nodes):
    graph = graph.copy()
    for node in nodes:
        if graph.degree[node] == 2 and node not in graph[node]:
            graph.add_edge(*(other for _, other in graph.edges(node)))
            graph.remove_node(node)
    return graph


@settings(max_examples=200)
@given(multigraphs(), st.booleans())
def test_a_line_has_its_graph_in_the_fewest_trails(graph, exact):
    line, meant = maze.flatten(graph, exact=exact), smoothed(graph, [] if exact else graph)
    assert nx.is_isomorphic(reread(line), meant)
    assert nx.is_isomorphic(maze.graph(line, exact=exact), meant)
    assert maze.flatten(line, exact=exact) == line
    assert maze.check(graph, line, exact=exact).ok
    odd = [sum(graph.degree[n] % 2 for n in part) for part in nx.connected_components(graph)]
    assert line.count("|") - 1 == sum(max(nodes // 2, 1) for nodes in odd)
    for node, ways in graph.degree:
        assert ways < 3 or line.count(node) == (ways + 1) // 2


@settings(max_examples=60)
@given(multigraphs(), st.booleans())
def test_distances_are_those_of_the_moves(graph, exact):
    found = read_object(graph, exact=exact).maze
    text, moves = str(found.line), nx.DiGraph()
    for at in (at for at, spot in enumerate(text) if spot != "|"):
        moves.add_node(at)
        for move, ahead in ("<", at - 1), (">", at + 1):
            if text[ahead] != "|":
                onward = (text * 2).index(text[ahead], ahead + 1) % len(text)
                moves.add_edge(at, to := ahead if text[ahead] == " " else onward)
                assert step(found.line, at, move) == to
    for line in found.line, packed(found).line:
        assert distances(line, [1]) == dict(nx.shortest_path_length(moves, target=1))
    assert dict(packed(found).positions) == found.positions


@settings(max_examples=25)
@given(multigraphs(), st.booleans())
def test_any_graph_is_saved_and_explained(graph, exact):
    line = maze.flatten(graph, exact=exact)
    puzzle = REGISTRY.read(MazeSource("maze", line, exact=exact))
    saved = json.loads(msgspec.json.encode(puzzle.game.save()))
    assert MazeGame.load(saved, REGISTRY.workers).maze.kinds == puzzle.game.maze.kinds
    for lesson in puzzle.lessons():
        timeline = lesson_of(puzzle, lesson.name)
        assert all(timeline.step(n).frame.caption for n in range(timeline.length))


def test_exact_keeps_the_roof_and_every_cell_of_a_graph_of_cells():
    assert maze.flatten(HOUSE.text, exact=True) == ROOFED
    assert "R" not in maze.flatten(HOUSE.text)
    cells = nx.grid_2d_graph(3, 4)
    assert nx.is_isomorphic(maze.graph(cells, exact=True), cells)
    assert len(maze.graph(cells)) == 8


def test_a_letter_that_stands_once_needs_exact_and_two_ways():
    with pytest.raises(InputError, match=r"R has no twin.*choose exact"):
        maze.flatten(ROOFED)
    with pytest.raises(InputError, match="A stands once, so it needs a way on both sides"):
        maze.flatten("|A  |", exact=True)
    assert "choose exact" in maze.check(HOUSE.text, ROOFED).problems[0].message
    verdict = maze.check(HOUSE.text, ROOFED.replace("R ", ""), exact=True)
    assert "1 two-way node" in verdict.problems[0].message
    assert verdict.repair == "|A B C E D C A D B|"


def test_a_third_place_is_doubted_and_is_right_only_for_a_large_node():
    assert "A stands 3 times" in read_object("|  A|  A|  A|").doubts[0]
    assert "occurs 3 times" in maze.check(nx.star_graph(3), "|  A|  A|  A|").problems[0].message
    assert maze.check(nx.star_graph(5), "|  A  |  A  |  A|").ok
    [problem] = maze.check(nx.star_graph(5), "|  A  |  A|  A|  A|").problems
    assert problem.message == "Warp A occurs 4 times, but has 5 ways: it must occur 3 times."


def test_any_missing_letter_of_the_bridges_is_put_back():
    line = maze.flatten(KOENIGSBERG.text)
    for letter in re.finditer(r"\w ", line):
        repair = maze.check(KOENIGSBERG.text, line[: letter.start()] + line[letter.end() :]).repair
        assert maze.check(KOENIGSBERG.text, repair).ok


def test_each_place_has_an_arrow_to_the_next_and_its_own_name():
    puzzle = REGISTRY.read(KOENIGSBERG)
    game, places = puzzle.game, puzzle.game.maze.positions["A"]
    drawn = lesson_of(puzzle, "warps").panels()[-1].drawing.painted(Frame(""))
    assert [head.get("data-part") for head in drawn.xpath("//*[@class='arc head']")] == [
        f"aA a{at}" for at in sorted(places, key=[*game.line.twins].index)
    ]
    assert drawn.xpath("//*[@data-node='A']//*[@class='note']/text()") == ["Kneiphof"] * 3
    frame = game.describe(game.step(game.first(Ends(places[-1] - 1)), ">"))
    assert "warp A (Kneiphof) and came out at its first twin" in frame.caption
    assert frame.via[-1] == (f"a{places[-1]}", 0, 1)
    assert game.find("Kneiphof") == places


def test_trails_are_drawn_edge_by_edge_with_their_direction():
    timeline = lesson_of(REGISTRY.read(HOUSE), "trails")
    frames = [timeline.step(n).frame for n in range(3, timeline.length - 1)]
    assert [len([*unpack(frame.marks["directed"])]) for frame in frames] == [*range(1, 9)]
    assert [frame.via for frame in frames] == [[(f"c{at}", 0, 1)] for at in range(2, 18, 2)]
    graph = next(panel for panel in timeline.panels() if panel.name == "graph")
    assert len(graph.drawing.painted(frames[2]).xpath("//*[@class='arrows']/*")) == 3


@pytest.mark.parametrize(
    ("text", "differs"),
    [
        (HOUSE.text, True),
        (KOENIGSBERG.text, False),
        ("########\n#      #\n#      #\n###  ###\n###  ###\n########", True),
        ("#####\n#   #\n#####", False),
    ],
)
def test_the_page_offers_exact_only_where_it_differs(client, text, differs):
    assert (maze.flatten(text) != maze.flatten(text, exact=True)) == differs
    url = client.post("/api/walks", json={"puzzle": "maze", "text": text}).json["url"]
    assert ('data-offers="exact"' in client.get(url).text) == differs


@pytest.mark.parametrize("kind", ["svg", "html", "md"])
def test_own_names_stay_text(tmp_path, kind):
    graph = nx.star_graph(['<i a="&">', "\x01\ud800", "[x](y)", "long" * 99])
    warpmaze.show(graph, moves=">>>>").save(file := tmp_path / f"names.{kind}")
    assert '<i a="&">' not in file.read_text("utf-8")
    if kind == "svg":
        notes = {text.text for text in ElementTree.parse(file).iter()}
        assert {'<i a="&">', "[x](y)", "longlonglonglon…"} <= notes


def test_a_graph_is_drawn_where_it_puts_its_nodes():
    game = REGISTRY.read(HOUSE).game
    places = draw_graph(game, "pinned").places
    a, b, c, roof = (places[str(game.maze.positions[name][0])] for name in "ABCR")
    assert (a[1], b[0]) == (b[1], c[0])
    assert a[0] < roof[0] < b[0]
    assert roof[1] < c[1] < b[1]
    assert not read_object(HOUSE.text.replace('"4,4"', '"0,0"')).maze.pins


def test_the_checker_and_the_command_take_exact(client, tmp_path):
    form = {"puzzle": "maze", "text": HOUSE.text, "line": ROOFED}
    page = client.post("/check", data=form).text
    assert "choose exact" in page
    assert 'name="exact"' in page
    assert "nodes of two ways" in client.post("/check", data=form | {"exact": "true"}).text
    (file := tmp_path / "house.dot").write_text(HOUSE.text)
    assert ROOFED in CliRunner().invoke(commands, ["flatten", "--exact", str(file)]).output
