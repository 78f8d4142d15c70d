"""What the pages of lessons and stories share."""

from typing import Any

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from warpmaze.engine.figure import Figure
from warpmaze.engine.timeline import Timeline
from warpmaze.services.walks import Walk

from .context import owner, services, visitor


def asked_step(timeline: Timeline) -> int:
    return timeline.nearest(request.values.get("step", ""))


def asked_look(timeline: Timeline) -> dict[str, Any]:
    """The part of the address that chooses layouts, and views that come on request."""
    names = [*(view.name for view in timeline.puzzle.definition.views), "show"]
    return {name: request.args[name] for name in names if name in request.args}


def timeline_page(template: str, timeline: Timeline, figure: Figure, **context: Any) -> str:
    boot = {"root": request.script_root, **context.pop("boot")}
    source = timeline.puzzle.source
    return render_template(
        template, timeline=timeline, figure=figure, source=source, boot=boot, **context
    )


def take_over(timeline: Timeline, about: Walk | None = None) -> ResponseReturnValue:
    """A walk of the reader's own, from the step that they are at.

    A lesson is `about` a walk. Its owner goes back to that from a step that shows no other place.
    """
    number, walk = asked_step(timeline), about if about and about.row.owner == visitor() else None
    step = timeline.step(number)
    staged = timeline.is_staged(step)
    if not walk or not (staged or step.state == timeline.step(0).state):
        walk = services().walks.begin(
            timeline.puzzle,
            step.state,
            owner(),
            parent_id=walk.row.id if walk and not walk.level else "",
            footprints=[] if staged else timeline.footprints(number + 1).firsts,
        )
    return redirect(url_for("pages.show_walk", walk_id=walk.row.id, **asked_look(timeline)), 303)
