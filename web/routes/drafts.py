"""The Share dialog's draft: its preview, its files and its link. Only the link stores a story."""

import io

import msgspec
from flask import Blueprint, Response, request, send_file
from werkzeug.exceptions import Conflict

from warpmaze.articles.quoting import fence_of
from warpmaze.engine.registry import digest
from warpmaze.engine.story import MAX_STEPS, Draft, Story
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.exports.kinds import KINDS, file_name
from warpmaze.exports.posters.fonts import needs_other_fonts
from warpmaze.exports.previews import preview

from .context import flag, owner, services, visitor
from .downloads import asked_order
from .middleware.guards import is_loopback
from .stories import Subject

blueprint = Blueprint("drafts", __name__, url_prefix="/_/drafts")
blueprint.add_app_template_global(is_loopback)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(kinds=KINDS))

KIND = f"<any({', '.join(KINDS)}):name>"
MAX_TEXT = 20_000  # Bytes of a text file that are shown.
FOREIGN = "Some of its letters show in this file only if the server has a font for them."


class Sent(msgspec.Struct):
    subject: Subject
    draft: Draft = Draft()
    # By step and stamp. A sentence belongs to the move that it was written for, not to a number.
    sentences: dict[str, dict[str, str]] = {}
    cut: bool = False  # Whether to leave out the steps that a story has no room for.
    previewed: str = ""  # The id of the story that its author has seen.


class Drafted:
    """The request's draft, and the story that it makes of its subject as that is now."""

    def __init__(self) -> None:
        try:  # A page that opens in a new tab can only be asked for by a form.
            sent = msgspec.json.decode(request.form.get("json") or request.get_data(), type=Sent)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise InputError(f"The draft is not as expected: {error}") from None
        self.subject, self.timeline = sent.subject, sent.subject.timeline()
        captions = _holding(sent.sentences, self.timeline)
        last = min(self.timeline.length, MAX_STEPS) - 1 if sent.cut else sent.draft.last
        self.draft = msgspec.structs.replace(sent.draft, captions=captions, last=last)
        self.story: Story = self.subject.told(self.timeline, self.draft)
        if sent.previewed not in ("", self.story.id):
            raise Conflict("The walk has changed meanwhile. Look at the new preview first.")


def _stamp(timeline: Timeline, number: int) -> str:
    """It differs once the walk has gone another way at this step."""
    return digest(msgspec.json.encode(timeline.step(number)))


def _holding(sentences: dict[str, dict[str, str]], timeline: Timeline) -> dict[str, str]:
    """The sentences whose moves are still there, and which say something new."""
    held = {}
    for step, by_stamp in [*sentences.items()][:MAX_STEPS]:
        number = timeline.nearest(step)
        text = by_stamp.get(_stamp(timeline, number)) if str(number) == step else None
        if text not in (None, timeline.step(number).frame.caption):
            held[step] = text or ""
    return held


@blueprint.post(f"/{KIND}/preview")
def show(name: str) -> dict[str, object]:
    drafted, kind = Drafted(), KINDS[name]
    story, timeline = drafted.story, drafted.timeline
    order, step = asked_order(story, name), story.timeline.number(request.args.get("step", 0))
    shown: dict[str, object] = {
        "id": story.id,
        "linked": story.id == drafted.subject.story or services().stories.is_by(story, visitor()),
        "title": timeline.title,
        "last": str(timeline.length - 1),
        "rewritten": len(drafted.draft.captions),
        "caption": story.timeline.step(step).frame.caption,
        "stamp": _stamp(timeline, timeline.number(drafted.draft.first) + step),
    }
    if not kind.looks:
        data = services().exports.file(story, order)
        cut = "…" * (len(data) > MAX_TEXT)
        return shown | {"text": data[:MAX_TEXT].decode(errors="ignore") + cut}
    if kind.max_steps:
        kind.job(story, order)  # It refuses a story that is too long.
    doubt = FOREIGN * (kind.pixels and needs_other_fonts(story.words()))
    return shown | {"svg": preview(story, order, step), "doubt": doubt}


@blueprint.post(f"/{KIND}/progress")
def progress(name: str) -> dict[str, float | str]:
    story = Drafted().story
    order = asked_order(story, name)
    return {"progress": services().exports.progress(story, order), "name": file_name(story, order)}


@blueprint.post(f"/{KIND}/file")
def file(name: str) -> Response:
    story = Drafted().story
    order = asked_order(story, name)
    data = io.BytesIO(services().exports.file(story, order))
    return send_file(data, KINDS[name].media_type, download_name=file_name(story, order))


@blueprint.post("/fence")
def fence() -> dict[str, str]:
    drafted = Drafted()
    whole, lesson = drafted.timeline, drafted.subject.lesson
    first, registry = whole.number(drafted.draft.first), services().registry
    return {"fence": fence_of(drafted.story, whole, first, lesson, flag("autoplay"), registry)}


@blueprint.post("/link")
def link() -> dict[str, str]:
    drafted = Drafted()
    return {"id": drafted.subject.publish(drafted.story, owner()).id}
