"""The ids of a board's parts. Stories store them, so they never change.

Cells count from 0 here, and from 1 wherever people read them.
"""

from warpmaze.render.frame import Prefix

LIGHT, SWITCH = Prefix("l"), Prefix("x")
# In a matrix: a light's row, a switch's column, a row's right side, and a bit in reading order.
EQUATION, COLUMN, SIDE, BIT = Prefix("e"), Prefix("k"), Prefix("r"), Prefix("m")


def both(cells: int) -> list[str]:
    """The lights and the switches of a set of cells."""
    return LIGHT.bitset(cells) + SWITCH.bitset(cells)
