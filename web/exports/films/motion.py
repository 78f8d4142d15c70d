"""How tokens and threads move, as on the page. A test holds this equal to motion.js."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from math import ceil, dist
from statistics import fmean
from typing import NamedTuple, TypeVar

from warpmaze.render.geometry import Point, along, between

STEP, JUMP = 170, 480  # Milliseconds for a token to cover a track, and a warp's arc.
MAX_TURNS = 4  # A flight of many threads takes so many times as long as each one's.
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


def turn(share: float, index: int, count: int) -> float:
    """A thread's share of its own flight. They leave in turn."""
    turns = min((count + 1) / 2, MAX_TURNS)
    return min(max(share * turns - index / max(count - 1, 1) * (turns - 1), 0), 1)


def corner_shares(points: Line) -> list[float]:
    lengths = [*accumulate((dist(a, b) for a, b in pairwise(points)), initial=0.0)]
    return [length / (lengths[-1] or 1) for length in lengths]


def paired(old: Line, new: Line) -> list[list[Point]]:
    """Two polylines, each with a point wherever either has a corner."""
    shares = sorted({*corner_shares(old), *corner_shares(new)})
    return [[along(points, share) for share in shares] for points in (old, new)]


def aloft(
    olds: Sequence[Line], news: Sequence[Line], widths: tuple[float, float], share: float
) -> tuple[list[list[Point]], float]:
    """A thread lifts, and takes its new shape on the way to its place. Gives tracks and width."""
    straighten, drop = ease(share, 0.1, 0.8), ease(share, 0.15, 1)
    lift = LIFT * ease(share, 0, 0.2) * (1 - drop)
    (x0, y0), (x1, y1) = _middle(olds), _middle(news)
    # Straightening alone would carry it all the way, so take that much off until it drops.
    dx, dy = (x1 - x0) * (drop - straighten), (y1 - y0) * (drop - straighten) - lift
    shapes = (
        (between(a, b, straighten) for a, b in zip(old, new, strict=True))
        for old, new in zip(olds, news, strict=True)
    )
    width = widths[0] + (widths[1] - widths[0]) * drop + lift / 10
    return [[(x + dx, y + dy) for x, y in shape] for shape in shapes], width


def _middle(lines: Sequence[Line]) -> Point:
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return fmean(xs), fmean(ys)
