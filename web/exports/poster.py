"""A poster: one frame of a show as a plain SVG, with its title, its views and its caption."""

import json
from dataclasses import dataclass
from typing import Self

from lxml.etree import fromstring, strip_elements, tostring

from ..render.detail import LEGIBLE, Detail
from ..render.frame import Frame
from ..render.geometry import Box, points_of
from ..render.labels import point_of
from ..render.picture import Element, templates
from . import motion, styles
from .fonts import BOLD, wrap
from .scene import GAP, WIDTH, Slot, alone, arrange
from .slideshow import Slideshow

TITLE, CAPTION = 26, 22  # Font sizes, as in poster.css.
LEADING = 1.35
TEXT_WIDTH = WIDTH - 6 * GAP


@dataclass(frozen=True)
class Poster:
    show: Slideshow
    heading: list[str]
    slots: list[Slot]
    box: Box
    caption_top: float | None = None
    bare: bool = False
    pixel: float = 1  # The units that a pixel of the file takes, or its like on paper.

    @classmethod
    def whole(cls, show: Slideshow, *, worded: bool = True, pixel: float = 1.2) -> Self:
        """A poster with room for the longest caption, so that it suits each frame of the show."""
        heading = wrap(show.title, TEXT_WIDTH, TITLE, BOLD) if worded else []
        if not show.panels:
            heading = [*heading, "This puzzle is too large to draw."]
        top = GAP + (len(heading) * TITLE * LEADING + GAP / 2 if heading else 0)
        slots = arrange(show.panels, top, pixel)
        bottom = (slots[-1].card.bottom if slots else top) + GAP
        if not worded:
            return cls(show, heading, slots, Box(0, 0, WIDTH, bottom), pixel=pixel)
        lines = max(len(wrap(frame.caption, TEXT_WIDTH, CAPTION)) for frame in show.frames)
        box = Box(0, 0, WIDTH, round(bottom + lines * CAPTION * LEADING + GAP))
        return cls(show, heading, slots, box, bottom, pixel=pixel)

    @classmethod
    def of_one(cls, show: Slideshow, view: str) -> Self:
        [slot] = (alone(panel) for panel in show.panels if panel.name == view)
        return cls(show, [], [slot], slot.card, bare=True)

    def svg(self, frame: Frame, old: Frame | None = None, share: float = 1, tag: str = "") -> str:
        """The frame, or a moment on the way to it from `old`. `tag` sets its ids apart."""
        scenes = [slot.scene(frame) for slot in self.slots]
        if old:
            pan = motion.ease(share, 0, 0.5 if frame.flights else 1)
            scenes = [now.slot.scene(old).towards(now, pan) for now in scenes]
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
            picture, scale = scene.slot.picture, scene.scale / self.pixel
            view.append(picture.painted(frame.in_view(scene.slot.name), scale, scene.window, True))
            view.set("data-sizes", _sizes(picture.detail, scale))
        root.set("data-sizes", _sizes(None, 1))
        if old:
            root.extend(list(motion.flying(views, frame, share)))
        for view, scene in views.values():
            if old:
                motion.move_tokens(view, scene.slot.picture, old, frame, motion.ease(share))
            if scene.is_cut():
                _cull(view, scene.window)
        strip_elements(root, "defs")
        styles.inline(root, self.show.stylesheets)
        root.set("xmlns", "http://www.w3.org/2000/svg")
        return tostring(root, encoding="unicode")


def _sizes(detail: Detail | None, scale: float) -> str:
    sizes = (detail or Detail(LEGIBLE)).sizes(scale)
    return json.dumps({name: round(size, 3) for name, size in sizes.items()})


def _cull(view: Element, window: Box) -> None:
    """Drop the most of a long line, which cannot be seen."""
    for part in view.xpath(".//*[@data-track or @data-node]"):
        xs = [x for x, _ in points_of(part.get("d", "")) or [point_of(part)]]
        if max(xs) < window.x - 60 or min(xs) > window.x + window.width + 60:
            part.getparent().remove(part)
