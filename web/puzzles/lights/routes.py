"""The address at which a board is drawn, one light at a time."""

from dataclasses import replace
from typing import Any

from flask import Blueprint

from warpmaze.errors import InputError
from warpmaze.routes.context import body
from warpmaze.routes.editing import Edit, edited

from .game import LightsGame, LightsSource

blueprint = Blueprint("lights", __name__)


class LightEdit(Edit):
    source: LightsSource
    row: int
    column: int


@blueprint.post("/_/lights/edit")
def edit_light() -> Any:
    """The board as it is shown, but for one light."""
    edit = body(LightEdit)
    game, turn = edit.shown(LightsGame)
    board = game.now(turn)
    if not (0 <= edit.row < board.rows and 0 <= edit.column < board.columns):
        raise InputError("There is no light there.")
    board = replace(board, lit=board.lit ^ 1 << edit.row * board.columns + edit.column)
    return edited(LightsSource("lights", board.text(), torus=board.torus))
