"""The player's pages, and the plain forms that work without JavaScript."""

from contextlib import suppress
from typing import Annotated

import msgspec
from flask import Blueprint, redirect, request, url_for
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, NotFound

from warpmaze.engine.definition import Ends, Source
from warpmaze.engine.puzzle import Puzzle
from warpmaze.errors import InputError
from warpmaze.services.walks import Origin, Walk
from warpmaze.store.database import Unavailable

from .api import PAGE_HEADER
from .context import fields, owner, services, typed_source, visitor
from .middleware.errors import TEMPORARY, refusal, wants_a_page
from .middleware.guards import charge, charge_for_copy
from .player import player_page

blueprint = Blueprint("pages", __name__)


class FormMove(msgspec.Struct):
    move: str
    version: int = 0


class Paste(msgspec.Struct):
    """What comes with a text. See `Origin`."""

    typing: bool = False
    given: bool = False
    picture: Annotated[str, msgspec.Meta(max_length=32)] = ""
    replaces: str = ""  # The walk that the keys just before have made.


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
        return go_to(pasted(source))
    except (InputError, *TEMPORARY) as error:
        if isinstance(error, TEMPORARY) and not wants_a_page():
            raise  # The page's script still has the text, and tries again.
        return _refused(source, error)


@blueprint.post("/_/examples/<puzzle>/moves")
def first_move(puzzle: str) -> ResponseReturnValue:
    source = services().registry.example(puzzle).source
    return _move(services().walks.create(source, Ends(), owner()), fields(FormMove).move)


@blueprint.post("/w/<walk_id>")
def move(walk_id: str) -> ResponseReturnValue:
    """Unlike the API's, this Undo and Redo go on to the puzzle before and after."""
    walks, sent = services().walks, fields(FormMove)
    walk = walks.get(walk_id)
    if walk.row.owner != visitor():
        if sent.move == "hint":
            return player_page(walks.hinted(walk_id))
        charge_for_copy(walk)
        return _move(walks.copy(walk_id, Ends(), owner()), sent.move)
    if walk.row.version == sent.version and (other := services().history.cross(walk, sent.move)):
        charge(1)
        return go_to(other)
    return _move(walk, sent.move, sent.version)


def pasted(source: Source) -> Walk:
    """The walk on the form's text. That may be the one that the page has already."""
    history, sent, walk = services().history, fields(Paste), walk_left(source.puzzle)
    same = walk and walk.puzzle.source == source and not (sent.given or sent.picture)
    if walk and same and not sent.typing and walk.row.owner == visitor() and not walk.row.steps:
        walk = history.settle(walk)
    elif not (walk and same and sent.typing):
        origin = Origin(sent.typing, sent.given, picture=sent.picture)
        walk = history.go_on(walk, services().registry.read(source), owner(), origin)
    history.discard(sent.replaces, visitor())
    return walk


def walk_left(puzzle: str) -> Walk | None:
    """The walk that the form's page shows, unless that has only its example."""
    with suppress(NotFound):
        walk = services().walks.get(request.form.get("from", ""))
        return walk if walk.puzzle.source.puzzle == puzzle else None
    return None


def go_to(walk: Walk) -> ResponseReturnValue:
    """Our scripts change the address themselves, and so get the page at once."""
    if PAGE_HEADER in request.headers:
        return player_page(walk)
    query = request.query_string.decode("latin-1")
    return redirect(url_for("pages.show_walk", walk_id=walk.row.id) + (query and f"?{query}"), 303)


def _move(walk: Walk, move: str, version: int = 0) -> ResponseReturnValue:
    with suppress(Conflict):  # A form sent twice counts once.
        walk = services().walks.move(walk, move, version, visitor())
    return player_page(walk) if walk.reply else go_to(walk)


def _refused(source: Source, error: Exception) -> ResponseReturnValue:
    """The page with the text still in its form, and the views of the walk that it came from."""
    shown: Walk | Puzzle = services().registry.example(source.puzzle)
    if PAGE_HEADER not in request.headers:  # A script keeps the views that it has.
        with suppress(Unavailable):
            shown = walk_left(source.puzzle) or shown
    status, refused = refusal(error)
    return player_page(shown, source, refused), status
