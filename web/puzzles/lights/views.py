"""The views of Lights Out."""

from collections.abc import Iterable
from typing import NamedTuple

from warpmaze.lights.board import Board, cells
from warpmaze.render.detail import Detail
from warpmaze.render.drawing import Drawing, render
from warpmaze.render.geometry import Box

from . import parts

CELL = 60
MAX_NUMBERED = {"board": 400, "switches": 64}  # Cells. The press map is the smaller view.
FEW = 64  # More cells are drawn smaller, so their numbers fill them.
MATRIX = 400  # The side of the matrix, whatever its number of bits.
MARGIN = 34  # For its labels.
KEY = 32  # For the key under it.


class Cell(NamedTuple):
    number: int
    x: int
    y: int
    move: str
    near: list[int]  # The lights that its switch toggles, and so the switches that toggle it.

    @property
    def equation(self) -> str:
        return f"a{self.number + 1} = {terms(self.near)}"

    @property
    def column(self) -> str:
        return f"x{self.number + 1} toggles {', '.join(f'a{cell + 1}' for cell in self.near)}"


def terms(switches: Iterable[int]) -> str:
    return " + ".join(f"x{switch + 1}" for switch in switches) or "0"


def draw_cells(board: Board, template: str) -> Drawing:
    """The template is "board" or "switches"."""
    numbered = board.size <= MAX_NUMBERED[template]
    body = render(
        f"lights/{template}",
        parts,
        cells=_cells(board),
        columns=board.columns,
        numbered=numbered,
        many=board.size > FEW,
    )
    return Drawing(
        body,
        Box(-8, -8, board.columns * CELL + 16, board.rows * CELL + 16),
        detail=Detail(25 if board.size > FEW else 17),
    )


def draw_matrix(board: Board, *, changing: bool = False) -> Drawing:
    """The equations as they are at first or, if `changing`, with each bit left to the frames."""
    bit = min(MATRIX / board.size, 44)
    side = bit * board.size
    body = render(
        "lights/matrix", parts, cells=_cells(board), bit=bit, side=side, changing=changing
    )
    return Drawing(body, Box(-MARGIN, -MARGIN, side + bit + 2 * MARGIN, side + MARGIN + KEY))


def _cells(board: Board) -> list[Cell]:
    return [
        Cell(number, column * CELL, row * CELL, f"{row},{column}", cells(board.toggles(number)))
        for number in range(board.size)
        for row, column in [divmod(number, board.columns)]
    ]
