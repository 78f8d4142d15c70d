"""The player's pages, and the plain forms that work without JavaScript."""

from contextlib import suppress

import msgspec
from flask import Blueprint, redirect, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, NotFound

from warpmaze.engine.definition import Ends, Source
from warpmaze.engine.puzzle import Puzzle
from warpmaze.errors import InputError
from warpmaze.services.walks import Walk
from warpmaze.store.database import Unavailable

from .context import fields, owner, services, typed_source, visitor
from .middleware.errors import TEMPORARY, refusal, wants_a_page
from .middleware.guards import charge_for_copy
from .player import player_page

blueprint = Blueprint("pages", __name__)


class FormMove(msgspec.Struct):
    move: str
    version: int = 0


@blueprint.record
def add_pages(state: BlueprintSetupState) -> None:
    for name, definition in state.app.extensions["warpmaze"].registry.definitions.items():
        state.add_url_rule(definition.path, view_func=home, defaults={"puzzle": name})


def home(puzzle: str) -> str:
    return player_page(services().registry.example(puzzle))


@blueprint.get("/w/<walk_id>")
def show_walk(walk_id: str) -> ResponseReturnValue:
    walk = services().walks.get(walk_id)
    if walk.level and walk.row.owner == visitor():
        name, number = walk.puzzle.definition.name, walk.level.number
        return redirect(url_for("play.show", puzzle=name, number=number, walk=walk_id))
    return player_page(walk)


@blueprint.post("/_/walks")
def paste() -> ResponseReturnValue:
    source = typed_source()
    try:
        return _go_to(services().walks.create(source, Ends(), owner()))
    except (InputError, *TEMPORARY) as error:
        if isinstance(error, TEMPORARY) and not wants_a_page():
            raise  # The page's script still has the text, and tries again.
        return _refused(source, error)


@blueprint.post("/_/preview")
def preview() -> ResponseReturnValue:
    """The page for a text, with nothing stored."""
    source = typed_source()
    try:
        return player_page(services().registry.read(source))
    except InputError as error:
        return _refused(source, error)


@blueprint.post("/_/examples/<puzzle>/moves")
def first_move(puzzle: str) -> ResponseReturnValue:
    source = services().registry.example(puzzle).source
    return _move(services().walks.create(source, Ends(), owner()), fields(FormMove).move)


@blueprint.post("/w/<walk_id>")
def move(walk_id: str) -> ResponseReturnValue:
    walks, sent = services().walks, fields(FormMove)
    walk = walks.get(walk_id)
    if walk.row.owner != visitor():
        charge_for_copy(walk)
        return _move(walks.copy(walk_id, Ends(), owner()), sent.move)
    return _move(walk, sent.move, sent.version)


def _move(walk: Walk, move: str, version: int = 0) -> ResponseReturnValue:
    with suppress(Conflict):  # A form sent twice counts once.
        walk = services().walks.move(walk, move, version, visitor())
    return player_page(walk) if walk.reply else _go_to(walk)


def _go_to(walk: Walk) -> ResponseReturnValue:
    query = request.query_string.decode("latin-1")
    return redirect(url_for(".show_walk", walk_id=walk.row.id) + (query and f"?{query}"), 303)


def _refused(source: Source, error: Exception) -> ResponseReturnValue:
    """The page with the text still in its form, and the views of the walk that it came from."""
    shown: Walk | Puzzle = services().registry.example(source.puzzle)
    with suppress(NotFound, Unavailable):
        shown = services().walks.get(request.form.get("from", ""))
    status, refused = refusal(error)
    return player_page(shown, source, refused), status
