"""The 2D maze: a rectangle of cells, each with its ways out.

A *side* is one of a cell's four directions, and its *ways* are one bit for each open side.
A *cell* is an index into the grid, which has a margin one cell wide. The margin is solid, but
for the dead end that lies just outside each gap in the rim.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

# From left to right, which is how trails cross a junction. The opposite of a side is 3 - side.
SIDES = WEST, NORTH, SOUTH, EAST = range(4)
W, N, S, E = (1 << side for side in SIDES)
SOLID = 16  # The ways of a wall block, or of any other place that is not floor.

MAX_SIDE = 2000

Spot = tuple[int, int]  # (row, column) from 0. Just outside the rim lie -1 and the height or width.


@dataclass(frozen=True)
class Grid:
    """It is a `Floor`: see floor.py."""

    unit: ClassVar = "cell"

    width: int
    height: int
    ways: bytes
    blocks: bool = False  # Whether walls are solid cells, and not thin lines between cells.
    start: int | None = None
    goal: int | None = None

    @classmethod
    def from_rows(
        cls,
        rows: Sequence[bytes],
        *,
        blocks: bool = False,
        start: Spot | None = None,
        goal: Spot | None = None,
    ) -> Self:
        """The grid whose cells have these ways. Neighbours must agree on the wall between them."""

        def outside(ways: int, out: int, back: int) -> int:
            return back if ways & out else SOLID

        width = len(rows[0])
        padded = [
            bytes([SOLID, *(outside(ways, N, S) for ways in rows[0]), SOLID]),
            *(b"%c%b%c" % (outside(row[0], W, E), row, outside(row[-1], E, W)) for row in rows),
            bytes([SOLID, *(outside(ways, S, N) for ways in rows[-1]), SOLID]),
        ]
        marks = [spot and (spot[0] + 1) * (width + 2) + spot[1] + 1 for spot in (start, goal)]
        return cls(width, len(rows), b"".join(padded), blocks, *marks)

    @property
    def steps(self) -> tuple[int, int, int, int]:
        """What to add to a cell to reach its neighbour on each side."""
        return -1, -(self.width + 2), self.width + 2, 1

    def cell(self, row: int, column: int) -> int:
        return (row + 1) * (self.width + 2) + column + 1

    def spot(self, cell: int) -> Spot:
        row, column = divmod(cell, self.width + 2)
        return row - 1, column - 1

    def rows(self) -> list[bytes]:
        """The ways of the cells inside the rim: the inverse of `from_rows`."""
        starts = (self.cell(row, 0) for row in range(self.height))
        return [self.ways[start : start + self.width] for start in starts]

    def opened(self, passages: Iterable[tuple[int, int]]) -> Self:
        """The grid with a wall taken away for each (cell, side)."""
        ways, steps = bytearray(self.ways), self.steps
        for cell, side in passages:
            ways[cell] |= 1 << side
            ways[cell + steps[side]] |= 1 << (3 - side)
        return replace(self, ways=bytes(ways))

    def gaps(self) -> list[int]:
        """The floor cells by which one can enter, in reading order."""
        out = 0 if self.blocks else 1
        top, bottom, left, right = -out, self.height - 1 + out, -out, self.width - 1 + out
        rim = {self.cell(r, c) for r in (top, bottom) for c in range(left, right + 1)}
        rim |= {self.cell(r, c) for r in range(top, bottom + 1) for c in (left, right)}
        return sorted(cell for cell in rim if self.ways[cell] != SOLID)

    def corridor(self, cell: int, side: int) -> Iterator[int]:
        """The cells passed on leaving `cell` by `side`, up to the next node or back to `cell`."""
        first, steps = cell, self.steps
        yield cell
        while side >= 0:
            cell += steps[side]
            yield cell
            side = -1 if cell == first else ONWARD[self.ways[cell]][side]

    @property
    def size(self) -> int:
        return len(self.ways)

    def is_corridor(self, cell: int) -> bool:
        return self.ways[cell].bit_count() == 2

    def ways_from(self, cell: int) -> Iterator[Iterator[int]]:
        return (self.corridor(cell, side) for side in OPEN_SIDES[self.ways[cell]])

    def corridors(self, nodes: Collection[int]) -> Iterator[list[int]]:
        steps, far_ends = self.steps, set[tuple[int, int]]()
        two_way = {*filter(self.is_corridor, nodes)}
        for node in sorted(nodes):
            for side in OPEN_SIDES[self.ways[node]]:
                if (start := (node, node + steps[side])) not in far_ends:
                    cells = []
                    for cell in self.corridor(node, side):
                        cells.append(cell)
                        if cell in two_way and len(cells) > 1:
                            break
                    if start < (end := (cells[-1], cells[-2])):
                        far_ends.add(end)
                        yield cells

    def middle(self, path: Sequence[tuple[float, float]]) -> int:
        row, column = path[(len(path) - 1) // 2]
        return self.cell(int(row), int(column))

    def length(self, cells: Sequence[int]) -> float:
        return len(cells) - 1

    def distance(self, one: tuple[float, float], other: tuple[float, float]) -> float:
        return abs(one[0] - other[0]) + abs(one[1] - other[1])


OPEN_SIDES = [tuple(side for side in SIDES if ways >> side & 1) for ways in range(SOLID + 1)]

# ONWARD[ways][side]: the side by which a corridor goes on after a step to `side`; -1 at a node.
ONWARD = [
    tuple(sum(sides) - (3 - side) if len(sides) == 2 else -1 for side in SIDES)
    for sides in OPEN_SIDES
]
