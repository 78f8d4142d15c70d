"""A story's files."""

import io
from collections.abc import Callable, Hashable
from importlib.metadata import version
from typing import Any

from flask import Blueprint, Response, request, send_file

from warpmaze.engine.registry import digest
from warpmaze.engine.story import Story
from warpmaze.exports.kinds import BY_ENDING, KINDS, file_name, order_of
from warpmaze.exports.slideshow import Order
from warpmaze.services.shelf import Shelf

from .context import flag, services

blueprint = Blueprint("downloads", __name__)

RELEASE = version("warpmaze")


@blueprint.get(f"/s/<story_id>.<any({', '.join(BY_ENDING)}):kind>")
@blueprint.get("/s/<story_id>/sheet", endpoint="sheet", defaults={"kind": "sheet"})
def download(story_id: str, kind: str) -> Response:
    story = services().stories.get(story_id)
    order = asked_order(story, kind)
    return stored_file(
        services().stories,
        story_id,
        order,
        lambda: services().exports.file(story, order),
        KINDS[kind].media_type,
        file_name(story, order),
    )


def stored_file(
    shelf: Shelf[Any],
    its_id: str,
    which: Hashable,
    make: Callable[[], bytes],
    media_type: str,
    name: str,
) -> Response:
    """One of the files of a story or an article. It is not made for a reader who has it."""
    tag = digest(repr((RELEASE, its_id, which)).encode())
    if request.if_none_match.contains_weak(tag):
        response = Response(status=304)
    else:
        file = io.BytesIO(make())
        shelf.check(its_id)  # It may have been removed while the file was made.
        response = send_file(file, media_type, download_name=name)
    # Whoever keeps a file asks before each use. The tag is weak so that it needs no file made.
    response.set_etag(tag, weak=True)
    response.cache_control.no_cache = True
    return response


def asked_order(story: Story, kind: str) -> Order:
    view, theme, shape = (request.args.get(name, "") for name in ("view", "theme", "shape"))
    step = request.args.get("step")
    return order_of(story, kind, step, view, theme, shape, flag("short"), flag("autoplay"))
