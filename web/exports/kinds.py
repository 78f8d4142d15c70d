"""The kinds of file. Addresses, the Share dialog, the command and OpenAPI come from this table."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from warpmaze.engine.story import Story
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.text.wording import listed, quoted

from .formats import gif, markdown, offline, pdf, sheet, still
from .posters.layout import SHAPES
from .posters.styles import THEMES
from .slideshow import Job, Order

LOOKS = {"theme": THEMES, "shape": tuple(SHAPES)}


class Kind(NamedTuple):
    title: str
    use: str
    media_type: str
    job: Callable[[Story, Order], Job]
    address: str  # What follows the story's own.
    ending: str = ""  # Of the file's name, if that differs.
    still: bool = False  # It shows one step.
    slow: bool = False  # It draws every step.
    pixels: bool = False  # Its letters need a font on this machine.
    looks: tuple[str, ...] = ()  # Which it takes of "theme", "shape", "short" and "autoplay".
    ready: bool = False  # It needs no worker.
    max_steps: int | None = None

    def suits(self, timeline: Timeline) -> bool:
        """Whether to offer it. Without views, a picture could only say that it has none."""
        return bool(timeline.views) or not (self.still or self.slow)


KINDS = {
    "html": Kind(
        "Web page",
        "One file that plays anywhere, offline too",
        "text/html",
        offline.job,
        ".html",
        looks=("theme", "autoplay"),
    ),
    "gif": Kind(
        "GIF",
        "All steps in motion, with captions",
        "image/gif",
        gif.job,
        ".gif",
        slow=True,
        pixels=True,
        looks=(*LOOKS, "short"),
        max_steps=gif.MAX_FRAMES,
    ),
    "png": Kind(
        "PNG",
        "One step, in high resolution",
        "image/png",
        still.png,
        ".png",
        still=True,
        pixels=True,
        looks=(*LOOKS,),
    ),
    "svg": Kind(
        "SVG",
        "One step, sharp at any size",
        "image/svg+xml",
        still.svg,
        ".svg",
        still=True,
        looks=(*LOOKS,),
    ),
    "pdf": Kind(
        "PDF",
        "A slide for each step",
        "application/pdf",
        pdf.job,
        ".pdf",
        slow=True,
        pixels=True,
        looks=(*LOOKS,),
    ),
    "sheet": Kind(
        "Sheet",
        "All steps, to print",
        "text/html",
        sheet.job,
        "/sheet",
        "-sheet.html",
        slow=True,
        looks=(*LOOKS,),
    ),
    "md": Kind(
        "Markdown", "The puzzle and the steps as text", "text/markdown", markdown.job, ".md"
    ),
    "json": Kind(
        "Story file",
        "Opens in any Warpmaze, which stores it and gives it a link",
        "application/json",
        lambda story, _: lambda progress: story.document.encode(),
        ".json",
        ready=True,
    ),
}
BY_ENDING = [name for name, kind in KINDS.items() if not kind.ending]


def order_of(
    story: Story,
    kind: str,
    step: str | None = None,
    view: str = "",
    theme: str = "",
    shape: str = "",
    short: bool = False,
    autoplay: bool = False,
) -> Order:
    """What does not apply to the kind is left out. A still shows the last step, unless told."""
    looks: dict[str, Any] = {"theme": chosen("theme", theme), "shape": chosen("shape", shape)}
    looks |= {"short": short, "autoplay": autoplay}
    order = Order(kind, **{name: looks[name] for name in KINDS[kind].looks})
    if not KINDS[kind].still:
        return order
    timeline = story.timeline
    if view:
        timeline.check_view(view)
    number = timeline.length - 1 if step is None else timeline.number(step)
    return order._replace(step=number, view=view)


def chosen(look: str, value: str) -> str:
    """A theme or a shape as someone wrote it, or none."""
    if (name := value.strip().lower()) and name not in LOOKS[look]:
        raise InputError(f"There is no {look} {quoted(value)}, only {listed(LOOKS[look])}.")
    return name


def file_stem(title: str) -> str:
    """Its words, in any script, and nothing that a file system or a header minds."""
    title = unicodedata.normalize("NFC", title)
    letters = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in title)
    return re.sub(" +", "-", letters.strip()[:60].strip())


def file_name(story: Story, order: Order) -> str:
    name, kind = file_stem(story.timeline.title) or "story", KINDS[order.kind]
    if kind.still:
        name += f"-{order.step}" + (order.view and f"-{order.view}")
    name += "".join(
        f"-{look}" for look in (order.short * "short", order.theme, order.shape) if look
    )
    return name + (kind.ending or kind.address)
