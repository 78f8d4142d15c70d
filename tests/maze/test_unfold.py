import re

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import mazes
from warpmaze import InputError
from warpmaze.maze import flatten, graph, unfold
from warpmaze.maze.flattening import lay_out
from warpmaze.maze.model.network import Network


@st.composite
def tree_lines(draw, most=52):
    edges, leaves = [(0, 1)], [0, 1]
    for pick, children in draw(
        st.lists(st.tuples(st.integers(0, 99), st.integers(2, 3)), max_size=60)
    ):
        if len(edges) + 1 + children <= most:
            parent = leaves.pop(pick % len(leaves))
            for child in range(len(edges) + 1, len(edges) + 1 + children):
                edges.append((parent, child))
                leaves.append(child)
    return str(lay_out(Network.from_edges(len(edges) + 1, edges))[0])


@settings(max_examples=200)
@given(tree_lines(200))
def test_unfolding_gives_a_closed_perfect_maze_with_the_same_graph(line):
    maze = unfold(line)
    cells, rows = mazes.cell_graph(maze), maze.splitlines()
    assert nx.is_tree(cells)
    assert len(cells) == (len(rows) // 2) * (len(rows[0]) // 2)
    assert mazes.equivalent(mazes.line_graph(flatten(maze)), mazes.line_graph(line))


@given(tree_lines())
def test_small_trees_unfold_compactly(line):
    rows = unfold(line).splitlines()
    short, long = sorted([len(rows) // 2, len(rows[0]) // 2])
    assert short * long <= 8 * len(graph(line))
    assert long <= 2.5 * short


@pytest.mark.parametrize(
    ("line", "maze"), [("| |", "+-+\n| |\n+-+\n"), ("|  A|A  |", unfold("|   |"))]
)
def test_the_smallest_trees(line, maze):
    assert unfold(line) == maze


@pytest.mark.parametrize(("line", "cause"), [("|A A|", "1 loop"), ("| |   |", "2 sealed parts")])
def test_only_trees_unfold(line, cause):
    with pytest.raises(InputError, match=cause):
        unfold(line)


@given(mazes.perfect_mazes.filter(lambda maze: len(maze) > 12))
def test_collapsed_spaces_are_restored(maze):
    line = flatten(maze)
    assert flatten(re.sub(" +", " ", line)) == (line if line != "|   |" else "| |")


def test_between_walls_one_space_is_a_corridor_unless_the_line_is_valid():
    assert flatten("| | A| A |") == "|   |  A|  A  |"
    assert flatten("| |A A|") == "| |A A|"


@pytest.mark.parametrize("form", ["`{}`", "> {}", "Mine:\n\n```\n    {}\n```\n", '"{}"'])
def test_a_line_is_found_in_its_wrapping(form):
    assert flatten(form.format(mazes.LINE)) == mazes.LINE
