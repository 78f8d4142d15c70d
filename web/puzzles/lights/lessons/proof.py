"""The lesson on why a board cannot be solved."""

from collections.abc import Iterator

from warpmaze.engine.definition import Step, Steps
from warpmaze.lights.board import Board
from warpmaze.puzzles.lights.moves import Moves, Turn, located, numbered
from warpmaze.puzzles.lights.parts import LIGHT, SWITCH, both
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count


def applies(game: Moves) -> bool:
    return game.analysis.presses is None


def steps(game: Moves, _: Turn) -> Steps:
    return Steps.of(_steps(game.board, game.analysis.witness))


def _steps(board: Board, witness: int) -> Iterator[Step]:
    def step(caption: str, pressed: int = 0, **marks: list[str]) -> Step:
        marks["on"] = LIGHT.bitset(board.pressed(pressed).lit)
        marks["quiet"] = both(witness)
        turn = Turn(f"{pressed:x}", pressed.bit_count(), None, "proof", f"{witness:x}")
        return Step(Frame(caption, marks), turn)

    def marked_on(pressed: int) -> int:
        return (board.pressed(pressed).lit & witness).bit_count()

    yield step(f"Look at these {witness.bit_count():,} marked cells. They hold the proof.")
    yield step(
        "Press all their switches, and no light changes: they form a quiet pattern. So each cell's"
        " cross of neighbours covers an even number of them.",
        witness,
        done=SWITCH.bitset(witness),
    )
    yield step(f"Now count the marked lights that are on: {marked_on(0):,}, an odd number.")
    # One switch for each number of marked lights that a switch can toggle.
    samples = {
        (board.toggles(cell) & witness).bit_count(): cell for cell in range(board.size)[::-1]
    }
    pressed = 0
    for toggled, cell in sorted(samples.items(), reverse=True):
        pressed |= 1 << cell
        hit = board.toggles(cell) & witness
        which = f": {numbered(hit, 'light')}" if hit else ""
        yield step(
            f"Switch {located(board, cell)} toggles {toggled} of the marked lights{which}."
            f" That leaves {count(marked_on(pressed), 'marked light')} on: still odd.",
            pressed,
            last=[SWITCH(cell)],
            source=LIGHT.bitset(hit),
        )
    yield step(
        "Every switch toggles an even number of them, so the count stays odd for ever. It is never"
        " 0, and so this board cannot be solved.",
        pressed,
    )
