"""The lesson on light chasing."""

from collections.abc import Iterator
from dataclasses import replace

from warpmaze.engine.definition import Step, Steps
from warpmaze.lights.board import Board, cells
from warpmaze.puzzles.lights.moves import Moves, Turn, numbered
from warpmaze.puzzles.lights.parts import LIGHT, SWITCH, both
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count

MAX_TRIED = 8  # Switches of the top row whose effects are shown one by one.


def steps(game: Moves, _: Turn) -> Steps:
    return Steps.of(Chasing(game.board).steps(game.analysis.presses))


class Chasing:
    def __init__(self, board: Board) -> None:
        self.board = board
        # On a torus the last row toggles the first, so the first cannot be put out for good.
        self.top_rows = min(2 if board.torus else 1, board.rows)
        self.top = (1 << self.top_rows * board.columns) - 1
        self.its_name = "top row" if self.top_rows == 1 else "top two rows"

    def steps(self, solution: int | None) -> Iterator[Step]:
        opening = "To put out a light without touching its row, press the switch below it."
        opening += " So chase the lights down, row by row."
        if self.board.torus:
            opening += (
                " On a torus, leave row 1 for later: presses in the last row will toggle it anyway."
            )
        yield self._step(opening, 0)
        yield from self._pass(0)
        pressed = self._chased(self.board, 0)
        if left := self.board.pressed(pressed).lit:
            yield from self._choosing(pressed, left)
            effect = "toggles just the lights that were left"
        elif solution is not None and solution.bit_count() < pressed.bit_count():
            yield self._step(
                f"All the lights are out, in {_presses(pressed)}. But there is a shorter way,"
                f" which begins in the {self.its_name}.",
                pressed,
            )
            effect = "also puts out every light"
        else:
            yield self._step("All the lights are out, so there is nothing more to do.", pressed)
            return
        if solution is None:
            caption = f"No presses in the {self.its_name} make up for what was left: no solution."
            yield self._step(caption, pressed, last=LIGHT.bitset(left))
            return
        seed = solution & self.top
        caption = f"Start again, with {numbered(seed, 'switch')}. Chased down, that {effect}."
        yield self._step(caption, 0, hint=both(seed))
        yield from self._pass(seed)
        caption = f"All the lights are out, in {_presses(solution)}."
        yield self._step("This time nothing is left. " * bool(left) + caption, solution)

    def _choosing(self, pressed: int, left: int) -> Iterator[Step]:
        yield self._step(
            f"The chase leaves {numbered(left, 'light')}. Every press was forced, so the only"
            f" choice lies in the {self.its_name}: {count(self.top.bit_count(), 'unknown')}.",
            pressed,
            last=LIGHT.bitset(left),
        )
        if self.top.bit_count() <= MAX_TRIED:
            yield from map(self._trial, cells(self.top))

    def _pass(self, pressed: int) -> Iterator[Step]:
        for row in range(self.top_rows - 1, self.board.rows - 1):
            below = self._below(self.board.pressed(pressed), row)
            caption = f"Row {row + 1} is dark already."
            if below:
                lights = numbered(below >> self.board.columns, "light")
                caption = f"Row {row + 1} has {lights} on, so press {numbered(below, 'switch')}."
            yield self._step(caption, pressed, hint=both(below))
            pressed ^= below

    def _trial(self, switch: int) -> Step:
        dark = replace(self.board, lit=0)
        pressed = self._chased(dark, 1 << switch)
        left = dark.pressed(pressed).lit
        caption = (
            f"On a dark board, switch {switch + 1} and a chase leave {numbered(left, 'light')}."
        )
        marks = {"on": LIGHT.bitset(left), "done": SWITCH.bitset(pressed), "last": [SWITCH(switch)]}
        return Step(Frame(caption, marks), Turn())

    def _chased(self, board: Board, pressed: int) -> int:
        for row in range(self.top_rows - 1, board.rows - 1):
            pressed ^= self._below(board.pressed(pressed), row)
        return pressed

    def _below(self, board: Board, row: int) -> int:
        """The switches under the lit cells of a row."""
        width = board.columns
        return (board.lit >> row * width & (1 << width) - 1) << (row + 1) * width

    def _step(self, caption: str, pressed: int, **marks: list[str]) -> Step:
        marks |= {
            "on": LIGHT.bitset(self.board.pressed(pressed).lit),
            "done": SWITCH.bitset(pressed),
        }
        return Step(
            Frame(caption, marks), Turn(f"{pressed:x}", pressed.bit_count(), led=bool(pressed))
        )


def _presses(switches: int) -> str:
    return count(switches.bit_count(), "press", "presses")
