"""Lights Out in the player."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self

import msgspec

from ...engine.puzzle import Ends, Example, Lesson, Listing, Source
from ...errors import InputError
from ...lights.board import Board
from ...lights.reading import read_board
from ...render.frame import Frame
from ...render.panel import View
from ...render.picture import Picture
from ...text.wording import count, quoted
from .game import Cells, Game, Turn
from .lessons import elimination as gauss
from .lessons import proof
from .lessons.chasing import Chasing
from .views import draw_cells, draw_matrix

MAX_SIDE = 50
MAX_EQUATIONS = 7 * 7

Side = Annotated[int, msgspec.Meta(ge=1, le=MAX_SIDE)]


class Saved(msgspec.Struct, frozen=True):
    rows: Side
    columns: Side
    lit: Cells
    torus: bool
    symbol: str
    notes: tuple[str, ...]
    doubts: tuple[str, ...]


def _example(title: str, idea: str, rows: str, torus: bool = False) -> Example:
    return Example(title, idea, Source("lights", rows.replace(" ", "\n") + "\n", torus=torus))


@dataclass(frozen=True)
class LightsPuzzle:
    saved: Saved

    title: ClassVar[str] = "A game of Lights Out"
    examples: ClassVar[Sequence[Example]] = (
        _example("Warm-up", "4 rows of 3: one solution, of 4 presses.", "100 010 001 000"),
        _example("Classic", "5 × 5, all on: 4 solutions, of 15 presses.", " ".join(["11111"] * 5)),
        _example("Many ways", "4 × 4, all on: 16 solutions.", "1111 1111 1111 1111"),
        _example("Impossible", "One corner of 5 × 5: no solution.", "10000" + " 00000" * 4),
        _example("Torus", "3 × 3 with wrapped edges: 16 solutions.", "111 111 111", torus=True),
        _example("Large", "19 × 19, all on: 65,536 solutions.", " ".join(["1" * 19] * 19)),
    )

    @classmethod
    def read(cls, source: Source) -> Self:
        found = read_board(source.text, source.lit, source.torus, MAX_SIDE)
        board = found.board
        shape = board.rows, board.columns, f"{board.lit:x}", board.torus
        return cls(Saved(*shape, found.symbol, found.notes, found.doubts))

    @classmethod
    def load(cls, saved: Any) -> Self:
        puzzle = cls(msgspec.convert(saved, Saved))
        if puzzle.board.lit >> puzzle.board.size:
            raise ValueError("It has a light outside the board")
        return puzzle

    def save(self) -> Saved:
        return self.saved

    @cached_property
    def board(self) -> Board:
        return Board(self.saved.rows, self.saved.columns, int(self.saved.lit, 16), self.saved.torus)

    @cached_property
    def game(self) -> Game:
        return Game(self.board)

    def revive(self, stored: Any) -> Turn:
        return self.game.revive(stored)

    def summary(self) -> list[str]:
        board, found = self.board, self.game.analysis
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
            f"Its nullity is {found.nullity}. {answer}",
            *["The equations are shown up to 7 × 7."] * (board.size > MAX_EQUATIONS),
        ]

    def doubts(self) -> Sequence[str]:
        return self.saved.doubts

    def listings(self, source: Source) -> list[Listing]:
        return [Listing(f"The board{', on a torus' * self.board.torus}", self.board.text())]

    def views(self) -> list[View]:
        matrices = [View("equations", "Equations"), View("elimination", "Equations", extra=True)]
        small = self.board.size <= MAX_EQUATIONS
        return [View("board", "Board"), View("switches", "Press map"), *matrices * small]

    def draw(self, view: str, layout: str) -> Picture:
        if view in ("board", "switches"):
            return draw_cells(self.board, view)
        return draw_matrix(self.board, changing=view == "elimination")

    def first(self, ends: Ends) -> Turn:
        if ends != Ends():
            raise InputError("Lights Out has no start or goal to choose: its text is the board.")
        return Turn()

    def play(self, state: Turn, move: str) -> list[Turn]:
        return self.game.play(state, move)

    def describe(self, state: Turn) -> Frame:
        return self.game.describe(state)

    def hint(self, state: Turn) -> Frame:
        return self.game.hint(state)

    def lessons(self) -> dict[str, str]:
        offered = {
            "elimination": ("Gaussian elimination, mod 2", self.board.size <= MAX_EQUATIONS),
            "chasing": ("Light chasing", True),
            "proof": ("Why this board cannot be solved", self.game.analysis.presses is None),
        }
        return {name: title for name, (title, applies) in offered.items() if applies}

    def lesson(self, name: str, first: Turn) -> Lesson:
        if name == "elimination":
            return gauss.lesson(self.board)
        found = self.game.analysis
        steps = (
            proof.steps(self.board, found.witness)
            if name == "proof"
            else Chasing(self.board).steps(found.presses)
        )
        return Lesson.of(["board", "switches"], steps)
