"""What the pages of lessons and stories share."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..engine.timeline import Timeline
from .context import owner, services


def asked_step(timeline: Timeline) -> int:
    return timeline.number(request.values.get("step") or 0)


def timeline_page(
    template: str, timeline: Timeline, boot: dict[str, object], **context: object
) -> str:
    step, trail = asked_step(timeline), timeline.trail()
    return render_template(
        template,
        timeline=timeline,
        source=timeline.puzzle.source,
        panels=timeline.panels(),
        step=step,
        frame=trail.onto(timeline.step(step).frame, step),
        boot=boot | {"root": request.script_root, "trail": trail.to_json()},
        **context,
    )


def frames(timeline: Timeline, first: int, most: int) -> list[dict[str, object]]:
    steps = timeline.steps(range(first, min(first + most, timeline.length)))
    return [step.frame.to_json() for step in steps]


def take_over(timeline: Timeline) -> ResponseReturnValue:
    """A walk of the reader's own, from the step that they are at."""
    walk = services().walks.begin(
        timeline.puzzle, timeline.step(asked_step(timeline)).state, owner()
    )
    return redirect(url_for("pages.show_walk", walk_id=walk.row.id), 303)
