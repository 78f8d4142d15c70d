"""One board: how it was read, and how it is saved."""

from typing import Annotated, Any, Self

import msgspec

from warpmaze.engine.definition import Listing, Source
from warpmaze.lights.board import Board
from warpmaze.lights.reading import read_board
from warpmaze.text.wording import count, quoted

from .moves import Cells, Moves

MAX_SIDE = 50
MAX_EQUATIONS = 7 * 7

Side = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]


class LightsSource(Source, frozen=True):
    lit: str = ""  # The symbol of a lit cell.
    torus: bool = False


class Saved(msgspec.Struct, frozen=True):
    rows: Side
    columns: Side
    lit: Cells
    torus: bool
    symbol: str
    notes: tuple[str, ...]
    doubts: tuple[str, ...]


class LightsGame(Moves):
    def __init__(self, saved: Saved) -> None:
        super().__init__(Board(saved.rows, saved.columns, int(saved.lit, 16), saved.torus))
        self.saved, self.doubts = saved, saved.doubts
        self.has_equations = self.board.size <= MAX_EQUATIONS
        if self.board.lit >> self.board.size:
            raise ValueError("It has a light outside the board")

    @classmethod
    def read(cls, source: LightsSource, _: object) -> Self:
        found = read_board(source.text, source.lit, source.torus, MAX_SIDE)
        board = found.board
        shape = board.rows, board.columns, f"{board.lit:x}", board.torus
        return cls(Saved(*shape, found.symbol, found.notes, found.doubts))

    @classmethod
    def load(cls, saved: Any, _: object) -> Self:
        return cls(msgspec.convert(saved, Saved))

    def save(self) -> Saved:
        return self.saved

    def summary(self) -> list[str]:
        board, found = self.board, self.analysis
        shape = f"{count(board.rows, 'row')} of {board.columns}{', on a torus' * board.torus}"
        answer = "It has no solution."
        if found.presses is not None:
            presses = count(found.presses.bit_count(), "press", "presses")
            best = f"the best takes {presses}" if found.nullity else f"it takes {presses}"
            if not found.proven_fewest:
                best = f"a good one takes {presses}, which is not proven fewest"
            answer = f"It has {count(2**found.nullity, 'solution')}, and {best}."
        return [
            f"Read as {shape}, with {quoted(self.saved.symbol)} as lit.",
            *self.saved.notes,
            answer,
            f"Its nullity is {found.nullity}: the number of independent sets of presses that"
            " change nothing.",
            *["The equations are shown up to 7 × 7."] * (not self.has_equations),
        ]

    def listings(self, text: str) -> list[Listing]:
        return [Listing(f"The board{', on a torus' * self.board.torus}", self.board.text())]
