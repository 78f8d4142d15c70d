"""The address at which a board is drawn, one light at a time."""

from dataclasses import replace

import msgspec
from flask import Blueprint
from flask.typing import ResponseReturnValue

from warpmaze.errors import InputError
from warpmaze.routes.context import fields
from warpmaze.routes.editing import Edit

from .game import LightsSource

blueprint = Blueprint("lights", __name__)


class Light(msgspec.Struct):
    row: int
    column: int


@blueprint.post("/_/lights/edit")
def edit_light() -> ResponseReturnValue:
    """The board as it is shown, but for one light."""
    edit, (row, column) = Edit("lights"), msgspec.structs.astuple(fields(Light))
    board = edit.game.now(edit.state)
    if not (0 <= row < board.rows and 0 <= column < board.columns):
        raise InputError("There is no light there.")
    board = replace(board, lit=board.lit ^ 1 << row * board.columns + column)
    return edit.made(LightsSource("lights", board.text(), torus=board.torus))
