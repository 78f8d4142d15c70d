"""The board. A cell is the index `row * columns + column`, and a set of cells is an int's bits."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress, count, product
from random import Random

from warpmaze.errors import InputError

MAX_SIDE = 5000  # Rows, and columns.

_FLAGS = bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True)
class Board:
    rows: int
    columns: int
    lit: int
    torus: bool = False

    @property
    def size(self) -> int:
        return self.rows * self.columns

    def toggles(self, cell: int) -> int:
        """The lights that one switch toggles. On a torus, two equal neighbours cancel."""
        row, column = divmod(cell, self.columns)
        lights = 1 << cell
        for y, x in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if self.torus or (0 <= y < self.rows and 0 <= x < self.columns):
                lights ^= 1 << (y % self.rows * self.columns + x % self.columns)
        return lights

    def pressed(self, switches: int) -> "Board":
        """The board after all these switches are pressed."""
        across, down = self.columns - 1, self.size - self.columns
        first_column = int(("0" * across + "1") * self.rows, 2)
        left, right = switches & first_column, switches & first_column << across
        top, bottom = switches & (1 << self.columns) - 1, switches >> down << down
        toggled = switches ^ (switches ^ left) >> 1 ^ (switches ^ right) << 1
        toggled ^= switches >> self.columns ^ (switches ^ bottom) << self.columns
        if self.torus:
            toggled ^= left << across ^ right >> across ^ top << down ^ bottom >> down
        return replace(self, lit=self.lit ^ toggled)

    def places(self, bits: int) -> Iterator[tuple[int, int]]:
        """The row and column of each cell of a set, in reading order."""
        return compress(product(range(self.rows), range(self.columns)), flags(bits))

    def text(self) -> str:
        """Rows of 0 and 1."""
        lights = digits(self.lit, self.size)
        starts = range(0, self.size, self.columns)
        return "".join(lights[start : start + self.columns] + "\n" for start in starts)


def cells(bits: int) -> list[int]:
    """The cells of a set, in reading order."""
    return list(compress(count(), flags(bits)))


def digits(bits: int, size: int = 0) -> str:
    """A set as a 0 or 1 for each cell, in reading order."""
    return f"{bits:0{size}b}"[::-1]


def from_digits(text: str | bytes) -> int:
    return int(text[::-1], 2)


def flags(bits: int) -> bytes:
    """A set as a zero or one byte for each cell, up to its last."""
    return digits(bits).encode().translate(_FLAGS)


def generate(rows: int, columns: int, torus: bool, seed: int, most: int) -> Board:
    """A board that random presses made from a dark one. So the same presses solve it."""
    if not (1 <= rows <= most and 1 <= columns <= most):
        raise InputError(f"A board has 1 to {most} rows and columns here, not {rows} × {columns}.")
    dark, chance = Board(rows, columns, 0, torus), Random(seed)
    while not (board := dark.pressed(chance.getrandbits(dark.size))).lit:
        pass
    return board
