"""The maze's own addresses: the page that checks anyone's line, a pasted search, and edits."""

from typing import Any

from flask import Blueprint

from warpmaze.errors import InputError
from warpmaze.maze.text_reading import FORMATS
from warpmaze.puzzles.maze.edits import with_ends, with_wall
from warpmaze.puzzles.maze.game import MazeGame, MazeSource
from warpmaze.puzzles.maze.worksheets import routes
from warpmaze.routes.context import body, owner, services
from warpmaze.routes.editing import Edit, edited
from warpmaze.routes.middleware.guards import charge_for_copy

from .check_page import check
from .own_search_page import own_search
from .uploads import open_maze_file

blueprint = Blueprint("maze", __name__)
blueprint.app_context_processor(lambda: {"maze_formats": FORMATS})
blueprint.register_blueprint(routes.blueprint)


class WallEdit(Edit):
    source: MazeSource
    row: int
    column: int


class EndsEdit(Edit):
    source: MazeSource
    start: str = ""  # A node or a position.
    goal: str = ""


blueprint.add_url_rule("/check", view_func=check, methods=["GET", "POST"])
blueprint.add_url_rule("/_/maze/files", view_func=open_maze_file, methods=["POST"])
blueprint.add_url_rule("/w/<walk_id>/lessons/own", view_func=own_search, methods=["GET", "POST"])


@blueprint.post("/_/maze/edit")
def edit_maze() -> Any:
    edit = body(WallEdit)
    return edited(with_wall(edit.source, *edit.shown(MazeGame), edit.row, edit.column))


@blueprint.post("/_/maze/ends")
def move_end() -> Any:
    """A new start begins a new walk. With a new goal, the walk goes on."""
    edit, walks = body(EndsEdit), services().walks
    game, place = edit.shown(MazeGame)
    first = game.begin(edit.start or place.start, edit.goal or place.goal)
    if edit.start and first.start == first.goal:
        raise InputError(
            "The goal is there. Choose another start, or set the goal elsewhere first."
        )
    source = with_ends(edit.source, game, first)
    if edit.id and not edit.start:
        walk, puzzle = walks.get(edit.id), services().registry.read(source)
        # An older release may have stored another line for this text.
        if isinstance(puzzle.game, MazeGame) and str(puzzle.game.line) == str(game.line):
            charge_for_copy(walk)
            walk = walks.carry(walk, puzzle, lambda each: each._replace(goal=first.goal), owner())
            return edited(source, walk)
    return edited(source)
