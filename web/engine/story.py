"""A story: a range of steps with its author's words, as a document that never changes.

It holds its frames and its puzzle as saved, so it needs nothing from where it was made.
docs/formats.md describes the file.
"""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

import msgspec

from warpmaze.errors import InputError
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.render.frame import Frame

from .definition import Step
from .puzzle import Puzzle
from .registry import Record, Registry, digest
from .timeline import Timeline

VERSION = 1
MAX_STEPS = MAX_CAPTION = 2000
MAX_TITLE = 200
MAX_BYTES = 8 * MEGABYTE
MAX_FRAME_BYTES = 200_000
MAX_FOOTPRINT_BYTES = 1_000_000  # Apart, since a first frame may carry those of a long walk.

_SIGN = re.compile(r'\s*\{(?:.*?,)??\s*"warpmaze"\s*:', re.DOTALL)
_PART = re.compile(r"\w+(#[0-9a-f]+)?", re.ASCII)


class Draft(msgspec.Struct, frozen=True):
    """An author's choices. Steps are numbered as in the walk or lesson."""

    title: str = ""
    captions: dict[str, str] = {}
    first: int | str = 0
    last: int | str | None = None
    views: list[str] | None = None
    layouts: dict[str, str] = {}


class Header(msgspec.Struct):
    warpmaze: Literal["story"]
    version: Annotated[int, msgspec.Meta(ge=1)]


class StoredStep(msgspec.Struct):
    frame: Frame
    state: Any


class Document(Header):
    title: str
    puzzle: Record
    views: dict[str, str]  # The layout of each view that is shown.
    steps: Annotated[list[StoredStep], msgspec.Meta(min_length=1)]


@dataclass(frozen=True)
class Story:
    id: str  # Its document's hash, so that a link never comes to mean something else.
    document: str
    timeline: Timeline

    def frames(self) -> list[Frame]:
        return [step.frame for step in self.timeline.steps(range(self.timeline.length))]

    def renamed(self) -> "Story":
        """The same story under another id. JSON takes no notice of one more line end."""
        return Story(_id_of(self.document + "\n"), self.document + "\n", self.timeline)

    def words(self) -> str:
        return " ".join([self.timeline.title, *(frame.caption for frame in self.frames())])


def make(timeline: Timeline, draft: Draft) -> Story:
    first = timeline.number(draft.first)
    last = timeline.length - 1 if draft.last is None else timeline.number(draft.last)
    if last < first:
        raise InputError(f"The last step, {last:,}, comes before the first, {first:,}.")
    _check_length(last - first + 1)
    captions = {timeline.number(step): text for step, text in draft.captions.items()}
    numbers = range(first, last + 1)
    steps = [
        StoredStep(frame.but(caption=captions.get(number, frame.caption), facts={}), state)
        for number, (frame, state) in zip(numbers, timeline.steps(numbers), strict=True)
    ]
    steps[0].frame = timeline.footprints(first).onto(steps[0].frame, first)
    record = msgspec.json.decode(timeline.puzzle.record, type=Record)
    title = " ".join(draft.title.split()) or timeline.title
    document = Document("story", VERSION, title, record, _views(timeline, draft), steps)
    _check_words(document, first)
    return _story(_encode(document), document, timeline.puzzle)


def load(text: str, registry: Registry) -> Story:
    """A story that `make` or `read` made, in this release or an earlier one."""
    document = msgspec.json.decode(text, type=Document)
    record = msgspec.json.encode(document.puzzle)
    return _story(text, document, registry.load(digest(record), lambda _: record.decode()))


def _story(text: str, document: Document, puzzle: Puzzle) -> Story:
    steps = [Step(step.frame, puzzle.game.revive(step.state)) for step in document.steps]
    title = document.title.strip() or puzzle.definition.title
    views = puzzle.views([*document.views])
    timeline = Timeline(
        title, puzzle, views, document.views, len(steps), lambda n: steps[n.start : n.stop]
    )
    return Story(_id_of(text), text, timeline)


def _id_of(document: str) -> str:
    return digest(document.encode())[:14]


def is_story(text: str) -> bool:
    """Whether the text was meant as a story file, whole or not."""
    return bool(_SIGN.match(text))


def read(text: str, registry: Registry) -> Story:
    """A story file from anywhere. Nothing in it is trusted."""
    if len(text) > MAX_BYTES:
        raise InputError(f"This story file is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")
    try:
        if (version := msgspec.json.decode(text, type=Header).version) > VERSION:
            raise InputError(
                f"This story file is from a newer Warpmaze: it has format {version}, and this one"
                f" reads up to {VERSION}. Upgrade Warpmaze to open it."
            )
        document = msgspec.json.decode(text, type=Document)
        _check_length(len(document.steps))
        _check_words(document, 0)
        for step in document.steps:
            _check_frame(step.frame)
        _check_footprints(document)
        story = load(_encode(document), registry)
        story.timeline.panels()
    except InputError:
        raise
    except (msgspec.DecodeError, ValueError, LookupError, RecursionError) as error:
        raise _damaged(text, error) from None
    return story


def _damaged(text: str, error: Exception) -> InputError:
    cause = "Its puzzle does not hold together" if isinstance(error, LookupError) else str(error)
    message = f"This story file is damaged. {cause[:300].rstrip('.')}."
    byte = re.search(r"\(byte (\d+)\)$", cause)
    if not byte and "truncated" not in cause:
        return InputError(message)
    rows = (text.encode()[: int(byte[1])].decode(errors="ignore") if byte else text).split("\n")
    return InputError(message, len(rows), len(rows[-1]) + 1)


def _views(timeline: Timeline, draft: Draft) -> dict[str, str]:
    chosen = [view.name for view in timeline.views] if draft.views is None else draft.views
    for name in chosen:
        timeline.check_view(name)
    if timeline.views and not chosen:
        raise InputError("Choose at least one view.")
    layouts = {**timeline.layouts, **draft.layouts}
    views = (view for view in timeline.offered() if view.name in chosen)
    return {view.name: view.layout(timeline.puzzle.game, layouts) for view in views}


def _encode(document: Document) -> str:
    data = msgspec.json.encode(document)
    if len(data) > MAX_BYTES:
        raise InputError(
            f"A story holds at most {MAX_BYTES // MEGABYTE} MB, and this one would take"
            f" {len(data) / MEGABYTE:.1f}. Choose fewer steps or a smaller puzzle."
        )
    return data.decode()


def _check_length(steps: int) -> None:
    if steps > MAX_STEPS:
        raise InputError(
            f"A story holds at most {MAX_STEPS:,} steps, and this has {steps:,}."
            " Choose a range of them."
        )


def _check_words(document: Document, first: int) -> None:
    if len(document.title) > MAX_TITLE:
        raise InputError(f"A title holds at most {MAX_TITLE} characters.")
    for number, step in enumerate(document.steps, first):
        if len(step.frame.caption) > MAX_CAPTION:
            raise InputError(f"The caption of step {number:,} is over {MAX_CAPTION:,} characters.")


def _check_frame(frame: Frame) -> None:
    parts = [key for mark, keys in frame.all_marks() for key in (mark, *keys)]
    parts += [key for key, *_ in (*frame.flights, *frame.via)]
    if frame.facts or not all(map(_PART.fullmatch, [*parts, *frame.visits])):
        raise ValueError("A frame has a mark that no view can have")
    if len(msgspec.json.encode(frame.but(visits=[]))) > MAX_FRAME_BYTES or len(frame.flights) > 8:
        raise ValueError("A frame is too large")


def _check_footprints(document: Document) -> None:
    parts = {part for step in document.steps for part in step.frame.visits}
    if sum(map(len, parts)) > MAX_FOOTPRINT_BYTES:
        raise ValueError("Its footprints are too large")
