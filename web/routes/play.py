"""The list of levels, and each level's page. Its form works without JavaScript."""

from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, NotFound

from warpmaze.engine.level import LAST_LEVEL, LevelRules
from warpmaze.services.walks import Walk

from .context import fields, owner, services, visitor
from .pages import FormMove
from .player import unwalked, walked

blueprint = Blueprint("play", __name__)


@blueprint.get("/play", strict_slashes=False)
def index(missing: str | None = None) -> str:
    scores = services().levels.scores(visitor(), request.args)
    return render_template("pages/levels.html", scores=scores, missing=missing, last=LAST_LEVEL)


@blueprint.get("/play/<puzzle>/<number>")
def show(puzzle: str, number: str) -> str:
    level = services().levels.find(puzzle, number)
    return _page(level, _walk(level))


@blueprint.post("/play/<puzzle>/<number>")
def move(puzzle: str, number: str) -> ResponseReturnValue:
    level, sent = services().levels.find(puzzle, number), fields(FormMove)
    walk = _walk(level) or services().levels.begin(level, owner())
    with suppress(Conflict):  # A form sent twice counts once.
        walk = services().walks.move(walk, sent.move, sent.version, visitor())
    if walk.reply:
        return _page(level, walk)
    return redirect(url_for(".show", puzzle=puzzle, number=number, walk=walk.row.id), 303)


@blueprint.get("/play/<path:rest>")
def elsewhere(rest: str) -> ResponseReturnValue:
    if any(each.levels and each.name == rest for each in services().registry.definitions.values()):
        return redirect(url_for(".index", _anchor=rest))
    raise NotFound("There is no level at this address.")


@blueprint.errorhandler(NotFound)
def no_such_level(error: NotFound) -> ResponseReturnValue:
    return index(error.description), 404


def _walk(level: LevelRules) -> Walk | None:
    """The one that the address names, as after a win, or else the one that was left unfinished."""
    levels = services().levels
    named = levels.own(level, request.args.get("walk", ""), visitor())
    return named or levels.unfinished(level, visitor())


def _page(level: LevelRules, walk: Walk | None) -> str:
    puzzle = walk.puzzle if walk else level.puzzle
    name = puzzle.definition.name
    frame, boot = walked(walk) if walk else unwalked(puzzle, level)
    boot["source"] = {"puzzle": name, "level": level.number}
    return render_template(
        [f"puzzles/{name}/level.html", "pages/level.html"],
        rules=level,
        onward=level.number % LAST_LEVEL + 1,
        puzzle=puzzle,
        game=puzzle.game,
        source=puzzle.source,
        panels=puzzle.panels(puzzle.views(level.level.views), {}),
        walk=walk,
        frame=frame,
        boot=boot | {"root": request.script_root},
    )
