"""Texts for the form: from a file, by chance, or by editing."""

from typing import Any

import msgspec
from flask import Blueprint, request, url_for

from ..errors import InputError
from ..maze.generating import generate
from ..maze.writing import toggled, write
from ..play import shelf, story
from ..play.maze import MAX_DRAWN, MazePuzzle
from ..play.puzzle import Source
from ..text import decode
from .context import body, fields, services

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


@blueprint.post("/files")
def open_file() -> Any:
    """The file's text or, for a story file, the address that it now has here."""
    text = decode(request.get_data())
    if not story.is_story(text):
        return {"text": text}
    return {"url": url_for("stories.show", story_id=services().stories.keep(story.read(text)).id)}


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
