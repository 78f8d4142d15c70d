"""A poster: one frame of a show as a plain SVG, with its title, its views and its caption."""

from dataclasses import dataclass
from typing import Self

from lxml.etree import fromstring, tostring

from ..render.frame import Frame
from ..render.geometry import Box, points_of
from ..render.picture import Element, templates
from . import motion, styles
from .fonts import BOLD, wrap
from .scene import GAP, WIDTH, Scene, Slot, alone, arrange
from .slideshow import Slideshow

TITLE, CAPTION = 26, 22  # Font sizes, as in poster.css.
LEADING = 1.35
TEXT_WIDTH = WIDTH - 6 * GAP
UNREADABLE = 0.2  # Below this scale a view's labels are specks, and slow to draw.


@dataclass(frozen=True)
class Poster:
    show: Slideshow
    heading: list[str]
    slots: list[Slot]
    box: Box
    caption_top: float | None = None
    bare: bool = False
    legible: float = 0  # Views are not shrunk below this scale, but cut around the walker.

    @classmethod
    def whole(cls, show: Slideshow, *, worded: bool = True, legible: float = 0) -> Self:
        """A poster with room for the longest caption, so that it suits each frame of the show."""
        heading = wrap(show.title, TEXT_WIDTH, TITLE, BOLD) if worded else []
        top = GAP + (len(heading) * TITLE * LEADING + GAP / 2 if heading else 0)
        slots = arrange(show.panels, top)
        bottom = (slots[-1].card.bottom if slots else top) + GAP
        if not worded:
            return cls(show, [], slots, Box(0, 0, WIDTH, bottom), legible=legible)
        lines = max(len(wrap(frame.caption, TEXT_WIDTH, CAPTION)) for frame in show.frames)
        box = Box(0, 0, WIDTH, round(bottom + lines * CAPTION * LEADING + GAP))
        return cls(show, heading, slots, box, bottom, legible=legible)

    @classmethod
    def of_one(cls, show: Slideshow, view: str) -> Self:
        [slot] = (alone(panel) for panel in show.panels if panel.name == view)
        return cls(show, [], [slot], slot.card, bare=True)

    def svg(self, frame: Frame, old: Frame | None = None, share: float = 1, tag: str = "") -> str:
        """The frame, or a moment on the way to it from `old`. `tag` sets its ids apart."""
        scenes = [slot.window(frame, self.legible) for slot in self.slots]
        if old:
            pan = motion.ease(share, 0, 0.5 if frame.flights else 1)
            scenes = [now.slot.window(old, self.legible).towards(now, pan) for now in scenes]
        root = fromstring(
            templates.get_template("exports/poster.svg").render(
                poster=self,
                scenes=scenes,
                frame=frame,
                flying=old and frame.flights,
                caption=wrap(frame.caption, TEXT_WIDTH, CAPTION),
                tag=tag,
            )
        )
        views = {
            view.get("data-view", ""): (view, scene)
            for view, scene in zip(root.iterfind(".//*[@data-view]"), scenes, strict=True)
        }
        for view, scene in views.values():
            view.extend(scene.slot.panel.picture.painted(frame, still=True))
        if old:
            root.extend(list(motion.flying(views, frame, share)))
        for view, scene in views.values():
            if old:
                motion.move_tokens(view, scene.slot.panel.picture, old, frame, motion.ease(share))
            if scene.is_cut() or scene.scale < UNREADABLE:
                _cull(view, scene)
        styles.inline(root, self.show.stylesheets)
        root.set("xmlns", "http://www.w3.org/2000/svg")
        return tostring(root, encoding="unicode")


def _cull(layer: Element, scene: Scene) -> None:
    """Drop what cannot be seen: the most of a long line, and the labels of a huge maze."""

    def seen(element: Element) -> bool:
        if element.tag == "text":
            return scene.scale >= UNREADABLE
        if "data-track" in element.attrib:
            return scene.sees(points_of(element.get("d", "")))
        return "data-node" not in element.attrib or scene.sees(
            points_of(element.attrib["transform"])
        )

    layer[:] = list(filter(seen, layer))
    for child in layer:
        if len(child):
            _cull(child, scene)
