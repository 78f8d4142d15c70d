"""How tokens and threads move, as on the page. A test holds this equal to motion.js."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple, TypeVar

from warpmaze.render.geometry import Point, along, between

STEP, JUMP = 170, 480  # Milliseconds for a token to cover a track, and a warp's arc.
SAMPLES = 24  # Points of a flying track.
LIFT = 14
MAX_FLYING = 400

T = TypeVar("T")
Via = Sequence[tuple[str, float, float]]
Line = Sequence[Point]


class Leg(NamedTuple):
    time: float
    points: Line
    start: float = 0
    end: float = 1


def ease(share: float, start: float = 0, end: float = 1) -> float:
    time = min(max((share - start) / (end - start), 0), 1)
    return time * time * (3 - 2 * time)


def way(
    via: Via,
    track: Callable[[str], Line | None],
    start: Point,
    end: Point,
    ceiling: float | None,
    jumps: tuple[str, ...] = (),
) -> list[Leg]:
    """A token's way along those tracks that its view has, or else straight, or over the ceiling."""
    legs = [
        Leg(JUMP if key.startswith(jumps) else STEP, points, a, b)
        for key, a, b in via
        if (points := track(key))
    ]
    if legs or ceiling is None or start[0] == end[0]:
        return legs or [Leg(STEP, [start, end])]
    stops = [start, (start[0], ceiling), (end[0], ceiling), end]
    return [Leg(STEP * 0.7, pair) for pair in pairwise(stops)]


def to_middles(via: Via, middles: Mapping[str, float]) -> Via:
    """The same way, with the stop on each of these tracks at another share than the half."""

    def moved(key: str, share: float) -> float:
        return middles.get(key, share) if share == 0.5 else share

    return [(key, moved(key, start), moved(key, end)) for key, start, end in via]


def point_on(legs: Sequence[Leg], share: float) -> Point:
    left = share * sum(leg.time for leg in legs)
    for time, points, start, end in legs:
        if left <= time:
            return along(points, start + (end - start) * left / time)
        left -= time
    return point_on(legs[-1:], 1)


def thinned(threads: list[T]) -> list[T]:
    """As many threads as may fly, evenly spread."""
    return threads[:: ceil(len(threads) / MAX_FLYING) or 1]


def sampled(points: Line) -> list[Point]:
    return [along(points, sample / SAMPLES) for sample in range(SAMPLES + 1)]


def aloft(
    olds: Sequence[Line], news: Sequence[Line], scales: tuple[float, float], share: float
) -> tuple[list[list[Point]], float]:
    """A thread lifts, takes its new shape, and drops into place. Gives its tracks and width."""
    straighten, drop = ease(share, 0.15, 0.6), ease(share, 0.6, 1)
    lift = LIFT * ease(share, 0, 0.15) * (1 - drop)
    (x0, y0), (x1, y1) = _middle(olds), _middle(news)
    # Straightening alone would carry it all the way, so take that much off until it drops.
    dx, dy = (x1 - x0) * (drop - straighten), (y1 - y0) * (drop - straighten) - lift
    shapes = (
        (between(a, b, straighten) for a, b in zip(old, new, strict=True))
        for old, new in zip(olds, news, strict=True)
    )
    width = max(7 * (scales[0] + (scales[1] - scales[0]) * straighten), 2.5) + lift / 5
    return [[(x + dx, y + dy) for x, y in shape] for shape in shapes], width


def _middle(lines: Sequence[Line]) -> Point:
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return fmean(xs), fmean(ys)
