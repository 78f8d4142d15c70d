"""The frames after the next few moves, which a page paints while its move is still on its way."""

from contextlib import suppress
from typing import Any

from ..errors import InputError
from ..render.frame import Frame
from .definition import Blocked
from .puzzle import Puzzle

DEPTH = 2  # So that a second press need not wait for the answer to the first.


def ahead(puzzle: Puzzle, state: object, frame: Frame, depth: int = DEPTH) -> dict[str, Any]:
    """By move: its `frame` and, unless it is `blocked`, what lies `ahead` of that."""
    found: dict[str, Any] = {}
    for move in puzzle.definition.foreseen if depth else ():
        with suppress(InputError):  # Not every game of a puzzle has every move.
            try:
                after, *further = puzzle.game.play(state, move)
            except Blocked as blocked:
                found[move] = {"frame": frame.saying(str(blocked)).to_json(), "blocked": True}
                continue
            if not further:
                then = puzzle.game.describe(after)
                beyond = ahead(puzzle, after, then, depth - 1)
                found[move] = {"frame": then.to_json(), "ahead": beyond}
    return found
