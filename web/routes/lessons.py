"""Lessons. Each is about the puzzle of a walk, as that walk began."""

from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from .context import services, typed_source
from .pages import pasted, walk_left
from .timelines import asked_look, asked_step, frames, take_over, timeline_page

blueprint = Blueprint("lessons", __name__)

BATCH = 50


@blueprint.get("/w/<walk_id>/lessons/<name>")
def show(walk_id: str, name: str) -> str:
    timeline = services().walks.timeline(walk_id, name)
    look = asked_look(timeline)
    step = asked_step(timeline)
    boot: dict[str, object] = {
        "draft": {"walk": walk_id, "lesson": name},
        "more": f"/_/walks/{walk_id}/lessons/{name}",
        "first": str(step),
        "frames": frames(timeline, step, BATCH),
    }
    return timeline_page("pages/lesson.html", replace(timeline, layouts=look), boot, look=look)


@blueprint.post("/_/walks/<walk_id>/lessons/<name>")
def walk_on(walk_id: str, name: str) -> ResponseReturnValue:
    return take_over(services().walks.timeline(walk_id, name))


@blueprint.get("/_/walks/<walk_id>/lessons/<name>")
def more(walk_id: str, name: str) -> dict[str, object]:
    timeline = services().walks.timeline(walk_id, name)
    return {"frames": frames(timeline, timeline.number(request.args.get("first", "")), BATCH)}


@blueprint.post("/_/lessons/<name>")
def begin(name: str) -> ResponseReturnValue:
    """From the puzzle's form, without scripts."""
    source = typed_source()
    walk = walk_left(source.puzzle)
    if not walk or walk.puzzle.source != source:
        walk = pasted(source)
    return redirect(url_for(".show", walk_id=walk.row.id, name=name), 303)
