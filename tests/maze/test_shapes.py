"""Round, hexagonal and triangular mazes."""

from hashlib import sha256
from itertools import pairwise
from math import dist

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from warpmaze import InputError
from warpmaze.maze import generate, graph
from warpmaze.maze.generating.algorithms import FOR_ANY_CELLS, generate_plan
from warpmaze.maze.generating.floor_plans import floor_plan
from warpmaze.maze.generating.shapes import SHAPES, tiling
from warpmaze.maze.model.plan import Cells

shapes, sides = st.sampled_from([*SHAPES]), st.integers(2, 9)


def of_cells(cells):
    found = nx.MultiGraph(cells.opened)
    found.add_nodes_from(range(len(tiling(cells.shape, cells.width, cells.height).cells)))
    return found


def of_plan(plan):
    found = nx.MultiGraph([(passage.first, passage.last) for passage in plan.passages])
    found.add_nodes_from(range(len(plan.nodes)))
    return found


def smoothed(cells):
    for cell in [*cells]:
        if cells.degree(cell) == 2 and not cells.has_edge(cell, cell):
            cells.add_edge(*(other for _, other in cells.edges(cell)))
            cells.remove_node(cell)
    return cells


def fingerprint(found):
    """Each node's ways, with those of the nodes that they lead to, and the number of parts."""
    ways = [sorted(found.degree(other) for _, other in found.edges(node)) for node in found]
    return sorted(ways), found.number_of_edges(), nx.number_connected_components(found)


@settings(max_examples=40)
@given(shapes, sides, sides, st.integers(), st.sampled_from([*FOR_ANY_CELLS]), st.data())
def test_it_is_connected_and_has_its_loops(shape, width, height, seed, algorithm, data):
    tiles = tiling(shape, width, height)
    loops = data.draw(st.integers(0, len(tiles.inner) - len(tiles.cells) + 1))
    cells = of_cells(generate_plan(shape, width, height, seed, loops, algorithm).cells)
    assert nx.is_connected(cells)
    assert cells.number_of_edges() - len(cells) + 1 == loops
    text = generate(width, height, shape=shape, seed=seed, loops=loops, algorithm=algorithm)
    assert fingerprint(graph(text)) == fingerprint(smoothed(cells))


@settings(max_examples=40)
@given(shapes, sides, sides, st.randoms(use_true_random=True))
def test_any_walls_give_the_graph_of_their_cells(shape, width, height, chance):
    share = chance.random()
    opened = [pair for pair in tiling(shape, width, height).sides if chance.random() < share]
    plan = floor_plan(Cells(shape, width, height, opened))
    assert fingerprint(of_plan(plan)) == fingerprint(smoothed(of_cells(plan.cells)))
    for passage in plan.passages:
        assert passage.points[0] == plan.nodes[passage.first]
        assert passage.points[-1] == plan.nodes[passage.last]


def test_a_bare_ring_is_one_node():
    ring = [pair for pair in tiling("round", 3, 3).inner if 0 not in pair]
    plan = floor_plan(Cells("round", 3, 3, ring))
    assert sorted(dict(of_plan(plan).degree).values()) == [0, 2]


@pytest.mark.parametrize("shape", SHAPES)
def test_corridors_keep_clear_of_the_walls(shape):
    def dotted(lines):
        pieces = [piece for line in lines for piece in pairwise(line)]
        steps = [(a, b, int(dist(a, b) * 8) + 1) for a, b in pieces]
        return [
            (a[0] + (b[0] - a[0]) * i / n, a[1] + (b[1] - a[1]) * i / n)
            for a, b, n in steps
            for i in range(n + 1)
        ]

    plan = generate_plan(shape, 7, 7, 3, loops=4)
    walls, threads = dotted(plan.walls), dotted(each.points for each in plan.passages)
    assert min(dist(wall, thread) for wall in walls for thread in threads) > 0.3


@pytest.mark.parametrize(
    ("shape", "algorithm", "digest"),
    [
        ("square", "backtracker", "002057bd5c06"),
        ("square", "prim", "fb027215a541"),
        ("square", "division", "b6b00ab044f4"),
        ("round", "backtracker", "e13c6152439c"),
        ("round", "prim", "d01880193747"),
        ("hex", "backtracker", "7dfc08370739"),
        ("hex", "prim", "8da310f5a06a"),
        ("triangle", "backtracker", "0481cc023bee"),
        ("triangle", "prim", "977e3fdc64ee"),
    ],
)
def test_a_seed_always_gives_the_same_maze(shape, algorithm, digest):
    if shape == "square":
        maze = generate(16, 15, seed=7, loops=3, algorithm=algorithm)
    else:
        plan = generate_plan(shape, 16, 15, 7, 3, algorithm)
        maze = repr((plan.cells.opened, plan.nodes, plan.start, plan.goal))
    assert sha256(maze.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("size", "wishes", "cause"),
    [
        ((1, 5), {"shape": "round"}, "round maze's width and height go from 2 to .*, not 1 × 5"),
        ((5, 10**9), {"shape": "hex"}, "hexagonal maze's width and height go from 2 to"),
        ((3, 3), {"shape": "triangle", "loops": 2}, "3 × 3 triangular maze has 0 to 1 loop, not 2"),
        ((5, 5), {"shape": "hex", "algorithm": "division"}, "only square.*backtracker and prim"),
        ((5, 5), {"shape": "hex", "algorithm": "eller"}, "No algorithm is"),
        ((5, 5), {"shape": "star"}, "square, round, hex and triangle"),
    ],
)
def test_impossible_wishes_are_named(size, wishes, cause):
    with pytest.raises(InputError, match=cause):
        generate(*size, **wishes)
