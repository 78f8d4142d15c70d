"""What the pages of lessons and stories share."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..engine.timeline import Reel
from .context import owner, services


def asked_step(reel: Reel) -> int:
    return reel.number(request.values.get("step") or 0)


def reel_page(template: str, reel: Reel, boot: dict[str, object], **context: object) -> str:
    step = asked_step(reel)
    return render_template(
        template,
        reel=reel,
        source=reel.opened.source,
        panels=reel.panels(),
        step=step,
        frame=reel.step(step).frame,
        boot=boot | {"root": request.script_root},
        **context,
    )


def frames(reel: Reel, first: int, most: int) -> list[dict[str, object]]:
    steps = reel.steps(range(first, min(first + most, reel.length)))
    return [step.frame.to_json() for step in steps]


def take_over(reel: Reel) -> ResponseReturnValue:
    """A walk of the reader's own, from the step that they are at."""
    walk = services().walks.begin(reel.opened, reel.step(asked_step(reel)).state, owner())
    return redirect(url_for("pages.show_walk", walk_id=walk.row.id), 303)
