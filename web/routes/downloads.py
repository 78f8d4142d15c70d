"""A story's files."""

import io

from flask import Blueprint, Response, request, send_file

from ..engine.story import Story
from ..exports.kinds import BY_ENDING, KINDS, file_name, order_of
from ..exports.slideshow import Order
from .context import services

blueprint = Blueprint("downloads", __name__)

DAY = 24 * 3600


@blueprint.get(f"/s/<story_id>.<any({', '.join(BY_ENDING)}):kind>")
@blueprint.get("/s/<story_id>/sheet", endpoint="sheet", defaults={"kind": "sheet"})
def download(story_id: str, kind: str) -> Response:
    story, order = _ordered(story_id, kind)
    return send_file(
        io.BytesIO(services().exports.file(story, order)),
        KINDS[kind].media_type,
        download_name=file_name(story, order),
        max_age=DAY,
    )


@blueprint.get(f"/_/progress/<story_id>.<any({', '.join(KINDS)}):kind>")
def progress(story_id: str, kind: str) -> dict[str, float]:
    return {"progress": services().exports.progress(*_ordered(story_id, kind))}


def _ordered(story_id: str, kind: str) -> tuple[Story, Order]:
    story = services().stories.get(story_id)
    return story, order_of(story, kind, request.args.get("step"), request.args.get("view", ""))
