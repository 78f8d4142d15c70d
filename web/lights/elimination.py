"""Gaussian elimination mod 2 over every switch, given one event at a time.

Light `i` gives an equation: the switches that toggle it add up to 1 if it is lit, and else to 0.
This is the textbook method, for watching. `solving` finds its answers far faster.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from .board import Board


class Equation(NamedTuple):
    switches: int
    lit: int  # 0 or 1.
    lights: int  # It is the sum of the first equations of these lights.

    def plus(self, other: "Equation") -> "Equation":
        return Equation(*(mine ^ theirs for mine, theirs in zip(self, other, strict=True)))


class Event(NamedTuple):
    kind: Literal["pivot", "add", "free", "empty", "clash", "value"]
    equations: tuple[Equation, ...]  # After the event.
    used: int  # The equations that are pivots.
    unknown: int | None = None
    source: int | None = None  # The pivot, or the equation that is read.
    target: int | None = None  # The equation that the pivot was added to.
    presses: int = 0  # The switches found to be 1 so far.


def first_equations(board: Board) -> list[Equation]:
    """Toggling is symmetric: the switches that toggle a light are those that its own toggles."""
    return [Equation(board.toggles(i), board.lit >> i & 1, 1 << i) for i in range(board.size)]


def eliminate(board: Board) -> Iterator[Event]:
    """Ends with a clash if the board has no solution, and else with one in the last `presses`."""
    equations, used, pivots = first_equations(board), 0, {}
    for unknown in range(board.size):
        having = [
            index
            for index, equation in enumerate(equations)
            if equation.switches >> unknown & 1 and not used >> index & 1
        ]
        if not having:
            yield Event("free", tuple(equations), used, unknown)
            continue
        pivot = pivots[unknown] = having[0]
        used |= 1 << pivot
        yield Event("pivot", tuple(equations), used, unknown, pivot)
        for target in having[1:]:
            equations[target] = equations[target].plus(equations[pivot])
            yield Event("add", tuple(equations), used, unknown, pivot, target)
    final = tuple(equations)
    for index, equation in enumerate(final):
        if not used >> index & 1:  # No switch is left in it.
            yield Event("clash" if equation.lit else "empty", final, used, source=index)
            if equation.lit:
                return
    presses = 0  # Free unknowns stay 0.
    for unknown, pivot in reversed(pivots.items()):
        switches, lit, _ = final[pivot]
        presses |= ((switches & presses).bit_count() + lit) % 2 << unknown
        yield Event("value", final, used, unknown, pivot, presses=presses)
