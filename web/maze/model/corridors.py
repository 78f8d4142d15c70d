"""The maze as a search sees it: nodes, the corridors from each, and a distance for A*.

This is all that a search knows of the floor. A search that begins or ends inside a corridor
*splits* it there, into *parts* that meet at one more node.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import ROUND_DOWN, Context
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

from warpmaze.errors import InputError

from .floor import Floor
from .line import name_order
from .maze import Maze
from .paths import CorridorPaths, Point
from .weights import Weights, total

Piece = tuple[int, int]  # The position in the line that it leaves, and the one that it comes to.
Steps = Mapping[frozenset[str | int], float]  # The weight between two cells.


class Corridor(NamedTuple):
    origin: str
    end: str
    length: float  # Its weight, or else its length on the floor, or else its edges.
    pieces: Sequence[Piece]  # As in `Maze.runs`, but a part may begin or end on a lattice point.
    cells: Sequence[int] = ()  # With those of both its nodes, if the maze was given as cells.
    is_part: bool = False

    @property
    def positions(self) -> list[int]:
        return [a if a % 2 == 0 else b if b % 2 == 0 else (a + b) // 2 for a, b in self.pieces]

    def backwards(self) -> Self:
        pieces = [(b, a) for a, b in reversed(self.pieces)]
        return self._replace(
            origin=self.end, end=self.origin, pieces=pieces, cells=self.cells[::-1]
        )


@dataclass(frozen=True)
class SearchGraph:
    nodes: Sequence[str]
    edges: Sequence[Corridor]  # Each in one of its directions.
    unit: str  # What lengths count: "cell", "edge" or "corridor". Weights and plans have none.
    spots: Mapping[str, Point]  # Where each node is drawn, if there is a 2D maze.
    cells: Mapping[str, int]  # The cell of each node, if the maze was given as cells.
    _floor: Floor | None = None
    _positions: Mapping[int, int] = field(default_factory=dict)
    _steps: Steps = field(default_factory=dict)

    @classmethod
    def of(cls, maze: Maze, paths: CorridorPaths | None, unfolded: bool = False) -> "SearchGraph":
        """The cells of a maze that we `unfolded` are no part of the problem that was given.

        Raises InputError if no search can use its weights.
        """
        weights = maze.weights or Weights([])
        if weights.fault:
            raise InputError(weights.fault)
        nodes = [name for name, kind in maze.kinds.items() if kind != "cut"]
        spots = paths.spots if paths else {}
        floor = maze.floor
        if unfolded or not (floor and paths):
            unit = "" if weights.attribute else "edge" if maze.weights else "corridor"
            return cls(nodes, [*weighed_corridors(maze)], unit, spots, {}, floor)
        steps = {frozenset((one, other)): weight for one, other, weight in weights.edges}
        edges = []
        for run in maze.runs():
            cells = paths.cells[sum(run[0]) // 2]
            edges.append(Corridor(*_ends(maze, run), _length(floor, cells, steps), run, cells))
        at = {name: maze.cells[maze.positions[name][0] // 2] for name in nodes}
        unit = "" if weights.attribute else floor.unit
        return cls(nodes, edges, unit, spots, at, floor, paths.positions, steps)

    @cached_property
    def corridors(self) -> Mapping[str, Sequence[Corridor]]:
        """From each node, in the order of their ends' names, and then the shortest first."""
        found: dict[str, list[Corridor]] = {name: [] for name in self.nodes}
        for edge in self.edges:
            found[edge.origin].append(edge)
            found[edge.end].append(edge.backwards())
        for corridors in found.values():
            corridors.sort(key=lambda corridor: (name_order(corridor.end), corridor.length))
        return found

    @cached_property
    def node_on(self) -> Mapping[int, str]:
        return {cell: name for name, cell in self.cells.items()}

    @property
    def is_measured(self) -> bool:
        """Whether its lengths are those of the floor, and no weights or counts of edges."""
        return bool(self.cells) and not self._steps

    @cached_property
    def pace(self) -> float:
        """What A* counts for a unit of distance. No corridor is cheaper, so no way is."""
        if self.is_measured:
            return 1
        spans = ((edge.length, self._span(edge.origin, edge.end)) for edge in self.edges)
        least = min((length / span for length, span in spans if span), default=0)
        return total([float(Context(2, ROUND_DOWN).create_decimal(str(least)))])

    def estimate(self, node: str, goal: str | None) -> float:
        """A length that no way from the node to the goal can beat."""
        return total([self.pace * self._span(node, goal)]) if self.spots and goal else 0

    def _span(self, one: str, other: str) -> float:
        assert self._floor
        return self._floor.distance(self.spots[one], self.spots[other])

    def inner_cells(self) -> Iterator[int]:
        return (cell for edge in self.edges for cell in edge.cells[1:-1])

    def split(self, names: Mapping[int, str]) -> "SearchGraph":
        """With a node of the given name on each of these cells, unless one is there already."""
        new = {name: cell for cell, name in names.items() if cell not in self.node_on}
        if not (new and self.cells and self._floor):
            return self
        stops = {cell: name for name, cell in new.items()}
        return replace(
            self,
            nodes=[*self.nodes, *new],
            edges=[part for edge in self.edges for part in self._parts(edge, stops)],
            spots={**self.spots, **{name: self._floor.spot(cell) for name, cell in new.items()}},
            cells={**self.cells, **new},
        )

    def _parts(self, edge: Corridor, stops: Mapping[int, str]) -> Iterator[Corridor]:
        if stops.keys().isdisjoint(edge.cells):
            yield edge
            return
        assert self._floor
        # Each stop as its name, its number among the cells, its position, and its piece's number.
        found = [(edge.origin, 0, edge.pieces[0][0], 0)]
        for index, cell in enumerate(edge.cells):
            if cell in stops:
                at = self._positions[cell]
                found.append((stops[cell], index, at, edge.positions.index(at)))
        found.append((edge.end, len(edge.cells) - 1, edge.pieces[-1][1], len(edge.pieces) - 1))
        for (origin, i, here, first), (end, j, there, last) in pairwise(found):
            cells, pieces = edge.cells[i : j + 1], [*edge.pieces[first : last + 1]]
            pieces[0] = here, pieces[0][1]
            pieces[-1] = pieces[-1][0], there
            yield Corridor(
                origin, end, _length(self._floor, cells, self._steps), pieces, cells, is_part=True
            )


def weighed_corridors(maze: Maze) -> Iterator[Corridor]:
    """Those of a graph. Parallel ones are alike, so each may take any of their weights."""
    unused = defaultdict(list)
    for one, other, weight in maze.weights.edges if maze.weights else ():
        unused[frozenset((one, other))].append(total([weight]))
    for run in maze.runs():
        ends = _ends(maze, run)
        yield Corridor(*ends, (unused[frozenset(ends)] or [1]).pop(), run)


def _ends(maze: Maze, run: Sequence[Piece]) -> tuple[str, str]:
    return maze.names[run[0][0] // 2], maze.names[run[-1][1] // 2]


def _length(floor: Floor, cells: Sequence[int], steps: Steps) -> float:
    if not steps:
        return floor.length(cells)
    return total(steps.get(frozenset(step), 1) for step in pairwise(cells))
