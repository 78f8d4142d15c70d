"""Lessons. Each is about the puzzle of a walk, as that walk began."""

from dataclasses import replace

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from warpmaze.engine.figure import Figure, frames

from .context import services, typed_source
from .pages import pasted, walk_left
from .timelines import asked_look, asked_step, take_over, timeline_page

blueprint = Blueprint("lessons", __name__)

BATCH = 50


@blueprint.get("/w/<walk_id>/lessons/<name>")
def show(walk_id: str, name: str) -> str:
    timeline = services().walks.timeline(walk_id, name)
    look, step = asked_look(timeline), asked_step(timeline)
    timeline = replace(timeline, layouts=look)
    figure = Figure.of(timeline, step, range(step, step + BATCH))
    draft, more = {"walk": walk_id, "lesson": name}, f"/_/walks/{walk_id}/lessons/{name}"
    boot = {"draft": draft, "more": more}
    return timeline_page("pages/lesson.html", timeline, figure, boot=boot, look=look)


@blueprint.post("/_/walks/<walk_id>/lessons/<name>")
def walk_on(walk_id: str, name: str) -> ResponseReturnValue:
    return take_over(services().walks.timeline(walk_id, name), services().walks.get(walk_id))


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
