"""The floor of a 2D maze, whatever its shape: all that views, marks and searches know of it.

A floor is numbered *cells*, joined in corridors. A square grid is one kind. The other follows a
floor plan, whose cells are its nodes and the points along its corridors. No floor has a cell 0.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate, pairwise
from math import ceil, dist, floor
from typing import Protocol

from .plan import FloorPlan, Point, course, length_of
from .weights import total

Spot = tuple[float, float]  # (row, column). The middle of a square grid's first cell is (0, 0).

_STEP = 0.5  # The most between two cells of a plan's corridor.
_AT_A_NODE = 0.35  # A mark that is this near to a node stands on it.


class Floor(Protocol):
    @property
    def start(self) -> int | None: ...

    @property
    def goal(self) -> int | None: ...

    @property
    def unit(self) -> str:
        """What its lengths count, if they count anything."""

    @property
    def size(self) -> int:
        """No cell has a higher number."""

    def spot(self, cell: int) -> Spot: ...

    def is_corridor(self, cell: int) -> bool:
        """Whether it has two ways."""

    def ways_from(self, cell: int) -> Iterator[Iterator[int]]:
        """For each way out, the cells from this one to the next node, or round to this one."""

    def corridors(self, nodes: Collection[int]) -> Iterator[list[int]]:
        """The cells of each corridor between these nodes, from the end with the lower number."""

    def middle(self, path: Sequence[Spot]) -> int:
        """The cell at the middle of a piece of corridor, or else one beside it."""

    def length(self, cells: Sequence[int]) -> float: ...

    def distance(self, one: Spot, other: Spot) -> float:
        """As if there were no walls. No way between them has a lesser `length`."""


class PlanFloor:
    """Node `n` of the plan is cell `n + 1`. Lengths are rounded up to tenths, distances down."""

    unit = ""

    def __init__(self, plan: FloorPlan) -> None:
        self.points: list[Point] = [(0, 0), *plan.nodes]
        self._beside: list[list[int]] = [[] for _ in self.points]
        for passage in plan.passages:
            inner = _inner_points(course(plan, passage))
            cells = range(len(self.points), len(self.points) + len(inner))
            self.points += inner
            self._beside += ([] for _ in inner)
            for one, other in pairwise([passage.first + 1, *cells, passage.last + 1]):
                self._beside[one].append(other)
                self._beside[other].append(one)
        self.size, self._given = len(self.points), range(1, len(plan.nodes) + 1)
        self.start, self.goal = (mark and self.nearest(mark) for mark in (plan.start, plan.goal))

    def nodes(self) -> list[int]:
        """In reading order. One with two ways is part of a corridor, but a bare ring keeps one."""
        nodes = [cell for cell in self._given if not self.is_corridor(cell)]
        passed = {cell for corridor in self.corridors({*nodes}) for cell in corridor}
        for cell in filter(self.is_corridor, self._given):
            if cell not in passed:
                nodes.append(cell)
                passed.update(next(self.ways_from(cell)))
        return sorted(nodes, key=lambda cell: self.points[cell][::-1])

    def nearest(self, point: Point) -> int:
        def far(cell: int) -> float:
            return dist(self.points[cell], point)

        node = min(self._given, key=far)
        return node if far(node) <= _AT_A_NODE else min(range(1, self.size), key=far)

    def spot(self, cell: int) -> Spot:
        x, y = self.points[cell]
        return y - 0.5, x - 0.5

    def is_corridor(self, cell: int) -> bool:
        return len(self._beside[cell]) == 2

    def ways_from(self, cell: int) -> Iterator[Iterator[int]]:
        return (self._follow(cell, onward, (cell,)) for onward in self._beside[cell])

    def corridors(self, nodes: Collection[int]) -> Iterator[list[int]]:
        far_ends = set[tuple[int, int]]()
        for node in sorted(nodes):
            for onward in self._beside[node]:
                if (node, onward) not in far_ends:
                    cells = [*self._follow(node, onward, nodes)]
                    far_ends.add((cells[-1], cells[-2]))
                    yield cells

    def _follow(self, before: int, cell: int, ends: Collection[int]) -> Iterator[int]:
        yield from (before, cell)
        while self.is_corridor(cell) and cell not in ends:
            before, cell = cell, sum(self._beside[cell]) - before
            yield cell

    def middle(self, path: Sequence[Spot]) -> int:
        far = [*accumulate(map(dist, path, path[1:]), initial=0.0)]
        inner = range(1, len(path) - 1) or range(1)
        spot = path[min(inner, key=lambda index: abs(2 * far[index] - far[-1]))]
        return min(range(1, self.size), key=lambda cell: dist(self.spot(cell), spot))

    def length(self, cells: Sequence[int]) -> float:
        return total([ceil(round(10 * length_of([self.points[cell] for cell in cells]), 6)) / 10])

    def distance(self, one: Spot, other: Spot) -> float:
        return floor(round(10 * dist(one, other), 6)) / 10


def _inner_points(points: Sequence[Point]) -> list[Point]:
    """Those between its ends. There are at least three, so that even a loop has two directions."""
    inner = []
    for (x, y), (x1, y1) in pairwise(points if points[1:] else [*points, *points]):
        steps = max(ceil(dist((x, y), (x1, y1)) / _STEP), 1 if points[4:] else 4)
        inner += [(x + (x1 - x) * n / steps, y + (y1 - y) * n / steps) for n in range(steps)]
    return inner[1:]
