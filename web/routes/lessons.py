"""Lessons. Each is about the puzzle of a walk, as that walk began."""

from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from ..engine.puzzle import Ends
from .context import owner, services, typed_source
from .timelines import asked_step, frames, reel_page, take_over

blueprint = Blueprint("lessons", __name__)

BATCH = 50


@blueprint.get("/w/<walk_id>/lessons/<name>")
def show(walk_id: str, name: str) -> str:
    reel = services().walks.reel(walk_id, name)
    layouts = {
        view.name: request.args[view.name] for view in reel.views if view.name in request.args
    }
    step = asked_step(reel)
    boot: dict[str, object] = {
        "draft": {"walk": walk_id, "lesson": name},
        "more": f"/_/walks/{walk_id}/lessons/{name}",
        "first": str(step),
        "frames": frames(reel, step, BATCH),
    }
    return reel_page("pages/lesson.html", replace(reel, layouts=layouts), boot, layouts=layouts)


@blueprint.post("/_/walks/<walk_id>/lessons/<name>")
def walk_on(walk_id: str, name: str) -> ResponseReturnValue:
    return take_over(services().walks.reel(walk_id, name))


@blueprint.get("/_/walks/<walk_id>/lessons/<name>")
def more(walk_id: str, name: str) -> dict[str, object]:
    reel = services().walks.reel(walk_id, name)
    return {"frames": frames(reel, reel.number(request.args.get("first", "")), BATCH)}


@blueprint.post("/_/lessons/<name>")
def begin(name: str) -> ResponseReturnValue:
    """From the puzzle's form, without scripts."""
    walks, source, walk = services().walks, typed_source(), None
    with suppress(NotFound):
        walk = walks.get(request.form.get("from", ""))
    if not walk or walk.opened.source != source:
        walk = walks.create(source, Ends(), owner())
    return redirect(url_for(".show", walk_id=walk.row.id, name=name), 303)
