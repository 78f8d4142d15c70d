"""The maze's own addresses: the page that checks anyone's line, a pasted search, and edits."""

from typing import Annotated

import msgspec
from flask import Blueprint
from flask.typing import ResponseReturnValue

from warpmaze.maze.generating.floor_plans import wall_places
from warpmaze.maze.generating.shapes import MAX_ACROSS, MIN_ACROSS, SHAPE_NAMES
from warpmaze.maze.text_reading import FORMATS
from warpmaze.puzzles.maze.edits import with_end, with_side, with_wall
from warpmaze.puzzles.maze.examples import SHAPED_EXAMPLES
from warpmaze.puzzles.maze.game import MAX_DRAWN, MazeGame
from warpmaze.puzzles.maze.views.walls import cell_at
from warpmaze.puzzles.maze.worksheets import routes
from warpmaze.routes.context import fields, services
from warpmaze.routes.editing import Edit
from warpmaze.routes.middleware.guards import charge_for_copy

from .check_page import check
from .own_search_page import own_search
from .uploads import open_maze_file

# The least and the most that Random takes as a width or a height.
SIDES = dict.fromkeys(SHAPE_NAMES, (MIN_ACROSS, MAX_ACROSS)) | {"square": (1, MAX_DRAWN)}

blueprint = Blueprint("maze", __name__)
blueprint.app_context_processor(
    lambda: {
        "maze_formats": FORMATS,
        "maze_shapes": SIDES,
        "shaped_examples": SHAPED_EXAMPLES,
    }
)
blueprint.register_blueprint(routes.blueprint)


Coordinate = Annotated[float, msgspec.Meta(ge=-1e9, le=1e9)]


class Tile(msgspec.Struct):
    row: int
    column: int


class Side(msgspec.Struct):
    side: int


class End(msgspec.Struct):
    start: str = ""  # A node or a position.
    goal: str = ""
    view: str = ""  # Where it was clicked.
    x: Coordinate = 0
    y: Coordinate = 0


blueprint.add_url_rule("/check", view_func=check, methods=["GET", "POST"])
blueprint.add_url_rule("/_/maze/files", view_func=open_maze_file, methods=["POST"])
blueprint.add_url_rule("/w/<walk_id>/lessons/own", view_func=own_search, methods=["GET", "POST"])


@blueprint.post("/_/maze/edit")
def edit_maze() -> ResponseReturnValue:
    edit, tile = Edit("maze"), fields(Tile)
    return edit.made(with_wall(edit.source, edit.game, edit.state, tile.row, tile.column))


@blueprint.get("/_/maze/sides/<shape>/<int:width>/<int:height>")
def list_sides(shape: str, width: int, height: int) -> ResponseReturnValue:
    return wall_places(shape, width, height)


@blueprint.post("/_/maze/sides")
def edit_side() -> ResponseReturnValue:
    edit = Edit("maze")
    return edit.made(with_side(edit.game, edit.state, fields(Side).side))


@blueprint.post("/_/maze/ends")
def move_end() -> ResponseReturnValue:
    """A new start begins a new walk. With a new goal, the walk goes on."""
    edit, end = Edit("maze"), fields(End)
    first = edit.game.begin(end.start or edit.state.start, end.goal or edit.state.goal)
    cell = cell_at(edit.game.maze, (end.x, end.y)) if end.view == "maze" else None
    source = with_end(edit.source, edit.game, first, "start" if end.start else "goal", cell)
    if edit.walk and not end.start:
        game = services().registry.read(source).game
        # An older release may have stored another line for this text.
        if isinstance(game, MazeGame) and str(game.line) == str(edit.game.line):
            charge_for_copy(edit.walk)
            return edit.made(source, lambda place: place._replace(goal=first.goal))
    return edit.made(source)
