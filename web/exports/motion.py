"""The moments between two frames, as the page shows them in view.js and flights.js."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from lxml import etree

from ..render.frame import Frame, unpack
from ..render.geometry import Point, along, between, path, points_of
from ..render.picture import Element, Picture
from .scene import Scene

STEP, JUMP = 170, 480  # Milliseconds for a token to cover a track, and a warp's arc.
SAMPLES = 24  # Points of a flying track.
LIFT = 14
MAX_FLYING = 400


def ease(share: float, start: float = 0, end: float = 1) -> float:
    time = min(max((share - start) / (end - start), 0), 1)
    return time * time * (3 - 2 * time)


def move_tokens(view: Element, picture: Picture, old: Frame, new: Frame, share: float) -> None:
    for token in view.iterfind(".//*[@data-token]"):
        name = token.get("data-token", "")
        start, end = (picture.places.get(frame.tokens.get(name, "")) for frame in (old, new))
        point = _on_tracks(view, new, share) if name == "walker" and end else None
        if not point and start and end and start != end:
            over = (
                [] if picture.ceiling is None else [(x, picture.ceiling) for x, _ in (start, end)]
            )
            point = along([start, *over, end], share)
        if point:
            token.set("transform", f"translate({point[0]:.1f} {point[1]:.1f})")


def _on_tracks(view: Element, frame: Frame, share: float) -> Point | None:
    tracks = _tracks(view)
    legs = [
        (key, a, b, JUMP if key[0] == "a" else STEP) for key, a, b in frame.via if key in tracks
    ]
    left = share * sum(time for *_, time in legs)
    for key, start, end, time in legs:
        if left <= time:
            return along(points_of(tracks[key].get("d", "")), start + (end - start) * left / time)
        left -= time
    return None


def flying(
    views: Mapping[str, tuple[Element, Scene]], frame: Frame, share: float
) -> Iterator[Element]:
    """Each thread lifts, takes the shape that it has in the other view, and drops into it."""
    straighten, drop = ease(share, 0.15, 0.6), ease(share, 0.6, 1)
    lift = LIFT * ease(share, 0, 0.15) * (1 - drop)
    for keys, source, target in frame.flights:
        if source not in views or target not in views:
            continue
        (origin, start), (destination, end) = views[source], views[target]
        landing, threads = _tracks(destination), _threads(origin, keys)
        for thread in threads[:: len(threads) // MAX_FLYING + 1]:
            tracks = [track for track in thread if track.get("data-track") in landing]
            if not tracks:
                continue
            olds = [_sampled(track, start) for track in tracks]
            news = [_sampled(landing[track.get("data-track", "")], end) for track in tracks]
            (x0, y0), (x1, y1) = _middle(olds), _middle(news)
            # Straightening alone would carry it all the way, so take that much off until it drops.
            dx, dy = (x1 - x0) * (drop - straighten), (y1 - y0) * (drop - straighten) - lift
            width = 7.5 * (start.scale + (end.scale - start.scale) * straighten) + lift / 5
            for track, old, new in zip(tracks, olds, news, strict=True):
                points = (between(a, b, straighten) for a, b in zip(old, new, strict=True))
                shape = path((x + dx, y + dy) for x, y in points)
                look = {"class": track.get("class", ""), "stroke-width": f"{width:.1f}"}
                if "plain" in track.get("data-mark", "").split():
                    look["data-mark"] = "aloft"
                yield etree.Element("path", look, d=shape)


def _tracks(view: Element) -> dict[str, Element]:
    return {track.get("data-track", ""): track for track in view.iterfind(".//*[@data-track]")}


def _threads(view: Element, keys: str) -> list[list[Element]]:
    threads: dict[str, list[Element]] = {key: [] for key in unpack([keys])}
    for track in _tracks(view).values():
        for part in track.get("data-part", "").split():
            threads.get(part, []).append(track)
    return list(threads.values())


def _sampled(track: Element, scene: Scene) -> list[Point]:
    points = points_of(track.get("d", ""))
    return [scene.on_poster(along(points, sample / SAMPLES)) for sample in range(SAMPLES + 1)]


def _middle(lines: Sequence[Sequence[Point]]) -> Point:
    xs, ys = zip(*(point for line in lines for point in line), strict=True)
    return fmean(xs), fmean(ys)
