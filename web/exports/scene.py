"""Where each view lies on a poster, and how much of it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from ..render.frame import Frame
from ..render.geometry import Box, Point, between
from ..render.picture import Panel

WIDTH = 1200
GAP = 16
LABEL = 30  # The height of a card's heading.
TALLEST = 370
LARGEST = 1.6  # Scales, in units of the poster for each of the picture.
STRIP_SCALES = 0.75, 1.25
WIDEST_ALONE = 4000  # Units of a strip that is exported by itself.


class Slot(NamedTuple):
    panel: Panel
    card: Box
    inner: Box
    scale: float

    def window(self, frame: Frame, legible: float) -> "Scene":
        """The whole picture, or the part around the walker if the whole is not legible."""
        picture, inner = self.panel.picture, self.inner
        scale = max(self.scale, legible) if picture.centre(frame) else self.scale
        seen = picture.window(frame, inner.width / scale, inner.height / scale)
        left = inner.x + (inner.width - seen.width * scale) / 2 - seen.x * scale
        top = inner.y + (inner.height - seen.height * scale) / 2 - seen.y * scale
        return Scene(self, (left, top), scale)


class Scene(NamedTuple):
    """A slot at one moment."""

    slot: Slot
    origin: Point
    scale: float

    def on_poster(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def towards(self, other: "Scene", share: float) -> "Scene":
        scale = self.scale + (other.scale - self.scale) * share
        return Scene(self.slot, between(self.origin, other.origin, share), scale)

    def is_cut(self) -> bool:
        box, inner = self.slot.panel.picture.box, self.slot.inner
        return (
            box.width * self.scale > inner.width + 1 or box.height * self.scale > inner.height + 1
        )

    def sees(self, points: Sequence[Point], margin: float = 60) -> bool:
        """Whether anything that stays within a margin around these points can be in sight."""
        xs, ys = zip(*map(self.on_poster, points), strict=True)
        x, y, width, height = self.slot.inner
        margin *= self.scale
        return all(
            min(spread) - margin < start + length and max(spread) + margin > start
            for spread, start, length in ((xs, x, width), (ys, y, height))
        )


def arrange(panels: Sequence[Panel], top: float) -> list[Slot]:
    """A row of cards, each as wide as its shape asks, and the strips under it."""
    slots = _row([panel for panel in panels if not panel.strip], top)
    for panel in panels:
        if panel.strip:
            box, (least, most) = panel.picture.box, STRIP_SCALES
            scale = min(max((WIDTH - 3 * GAP) / box.width, least), most)
            top = slots[-1].card.bottom + GAP if slots else top
            card = Box(GAP, top, WIDTH - 2 * GAP, box.height * scale + LABEL + GAP / 2)
            slots.append(Slot(panel, card, _inner(card), scale))
    return slots


def alone(panel: Panel) -> Slot:
    """One view that fills the poster."""
    box = panel.picture.box
    card = Box(0, 0, min(box.width, WIDEST_ALONE) if panel.strip else box.width, box.height)
    return Slot(panel, card, card, 1)


def _row(panels: Sequence[Panel], top: float) -> list[Slot]:
    boxes = [panel.picture.box for panel in panels]
    shapes = [min(max(box.width / box.height, 0.8), 1.8) for box in boxes]
    widths = [(WIDTH - GAP * (len(panels) + 1)) * shape / sum(shapes) for shape in shapes]
    scales = [
        min((width - GAP) / box.width, TALLEST / box.height, LARGEST)
        for box, width in zip(boxes, widths, strict=True)
    ]
    height = max((box.height * scale for box, scale in zip(boxes, scales, strict=True)), default=0)
    slots, left = [], float(GAP)
    for panel, width, scale in zip(panels, widths, scales, strict=True):
        card = Box(left, top, width, height + LABEL + GAP / 2)
        slots.append(Slot(panel, card, _inner(card), scale))
        left += width + GAP
    return slots


def _inner(card: Box) -> Box:
    return Box(card.x + GAP / 2, card.y + LABEL, card.width - GAP, card.height - LABEL - GAP / 2)
