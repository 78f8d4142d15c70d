"""The maze's graph for other programs: as a networkx graph, and as DOT."""

from __future__ import annotations

import networkx as nx
import pydot

from .line import name_order
from .model import Maze


def to_networkx(maze: Maze) -> nx.MultiGraph[str]:
    graph: nx.MultiGraph[str] = nx.MultiGraph()
    for name in sorted(maze.kinds, key=name_order):
        if maze.kinds[name] != "cut":
            graph.add_node(name, kind=maze.kinds[name])
            if maze.grid:
                row, column = maze.grid.spot(maze.cells[maze.positions[name][0] // 2])
                graph.nodes[name].update(row=row, column=column)
    graph.add_edges_from(maze.true_edges())
    return graph


def to_dot(maze: Maze) -> str:
    """Dead ends are boxes. Node names are a letter and digits, so none is a word of DOT."""
    graph, dot = to_networkx(maze), pydot.Dot("maze", graph_type="graph")
    for name in graph:
        dot.add_node(pydot.Node(name, shape="circle" if graph.degree[name] > 1 else "box"))
    for left, right in graph.edges():
        dot.add_edge(pydot.Edge(left, right))
    return dot.to_string(indent="  ")
