"""Where each view lies on a poster, and how much of it shows."""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

from ..render.frame import Frame
from ..render.geometry import Box, Point, between
from ..render.picture import Panel, Picture

WIDTH = 1200
GAP = 16
LABEL = 32  # The height of a card's heading.
HEIGHTS = 370, 520  # Of a row of cards, and of one with a large picture.
LARGEST = 1.6  # Scales, in units of the poster for each of the picture.
STRIP_SCALES = 0.75, 1.25
OVERHANG = 24  # Pixels by which the labels on two sides stand out from a picture of dots.
TALLEST_STRIP = 420  # Pixels.
LARGEST_ALONE = 4800


class Slot(NamedTuple):
    name: str
    title: str  # An overview has none, and no card of its own.
    picture: Picture
    card: Box
    inner: Box
    scale: float

    def scene(self, frame: Frame) -> "Scene":
        """The whole picture or, of a long strip, the part around the walker."""
        inner, scale = self.inner, self.scale
        seen = self.picture.window(frame, inner.width / scale, inner.height / scale)
        left = inner.x + (inner.width - seen.width * scale) / 2 - seen.x * scale
        top = inner.y + (inner.height - seen.height * scale) / 2 - seen.y * scale
        return Scene(self, (left, top), scale)


class Scene(NamedTuple):
    """A slot at one moment."""

    slot: Slot
    origin: Point
    scale: float

    @property
    def window(self) -> Box:
        """The slot, in the picture's units."""
        x, y, width, height = self.slot.inner
        lengths = x - self.origin[0], y - self.origin[1], width, height
        return Box(*(length / self.scale for length in lengths))

    def on_poster(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def towards(self, other: "Scene", share: float) -> "Scene":
        return self._replace(origin=between(self.origin, other.origin, share))

    def is_cut(self) -> bool:
        return self.slot.picture.box.width > self.window.width + 1


def arrange(panels: Sequence[Panel], top: float, pixel: float) -> list[Slot]:
    """A row of cards, each as wide as its shape asks, and the strips under it.

    A `pixel` of the file is so many units of the poster.
    """
    slots = _row([panel for panel in panels if not panel.strip], top, pixel)
    for panel in panels:
        if panel.strip:
            slots += _strip(panel, slots[-1].card.bottom + GAP if slots else top, pixel)
    return slots


def alone(panel: Panel) -> Slot:
    """One view that fills the poster, whole."""
    *_, width, height = panel.picture.box
    if panel.strip:
        width, height = max(WIDTH, 8 * sqrt(width)), inf
    picture = _fitted(panel, width, height, 1)
    scale = min(1, LARGEST_ALONE / max(picture.box[2:]))
    card = Box(0, 0, picture.box.width * scale, picture.box.height * scale)
    return Slot(panel.name, panel.title, picture, card, card, scale)


def _row(panels: Sequence[Panel], top: float, pixel: float) -> list[Slot]:
    boxes = [panel.picture.box for panel in panels]
    tallest = HEIGHTS[any(max(box[2:]) > 700 for box in boxes)]
    shapes = [min(max(box.width / box.height, 0.8), 1.5) for box in boxes]
    widths = [(WIDTH - GAP * (len(panels) + 1)) * shape / sum(shapes) - GAP for shape in shapes]
    natural = (box.height * _scale(box, w, tallest) for box, w in zip(boxes, widths, strict=True))
    slots, left, height = [], float(GAP), max(natural, default=0)
    for panel, width in zip(panels, widths, strict=True):
        picture = _fitted(panel, width, height, pixel)
        card = Box(left, top, width + GAP, height + LABEL + GAP / 2)
        scale = _scale(picture.box, width, height)
        if picture.detail and not picture.detail.is_named(scale / pixel):
            scale = _scale(picture.box, width - OVERHANG * pixel, height - OVERHANG * pixel)
        slots.append(Slot(panel.name, panel.title, picture, card, _inner(card), scale))
        left += card.width + GAP
    return slots


def _strip(panel: Panel, top: float, pixel: float) -> list[Slot]:
    width, (least, most) = WIDTH - 3 * GAP, STRIP_SCALES
    picture = _fitted(panel, width, TALLEST_STRIP * pixel, pixel)
    if picture.detail:
        least = picture.detail.least_scale * pixel * (1.3 if picture.overview else 1)
    scale = max(min(width / picture.box.width, most), least)
    card = Box(GAP, top, width + GAP, picture.box.height * scale + LABEL + GAP / 2)
    slot = Slot(panel.name, panel.title, picture, card, _inner(card), scale)
    if not (overview := picture.overview):
        return [slot]
    scale = width / overview.box.width
    inner = slot.inner._replace(y=slot.inner.bottom + GAP / 2, height=overview.box.height * scale)
    card = card._replace(height=card.height + inner.height + GAP / 2)
    return [slot._replace(card=card), Slot("overview", "", overview, card, inner, scale)]


def _fitted(panel: Panel, width: float, height: float, pixel: float) -> Picture:
    fit = panel.picture.fit
    return fit(width / pixel, height / pixel) if fit else panel.picture


def _scale(box: Box, width: float, height: float) -> float:
    return min(width / box.width, height / box.height, LARGEST)


def _inner(card: Box) -> Box:
    return Box(card.x + GAP / 2, card.y + LABEL, card.width - GAP, card.height - LABEL - GAP / 2)
