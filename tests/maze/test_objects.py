import subprocess
import sys
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from mazelib import Maze
from mazelib.generate.Prims import Prims

from tests import mazes
from warpmaze import InputError, lights
from warpmaze.maze import check, flatten, graph, unfold

BLOCKS = ["#######", "#     #", "### # #", "#   # #", "#######"]
ROWS = [[int(block == "#") for block in row] for row in BLOCKS]
ARRAY = np.array(ROWS)
LINE = flatten("\n".join(BLOCKS))


@pytest.mark.parametrize(
    "thing",
    [
        ROWS,
        tuple(map(tuple, ROWS)),
        BLOCKS,
        [row + "\r\n" for row in BLOCKS],
        [list(row) for row in BLOCKS],
        [*ARRAY],
        [list(row) for row in ARRAY],
        ARRAY,
        ARRAY.astype(bool),
        ARRAY.astype(np.float32),
        ARRAY.astype(np.uint8) * 255,
        1 - ARRAY,
        -ARRAY,
        np.array(BLOCKS),
        np.array([list(row) for row in BLOCKS]),
    ],
)
def test_arrays_and_lists_are_read_as_their_text(thing):
    assert flatten(thing) == LINE
    assert check(thing, LINE).ok
    assert len(graph(thing)) == len(graph(unfold(thing))) == 4


def test_an_array_too_large_to_print_is_read_whole():
    comb = np.ones((41, 83), int)
    comb[1, 1:-1] = comb[1:-1, 1::2] = 0
    assert [degree for _, degree in graph(comb).degree].count(1) == 41


def test_the_wall_may_be_a_number():
    assert flatten([[0, 1, 1], [0, 0, 0]], wall=0) == "|   |"
    assert len(graph([[0, 1, 0], [0, 1, 0]], wall=1)) == 4


def test_a_short_row_is_named_with_its_place():
    with pytest.raises(InputError, match="too short") as caught:
        flatten([*ROWS[:2], ROWS[2][:-1], *ROWS[3:]])
    assert (caught.value.line, caught.value.column) == (3, 7)


def test_a_path_is_a_file_and_a_str_never_is(tmp_path):
    (file := tmp_path / "maze.txt").write_text(mazes.EXAMPLE, encoding="utf-16")
    assert flatten(text=file) == flatten(mazes.EXAMPLE)
    with pytest.raises(InputError):
        flatten(str(file))


@pytest.mark.parametrize(
    "thing", [None, 5, b"###", {"a": 1}, [1, 0, 1], np.ones(5), np.array(1), [[[1], [0]]], iter([])]
)
def test_anything_else_is_told_what_is_accepted(thing):
    with pytest.raises(TypeError, match="2D array, a list of rows, a networkx graph"):
        flatten(thing)


@given(mazes.any_mazes)
def test_a_graph_gives_its_maze_back(text):
    found = graph(text)
    assert flatten(found) == flatten(text)
    assert dict(graph(found).nodes.items()) == dict(found.nodes.items())
    assert graph(found).graph == found.graph


@given(mazes.any_mazes)
def test_the_corridors_cover_each_passage_once(text):
    found = graph(text)
    steps = [frozenset(pair) for *_, cells in found.edges(data="cells") for pair in pairwise(cells)]
    assert len(steps) == len(set(steps)) == found.size("length")
    assert len(steps) == mazes.cell_graph(text).number_of_edges()
    for u, v, cells in found.edges(data="cells"):
        assert [cells[0], cells[-1]] == [
            (found.nodes[name]["row"], found.nodes[name]["column"]) for name in (u, v)
        ]


@pytest.mark.parametrize(
    ("row", "ends"),
    [("#S   G#", ("A", "B")), ("# G S #", ("B", "A")), ("#     #", ("A", None))],
)
def test_the_ends_are_nodes(row, ends):
    assert tuple(graph(["#######", row, "#######"]).graph.values()) == ends


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, lambda tree: [*tree.edges]])
@pytest.mark.parametrize("shift", [0, 1, -1, -7, 10**9])
def test_a_graph_of_neighbouring_cells_is_a_2d_maze(kind, shift):
    tree = nx.minimum_spanning_tree(nx.grid_2d_graph(4, 5))
    found = graph(kind(nx.relabel_nodes(tree, lambda at: (at[0] + shift, at[1] + shift))))
    kept = shift if shift in (0, 1) else 0
    spots = {(at["row"] - kept, at["column"] - kept) for at in found.nodes.values()}
    assert spots == {cell for cell, degree in tree.degree if degree != 2}
    assert found.size("length") == 19


def test_missing_cells_are_walls():
    cells = nx.grid_2d_graph(5, 7)
    cells.remove_nodes_from(map(tuple, np.argwhere(ARRAY).tolist()))
    assert flatten(cells) == LINE


def test_any_other_graph_is_read_like_dot():
    assert flatten(nx.path_graph(9)) == "|   |"
    assert set(graph(nx.Graph(["xa", "xb", "xc"]))) == set("xabc")
    assert len(graph(nx.Graph([(0, 1), (0, "1"), (0, (2, 3))]))) == 4
    assert mazes.equivalent(graph(nx.petersen_graph()), nx.MultiGraph(nx.petersen_graph()))
    assert "row" not in graph(nx.Graph([((0, 0), (5, 5))])).nodes["A"]


@pytest.mark.parametrize(
    ("thing", "cause"),
    [
        (nx.Graph(), "no nodes"),
        (nx.empty_graph([(0, 0), (0, 10**6)]), "the limit"),
        (np.broadcast_to(1, (10**5, 10**5)), "far past"),
        (Maze(), "generate"),
        ([], "empty"),
    ],
)
def test_an_object_that_holds_no_maze_is_refused(thing, cause):
    with pytest.raises(InputError, match=cause):
        flatten(thing)


def test_a_mazelib_maze_keeps_its_entrances():
    maze = Maze(1)
    maze.generator = Prims(6, 7)
    maze.generate()
    assert flatten(maze) == flatten(maze.grid)
    maze.generate_entrances()
    found = graph(maze)
    ends = [found.nodes[found.graph[end]] for end in ("start", "goal")]
    assert [(at["row"], at["column"]) for at in ends] == [maze.start, maze.end]


@pytest.mark.parametrize("kind", [int, bool, float, np.uint8, str])
def test_a_board_may_be_an_array(kind):
    board = [[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]]
    assert lights.solve(np.array(board).astype(kind)) == lights.solve(board)


def test_lists_load_no_library():
    code = f"import sys, warpmaze; warpmaze.maze.flatten({ROWS}); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"numpy", "networkx", "PIL", "mazelib"} & set(loaded)
