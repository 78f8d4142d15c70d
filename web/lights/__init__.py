"""Lights Out: a press toggles a light and its four neighbours, and the aim is all lights off."""

from collections.abc import Iterable
from dataclasses import dataclass

from .arrays import from_rows as _from_rows
from .solving import analyse as _analyse

__all__ = ["Unsolvable", "solve"]


@dataclass(frozen=True)
class Solution:
    presses: list[tuple[int, int]]  # Row and column, from 0, in reading order.
    nullity: int
    proven_fewest: bool

    @property
    def solutions(self) -> int:
        """How many solutions the board has."""
        return 1 << self.nullity


class Unsolvable(Exception):
    """The board has no solution, and the cells of `witness` prove it.

    An odd number of them are lit, and every press toggles an even number of them.
    """

    def __init__(self, witness: list[tuple[int, int]], nullity: int) -> None:
        super().__init__(witness, nullity)
        self.witness = witness
        self.nullity = nullity

    def __str__(self) -> str:
        return "The board has no solution: a quiet pattern covers an odd number of its lit cells."


def solve(
    board: Iterable[Iterable[int | str]], *, torus: bool = False, fewest: bool = True
) -> Solution:
    """The presses that put out a board of 0 and 1. Raises Unsolvable, or InputError for no board.

    >>> solve([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 0]]).presses
    [(1, 0), (2, 0), (3, 1), (3, 2)]
    >>> solution = solve(["11111"] * 5)
    >>> len(solution.presses), solution.proven_fewest, solution.nullity, solution.solutions
    (15, True, 2, 4)
    >>> try:
    ...     solve([[1, 0]])
    ... except Unsolvable as proof:
    ...     proof.witness
    [(0, 0), (0, 1)]

    The fewest presses are proven up to nullity 22. With `fewest=False` any solution will do.
    """
    lights = _from_rows(board, torus)
    found = _analyse(lights, fewest)
    if found.presses is None:
        raise Unsolvable(list(lights.places(found.witness)), found.nullity)
    return Solution(list(lights.places(found.presses)), found.nullity, found.proven_fewest)
