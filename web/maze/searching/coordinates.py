"""From a row and a column as the maze was given, to a cell of its grid.

They differ where wide blocks were squeezed, or where the cells were not numbered from 0.
"""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice
from numbers import Real
from typing import Any, NamedTuple, Self

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import SOLID, Grid, Spot
from warpmaze.maze.objects import read_object
from warpmaze.maze.text_reading import ParsedMaze

MOSTLY = 0.9  # A reading fits if this share of a person's cells is floor. The rest are slips.


class Coordinates(NamedTuple):
    """The given numbers at which each row and column of the grid begins, and the last ones end."""

    grid: Grid
    rows: Sequence[int]
    columns: Sequence[int]

    @classmethod
    def of(cls, found: ParsedMaze, is_text: bool) -> Self | None:
        """A text's blocks count from the maze's own corner, and an array's from the array's."""
        if not (grid := found.maze.grid):
            return None
        top, left = found.origin
        if not (grid.blocks and (source_map := found.source_map)):
            return cls(grid, range(top, top + grid.height + 1), range(left, left + grid.width + 1))
        if not is_text and found.format == "blocks":
            top, left = source_map.tile(0, 0)[0]
        columns = [left + (x - source_map.xs[0]) // source_map.step for x in source_map.xs]
        return cls(grid, [top + y for y in source_map.ys], columns)

    def spot(self, row: int, column: int) -> Spot | None:
        """It may lie just outside the rim, where a gap can lead. None is further out."""
        pairs = (self.rows, row), (self.columns, column)
        if not all(edges[0] - 1 <= number <= edges[-1] for edges, number in pairs):
            return None
        return bisect_right(self.rows, row) - 1, bisect_right(self.columns, column) - 1

    def cell(self, given: Spot) -> int | None:
        """None unless it is floor."""
        cell = self.grid.cell(*spot) if (spot := self.spot(*given)) else None
        return None if cell is None or self.grid.ways[cell] == SOLID else cell

    def given(self, cell: int) -> Spot:
        row, column = self.grid.spot(cell)
        return (
            self.rows[row] if row >= 0 else self.rows[0] - 1,
            self.columns[column] if column >= 0 else self.columns[0] - 1,
        )

    def fault(self, given: Spot, all_given: Collection[Spot]) -> str:
        """Why it is no floor, if it is not."""
        if self.cell(given):
            return ""
        spot, grid = self.spot(*given), self.grid
        fault = "is a wall"
        if not (spot and 0 <= spot[0] < grid.height and 0 <= spot[1] < grid.width):
            rows, columns = (f"{e[0]:,} to {e[-1] - 1:,}" for e in (self.rows, self.columns))
            fault = f"lies outside the maze, which has rows {rows} and columns {columns}"
        if all(self.cell((y, x)) for x, y in all_given):
            fault += ". All your cells would fit as (x, y), but the row comes first: swap each pair"
        return fault

    def is_squeezed(self) -> bool:
        return any(edges[-1] - edges[0] >= len(edges) for edges in (self.rows, self.columns))


def as_spot(item: Any) -> Spot | None:
    """A program's pair of whole numbers."""
    pair: list[Any] = [*islice(item, 3)] if isinstance(item, Iterable) else []
    if len(pair) == 2 and all(isinstance(n, Real) and n % 1 == 0 for n in pair):
        return int(pair[0]), int(pair[1])
    return None


def read_by_cells(
    thing: object, read_as: str | None, wall: object, cells: Collection[Spot]
) -> tuple[ParsedMaze, object]:
    """The maze with every block kept, and its `wall`.

    Nothing in a table of numbers says which one is the wall, but a person's cells are floor.
    """

    @cache
    def reading(value: object) -> ParsedMaze:
        return read_object(thing, read_as, value, True)

    def fits(value: object, spots: Collection[Spot]) -> bool:
        with suppress(InputError):
            if found := Coordinates.of(reading(value), isinstance(thing, str)):
                return sum(found.cell(spot) is not None for spot in spots) >= MOSTLY * len(spots)
        return False

    given = {*cells}
    if wall is None and fits(None, given):
        # The guess was right, and cells that bear it out leave no doubt about it.
        if len(given) > 1 and (guess := reading(None)).doubts:
            for likely in _likely_walls(thing):
                if fits(likely, given) and reading(likely).maze.grid == guess.maze.grid:
                    return reading(likely), likely
    elif wall is None:
        values = [None, *_likely_walls(thing)]
        for spots in given, {(y, x) for x, y in given}:
            for value in values:
                if fits(value, spots) and (len(given) > 1 or _is_open(reading(value))):
                    return reading(value), value
    return reading(wall), wall


def _is_open(found: ParsedMaze) -> bool:
    """Whether its walls are obstacles in the open. In a true maze, one cell on a wall is a slip."""
    grid = found.maze.grid
    return grid is not None and b"".join(grid.rows()).count(SOLID) < grid.width * grid.height / 4


def _likely_walls(thing: Any) -> Iterator[str]:
    """The commonest values of a table, whether or not anything stands between them."""
    text = str(thing.__array__().tolist() if hasattr(thing, "__array__") else thing).lower()
    found = Counter(re.findall(r"(?<![\w.])(-?[0-9]{1,3}|true|false)(?:\.0*)?(?![\w.])", text))
    values = [value for value, _ in (found or Counter(re.findall("[0-9]", text))).most_common(3)]
    if len(values) == 1:  # An open grid has none of its walls.
        values.append("0" if values[0] in ("1", "true") else "1")
    return (
        {"true": "1", "false": "0"}.get(v, v) if not isinstance(thing, str) else v for v in values
    )
