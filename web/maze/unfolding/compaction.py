"""Make a drawing small: push its lines together, and stand its sealed parts side by side."""

from collections import defaultdict
from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

import networkx as nx

from warpmaze.maze.model.grid import Spot


class Drawing(NamedTuple):
    spots: dict[int, Spot]  # Where each point lies.
    lines: list[tuple[int, int]]  # The points that are joined. Each line is level or upright.

    @property
    def size(self) -> tuple[int, int]:
        """Its height and width in cells."""
        rows, columns = zip(*self.spots.values(), strict=True)
        return max(rows) + 1, max(columns) + 1

    def turned(self) -> "Drawing":
        return Drawing({point: (x, y) for point, (y, x) in self.spots.items()}, self.lines)

    def lying(self) -> "Drawing":
        height, width = self.size
        return self.turned() if height > width else self

    def pushed_left(self) -> "Drawing":
        """Each upright bar slides until it meets another. None passes one, so nothing crosses."""
        spots = dict(self.spots)
        upright: nx.Graph[int] = nx.empty_graph(spots)
        upright.add_edges_from((a, b) for a, b in self.lines if spots[a][1] == spots[b][1])
        free: dict[int, int] = defaultdict(int)  # For each row, the first column that is.
        for bar in sorted(nx.connected_components(upright), key=lambda bar: spots[min(bar)][1]):
            rows = range(min(spots[p][0] for p in bar), max(spots[p][0] for p in bar) + 1)
            column = max(free[row] for row in rows)
            free.update(dict.fromkeys(rows, column + 1))
            spots.update({point: (spots[point][0], column) for point in bar})
        return Drawing(spots, self.lines)

    def compact(self) -> "Drawing":
        pushed = self.pushed_left().turned().pushed_left().turned()
        return self.lying() if pushed == self else pushed.compact()

    def moved(self, rows: Sequence[int], columns: Sequence[int]) -> "Drawing":
        """With each row and column at a new place. They must keep their order."""
        spots = {point: (rows[y], columns[x]) for point, (y, x) in self.spots.items()}
        return Drawing(spots, self.lines)


def side_by_side(parts: list[Drawing]) -> Drawing:
    """On shelves that make about a square, the tallest first."""
    parts = sorted(parts, key=lambda part: part.size, reverse=True)
    lines = [line for part in parts for line in part.lines]
    area = sum(height * width for height, width in (part.size for part in parts))
    shelf = isqrt(area) + 1 if lines else area  # Sealed cells alone fill no more than a row.
    spots: dict[int, Spot] = {}
    top = left = bottom = 0
    for part in parts:
        if left >= shelf:
            top, left = bottom, 0
        spots |= {point: (top + y, left + x) for point, (y, x) in part.spots.items()}
        height, width = part.size
        left, bottom = left + width, max(bottom, top + height)
    return Drawing(spots, lines).compact()
