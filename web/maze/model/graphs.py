"""The maze's graph for other programs: as a networkx graph, and as DOT."""

from __future__ import annotations

from itertools import islice, pairwise
from typing import Any

import networkx as nx
import pydot

from .corridors import weighed_corridors
from .floor import Floor, PlanFloor
from .line import name_order
from .maze import Maze
from .paths import end_nodes
from .weights import Weights, total


def to_networkx(maze: Maze) -> nx.MultiGraph[str]:
    graph: nx.MultiGraph[str] = nx.MultiGraph()
    for name in sorted(maze.kinds, key=name_order):
        if maze.kinds[name] != "cut":
            graph.add_node(name, kind=maze.kinds[name])
            if maze.floor:
                graph.nodes[name].update(_where(maze.floor, _cell_of(maze, name)))
    graph.add_edges_from(maze.true_edges())
    return graph


def with_corridors(maze: Maze) -> nx.MultiGraph[str]:
    """The graph with its `start` and `goal` and, from a 2D maze, the course of each edge."""
    graph = to_networkx(maze)
    graph.graph.update(zip(("start", "goal"), end_nodes(maze), strict=True))
    if floor := maze.floor:
        name_at = {_cell_of(maze, name): name for name in graph}
        graph.clear_edges()
        rank = {cell: name_order(name) for cell, name in name_at.items()}
        first_step = {cell: [[*islice(w, 2)][1] for w in floor.ways_from(cell)] for cell in name_at}
        found = floor.corridors(name_at)
        ways = (cells if rank[cells[0]] <= rank[cells[-1]] else cells[::-1] for cells in found)
        # So that a node's neighbours come in the order of their names, as in our searches.
        for cells in sorted(
            ways, key=lambda way: (rank[way[0]], rank[way[-1]], first_step[way[0]].index(way[1]))
        ):
            ends = name_at[cells[0]], name_at[cells[-1]]
            graph.add_edge(*ends, **_course(floor, cells), length=floor.length(cells))
    if maze.weights and maze.weights.attribute and not maze.weights.fault:
        _add_weights(graph, maze, maze.weights)
    return graph


def _cell_of(maze: Maze, name: str) -> int:
    return maze.cells[maze.positions[name][0] // 2]


def _where(floor: Floor, cell: int) -> dict[str, float]:
    if isinstance(floor, PlanFloor):
        return dict(zip("xy", floor.points[cell], strict=True))
    return dict(zip(("row", "column"), floor.spot(cell), strict=True))


def _course(floor: Floor, cells: list[int]) -> dict[str, Any]:
    if isinstance(floor, PlanFloor):
        points = (floor.points[cell] for cell in cells)
        return {"points": [(round(x, 4), round(y, 4)) for x, y in points]}
    return {"cells": [*map(floor.spot, cells)]}


def _add_weights(graph: nx.MultiGraph[str], maze: Maze, weights: Weights) -> None:
    if maze.grid and weights.by_cells:
        steps = {frozenset((one, other)): weight for one, other, weight in weights.edges}
        for *_, edge in graph.edges(data=True):
            cells = (maze.grid.cell(*spot) for spot in edge["cells"])
            edge["weight"] = total(steps[frozenset(step)] for step in pairwise(cells))
    else:
        graph.clear_edges()
        graph.add_weighted_edges_from((c.origin, c.end, c.length) for c in weighed_corridors(maze))


def to_dot(maze: Maze) -> str:
    """Dead ends are boxes. Node names are a letter and digits, so none is a word of DOT."""
    graph, dot = to_networkx(maze), pydot.Dot("maze", graph_type="graph")
    for name in graph:
        dot.add_node(pydot.Node(name, shape="circle" if graph.degree[name] > 1 else "box"))
    for left, right in graph.edges():
        dot.add_edge(pydot.Edge(left, right))
    return dot.to_string(indent="  ")
