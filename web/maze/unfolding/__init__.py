"""From a graph back to a 2D maze.

A square maze has at most four ways at a cell, and no crossings. Every graph like that has a maze.
A plain tree, of dead ends and junctions, is given one directly (trees.py). Any other graph is drawn
with right angles (orthogonal.py), the drawing is pushed together (compaction.py), and its corridors
are wound through the cells that are left (filling.py).
"""

from array import array
from dataclasses import replace

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import MAX_SIDE, SIDES, Grid
from warpmaze.maze.model.maze import NOWHERE, Maze
from warpmaze.text.wording import listed, quoted

from .trees import unfold_tree

MAX_NODES = 300  # Of a graph that is no plain tree.


def unfold(maze: Maze, most: int = MAX_SIDE) -> Maze:
    """The same line with a 2D maze to go with it. Raises InputError if it can have none.

    `most` limits the sides of a tree's maze. The others are limited by their nodes.
    """
    ways = maze.ways()
    if crowded := [node for node in ways if ways[node] > len(SIDES)]:
        node = max(crowded, key=ways.__getitem__)
        raise _no_maze(f"{_named(maze, [node])} has {ways[node]} ways, and a cell has four sides")
    _, _, loops, parts = maze.figures
    plain_tree = not loops and parts == 1 and "two-way node" not in maze.kinds.values()
    grid, cell_of = unfold_tree(maze, most) if plain_tree else _unfold_graph(maze)
    cells = array("i", [cell_of.get(name, NOWHERE) for name in maze.names])
    return replace(maze, grid=grid, cells=cells, plan=None)


def _unfold_graph(maze: Maze) -> tuple[Grid, dict[str, int]]:
    # Late, since networkx is slow to load.
    from .compaction import side_by_side
    from .filling import fill
    from .orthogonal import crossing_nodes, draw_parts, simple_graph

    nodes = [node for node, kind in maze.kinds.items() if kind != "cut"]
    if len(nodes) > MAX_NODES:
        limit = f"above {MAX_NODES} only a tree of dead ends and junctions is unfolded"
        raise InputError(f"This graph has {len(nodes):,} nodes, and {limit} into a 2D maze.", 1, 1)
    number = {node: index for index, node in enumerate(nodes)}
    graph = simple_graph(len(nodes), [(number[a], number[b]) for a, b in maze.true_edges()])
    if crossing := crossing_nodes(graph):
        names = _named(maze, [nodes[index] for index in crossing])
        raise _no_maze(f"however they are laid, two of the corridors between {names} must cross")
    grid, cells = fill(side_by_side(draw_parts(graph)), len(nodes))
    return grid, dict(zip(nodes, cells, strict=True))


def _named(maze: Maze, nodes: list[str]) -> str:
    """By the names that the graph gave them, if it did."""
    own = maze.own_names
    return listed(sorted(quoted(own[node]) if node in own else node for node in nodes))


def _no_maze(reason: str) -> InputError:
    return InputError(f"No square maze has this graph: {reason}.", 1, 1)
