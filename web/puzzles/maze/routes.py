"""The maze's own addresses: the page that checks anyone's line, and the editing of walls."""

from typing import Any

import msgspec
from flask import Blueprint

from ...errors import InputError
from ...maze.reading import FORMATS
from ...maze.writing import toggled
from ...routes.context import body, services
from .check_page import check
from .game import MazeGame, MazeSource
from .lessons.flatten import Flattening

blueprint = Blueprint("maze", __name__)
blueprint.app_context_processor(lambda: {"maze_formats": FORMATS, "Flattening": Flattening})


class Edit(msgspec.Struct):
    source: MazeSource
    row: int
    column: int


blueprint.add_url_rule("/check", view_func=check, methods=["GET", "POST"])


@blueprint.post("/_/maze/edit")
def edit_maze() -> Any:
    edit = body(Edit)
    game = services().registry.read(msgspec.structs.replace(edit.source, puzzle="maze")).game
    if not (isinstance(game, MazeGame) and (grid := game.maze.grid)):
        raise InputError("Only a 2D maze has walls to edit.")
    reading = ("blocks", "#") if grid.blocks else ()
    return msgspec.to_builtins(MazeSource("maze", toggled(grid, edit.row, edit.column), *reading))
