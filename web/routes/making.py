"""Texts for the form: from a file, by chance, or by editing. Each route answers with a Source."""

from typing import Any

import msgspec
from flask import Blueprint, request

from ..errors import InputError
from ..maze.generating import generate
from ..maze.writing import toggled, write
from ..play import shelf
from ..play.maze import MAX_DRAWN, MazePuzzle
from ..play.puzzle import Source
from ..text import decode
from .context import body, fields

blueprint = Blueprint("making", __name__, url_prefix="/_")


class RandomMaze(msgspec.Struct):
    width: int
    height: int
    seed: int
    loops: int
    algorithm: str


class Edit(msgspec.Struct):
    source: Source
    row: int
    column: int


@blueprint.post("/decode")
def decode_file() -> Any:
    return {"text": decode(request.get_data())}


@blueprint.get("/maze/random")
def random_maze() -> Any:
    grid = generate(**msgspec.structs.asdict(fields(RandomMaze)), most=MAX_DRAWN)
    return msgspec.to_builtins(Source("maze", write(grid)))


@blueprint.post("/maze/edit")
def edit_maze() -> Any:
    edit = body(Edit)
    puzzle = shelf.read(edit.source).puzzle
    if not (isinstance(puzzle, MazePuzzle) and (grid := puzzle.maze.grid)):
        raise InputError("Only a 2D maze has walls to edit.")
    reading = ("blocks", "#") if grid.blocks else ()
    return msgspec.to_builtins(Source("maze", toggled(grid, edit.row, edit.column), *reading))
