"""The shapes that a maze can have beside the square, each as a way to lay out cells.

Points are complex numbers, x + yj. A `Tiling` numbers the cells, and after them a *porch* just
outside each side of the rim. Stored mazes use these numbers, so their order must stay.
"""

import cmath
from collections.abc import Callable, Iterator
from functools import lru_cache
from math import pi, sqrt
from typing import NamedTuple

from warpmaze.errors import InputError
from warpmaze.text.wording import listed, quoted

MIN_ACROSS, MAX_ACROSS = 2, 70  # Then even a maze in which every cell is a node has few enough.

Corner = tuple[int, int]  # A name in whole numbers, so that neighbours agree on it exactly.
Pair = tuple[int, int]  # Two neighbours, the lower number first.


class Cell(NamedTuple):
    """A polygon with straight sides, which `bend` then puts in its place."""

    corners: dict[Corner, complex]  # In order round the cell.
    centre: complex
    bend: Callable[[complex], complex] = complex


def rings(width: int, height: int) -> Iterator[Cell]:
    """A room, and rings round it. A ring has twice the cells of the last as soon as they fit."""
    counts = [6]
    for radius in range(2, (width + height + 2) // 4):
        counts.append(counts[-1] * (2 if pi * radius / counts[-1] > 0.9 else 1))
    whole = counts[-1]

    def bend(point: complex) -> complex:
        """From (cells of the outer ring, radius). The first of those cells is at the top."""
        return cmath.rect(point.imag, 2 * pi * ((point.real - 0.5) / whole - 0.25))

    yield Cell({(x, 1): bend(x + 1j) for x in range(0, whole, whole // 6)}, 0)
    for radius, (cells, beyond) in enumerate(zip(counts, [*counts[1:], whole], strict=True), 1):
        span = whole // cells
        for left in range(0, whole, span):
            outer = [(x, radius + 1) for x in range(left, left + span + 1, whole // beyond)]
            corners = [*outer, (left + span, radius), (left, radius)]
            centre = complex(left + span / 2, radius + 0.5)
            yield Cell({(x % whole, y): complex(x, y) for x, y in corners}, centre, bend)


def hexagons(width: int, height: int) -> Iterator[Cell]:
    """Rows that shorten towards the top and the bottom, so that the whole is a hexagon too."""
    taper = min((height - 1) // 2, width // 2)
    around = (-1, -1), (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1)
    for row in range(height):
        inset = max(0, taper - min(row, height - 1 - row))
        inset += (inset + taper + row) % 2
        for x in range(inset, max(inset + 1, 2 * width - 1 - inset), 2):
            yield _polygon([(x + dx, 3 * row + dy) for dx, dy in around], 0.6, 0.6 / sqrt(3))


def triangles(width: int, height: int) -> Iterator[Cell]:
    """Rows that widen from the top, until `width` triangles stand side by side."""
    for row in range(height):
        spread = row + max(0, width - height)
        reach = min(spread, width - 1)
        for x in range(-reach, reach + 1):
            tip, base = (row + 1, row) if (x + spread) % 2 else (row, row + 1)
            yield _polygon([(x, tip), (x + 1, base), (x - 1, base)], 0.75, 0.75 * sqrt(3))


def _polygon(corners: list[Corner], across: float, down: float) -> Cell:
    points = {(x, y): complex(x * across, y * down) for x, y in corners}
    return Cell(points, sum(points.values()) / len(points))


class Shape(NamedTuple):
    adjective: str
    cells: Callable[[int, int], Iterator[Cell]]
    gaps: tuple[int, ...]  # Which porches are open. With only one, the goal is the first cell.


SHAPES = {
    "round": Shape("round", rings, (0,)),
    "hex": Shape("hexagonal", hexagons, (0, -1)),
    "triangle": Shape("triangular", triangles, (2, -3)),  # The corners stay whole.
}
SHAPE_NAMES = ("square", *SHAPES)


class Tiling:
    """The cells of one shape and size, and which of them are neighbours."""

    def __init__(self, cells: list[Cell]) -> None:
        self.cells = cells
        owners: dict[frozenset[Corner], list[tuple[int, tuple[Corner, Corner]]]] = {}
        for number, cell in enumerate(cells):
            names = [*cell.corners]
            for side in zip(names, [*names[1:], names[0]], strict=True):
                owners.setdefault(frozenset(side), []).append((number, side))
        self.sides: dict[Pair, tuple[Corner, Corner]] = {}  # Every place for a wall.
        self.porches: dict[int, int] = {}  # The cell that each leads to.
        for (first, side), *others in owners.values():
            other = others[0][0] if others else len(cells) + len(self.porches)
            self.sides[first, other] = side
            if not others:
                self.porches[other] = first
        self.inner = [pair for pair in self.sides if pair[1] not in self.porches]


@lru_cache(maxsize=2)
def tiling(shape: str, width: int, height: int) -> Tiling:
    if shape not in SHAPES:
        raise InputError(f"No shape is {quoted(str(shape))}: try {listed([*SHAPE_NAMES])}.")
    if not (MIN_ACROSS <= width <= MAX_ACROSS and MIN_ACROSS <= height <= MAX_ACROSS):
        raise InputError(
            f"A {SHAPES[shape].adjective} maze's width and height go from {MIN_ACROSS} to "
            f"{MAX_ACROSS}, not {width} × {height}."
        )
    return Tiling([*SHAPES[shape].cells(width, height)])
