"""Cells joined by doors: what a grid and a graph have in common, and all that flattening needs.

Cell `n` has four *doors*, numbered `4n` to `4n + 3`. In a grid they are its four sides. Each open
door leads to another door, which in a graph may belong to the same cell.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from .grid import SOLID, Grid

_VISITS = bytes([1, 1, 0, 2, 2][ways.bit_count()] if ways < SOLID else 0 for ways in range(256))


@dataclass(frozen=True)
class Network:
    ways: bytes  # For each cell, one bit for each open door.
    leaps: Sequence[int]  # What to add to each door to reach the next. A short list repeats.

    @classmethod
    def from_grid(cls, grid: Grid) -> Self:
        return cls(grid.ways, [4 * step + 3 - 2 * side for side, step in enumerate(grid.steps)])

    @classmethod
    def from_edges(cls, nodes: int, edges: Iterable[tuple[int, int]]) -> Self:
        """A cell for each node of a multigraph, in which no node has more than four edges."""
        used, leaps = bytearray(nodes), [0] * (4 * nodes)

        def open_door(node: int) -> int:
            used[node] += 1
            return 4 * node + used[node] - 1

        for u, v in edges:
            one, other = open_door(u), open_door(v)
            leaps[one], leaps[other] = other - one, one - other
        return cls(bytes((1 << doors) - 1 for doors in used), leaps)

    def visits(self) -> bytearray:
        """How often the line stops at each cell: twice at a junction, and once at another node."""
        return bytearray(self.ways.translate(_VISITS))


def count_nodes(grid: Grid) -> int:
    """Without those of bare rings."""
    return len(grid.ways) - grid.ways.translate(_VISITS).count(0)
