"""The moments between two frames, as on the page. A test holds this equal to motion.js."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil
from statistics import fmean
from typing import NamedTuple, TypeVar

from lxml import etree

from ..render.frame import Frame, unpack
from ..render.geometry import Point, along, between, path, points_of
from ..render.picture import Element, Picture
from .scene import Scene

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
) -> list[Leg]:
    """A token's way along those tracks that its view has, or else straight, or over the ceiling."""
    legs = [
        Leg(JUMP if key.startswith("a") else STEP, points, a, b)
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
    width = max(7.5 * (scales[0] + (scales[1] - scales[0]) * straighten), 2.5) + lift / 5
    return [[(x + dx, y + dy) for x, y in shape] for shape in shapes], width


def move_tokens(view: Element, picture: Picture, old: Frame, new: Frame, share: float) -> None:
    tracks = _tracks(view)

    def track(key: str) -> Line | None:
        return _points(tracks[key]) if key in tracks else None

    for token in view.iterfind(".//*[@data-token]"):
        name = token.get("data-token", "")
        start, end = (picture.point_of(name, frame) for frame in (old, new))
        via = to_middles(new.via, picture.middles) if name == "walker" else []
        if end and (via or start not in (None, end)):
            x, y = point_on(way(via, track, start or end, end, picture.ceiling), share)
            token.set("transform", f"translate({x:.1f} {y:.1f})")


def flying(
    views: Mapping[str, tuple[Element, Scene]], frame: Frame, share: float
) -> Iterator[Element]:
    """The threads that are on their way from one view to another."""
    for keys, source, target in frame.flights:
        if source not in views or target not in views:
            continue
        (origin, start), (destination, end) = views[source], views[target]
        landing, threads = _tracks(destination), _threads(origin, keys)
        for thread in thinned(threads):
            tracks = [track for track in thread if track.get("data-track") in landing]
            if not tracks:
                continue
            olds = [_sampled(track, start) for track in tracks]
            news = [_sampled(landing[track.get("data-track", "")], end) for track in tracks]
            shapes, width = aloft(olds, news, (start.scale, end.scale), share)
            for track, shape in zip(tracks, shapes, strict=True):
                look = {"class": track.get("class", ""), "stroke-width": f"{width:.1f}"}
                if "plain" in track.get("data-mark", "").split():
                    look["data-mark"] = "aloft"
                yield etree.Element("path", look, d=path(shape))


def _tracks(view: Element) -> dict[str, Element]:
    return {track.get("data-track", ""): track for track in view.iterfind(".//*[@data-track]")}


def _threads(view: Element, keys: str) -> list[list[Element]]:
    threads: dict[str, list[Element]] = {key: [] for key in unpack([keys])}
    for track in _tracks(view).values():
        for part in track.get("data-part", "").split():
            threads.get(part, []).append(track)
    return list(threads.values())


def _points(track: Element) -> list[Point]:
    return points_of(track.get("d", ""))


def _sampled(track: Element, scene: Scene) -> list[Point]:
    return [scene.on_poster(point) for point in sampled(_points(track))]


def _middle(lines: Sequence[Line]) -> Point:
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return fmean(xs), fmean(ys)
