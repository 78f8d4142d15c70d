"""Texts for the form: from a file, by chance, or by editing."""

from dataclasses import replace
from random import Random
from typing import Annotated, Any, Literal

import msgspec
from flask import Blueprint, request, url_for

from ..engine import registry as shelf
from ..engine import story
from ..engine.puzzle import Source
from ..errors import InputError
from ..lights.generating import generate as generate_board
from ..maze.generating import generate
from ..maze.writing import toggled, write
from ..puzzles.hanoi.definition import MAX_DISKS
from ..puzzles.lights.definition import MAX_SIDE
from ..puzzles.maze.game import MAX_DRAWN, MazePuzzle
from ..text.rows import decode
from .context import body, fields, services

blueprint = Blueprint("making", __name__, url_prefix="/_")


class RandomMaze(msgspec.Struct):
    width: int
    height: int
    seed: int
    loops: int
    algorithm: str


class RandomBoard(msgspec.Struct):
    rows: int
    columns: int
    torus: bool
    seed: int
    fill: Literal["random", "on", "off"]


class RandomTower(msgspec.Struct):
    disks: Annotated[int, msgspec.Meta(ge=1, le=MAX_DISKS)]
    seed: int


class Edit(msgspec.Struct):
    source: Source
    row: int
    column: int


@blueprint.post("/files")
def open_file() -> Any:
    """The file's text or, for a story file, the address that it now has here."""
    text = decode(request.get_data())
    if text.lstrip().startswith("<!doctype html>") and 'class="player projector"' in text:
        raise InputError("This file plays by itself in a browser. To edit it, open its story file.")
    if not story.is_story(text):
        return {"text": text}
    return {"url": url_for("stories.show", story_id=services().stories.keep(story.read(text)).id)}


@blueprint.get("/maze/random")
def random_maze() -> Any:
    grid = generate(**msgspec.structs.asdict(fields(RandomMaze)), most=MAX_DRAWN)
    return msgspec.to_builtins(Source("maze", write(grid)))


@blueprint.get("/lights/random")
def random_board() -> Any:
    asked = fields(RandomBoard)
    board = generate_board(asked.rows, asked.columns, asked.torus, asked.seed, MAX_SIDE)
    lit = {"random": board.lit, "on": 2**board.size - 1, "off": 0}[asked.fill]
    return msgspec.to_builtins(Source("lights", replace(board, lit=lit).text(), torus=board.torus))


@blueprint.get("/hanoi/random")
def random_tower() -> Any:
    asked = fields(RandomTower)
    chance = Random(asked.seed)
    ends = ("".join(chance.choices("ABC", k=asked.disks)) for _ in range(2))
    return msgspec.to_builtins(Source("hanoi", " ".join(ends)))


@blueprint.post("/maze/edit")
def edit_maze() -> Any:
    edit = body(Edit)
    puzzle = shelf.read(edit.source).puzzle
    if not (isinstance(puzzle, MazePuzzle) and (grid := puzzle.maze.grid)):
        raise InputError("Only a 2D maze has walls to edit.")
    reading = ("blocks", "#") if grid.blocks else ()
    return msgspec.to_builtins(Source("maze", toggled(grid, edit.row, edit.column), *reading))
