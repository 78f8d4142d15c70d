"""Boards to play."""

from random import Random

from ..errors import InputError
from .board import Board


def generate(rows: int, columns: int, torus: bool, seed: int, most: int) -> Board:
    """A board that random presses made from a dark one. So the same presses solve it."""
    if not (1 <= rows <= most and 1 <= columns <= most):
        raise InputError(f"A board has 1 to {most} rows and columns here, not {rows} × {columns}.")
    dark, chance = Board(rows, columns, 0, torus), Random(seed)
    while not (board := dark.pressed(chance.getrandbits(dark.size))).lit:
        pass
    return board
