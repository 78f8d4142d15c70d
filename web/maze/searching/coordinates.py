"""From a row and a column as the maze was given, to a cell of its grid.

They differ where wide blocks were squeezed, or where the cells were not numbered from 0.
"""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple, Self

from warpmaze.maze.model.grid import Spot
from warpmaze.maze.text_reading import ParsedMaze


class Coordinates(NamedTuple):
    """The given numbers at which each row and column of the grid begins, and the last ones end."""

    rows: Sequence[int]
    columns: Sequence[int]

    @classmethod
    def of(cls, found: ParsedMaze, is_text: bool) -> Self | None:
        """A text's blocks count from the maze's own corner, and an array's from the array's."""
        if not (grid := found.maze.grid):
            return None
        top, left = found.origin
        if not (grid.blocks and (source_map := found.source_map)):
            return cls(range(top, top + grid.height + 1), range(left, left + grid.width + 1))
        if not is_text and found.format == "blocks":
            top, left = source_map.tile(0, 0)[0]
        columns = [left + (x - source_map.xs[0]) // source_map.step for x in source_map.xs]
        return cls([top + y for y in source_map.ys], columns)

    def spot(self, row: int, column: int) -> Spot | None:
        """It may lie just outside the rim, where a gap can lead. None is further out."""
        pairs = (self.rows, row), (self.columns, column)
        if not all(edges[0] - 1 <= number <= edges[-1] for edges, number in pairs):
            return None
        return bisect_right(self.rows, row) - 1, bisect_right(self.columns, column) - 1

    def is_squeezed(self) -> bool:
        return any(edges[-1] - edges[0] >= len(edges) for edges in self)
