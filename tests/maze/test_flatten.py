import re
from collections import Counter

import networkx as nx
import pytest
from hypothesis import given, settings

from tests import mazes
from tests.mazes import any_mazes, cell_graph, equivalent, line_graph, smoothed
from warpmaze import InputError
from warpmaze.maze import flatten, graph
from warpmaze.maze.checking.rules import read_line
from warpmaze.maze.model.paths import find_paths
from warpmaze.maze.model.walking import distances, route, step
from warpmaze.maze.text_reading import read
from warpmaze.text.rows import Row


@pytest.mark.parametrize(
    ("maze", "line"),
    [
        (mazes.EXAMPLE, mazes.LINE),
        (mazes.EXAMPLE_2, mazes.LINE_2),
        (mazes.RING, "|A A|"),
        (mazes.EIGHT, "|D B B D| | |"),
        ("+-+\n| |\n+-+", "| |"),
        (mazes.LINE + "\n", mazes.LINE),
    ],
)
def test_known_lines(maze, line):
    assert flatten(maze) == line


@pytest.mark.parametrize(
    ("maze", "edges"),
    [
        (mazes.EXAMPLE, "AD BF CD DE EF EG FJ GH GI"),
        (mazes.EXAMPLE_2, "AD BE CD DE EF EI FG FH"),
        (mazes.EIGHT, "BB BB"),
        ("|X B B X|", "BB BB"),
    ],
)
def test_known_graphs(maze, edges):
    assert sorted("".join(sorted(edge)) for edge in graph(maze).edges()) == edges.split()


@settings(max_examples=300)
@given(any_mazes)
def test_every_maze_flattens_to_a_valid_equivalent_line(maze):
    found = line_graph(flatten(maze))
    assert equivalent(found, cell_graph(maze))
    for part in nx.connected_components(found):
        degrees = [found.degree(node) for node in part]
        needs_a_cut = degrees != [0] and not any(degree % 2 for degree in degrees)
        assert degrees.count(2) == needs_a_cut


@given(any_mazes)
def test_the_graph_is_the_smoothed_grid_cell_for_cell(maze):
    found = graph(maze)
    cell = {name: (data["row"], data["column"]) for name, data in found.nodes(data=True)}
    expected = smoothed(cell_graph(maze))
    assert sorted(cell.values()) == sorted(expected)
    assert Counter(frozenset((cell[u], cell[v])) for u, v in found.edges()) == Counter(
        map(frozenset, expected.edges())
    )


@given(any_mazes)
def test_walking_reaches_exactly_the_walkers_part(text):
    maze = read(text).maze
    part = nx.node_connected_component(graph(text), next(filter(graph(text).has_node, maze.names)))
    for name in graph(text):
        moves = route(maze.line, 1, distances(maze.line, maze.positions[name]))
        assert (moves is not None) == (name in part)
        position = 1
        for move in moves or "":
            position = step(maze.line, position, move)
        assert (maze.node_at(position) == name) == (name in part)


@given(any_mazes)
def test_threads_join_their_nodes_and_cover_every_cell(text):
    maze = read(text).maze
    paths = find_paths(maze, maze.grid)
    assert {maze.grid.spot(cell) for cell in paths.positions} == set(cell_graph(text))
    for corridor, path in paths.points.items():
        assert [path[0], path[-1]] == [paths.spots[end] for end in maze.ends(corridor)]


def test_the_challenges_walk():
    line, position, visited = read_line(Row(mazes.LINE, 1)), 27, []
    for move in "<<>><>>>>>":
        visited.append(position := step(line, position, move))
    assert visited == [26, 11, 12, 9, 8, 13, 14, 19, 20, 21]


def test_with_more_than_52_nodes_warps_are_named_first():
    maze = mazes.lattice(11, 11)
    assert len(graph(maze)) > 52
    assert not re.search(r"\d", flatten(maze))
    assert {"z", "A1", "z1", "A2"} <= set(re.findall(r"\w+", flatten(mazes.lattice(25, 25))))


def test_a_deep_maze_needs_no_recursion():
    comb = "\n".join(["+-" * 1500 + "+", "|" + " " * 2999 + "|", "+ " * 1500 + "+"])
    comb += "\n" + "| " * 1500 + "|\n" + "+-" * 1500 + "+"
    assert nx.diameter(line_graph(flatten(comb)), usebounds=True) == 1499


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("|  D|  D E|", 10, "E has no twin"),
        ("|  A1|A1 |", 10, "off the lattice"),
        ("|   ?   |", 5, "only walls"),
    ],
)
def test_a_bad_line_is_refused_at_its_spot(text, column, cause):
    with pytest.raises(InputError, match=cause) as caught:
        flatten(f"\n{text}\n")
    assert (caught.value.line, caught.value.column) == (2, column)
