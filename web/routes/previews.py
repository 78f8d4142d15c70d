"""What the Share dialog shows of a draft. Nothing is stored."""

from base64 import b64encode

from flask import Blueprint, request

from warpmaze.exports.kinds import KINDS
from warpmaze.exports.posters.fonts import needs_other_fonts
from warpmaze.exports.previews import preview

from .context import services
from .downloads import asked_order
from .middleware.guards import is_loopback
from .stories import drafted

blueprint = Blueprint("previews", __name__)
blueprint.add_app_template_global(is_loopback)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(kinds=KINDS))

MAX_TEXT = 20_000  # Bytes of a text file that are shown.
FOREIGN = "Some of its letters show in this file only if the server has a font for them."


@blueprint.post(f"/_/stories/preview/<any({', '.join(KINDS)}):name>")
def show(name: str) -> dict[str, str]:
    story, kind = drafted(), KINDS[name]
    order, step = asked_order(story, name), story.timeline.number(request.args.get("step", 0))
    shown = {"caption": story.timeline.step(step).frame.caption}
    if not kind.looks:
        data = services().exports.file(story, order)
        cut = "…" * (len(data) > MAX_TEXT)
        return shown | {"text": data[:MAX_TEXT].decode(errors="ignore") + cut}
    if kind.max_steps:
        kind.job(story, order)  # It refuses a story that is too long.
    doubt = FOREIGN * (kind.pixels and needs_other_fonts(story.words()))
    return shown | {"svg": preview(story, order, step), "doubt": doubt}


@blueprint.post("/_/stories/film")
def film() -> dict[str, float | str]:
    """The GIF itself, once it is made. It is kept, so its download need not wait again."""
    story, exports = drafted(), services().exports
    if (done := exports.progress(story, order := asked_order(story, "gif"))) < 1:
        return {"progress": done}
    return {"progress": 1, "film": b64encode(exports.file(story, order)).decode()}
