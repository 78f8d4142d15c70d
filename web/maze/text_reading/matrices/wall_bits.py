"""Cells as four bits, one for each side. Neighbours must agree, which tells each bit's side."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import E, N, S, W
from warpmaze.maze.text_reading.masks import first_difference, number, table

_WAYS = {"N": N, "E": E, "S": S, "W": W}
ORDERS = ("NESW", "NSEW", *map("".join, permutations("NESW")))  # The usual ones first.


class Layout(NamedTuple):
    """What the bits mean, and how well that fits some cells."""

    order: str  # The sides of the bits 1, 2, 4 and 8.
    openings: bool = False  # Whether a set bit is an opening, and not a wall.
    clashes: int = 0  # Inner walls that only one of their two cells has.
    shared: int = 0  # Pairs of neighbours that both set the bit between them.
    gaps: int = 0

    def ways(self, cells: Sequence[bytes]) -> list[bytes]:
        bits = [_WAYS[side] for side in self.order]
        ways = bytes(
            sum(way for bit, way in enumerate(bits) if (value >> bit & 1) == self.openings)
            for value in range(256)
        )
        return [row.translate(ways) for row in cells]

    def __str__(self) -> str:
        return ", ".join(f"{side}={1 << bit}" for bit, side in enumerate(self.order))


def best_layout(cells: Sequence[bytes], orders: Iterable[str] = ORDERS) -> Layout:
    """The order in which most neighbours agree. Set bits are walls if that shuts the rim."""
    parts = {
        "E": b"".join(row[:-1] for row in cells),
        "W": b"".join(row[1:] for row in cells),
        "S": b"".join(cells[:-1]),
        "N": b"".join(cells[1:]),
    }
    west, east = (bytes(row[end] for row in cells) for end in (0, -1))
    rims = {"N": cells[0], "S": cells[-1], "W": west, "E": east}
    around = sum(map(len, rims.values()))

    @cache
    def inner(side: str, bit: int) -> int:
        return number(_with(1 << bit, parts[side]))

    def layouts(order: str) -> list[Layout]:
        north, east, south, west = (inner(side, order.index(side)) for side in "NESW")
        clashes = (east ^ west).bit_count() + (south ^ north).bit_count()
        shared = (east & west).bit_count() + (south & north).bit_count()
        rim = sum(_with(1 << bit, rims[side]).count(1) for bit, side in enumerate(order))
        return [
            Layout(order, False, clashes, shared, around - rim),
            Layout(order, True, clashes, shared, rim),
        ]

    options = (layout for order in orders for layout in layouts(order))
    return min(options, key=lambda layout: (layout.clashes, layout.gaps))


def is_likely(cells: Sequence[bytes], layout: Layout) -> bool:
    """Whether the rim is mostly shut, and nearly all neighbours agree on the wall between them."""
    width, height, values = len(cells[0]), len(cells), len(set(b"".join(cells)))
    around, inner = 2 * (width + height), 2 * width * height - width - height
    shut = layout.gaps <= max(2, around // 8) and 2 * layout.gaps <= around
    if shut and 10 * layout.clashes <= inner and layout[:2] == ("NESW", False):
        return True
    # Among so many layouts one may fit by chance, such as one whose bits are hardly ever set.
    if values < 3 or layout.shared <= layout.clashes:
        return False
    if not layout.clashes:
        return shut or (values > 4 and inner > 11)
    return shut and values > 4 and (5 if values > 7 else 10) * layout.clashes <= inner


def check_neighbours(ways: Sequence[bytes], error: Callable[[str, int, int], InputError]) -> None:
    """Raise `error` for the row and column of the first cell that a neighbour contradicts."""
    for y, row in enumerate(ways):
        walls = [("to its right", _with(E, row[:-1]), _with(W, row[1:]))]
        walls += [("below", _with(S, row), _with(N, under)) for under in ways[y + 1 : y + 2]]
        for side, one, other in walls:
            if one != other:
                message = f"This cell and the one {side} disagree about the wall between them."
                raise error(message, y, first_difference(one, other))


def _with(bit: int, cells: bytes) -> bytes:
    return cells.translate(table(bytes(value for value in range(16) if value & bit)))
