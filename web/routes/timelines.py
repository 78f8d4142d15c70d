"""What the pages of lessons and stories share."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from warpmaze.engine.timeline import Timeline

from .context import owner, services


def asked_step(timeline: Timeline) -> int:
    return timeline.nearest(request.values.get("step", ""))


def asked_look(timeline: Timeline) -> dict[str, Any]:
    """The part of the address that chooses layouts, and views that come on request."""
    names = [*(view.name for view in timeline.puzzle.definition.views), "show"]
    return {name: request.args[name] for name in names if name in request.args}


def timeline_page(
    template: str, timeline: Timeline, boot: dict[str, object], **context: object
) -> str:
    step, footprints = asked_step(timeline), timeline.footprints()
    shown = timeline.step(step)
    return render_template(
        template,
        timeline=timeline,
        source=timeline.puzzle.source,
        panels=timeline.panels(),
        step=step,
        frame=footprints.onto(shown.frame, step),
        staged=timeline.is_staged(shown),
        boot=boot | {"root": request.script_root, "footprints": footprints.to_json()},
        **context,
    )


def frames(timeline: Timeline, first: int, most: int) -> list[dict[str, object]]:
    steps = timeline.steps(range(first, min(first + most, timeline.length)))
    return [
        step.frame.to_json() | ({"staged": True} if timeline.is_staged(step) else {})
        for step in steps
    ]


def take_over(timeline: Timeline) -> ResponseReturnValue:
    """A walk of the reader's own, from the step that they are at."""
    number = asked_step(timeline)
    step = timeline.step(number)
    footprints = [] if timeline.is_staged(step) else [*timeline.footprints(number + 1).firsts]
    walk = services().walks.begin(timeline.puzzle, step.state, owner(), footprints=footprints)
    return redirect(url_for("pages.show_walk", walk_id=walk.row.id, **asked_look(timeline)), 303)
