"""A poster: one frame of a show as a plain SVG, with its title, its views and its caption.

Its *layers* are the backdrop, each view, and the caption.
"""

from dataclasses import dataclass
from math import inf
from typing import Any, Self

from lxml.etree import fromstring, strip_elements, tostring
from markupsafe import Markup

from warpmaze.exports.slideshow import Slideshow
from warpmaze.render.drawing import Element, templates
from warpmaze.render.frame import Frame
from warpmaze.render.geometry import Box, points_of
from warpmaze.render.labels import point_of

from . import styles
from .fonts import BOLD, Text
from .layout import GAP, SHAPES, WIDTH, alone, arrange, fill
from .scene import Scene, Slot

TITLE, CAPTION = 30, 22  # Font sizes.
TITLE_SHARE, CAPTION_SHARE = 0.12, 0.25  # Of a shape's height. Longer ones are set smaller.


@dataclass(frozen=True)
class Poster:
    show: Slideshow
    heading: Text
    slots: list[Slot]
    box: Box
    caption_room: Box | None = None
    pixel: float = 1  # The units that a pixel of the file takes, or its like on paper.

    @classmethod
    def whole(
        cls, show: Slideshow, *, titled: bool = True, captioned: bool = True, pixel: float = 1.2
    ) -> Self:
        """A poster with room for the longest caption, so that it suits each frame of the show."""
        width, height = SHAPES.get(show.shape, (WIDTH, inf))
        across = width - 6 * GAP
        title = show.title * titled + "\nThis puzzle is too large to draw." * (not show.panels)
        heading = Text.within(title, across, height * TITLE_SHARE, TITLE, BOLD)
        top = GAP + (heading.height + GAP / 2 if heading.lines else 0)
        captions = {frame.caption for frame in show.frames if captioned}
        texts = (Text.within(each, across, height * CAPTION_SHARE, CAPTION) for each in captions)
        needed = max((text.height for text in texts), default=0)
        foot = needed + GAP if needed else 0
        if show.shape:
            slots = fill(
                show.panels, Box(GAP, top, width - 2 * GAP, height - top - foot - GAP), pixel
            )
        else:
            slots = arrange(show.panels, top, pixel)
            height = round((slots[-1].cell.bottom if slots else top) + GAP + foot)
        room = Box(3 * GAP, height - foot - 1, across, needed) if needed else None
        return cls(show, heading, slots, Box(0, 0, width, height), room, pixel=pixel)

    @classmethod
    def of_one(cls, show: Slideshow, view: str) -> Self:
        [slot] = (alone(panel, show.shape) for panel in show.panels if panel.name == view)
        return cls(show, Text([], TITLE), [slot], slot.cell)

    def svg(self, frame: Frame, tag: str = "", zoom: float = 1) -> str:
        """`tag` sets its ids apart from those of other posters in one page."""
        views = (self.view(slot.scene(frame), frame, tag=tag) for slot in self.slots)
        layers = [self.backdrop(), *map(self.styled, views), self.caption(frame)]
        written = [Markup(tostring(layer, encoding="unicode")) for layer in layers]
        return str(_macros().document(self.box, zoom, self.show.title, frame.caption, written))

    def backdrop(self) -> Element:
        return self.styled(fromstring(_macros().backdrop(self)))

    def caption(self, frame: Frame) -> Element:
        room = self.caption_room or self.box
        words = frame.caption * bool(self.caption_room)
        text = Text.within(words, room.width, room.height, CAPTION).balanced(words, room.width)
        return self.styled(fromstring(_macros().caption(text, room)))

    def view(self, scene: Scene, frame: Frame, flying: bool = False, tag: str = "") -> Element:
        """A view's layer. Until it is `styled`, it has the hooks of its tracks and tokens."""
        layer, drawing = fromstring(_macros().view(scene, flying, tag)), scene.slot.drawing
        view, scale = layer[-1][0], scene.scale / self.pixel
        view.append(drawing.painted(frame.in_view(scene.slot.name), scale, scene.window, True))
        for blank in view.findall(".//text[@data-text]"):  # In a slide program each is a text box.
            if not blank.text and (parent := blank.getparent()) is not None:
                parent.remove(blank)
        view.set("data-sizes", styles.sizes_at(scale, drawing.detail))
        if scene.is_cut():
            _cull(view, scene.window)
        strip_elements(layer, "defs")
        for text in view.xpath(".//text[contains(@x, ' ')]"):
            _spell_out(text)
        return layer

    def styled(self, layer: Element) -> Element:
        styles.inline(layer, self.show.stylesheets, self.show.theme)
        return layer


def _macros() -> Any:
    return templates.get_template("exports/poster.svg").module


def _spell_out(text: Element) -> None:
    """A text for each letter that has its own position. LibreOffice would centre them together."""
    for x, letter in zip(text.attrib["x"].split(), text.text or "", strict=False):
        if letter.strip():
            text.addprevious(one := text.makeelement("text", text.attrib, x=x))
            one.text = letter
    text.set("display", "none")


def _cull(view: Element, window: Box) -> None:
    """Drop the most of a long line, which cannot be seen."""
    for part in view.xpath(".//*[@data-track or @data-node]"):
        xs = [x for x, _ in points_of(part.get("d", "")) or [point_of(part)]]
        if max(xs) < window.x - 60 or min(xs) > window.right + 60:
            part.getparent().remove(part)
