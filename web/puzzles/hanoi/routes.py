"""The address at which a tower's start or goal is chosen."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from warpmaze.engine.definition import Ends, Source
from warpmaze.routes.context import fields
from warpmaze.routes.editing import Edit

blueprint = Blueprint("hanoi", __name__)


@blueprint.post("/_/hanoi/ends")
def move_end() -> ResponseReturnValue:
    """The ends go into the text, so that it always says what is being played."""
    edit, chosen = Edit("hanoi"), fields(Ends)
    first = edit.game.first(Ends(chosen.start or edit.state.start, chosen.goal or edit.state.goal))
    return edit.made(Source("hanoi", f"{first.start} {first.goal}"))
