"""Each kind of file, and how a story becomes one."""

import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ..engine.puzzle import Roamable
from ..engine.story import Story
from ..render.panel import Show
from ..worker import Progress
from . import documents, raster
from .poster import Poster

MEDIA_TYPES = {
    "html": "text/html",
    "svg": "image/svg+xml",
    "png": "image/png",
    "gif": "image/gif",
    "md": "text/markdown",
    "json": "application/json",
    "sheet": "text/html",
}
ENDINGS = [kind for kind in MEDIA_TYPES if kind != "sheet"]
STILLS = ("svg", "png")
SLOW = ("gif", "sheet")

# It makes the file when called with `progress`, and can be sent to a worker.
Job = Callable[..., bytes]


class Order(NamedTuple):
    kind: str
    step: int = 0  # These two are for stills.
    view: str = ""

    @classmethod
    def of(cls, story: Story, kind: str, step: str | None = None, view: str = "") -> "Order":
        """A still shows the last step unless another is asked for."""
        if kind not in STILLS:
            return cls(kind)
        reel = story.reel
        if view:
            reel.check_view(view)
        return cls(kind, reel.length - 1 if step is None else reel.number(step), view)


def job(story: Story, order: Order) -> Job:
    opened = story.reel.opened
    match order.kind:
        case "svg" | "png":
            show = story.show()
            return partial(_still, order, show._replace(frames=[show.frames[order.step]]))
        case "gif":
            raster.check_gif(show := story.show())
            return partial(raster.gif, show)
        case "sheet":
            return partial(_sheet, story.show())
        case "html":
            show, puzzle = story.show(), opened.puzzle
            table = puzzle.table() if show.panels and isinstance(puzzle, Roamable) else None
            return partial(_text, documents.offline, show, table)
        case "md":
            listings = opened.puzzle.listings(opened.source)
            return partial(_text, documents.markdown, story.reel.title, story.frames(), listings)
        case _:
            return partial(_text, str, story.document)


def file_name(story: Story, order: Order) -> str:
    """The title's words, in any script, and nothing that a file system or a header minds."""
    title = unicodedata.normalize("NFC", story.reel.title)
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in title)
    name = re.sub(" +", "-", letters.strip()[:60].strip()) or "story"
    if order.kind in STILLS:
        name += f"-{order.step}" + (order.view and f"-{order.view}")
    return f"{name}-sheet.html" if order.kind == "sheet" else f"{name}.{order.kind}"


def _still(order: Order, show: Show, progress: Progress) -> bytes:
    alone = [panel for panel in show.panels if panel.view.name == order.view]
    poster = Poster.of_one(show.title, alone[0]) if alone else Poster.whole(show)
    frame = show.frames[0]
    return raster.png(poster, frame) if order.kind == "png" else poster.svg(frame).encode()


def _sheet(show: Show, progress: Progress) -> bytes:
    return documents.printable(show, progress).encode()


def _text(write: Callable[..., str], *arguments: object, progress: Progress) -> bytes:
    return write(*arguments).encode()
