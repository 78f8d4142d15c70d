import os
import re
import subprocess
import sys

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import mazes
from warpmaze import InputError
from warpmaze.maze import flatten, graph, unfold, unfolding
from warpmaze.maze.flattening import lay_out
from warpmaze.maze.model.network import Network
from warpmaze.maze.model.paths import find_paths
from warpmaze.maze.objects import read_object
from warpmaze.maze.unfolding import filling
from warpmaze.puzzles.hanoi.corridors import Corridors
from warpmaze.puzzles.maze import saving
from warpmaze.puzzles.maze.examples import EXAMPLES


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


def unfolded_graph(maze):
    """By the referee, for thin walls or for blocks."""
    if "#" not in maze:
        return mazes.cell_graph(maze)
    rows = maze.splitlines()
    blocks = nx.grid_2d_graph(len(rows), len(rows[0]))
    return blocks.subgraph((y, x) for y, x in blocks if rows[y][x] == " ")


@settings(max_examples=60)
@given(mazes.any_mazes)
def test_our_own_lines_unfold_to_the_maze_s_graph(maze):
    assert mazes.equivalent(unfolded_graph(unfold(flatten(maze))), mazes.cell_graph(maze))


@pytest.mark.parametrize("seed", range(24))
def test_planar_multigraphs_come_back_from_their_mazes(seed):
    given = mazes.planar_graph(nodes := 6 + 2 * seed, seed, nodes * (1 + seed % 3))
    maze = unfold(flatten(given))
    assert mazes.equivalent(unfolded_graph(maze), given)
    assert mazes.equivalent(mazes.line_graph(flatten(maze)), given)
    rows = maze.splitlines()
    assert (len(rows) // 2) * (len(rows[0]) // 2) <= 25 * len(mazes.smoothed(given))


@pytest.mark.parametrize(
    "line", ["|A A|", "|A A|B B|", "| | | |", "| |   |", "| |A A|", "|B A B A|", "|B A A B|"]
)
def test_rings_self_loops_and_sealed_cells_use_every_cell(line):
    assert mazes.equivalent(mazes.cell_graph(unfold(line)), mazes.line_graph(line))


def test_spare_cells_become_the_walls_of_a_block_maze(monkeypatch):
    monkeypatch.setattr(filling, "TRIES", 0)
    line = flatten(nx.octahedral_graph()) + " |"
    assert "#" in (maze := unfold(line))
    assert mazes.equivalent(unfolded_graph(maze), mazes.line_graph(line))
    assert mazes.equivalent(mazes.line_graph(flatten(maze)), mazes.line_graph(line))


@pytest.mark.parametrize(
    "given",
    [nx.house_graph(), nx.cycle_graph(7), nx.path_graph(9), nx.balanced_tree(2, 3)]
    + [mazes.planar_graph(12, seed, 14) for seed in range(4)],
)
def test_two_way_nodes_weights_and_names_are_kept_and_can_be_stored(given):
    given = given.copy()
    nx.set_edge_attributes(given, 3, "weight")
    read = read_object(given, None, None, True).maze
    maze = unfolding.unfold(read)
    assert (maze.weights, maze.own_names, maze.kinds) == (read.weights, read.own_names, read.kinds)
    saved = saving.save(maze, (1, None), saving.HowRead("", "", (), ()), False)
    paths = find_paths(saving.restore(saved, 100), maze.grid)
    assert set(paths.points) == set(maze.line.corridors)
    assert len(set(paths.spots.values())) == len(maze.positions)


def test_the_maze_is_the_same_in_every_process():
    line = flatten(mazes.planar_graph(20, 1, 30))
    code = "import sys, warpmaze; print(warpmaze.maze.unfold(sys.argv[1]), end='')"
    command, env = [sys.executable, "-c", code, line], os.environ | {"PYTHONHASHSEED": "7"}
    assert subprocess.check_output(command, env=env, text=True) == unfold(line)


def test_the_example_is_hanoi_s_three_disks():
    text = next(each.source.text for each in EXAMPLES if "Hanoi" in each.title)
    line = str(Corridors.flatten(3).maze.line)
    assert nx.is_isomorphic(mazes.smoothed(mazes.cell_graph(text)), mazes.line_graph(line))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("graph { hub -- {a b c d e} }", "“hub” has 5 ways"),
        ("|F A B C D E A C E B D F|", "between A, B, C, D and E must cross"),
        (
            "graph { {a b c} -- {x y z}; a -- p -- {q r} }",
            "between a, b, c, x, y and z must cross",
        ),
        (nx.circular_ladder_graph(151), "302 nodes, and above 300"),
    ],
)
def test_a_graph_with_no_maze_is_told_why(given, cause):
    with pytest.raises(InputError, match=cause):
        unfold(given)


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
