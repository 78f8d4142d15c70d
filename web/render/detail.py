"""The one rule for detail: a name is drawn at 10 pixels or more, or its node is a dot.

A *scale* is the number of pixels for each unit of a drawing. static/js/view/detail.js follows the
same rule with the same table, and a test holds the two equal.
"""

from collections.abc import Iterator, Sequence
from math import atan2, cos, dist, pi, sin

import msgspec

from .geometry import Box, Point

LEGIBLE = 10  # Pixels.
LABEL = 30  # Units across a node with its name.
SMALL = 12  # The font of a dead end's name, where that is legible.
THINNEST = 2.8  # Pixels across a thread whose colour can be told from its neighbours'.
TURNS = (0, 1, -1, 2, -2, 3, -3, 4)  # The eighths of a turn at which a label may stand aside.

# The width of each kind of stroke: in units; the pixels that it keeps as the drawing shrinks; the
# share of the pitch at which it stops keeping them; and the pixels that it has whatever happens.
STROKES = {
    "wall": (4.4, 2, 0.2, 1),
    "post": (4.8, 2.4, 0.1, 1),
    "corridor": (7, 3.8, 0.36, 1.3),
    "unwalked": (5.5, 2.8, 0.28, 1.1),
    "wide": (12, 6.5, 0.7, 3),
    "trace": (7, 3.6, 1, 3.6),
    "bold": (3.2, 2.6, 0.6, 2),
    "outline": (2, 1.2, 0.07, 0.3),
    "hair": (2, 1.4, 1, 1),
}


class Detail(msgspec.Struct, frozen=True):
    """What a drawing says about its names. Lengths are in units."""

    font: float  # Of the smallest name.
    room: float = 1  # How many times larger the names can be drawn before they collide.
    pitch: float = 48  # From a node to the next.

    @property
    def least_scale(self) -> float:
        """At which every name is drawn."""
        return LEGIBLE / self.font / self.room

    def is_named(self, scale: float) -> bool:
        return scale > 0.999 * self.least_scale

    def is_far(self, scale: float) -> bool:
        """Whether threads are so thin that only those that matter have their colours."""
        return self.sizes(scale)["corridor"] * scale < THINNEST

    def growth(self, scale: float) -> float:
        """How many times larger than in its drawing a name must be, to be read."""
        return max(LEGIBLE / self.font / scale, 1)

    def sizes(self, scale: float) -> dict[str, float]:
        """The values of the style sheets' variables."""
        return {"growth": self.growth(scale), "small": max(SMALL, LEGIBLE / scale)} | {
            name: max(units, min(kept / scale, share * self.pitch), least / scale)
            for name, (units, kept, share, least) in STROKES.items()
        }


def set_apart(points: Sequence[Point], walker: Point | None, gap: float, box: Box) -> list[Point]:
    """A spot for the label of each point in turn: on it, or else the nearest one that is free."""
    taken = [walker] if walker and all(dist(point, walker) >= 1 for point in points) else []
    spots: list[Point] = []
    for point in points:
        crowd = [other for other in taken + spots if dist(point, other) < gap]
        free = (
            spot
            for spot in (_around(point, crowd[0], gap) if crowd else ())
            if box.holds(spot, -gap / 2)
            and all(dist(spot, other) >= gap for other in taken + spots)
        )
        spots.append(next(free, point))
    return spots


def _around(point: Point, other: Point, gap: float) -> Iterator[Point]:
    away = atan2(point[1] - other[1], point[0] - other[0])
    for reach in (0.6 * gap, 1.1 * gap, 2 * gap, 3 * gap):
        for turn in TURNS:
            angle = away + turn * pi / 4
            yield point[0] + reach * cos(angle), point[1] + reach * sin(angle)
