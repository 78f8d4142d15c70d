"""Draw a planar graph with level and upright edges, and the fewest bends.

The method is Tamassia's ("On embedding a graph in the grid with the minimum number of bends",
1987). A *dart* is an edge in one direction, and its *face* is the area on its right. A *heading*
counts right turns from east. The *shape* says what lies in each heading from each point, but not
how far. Once every face is cut into rectangles, any lengths that add up give a true drawing.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, pairwise
from math import prod

import networkx as nx

from .compaction import Drawing

Dart = tuple[int, int]

HEADINGS = EAST, SOUTH, WEST, NORTH = range(4)
TURNS = RIGHT, STRAIGHT, LEFT, BACK = 1, 0, -1, -2
OUTSIDES = 4  # How many faces are tried as the outside.


def simple_graph(nodes: int, edges: Iterable[Dart]) -> nx.Graph[int]:
    """Extra points, numbered after the nodes, part the parallel edges and open the self-loops."""
    graph: nx.Graph[int] = nx.empty_graph(nodes)
    for a, b in edges:
        extra = 2 if a == b else int(graph.has_edge(a, b))
        nx.add_path(graph, [a, *range(len(graph), len(graph) + extra), b])
    return graph


def crossing_nodes(graph: nx.Graph[int]) -> list[int]:
    """The five or six nodes of a Kuratowski subgraph. A planar graph has none."""
    if nx.is_planar(graph):
        return []
    _, tangle = nx.check_planarity(_pared(graph), counterexample=True)
    return [node for node in tangle if len(tangle[node]) > 2]


def _pared(graph: nx.Graph[int]) -> nx.Graph[int]:
    """A small graph that still crosses, since networkx tests once for each edge that it is given.

    It is a spanning forest and the few more edges that are needed, with its corridors made short.
    """
    kept = nx.Graph(nx.dfs_edges(graph))
    others = [edge for edge in graph.edges if not kept.has_edge(*edge)]

    def crosses_with(last: int) -> bool:
        return not nx.is_planar(nx.Graph([*kept.edges, *others[: last + 1]]))

    while nx.is_planar(kept):
        kept.add_edge(*others[bisect_left(range(len(others)), True, key=crosses_with)])
    kept = nx.k_core(kept, 2)
    for point in list(kept):
        if len(kept[point]) == 2:
            kept.add_edge(*kept[point])
            kept.remove_node(point)
    return kept


def draw_parts(graph: nx.Graph[int]) -> list[Drawing]:
    """A drawing of each sealed part of a planar graph. No two share the number of a point."""
    _, embedding = nx.check_planarity(graph)
    assert isinstance(embedding, nx.PlanarEmbedding)
    spare = count(len(graph))
    return [_smallest(embedding, sorted(part), spare) for part in nx.connected_components(graph)]


def _smallest(
    embedding: nx.PlanarEmbedding[int], points: list[int], spare: Iterator[int]
) -> Drawing:
    """Any face can be the outside, and the longest make the best ones."""
    if len(points) == 1:
        return Drawing({points[0]: (0, 0)}, [])
    faces = _faces(embedding, points)
    choices = (faces[first:] + faces[:first] for first in range(min(len(faces), OUTSIDES)))
    drawings = (_draw(choice, spare).compact() for choice in choices)
    return min(drawings, key=lambda drawing: prod(drawing.size))


def _draw(faces: list[list[Dart]], spare: Iterator[int]) -> Drawing:
    """With the first face outside."""
    turns, bends = _fewest_bends(faces)
    headings = _headings(faces, turns, bends)
    shape = Shape(spare)
    lines = [
        line
        for (a, b), heading in headings.items()
        if a < b
        for line in shape.add_edge(a, b, heading, bends[a, b])
    ]
    drawn = list(shape.ways)
    shape.add_frame(faces[0][0][0], headings[faces[0][0]])
    shape.cut_into_rectangles(drawn)
    rows, columns = shape.ranks(SOUTH), shape.ranks(EAST)
    return Drawing({point: (rows[point], columns[point]) for point in drawn}, lines)


def _faces(embedding: nx.PlanarEmbedding[int], points: list[int]) -> list[list[Dart]]:
    """The darts round each face. The longest comes first."""
    seen: set[Dart] = set()
    darts = ((a, b) for a in points for b in embedding[a])
    rounds = [embedding.traverse_face(a, b, seen) for a, b in darts if (a, b) not in seen]
    return [list(pairwise([*each, each[0]])) for each in sorted(rounds, key=len, reverse=True)]


def _fewest_bends(faces: list[list[Dart]]) -> tuple[dict[Dart, int], dict[Dart, int]]:
    """For each dart, the right turns at its end and along it. Left turns count against them.

    Right angles flow. A point has four: one for each of its corners, and the rest to give away.
    A face needs as many as make one full turn, and can get one from its neighbour for a bend.
    """
    face_of = {dart: f"face {number}" for number, face in enumerate(faces) for dart in face}
    network: nx.MultiDiGraph[int | str] = nx.MultiDiGraph()
    for face in faces:
        network.add_node(face_of[face[0]], demand=len(face) + (4 if face is faces[0] else -4))
    for (a, b), here in face_of.items():
        network.add_edge(b, here, key=(a, b), weight=0)
        network.add_edge(here, face_of[b, a], key=(a, b), weight=1)
        network.nodes[b]["demand"] = network.out_degree(b) - 4
    flow = nx.min_cost_flow(network)
    turns = {(a, b): RIGHT - flow[b][here][a, b] for (a, b), here in face_of.items()}
    given = {(a, b): flow[here][face_of[b, a]][a, b] for (a, b), here in face_of.items()}
    return turns, {(a, b): given[a, b] - given[b, a] for a, b in face_of}


def _headings(
    faces: list[list[Dart]], turns: dict[Dart, int], bends: dict[Dart, int]
) -> dict[Dart, int]:
    """The heading in which each dart sets out."""
    after = {dart: onward for face in faces for dart, onward in pairwise([*face, face[0]])}
    headings: dict[Dart, int] = {}
    waiting = [(faces[0][0], EAST)]
    while waiting:
        dart, heading = waiting.pop()
        if dart not in headings:
            headings[dart] = heading % 4
            arrival = heading + bends[dart]
            waiting += [(after[dart], arrival + turns[dart]), (dart[::-1], arrival + BACK)]
    return headings


class Shape:
    def __init__(self, spare: Iterator[int]) -> None:
        self.ways: dict[int, dict[int, int]] = defaultdict(dict)  # By point, then by heading.
        self.spare = spare  # Numbers for new points.

    def join(self, a: int, heading: int, b: int) -> None:
        self.ways[a][heading % 4], self.ways[b][(heading + BACK) % 4] = b, a

    def add_edge(self, a: int, b: int, heading: int, bends: int) -> list[Dart]:
        """Gives its straight lines. Each bend is a new point."""
        lines = list(pairwise([a, *(next(self.spare) for _ in range(abs(bends))), b]))
        for passed, (here, there) in enumerate(lines):
            self.join(here, heading + passed * (RIGHT if bends > 0 else LEFT), there)
        return lines

    def walk(self, point: int, heading: int) -> Iterator[tuple[int, int, int]]:
        """Round a face for ever: each point reached, the heading to it, and the turn there."""
        while True:
            point = self.ways[point][heading]
            turn = next(turn for turn in TURNS if (heading + turn) % 4 in self.ways[point])
            yield point, heading, turn
            heading = (heading + turn) % 4

    def add_frame(self, point: int, heading: int) -> None:
        """Make the outside, which lies right of this way, a face like any other."""
        corner, heading, _ = next(step for step in self.walk(point, heading) if step[2] < 0)
        self.join(corner, heading, tie := next(self.spare))
        self.add_edge(tie, tie, heading + RIGHT, 4)

    def cut_into_rectangles(self, corners: Iterable[int]) -> None:
        """Wherever a face turns left or back, go straight on to the side that lies in front."""
        for point in corners:
            for heading in HEADINGS:
                ways = self.ways[point]
                if (heading + BACK) % 4 in ways and not {heading, (heading + RIGHT) % 4} & {*ways}:
                    self._extend(point, heading)

    def _extend(self, point: int, heading: int) -> None:
        turned, front = 0, (heading + RIGHT) % 4
        for corner, _, turn in self.walk(self.ways[point][(heading + BACK) % 4], heading):
            if (turned := turned + turn) == RIGHT:
                foot = next(self.spare)
                self.join(foot, front, self.ways[corner][front])
                self.join(corner, front, foot)
                self.join(point, heading, foot)
                return

    def ranks(self, heading: int) -> dict[int, int]:
        """How far each point lies in this heading. A line across it keeps its points level."""

        def lines(heading: int) -> list[Dart]:
            return [(point, ways[heading]) for point, ways in self.ways.items() if heading in ways]

        across: nx.Graph[int] = nx.empty_graph(self.ways)
        across.add_edges_from(lines(heading + RIGHT))
        bars = list(nx.connected_components(across))
        bar_of = {point: number for number, bar in enumerate(bars) for point in bar}
        order = nx.DiGraph((bar_of[a], bar_of[b]) for a, b in lines(heading))
        ranks = enumerate(nx.topological_generations(order))
        return {point: rank for rank, level in ranks for bar in level for point in bars[bar]}
