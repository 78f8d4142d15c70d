"""A view's place on a poster, and how much of the view shows there."""

from typing import NamedTuple

from warpmaze.render.drawing import Drawing
from warpmaze.render.frame import Frame
from warpmaze.render.geometry import Box, Point, between


class Slot(NamedTuple):
    name: str
    title: str  # Written above it. Most views need none.
    drawing: Drawing
    cell: Box
    inner: Box
    scale: float

    @property
    def top(self) -> Point:
        """The middle of its drawing's upper edge."""
        x, y, width, height = self.inner
        return x + width / 2, y + max(height - self.drawing.box.height * self.scale, 0) / 2

    def scene(self, frame: Frame) -> "Scene":
        """The whole drawing or, of a long strip, the part around the walker."""
        inner, scale = self.inner, self.scale
        seen = self.drawing.window(frame, inner.width / scale, inner.height / scale)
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
        """The slot, in the drawing's units."""
        x, y, width, height = self.slot.inner
        lengths = x - self.origin[0], y - self.origin[1], width, height
        return Box(*(length / self.scale for length in lengths))

    def on_poster(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def towards(self, other: "Scene", share: float) -> "Scene":
        return self._replace(origin=between(self.origin, other.origin, share))

    def is_cut(self) -> bool:
        return self.slot.drawing.box.width > self.window.width + 1
