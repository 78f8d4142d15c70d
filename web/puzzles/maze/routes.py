"""The maze's own addresses: the page that checks anyone's line, and the editing of walls."""

from typing import Any

import msgspec
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...errors import InputError
from ...maze.reading import FORMATS
from ...maze.writing import toggled
from ...routes.context import body, services, typed
from ...routes.player import excerpt
from .answers import examine
from .examples import EXAMPLES
from .game import MazeGame, MazeSource
from .lessons.flatten import Flattening

blueprint = Blueprint("maze", __name__)
blueprint.app_context_processor(lambda: {"maze_formats": FORMATS, "Flattening": Flattening})


class Edit(msgspec.Struct):
    source: MazeSource
    row: int
    column: int


@blueprint.route("/check", methods=["GET", "POST"])
def check() -> ResponseReturnValue:
    example = MazeSource("maze", EXAMPLES[0].source.text)
    given = typed(MazeSource) if request.method == "POST" else example
    line = request.form.get("restored", given.line)
    source = msgspec.structs.replace(given, puzzle="maze", line=line)
    page = "puzzles/maze/check.html"
    try:
        answer = examine(source, services().registry.workers) if source.line else None
    except InputError as error:
        spot = excerpt(source.text, error)
        return render_template(page, source=source, refused=error, excerpt=spot), 400
    return render_template(page, source=source, answer=answer)


@blueprint.post("/_/maze/edit")
def edit_maze() -> Any:
    edit = body(Edit)
    game = services().registry.read(msgspec.structs.replace(edit.source, puzzle="maze")).game
    if not (isinstance(game, MazeGame) and (grid := game.maze.grid)):
        raise InputError("Only a 2D maze has walls to edit.")
    reading = ("blocks", "#") if grid.blocks else ()
    return msgspec.to_builtins(MazeSource("maze", toggled(grid, edit.row, edit.column), *reading))
