"""Graph layouts. DOT is written with pydot and laid out by Graphviz, in a worker process.

Graphviz holds the GIL and can hang. It comes in the wheels of pygraphviz, so nobody installs it.
"""

from cmath import phase, rect, tau
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from math import inf
from typing import Literal

from warpmaze.plumbing.worker import Crashed, Interrupted, Overdue, Pool, complaints

from .geometry import Point, bezier, bounds, spacing

Style = Literal["spread", "tree", "pinned"]
Edges = Sequence[tuple[int, int]]

SECONDS = 6
_PROGRAMS = {"tree": "dot", "pinned": "nop2"}
# How to spread up to so many nodes. The slower ways look better.
_SPREADS: dict[float, dict[str, str]] = {
    100: {"layout": "neato", "overlap": "vpsc", "pack": "true"},
    400: {"layout": "neato", "mode": "sgd", "maxiter": "20", "pack": "true", "splines": "none"},
    inf: {"layout": "sfdp", "overlap": "true", "quadtree": "fast", "splines": "none"},
}
_SPACING = 38  # Between spread nodes.
_ASPECT = 1.5  # Of the cards that most graphs are shown in.
_NODE_INCHES = 0.42  # Nodes have a fixed size, so that a layout does not depend on fonts.


@dataclass(frozen=True)
class Layout:
    nodes: list[Point]
    edges: list[list[Point]]  # Each from its first node's centre to its second's.
    given_up: bool = False
    temporary: bool = False  # Whether another try may do better.


def lay_out(pins: Sequence[Point], edges: Edges, style: Style, workers: Pool) -> Layout:
    """Lay out nodes 0, 1, 2… If that takes too long, they stay at their `pins`."""
    nodes = list(pins)
    try:
        if style == "tree":
            return workers.run(_run_graphviz, pins, edges, style, seconds=SECONDS)
        if style == "spread":
            nodes = _turned(workers.run(_run_graphviz, pins, edges, style, seconds=SECONDS).nodes)
        return Layout(nodes, turn_loops(_bent_apart(nodes, edges, workers), edges))
    except (Overdue, Crashed, Interrupted, OSError) as error:
        plain = turn_loops([_plain_edge(nodes[u], nodes[v]) for u, v in edges], edges)
        temporary = not isinstance(error, Overdue | Crashed)
        return Layout(nodes, plain, given_up=True, temporary=temporary)


def _turned(nodes: list[Point]) -> list[Point]:
    """The nodes, far enough apart for their names, and turned to fill a card best."""

    def turn(points: list[Point], factor: complex) -> list[Point]:
        return [(z.real, z.imag) for z in (complex(*point) * factor for point in points)]

    def size(factor: complex) -> float:
        *_, width, height = bounds(turn(nodes[:: len(nodes) // 300 + 1], factor), 0)
        return max(width, height * _ASPECT)

    best = min((rect(1, step * tau / 72) for step in range(36)), key=size)
    return [
        (round(x), round(y))
        for x, y in turn(nodes, best * max(_SPACING / (spacing(nodes) or 1), 1))
    ]


def turn_loops(curves: list[list[Point]], edges: Edges) -> list[list[Point]]:
    """Graphviz draws every loop to the right. Turn each into the widest gap at its node."""
    loops = {u: n for n, (u, v) in enumerate(edges) if u == v}
    bearings: dict[int, list[float]] = {node: [] for node in loops}
    for n, (u, v) in enumerate(edges):
        for node, way in ((u, 1), (v, -1)):
            if node in loops and loops[node] != n:
                curve = curves[n][::way]
                bearings[node].append(phase(complex(*curve[len(curve) // 2]) - complex(*curve[0])))
    turned = list(curves)
    for node, n in loops.items():
        if taken := sorted(bearings[node]):
            start, end = max(pairwise([*taken, taken[0] + tau]), key=lambda gap: gap[1] - gap[0])
            centre, turn = complex(*curves[n][0]), rect(1, (start + end) / 2)
            points = (centre + (complex(*point) - centre) * turn for point in curves[n])
            turned[n] = [(point.real, point.imag) for point in points]
    return turned


def _bent_apart(pins: Sequence[Point], edges: Edges, workers: Pool) -> list[list[Point]]:
    """Between pins Graphviz draws a lone edge straight, so it is asked only about the others."""
    plain = [_plain_edge(pins[u], pins[v]) for u, v in edges]
    pairs = [(u, v) if u < v else (v, u) for u, v in edges]
    copies = Counter(pairs)
    bent = {n: edges[n] for n, (u, v) in enumerate(pairs) if u == v or copies[u, v] > 1}
    if not bent:
        return plain
    number = {node: n for n, node in enumerate(sorted(set(chain(*bent.values()))))}
    few = [pins[node] for node in number], [(number[u], number[v]) for u, v in bent.values()]
    layout = workers.run(_run_graphviz, *few, "pinned", seconds=SECONDS)
    curves = dict(zip(bent, layout.edges, strict=True))
    return [curves.get(n, straight) for n, straight in enumerate(plain)]


def _plain_edge(a: Point, b: Point) -> list[Point]:
    x, y = a
    return [a, b] if a != b else bezier([a, (x + 50, y - 35), (x + 50, y + 35), a])


def _run_graphviz(pins: Sequence[Point], edges: Edges, style: Style) -> Layout:
    import pydot  # These load in the worker only.
    import pygraphviz

    dot = pydot.Dot(graph_type="graph", nodesep=0.22, ranksep=0.36, notranslate="true")
    if style == "spread":
        options = next(how for most, how in _SPREADS.items() if len(pins) <= most)
        for name, value in options.items():
            dot.set(name, value)
    size = {"width": _NODE_INCHES, "height": _NODE_INCHES}
    dot.set_node_defaults(shape="circle", fixedsize="true", label='""', **size)
    dot.set_edge_defaults(headclip="false", tailclip="false", len=0.95)
    order = _outward(len(pins), edges) if style == "tree" else list(enumerate(edges))
    for index, (u, v) in order:
        dot.add_edge(pydot.Edge(f"n{u}", f"n{v}", id=index))
    for node, (x, y) in enumerate(pins):
        dot.add_node(pydot.Node(f"n{node}", pos=f"{x},{-y}" if style == "pinned" else '""'))
    graph = pygraphviz.AGraph(string=dot.to_string())
    with complaints():  # sfdp says that it cannot remove overlaps, though it is not asked to.
        graph.layout(prog=dot.get("layout") or _PROGRAMS[style])
    nodes = [_point(graph.get_node(f"n{node}").attr["pos"]) for node in range(len(pins))]
    curves: list[list[Point]] = [[] for _ in edges]
    for edge in graph.edges_iter() if style != "spread" else ():
        index = int(edge.attr["id"])
        curves[index] = _curve(edge.attr["pos"], *(nodes[end] for end in edges[index]))
    return Layout(nodes, curves)


def _point(text: str) -> Point:
    x, y = text.split(",")
    return float(x), -float(y)


def _curve(spline: str | None, start: Point, end: Point) -> list[Point]:
    """Graphviz's spline as a polyline from `start` to `end`."""
    if not spline:
        return _plain_edge(start, end)
    controls = [_point(text) for text in spline.split()]
    first, last = complex(*controls[0]), complex(*controls[-1])
    if abs(first - complex(*start)) > abs(last - complex(*start)):
        controls.reverse()
    return bezier([start, *controls[1:-1], end])


def _outward(nodes: int, edges: Edges) -> list[tuple[int, tuple[int, int]]]:
    """The edges by index, listed outward from each part's centre: so `dot` crosses none."""
    import networkx as nx

    graph: nx.Graph[int] = nx.Graph(list(edges))
    rank: dict[int, int] = {}
    for node in range(nodes):
        if node in graph and node not in rank:
            *_, far = nx.single_source_shortest_path_length(graph, node)
            *_, farthest = nx.single_source_shortest_path_length(graph, far)
            longest = nx.shortest_path(graph, far, farthest)
            for met in nx.single_source_shortest_path_length(graph, longest[len(longest) // 2]):
                rank[met] = len(rank)
    turned = [(u, v) if rank[u] < rank[v] else (v, u) for u, v in edges]
    return sorted(enumerate(turned), key=lambda edge: rank[edge[1][1]])
