"""The frames after the next few moves, which a page paints while its move is still on its way."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from warpmaze.errors import InputError
from warpmaze.render.frame import Frame

from .definition import Blocked, Rules

DEPTH = 2  # So that a second press need not wait for the answer to the first.


def ahead(
    rules: Rules[Any], moves: Sequence[str], state: object, frame: Frame, depth: int = DEPTH
) -> dict[str, Any]:
    """By move: its `frame` and, unless it is `blocked`, what lies `ahead` of that."""
    found: dict[str, Any] = {}
    for move in moves if depth else ():
        with suppress(InputError):  # Not every game of a puzzle has every move.
            try:
                after, *further = rules.play(state, move)
            except Blocked as blocked:
                found[move] = {"frame": frame.saying(str(blocked)).to_json(), "blocked": True}
                continue
            if not further:
                then = rules.describe(after)
                beyond = ahead(rules, moves, after, then, depth - 1)
                found[move] = {"frame": then.to_json(), "ahead": beyond}
    return found
