"""Stories: making one, its page and its embed."""

import msgspec
from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from warpmaze.engine.figure import Figure
from warpmaze.engine.story import Draft, Story, make
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.exports.kinds import chosen

from .api import PAGE_HEADER
from .context import body, flag, has_cookie, owner, services
from .timelines import asked_step, take_over, timeline_page

blueprint = Blueprint("stories", __name__)


class Subject(msgspec.Struct):
    """A walk, a lesson about a walk, or a story that is to be told differently."""

    walk: str = ""
    lesson: str = ""
    story: str = ""

    def timeline(self) -> Timeline:
        if self.story and (self.walk or self.lesson):
            raise InputError("Give `story` by itself, without `walk` or `lesson`.")
        if self.story:
            return services().stories.get(self.story).timeline
        if not self.walk:
            raise InputError("Say which walk the story is about, in the field `walk`.")
        return services().walks.timeline(self.walk, self.lesson)

    def told(self, timeline: Timeline, draft: Draft) -> Story:
        """A story that is told just as before is itself, however an older release wrote it."""
        story = make(timeline, draft)
        if self.story and self.story != story.id and story.id == make(timeline, Draft()).id:
            return services().stories.get(self.story)
        return story

    def publish(self, story: Story, maker: str | None) -> Story:
        stories = services().stories
        return stories.adopt(story, maker, copy=True) if self.story else stories.keep(story, maker)


def maker() -> str | None:
    """A page is given a cookie if it has none. A program without one stays unknown."""
    return owner() if has_cookie() or PAGE_HEADER in request.headers else None


@blueprint.post("/api/stories")
def create() -> ResponseReturnValue:
    subject = body(Subject)
    story = subject.told(subject.timeline(), body(Draft))
    story = subject.publish(story, maker())
    url = url_for(".show", story_id=story.id)
    return {"id": story.id, "url": url}, 201, {"Location": url}


@blueprint.get("/s/<story_id>")
@blueprint.get("/s/<story_id>/embed", endpoint="embed", defaults={"template": "pages/embed.html"})
def show(story_id: str, template: str = "pages/story.html") -> str:
    story = services().stories.get(story_id)
    timeline = story.timeline
    figure = Figure.of(timeline, asked_step(timeline))._replace(autoplay=flag("autoplay"))
    return timeline_page(
        template,
        timeline,
        figure,
        boot={"draft": {"story": story_id}},
        theme=chosen("theme", request.args.get("theme", "")),
        look=_look(timeline),
        story_id=story_id,
    )


@blueprint.post("/_/stories/<story_id>/walks")
def walk_on(story_id: str) -> ResponseReturnValue:
    return take_over(services().stories.get(story_id).timeline)


def _look(timeline: Timeline) -> dict[str, str]:
    """What a walk's address needs, to show the views as the author had them."""
    game, views = timeline.puzzle.game, timeline.views
    look = {
        view.name: layout
        for view in views
        if (layout := view.layout(game, timeline.layouts)) != view.layout(game, {})
    }
    requested = " ".join(view.name for view in views if view.on_request)
    return look | ({"show": requested} if requested else {})
