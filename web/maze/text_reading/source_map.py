"""Where a maze stands in its text, so that an edit can change those characters and no others."""

from collections.abc import Mapping, Sequence
from itertools import product
from typing import NamedTuple

from warpmaze.text.rows import Row


class SourceMap(NamedTuple):
    """A *tile* is a block or, among thin walls, a post, a wall or a cell. It may be stretched."""

    rows: Sequence[Row]
    ys: Sequence[int]  # The edges of the tiles, as indices of `rows`,
    xs: Sequence[int]  # and of a row's text.
    marks: Mapping[str, str]  # The symbols that stand for "start" and "goal".
    wall: str = ""  # The symbol of a wall block.
    step: int = 1  # It is 2 if a space follows each block.

    def tile(self, row: int, column: int) -> list[tuple[int, int]]:
        """Its characters, each as its line and column in the whole text, from 0."""
        rows = self.rows[self.ys[row] : self.ys[row + 1]]
        xs = range(self.xs[column], self.xs[column + 1], self.step)
        return [(each.line - 1, each.column - 1 + x) for each, x in product(rows, xs)]

    def find(self, symbol: str) -> list[tuple[int, int]]:
        """The same for each place where a symbol stands in the maze."""
        return [
            (row.line - 1, row.column - 1 + x)
            for row in self.rows
            if symbol in row.text
            for x in range(self.xs[0], self.xs[-1])
            if row.text[x : x + 1] == symbol
        ]

    @property
    def floor(self) -> str:
        """Blocks may have their floor drawn in dots."""
        drawn = "".join(row.text[self.xs[0] : self.xs[-1] : self.step] for row in self.rows)
        return "." if self.wall not in ("", ".") and drawn.count(".") > drawn.count(" ") else " "
