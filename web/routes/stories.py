"""Stories: making one, its page and its embed."""

import msgspec
from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..draw.exports.poster import Poster
from ..play.story import Draft, Story, tell
from .context import body, services
from .guards import is_loopback
from .reels import frames, reel_page, take_over

blueprint = Blueprint("stories", __name__)


class Subject(msgspec.Struct):
    walk: str
    lesson: str = ""


@blueprint.post("/api/stories")
def create() -> ResponseReturnValue:
    story = services().stories.keep(_drafted())
    url = url_for(".show", story_id=story.id)
    return {"id": story.id, "url": url}, 201, {"Location": url}


@blueprint.post("/_/stories/preview")
def preview() -> ResponseReturnValue:
    """The first step of a draft, with nothing stored."""
    show = _drafted().show()
    return {"svg": Poster.whole(show).svg(show.frames[0]), "caption": show.frames[0].caption}


@blueprint.get("/s/<story_id>", defaults={"template": "story.html"})
@blueprint.get("/s/<story_id>/embed", defaults={"template": "embed.html"}, endpoint="embed")
def show(story_id: str, template: str) -> str:
    reel = services().stories.get(story_id).reel
    boot: dict[str, object] = {"frames": frames(reel, 0, reel.length)}
    return reel_page(template, reel, boot, story_id=story_id, local=is_loopback(request.host))


@blueprint.post("/s/<story_id>")
def walk_on(story_id: str) -> ResponseReturnValue:
    return take_over(services().stories.get(story_id).reel)


@blueprint.get("/_/stories/<story_id>/links")
def links(story_id: str) -> str:
    reel, local = services().stories.get(story_id).reel, is_loopback(request.host)
    return render_template("links.html", reel=reel, story_id=story_id, local=local)


def _drafted() -> Story:
    subject = body(Subject)
    return tell(services().walks.reel(subject.walk, subject.lesson), body(Draft))
