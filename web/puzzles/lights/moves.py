"""A game of Lights Out: its states, its moves, and the sentence for each."""

import re
from functools import cached_property, reduce
from operator import xor
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from warpmaze.engine.definition import Blocked, Ends
from warpmaze.errors import InputError
from warpmaze.lights.board import Board, cells
from warpmaze.lights.solving import Analysis, analyse, quiet_patterns
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count, listed, quoted

from .parts import LIGHT, SWITCH
from .views import MAX_NUMBERED

Cells = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]+\Z")]  # A set of cells, in hexadecimal.
Count = Annotated[int, msgspec.Meta(ge=0, lt=2**53)]
Showing = Literal["", "solution", "quiet", "proof"]

BROWSING = ("solution", "quiet", "unmark")  # Moves that change only what is marked.
_PRESS = re.compile(r"\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*")


class Turn(NamedTuple):
    pressed: Cells = "0"  # The switches that were pressed an odd number of times.
    moves: Count = 0
    last: Count | None = None  # The switch just pressed.
    showing: Showing = ""
    shown: Cells = "0"
    number: Count = 0  # Which solution or quiet pattern that is.
    browsed: bool = False  # Whether that was asked for after the last press.
    led: bool = False  # Whether a press was made for the player, or with a solution marked.

    @property
    def just_pressed(self) -> int | None:
        return None if self.browsed else self.last

    def marking(self, showing: Showing, shown: int = 0, number: int = 0) -> "Turn":
        browsed = bool(showing) and self.last is not None
        return self._replace(showing=showing, shown=f"{shown:x}", number=number, browsed=browsed)


class Moves:
    def __init__(self, board: Board) -> None:
        self.board = board

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.board)

    @cached_property
    def patterns(self) -> list[int]:
        return quiet_patterns(self.board.rows, self.board.columns, self.board.torus)

    def now(self, turn: Turn) -> Board:
        return self.board.pressed(int(turn.pressed, 16))

    def presses_left(self, turn: Turn) -> int:
        """The fewest, on a board that is known to have a solution."""
        presses = analyse(self.now(turn)).presses
        assert presses is not None
        return presses.bit_count()

    def first(self, ends: Ends) -> Turn:
        if ends != Ends():
            raise InputError("Lights Out has no start or goal to choose: its text is the board.")
        return Turn()

    def revive(self, stored: Any) -> Turn:
        turn, size = msgspec.convert(stored, Turn), self.board.size
        if (int(turn.pressed, 16) | int(turn.shown, 16)) >> size or (turn.last or 0) >= size:
            raise ValueError("A step has a press outside the board")
        return turn

    def play(self, turn: Turn, move: str) -> list[Turn]:
        if move == "unmark":
            return [turn.marking("")]
        if move == "quiet":
            return [_another(turn, self._quiet(turn))]
        if move == "solution":
            again = turn.showing == "solution" and turn.just_pressed is None
            return [_another(turn, self._solution(turn, turn.number + 1 if again else 0))]
        if move == "solve":
            return self._solve(turn)
        if not (found := _PRESS.fullmatch(move)):
            raise InputError(f"{quoted(move)} is not a move. Use ROW,COLUMN from 0, undo or redo.")
        row, column = map(int, found.groups())
        if row >= self.board.rows or column >= self.board.columns:
            raise Blocked(
                f"There is no switch at {row},{column}: rows run from 0 to {self.board.rows - 1},"
                f" and columns from 0 to {self.board.columns - 1}."
            )
        return [self.press(turn, row * self.board.columns + column)]

    def press(self, turn: Turn, cell: int) -> Turn:
        """A solution that is shown stays one: a press takes its switch out of it, or puts it in.

        The best stays the best. After a press outside it, that may be quite another.
        """
        guided = turn.showing == "solution"
        shown = int(turn.shown, 16) ^ guided << cell
        pressed = int(turn.pressed, 16) ^ 1 << cell
        turn = turn._replace(pressed=f"{pressed:x}", moves=turn.moves + 1, last=cell)
        if guided and turn.number == 0 and shown >> cell & 1:
            shown = min(shown, analyse(self.now(turn)).presses or 0, key=int.bit_count)
        return turn._replace(shown=f"{shown:x}", browsed=False, led=turn.led or guided)

    def describe(self, turn: Turn) -> Frame:
        lit, shown = self.now(turn).lit, int(turn.shown, 16)
        marks = {"on": LIGHT.bitset(lit), "done": SWITCH.bitset(int(turn.pressed, 16))}
        if turn.showing:
            mark = "chosen" if turn.showing == "solution" else "quiet"
            marks[mark] = SWITCH.bitset(shown) + LIGHT.bitset(shown)
        if (cell := turn.just_pressed) is not None:
            marks["last"] = [SWITCH(cell), LIGHT(cell)]
        facts = {"lit": lit.bit_count(), "moves": turn.moves, "solved": not lit}
        return Frame(self._sentence(turn, lit), marks, facts=facts)

    def hint(self, turn: Turn) -> Frame:
        frame, found = self.describe(turn), analyse(self.now(turn))
        if found.presses is None:
            return frame.saying("No press helps: this board has no solution. Solve shows why.")
        if not found.presses:
            return frame.saying("All the lights are out.")
        presses, best = self._marked_solution(turn) or found.presses, found.presses.bit_count()
        cell, bound = cells(presses)[0], "" if found.proven_fewest else "at most "
        outlook = f"From here it takes {bound}{_presses(best)}."
        if presses.bit_count() != best:
            outlook = (
                f"From here the marked solution takes {_presses(presses.bit_count())},"
                f" and the best takes {bound}{min(best, presses.bit_count()):,}."
            )
        caption = f"Press switch {located(self.board, cell)}. {outlook}"
        move = "{},{}".format(*divmod(cell, self.board.columns))
        return frame.hinting(move, [LIGHT(cell), SWITCH(cell)], caption)

    def _marked_solution(self, turn: Turn) -> int:
        """Its switches, or 0. Hint and Solve follow it, so that they agree with the picture."""
        shown = int(turn.shown, 16) if turn.showing == "solution" else 0
        return 0 if self.now(turn).pressed(shown).lit else shown

    def _solution(self, turn: Turn, number: int) -> Turn:
        found = analyse(self.now(turn))
        if found.presses is None:
            return turn.marking("proof", found.witness)
        number %= 1 << found.nullity
        return turn.marking("solution", found.presses ^ self._pattern(number), number)

    def _solve(self, turn: Turn) -> list[Turn]:
        """Each press of the marked solution. If none is marked, the best is marked first."""
        if not self.now(turn).lit:
            raise Blocked("All the lights are out already.")
        if turn.showing == "proof" and turn.just_pressed is None:
            raise Blocked(self.describe(turn).caption)
        turns = []
        if not self._marked_solution(turn):
            turns = [turn := self._solution(turn._replace(last=None), 0)]
        presses = cells(self._marked_solution(turn))
        return turns + [turn := self.press(turn, cell) for cell in presses]

    def _quiet(self, turn: Turn) -> Turn:
        if not self.patterns:
            raise Blocked("A board of this size has no quiet pattern, so it has just one solution.")
        number = (turn.number if turn.showing == "quiet" else 0) % (2 ** len(self.patterns) - 1) + 1
        return turn.marking("quiet", self._pattern(number), number)

    def _pattern(self, number: int) -> int:
        """The sum of those basic quiet patterns that the number's bits choose."""
        return reduce(xor, (self.patterns[index] for index in cells(number)), 0)

    def _sentence(self, turn: Turn, lit: int) -> str:
        if (cell := turn.just_pressed) is not None:
            return self.toggling(cell) + (leaving(lit.bit_count()) if lit else self.verdict(turn))
        shown, total = int(turn.shown, 16), 2 ** len(self.patterns)
        match turn.showing:
            case "solution":
                which = (
                    f"Solution {turn.number + 1:,} of {total:,}" if total > 1 else "The solution"
                )
                return f"{which} takes {_presses(shown.bit_count())}, in any order."
            case "quiet":
                return (
                    f"Quiet pattern {turn.number:,} of {total - 1:,}: press all"
                    f" {shown.bit_count():,} of its switches, and nothing changes."
                )
            case "proof":
                return (
                    "There is no solution. Every press toggles an even number of the marked"
                    f" lights, and an odd number of them is on: {(shown & lit).bit_count():,}."
                )
        return task(lit.bit_count())

    def toggling(self, cell: int) -> str:
        lights = numbered(self.board.toggles(cell), "light")
        return f"Switch {located(self.board, cell)} toggled {lights}. "

    def verdict(self, turn: Turn) -> str:
        moves, fewest = turn.moves, (self.analysis.presses or 0).bit_count()
        out = f"All are out, in {_presses(moves)}"
        if turn.led:
            return f"{out}. You were shown the way."
        if not self.analysis.proven_fewest:
            return f"{out}."
        best = "possible" if moves == fewest else f"is {fewest:,}"
        return f"{out}: the fewest {best}."


def task(lit: int) -> str:
    if not lit:
        return "All the lights are out."
    return f"Put out all the lights. {count(lit, 'is', 'are')} on."


def leaving(lit: int) -> str:
    return f"That leaves {lit:,} on."


def _another(old: Turn, new: Turn) -> Turn:
    if new == old:
        raise Blocked("It has no solution." if old.showing == "proof" else "This is the only one.")
    return new


def located(board: Board, cell: int) -> str:
    """A cell's number and, on a board too large to show numbers, where to find it."""
    row, column = divmod(cell, board.columns)
    unnumbered = board.size > MAX_NUMBERED["board"]
    return f"{cell + 1}" + f" (row {row + 1}, column {column + 1})" * unnumbered


def numbered(bits: int, noun: str, most: int = 8) -> str:
    """Such as "lights 1, 2 and 4"."""
    numbers = [str(cell + 1) for cell in cells(bits)]
    plural = noun + ("es" if noun == "switch" else "s")
    return (
        f"{noun if len(numbers) == 1 else plural} {listed(numbers, most)}" if bits else f"no {noun}"
    )


def _presses(number: int) -> str:
    return count(number, "press", "presses")
