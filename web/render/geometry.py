"""Points and polylines. Every track in a view is a polyline, so these few functions serve all."""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise, repeat
from math import dist, inf
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def is_low(self) -> bool:
        return self.width > 1.4 * self.height

    def holds(self, point: Point, margin: float = 0) -> bool:
        x, y = point[0] - self.x, point[1] - self.y
        return -margin <= x <= self.width + margin and -margin <= y <= self.height + margin

    def __str__(self) -> str:
        return " ".join(map(number, self))


@lru_cache(1 << 14)  # Coordinates repeat, and writing floats is slow.
def number(value: float) -> str:
    return f"{value:z.1f}".removesuffix(".0")


def path(points: Iterable[Point]) -> str:
    """SVG path data."""
    return "M" + " ".join([f"{number(x)},{number(y)}" for x, y in points])


def points_of(data: str) -> list[Point]:
    """The inverse of `path`. It also reads the point of a `translate`."""
    numbers = [float(found) for found in re.findall(r"-?[0-9.]+", data)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def bounds(points: Iterable[Point], margin: float) -> Box:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - margin, min(ys) - margin
    return Box(left, top, max(xs) + margin - left, max(ys) + margin - top)


def spacing(points: Sequence[Point]) -> float:
    """The distance to the nearest other point, which all but one point in twenty keep."""
    ordered, nearest = sorted(points), []

    def least(index: int, start: int, stop: int) -> float:
        others = ordered[start:index] + ordered[index + 1 : stop]
        return min(map(dist, repeat(ordered[index]), others), default=inf)

    for index in range(0, len(ordered), len(ordered) // 400 + 1):  # A sample will do.
        # The points next to it from left to right tell how far to look on each side.
        x, reach = ordered[index][0], least(index, max(index - 16, 0), index + 17)
        start, stop = bisect(ordered, (x - reach, inf)), bisect(ordered, (x + reach, -inf))
        nearest.append(min(reach, least(index, start, stop)))
    return sorted(nearest)[len(nearest) // 20]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def along(points: Sequence[Point], share: float) -> Point:
    """The point at a share of the polyline's length."""
    if len(points) == 2:  # As most are.
        return between(points[0], points[1], min(share, 1))
    left = share * sum(map(dist, points, points[1:]))
    for a, b in pairwise(points):
        if 0 < (length := dist(a, b)) >= left:
            return between(a, b, left / length)
        left -= length
    return points[-1]


def arrowhead(points: Sequence[Point], size: float = 1, share: float = 0.5) -> list[Point]:
    """On a path, and pointing its way: a barb, the tip and the other barb."""
    before, middle, after = (complex(*along(points, share + by)) for by in (-0.01, 0, 0.01))
    ahead = size * (after - before) / (abs(after - before) or 1)
    barbs = (middle + ahead * offset for offset in (-5 + 6j, 5, -5 - 6j))
    return [(barb.real, barb.imag) for barb in barbs]


def bowed(start: Point, end: Point, aside: float) -> list[Point]:
    """A curve whose middle lies so far to the side of the straight way."""
    a, b = complex(*start), complex(*end)
    out = (b - a) / (abs(b - a) or 1) * 1j * aside * 4 / 3
    handles = (a + (b - a) * share + out for share in (0.25, 0.75))
    return bezier([start, *((handle.real, handle.imag) for handle in handles), end], 16)


def corners(points: Sequence[Point]) -> list[Point]:
    """The same polyline without the points at which it goes straight on."""
    kept = [points[0]]
    for (x, y), (x1, y1) in pairwise(points[1:]):
        x0, y0 = kept[-1]
        if abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0)) > 0.1 * dist(kept[-1], (x1, y1)):
            kept.append((x, y))
    return [*kept, points[-1]]


def bezier(controls: Sequence[Point], samples: int = 10) -> list[Point]:
    """A polyline along a chain of cubic Bézier curves."""
    points = [controls[0]]
    for start in range(0, len(controls) - 3, 3):
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls[start : start + 4]
        for sample in range(1, samples + 1):
            t = sample / samples
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
    return corners(points)
