"""The moments on the way from one frame to the next, drawn on a canvas."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from warpmaze.exports.posters.layout import GAP
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.posters.scene import Scene, Slot
from warpmaze.render.drawing import Element
from warpmaze.render.frame import Frame, unpack
from warpmaze.render.geometry import Box, Point, bounds, path, points_of

from . import motion
from .canvas import Canvas

Track = dict[str, str]  # The attributes of its element.

OVERHANG = 16  # Pixels by which a flag or a halo may stand out from its drawing.
_LENGTHS = "descendant::*/@*[contains(' x y r width height d ', concat(' ', name(), ' '))]"


class Token(NamedTuple):
    element: Element
    legs: list[motion.Leg]
    end: Point
    reach: float  # How far it extends from its point, at most.

    def point(self, share: float) -> Point:
        return motion.point_on(self.legs, share) if share < 1 else self.end


class Thread(NamedTuple):
    source: str
    target: str
    tracks: list[Track]
    olds: list[list[Point]]  # In the units of the source's drawing,
    news: list[list[Point]]  # and of the target's.


class Transition:
    """A view is painted once, and after that only its tokens move, unless it pans."""

    def __init__(self, poster: Poster, canvas: Canvas, old: Frame, new: Frame) -> None:
        self._poster, self._canvas, self._old, self._new = poster, canvas, old, new
        self._views: dict[str, _PaintedView] = {}
        self._threads = [*_threads(poster.slots, new)]
        if room := poster.caption_room:
            canvas.draw("caption", poster.caption(new), room._replace(x=0, width=poster.box.width))

    def draw(self, share: float) -> None:
        """At a `share` of 1 the new frame has arrived."""
        poster, old, new = self._poster, self._old, self._new
        flying = bool(new.flights) and share < 1
        pan = motion.ease(share, 0, 0.5 if new.flights else 1)
        for slot in poster.slots:
            scene, view = slot.scene(old).towards(slot.scene(new), pan), self._views.get(slot.name)
            if not view or (view.scene.origin, view.flying) != (scene.origin, flying):
                view = self._views[slot.name] = _PaintedView(poster, scene, old, new, flying)
            changed = view.move_tokens(motion.ease(share))
            self._canvas.draw(slot.name, view.layer, view.box(), changed)
        if flying and (aloft := [*self._aloft(share)]):
            layer = etree.Element("g", {"class": "poster flying"})
            layer.extend(etree.Element("path", look, d=path(shape)) for look, shape, _ in aloft)
            points = (point for _, shape, _ in aloft for point in shape)
            box = bounds(points, max(width for *_, width in aloft) / 2 + 1)
            self._canvas.draw("threads", poster.styled(layer), box)
        else:
            self._canvas.erase("threads")

    def _aloft(self, share: float) -> Iterator[tuple[dict[str, str], list[Point], float]]:
        """The look, shape and width of each track that is on its way to another view."""
        for index, (source, target, tracks, olds, news) in enumerate(self._threads):
            start, end = self._views[source].scene, self._views[target].scene
            olds = [[*map(start.on_poster, line)] for line in olds]
            news = [[*map(end.on_poster, line)] for line in news]
            widths = max(7 * start.scale, 2.5), max(7 * end.scale, 2.5)
            own_share = motion.turn(share, index, len(self._threads))
            shapes, width = motion.aloft(olds, news, widths, own_share)
            for track, shape in zip(tracks, shapes, strict=True):
                look = {"class": track.get("class", ""), "stroke-width": f"{width:.1f}"}
                if "plain" in track.get("data-mark", "").split():
                    look["data-mark"] = "aloft"
                yield look, shape, width


class _PaintedView:
    def __init__(self, poster: Poster, scene: Scene, old: Frame, new: Frame, flying: bool) -> None:
        self.layer = poster.view(scene, new, flying)
        self.scene, self.flying, self._pixel = scene, flying, poster.pixel
        self._tokens = [*self._moving(old, new)]
        self._points: list[Point] | None = None
        dots = [dot for token in self._tokens for dot in token.element.iterfind("circle")]
        moving = [_geometry(dot) for dot in dots]
        poster.styled(self.layer)  # This may perch a dot on the rim of a node.
        self._dots = [*zip(dots, moving, map(_geometry, dots), strict=True)]

    def box(self) -> Box:
        """As much of its cell as it can draw on."""
        scene, (x, y, width, height) = self.scene, self.scene.slot.cell
        cell = Box(x - GAP / 2, y, width + GAP, height)
        whole, detail = scene.slot.drawing.box, scene.slot.drawing.detail
        if detail and not detail.is_named(scene.scale / self._pixel):
            return cell  # Labels stand aside wherever there is room.
        corners = map(scene.on_poster, (whole[:2], (whole.right, whole.bottom)))
        box = bounds(corners, OVERHANG * self._pixel)
        left, top = max(box.x, cell.x), max(box.y, cell.y)
        return Box(left, top, min(box.right, cell.right) - left, min(box.bottom, cell.bottom) - top)

    def move_tokens(self, share: float) -> Box | None:
        """Gives the part of the poster that this changes, unless they are first placed now."""
        before, self._points = self._points, [token.point(share) for token in self._tokens]
        for token, (x, y) in zip(self._tokens, self._points, strict=True):
            token.element.set("transform", f"translate({x:.1f} {y:.1f})")
        for dot, moving, arrived in self._dots:
            dot.attrib.update(moving if share < 1 else arrived)
        if not before:
            return None
        reach = max(token.reach for token in self._tokens) * self.scene.scale
        return bounds(map(self.scene.on_poster, before + self._points), reach)

    def _moving(self, old: Frame, new: Frame) -> Iterator[Token]:
        drawing = self.scene.slot.drawing
        growth = drawing.detail.growth(self.scene.scale / self._pixel) if drawing.detail else 1
        for token in self.layer.iterfind(".//*[@data-token]"):
            name = token.get("data-token", "")
            start, end = (drawing.point_of(name, frame) for frame in (old, new))
            via = motion.to_middles(new.via, drawing.middles) if name == "walker" else []
            if end and (start not in (None, end) or via):
                tracks = _tracks(self.scene.slot, new) if via else {}
                lines = {key: points_of(tracks[key]["d"]) for key, *_ in via if key in tracks}
                legs = motion.way(via, lines.get, start or end, end, drawing.ceiling, drawing.jumps)
                lengths = re.findall(r"[0-9.]+", " ".join(token.xpath(_LENGTHS)))
                yield Token(token, legs, end, (max(map(float, lengths), default=0) + 16) * growth)


def _geometry(circle: Element) -> dict[str, str]:
    return {name: circle.get(name, "0") for name in ("cx", "cy", "r")}


def _tracks(slot: Slot, frame: Frame) -> dict[str, Track]:
    """All of them, also those that a close-up leaves out."""
    found = slot.drawing.painted(frame).iterfind(".//*[@data-track]")
    return {track.attrib["data-track"]: dict(track.attrib) for track in found}


def _threads(slots: list[Slot], frame: Frame) -> Iterator[Thread]:
    named = {slot.name: slot for slot in slots}
    # Many threads at once would land outside a close-up, so they fly to and from its overview.
    overviews = {slot.name: after for slot, after in pairwise(slots) if slot.drawing.overview}
    for keys, *ends in frame.flights:
        if not named.keys() >= {*ends}:
            continue
        parts = [*unpack([keys])]
        source, target = ((named | overviews if parts[1:] else named)[name] for name in ends)
        landing, of_part = _tracks(target, frame), defaultdict(list)
        for key, track in _tracks(source, frame).items():
            for part in track.get("data-part", "").split() if key in landing else ():
                of_part[part].append(track)
        for thread in filter(None, motion.thinned([of_part[part] for part in parts])):
            pairs = [
                motion.paired(points_of(track["d"]), points_of(landing[track["data-track"]]["d"]))
                for track in thread
            ]
            olds, news = [old for old, _ in pairs], [new for _, new in pairs]
            yield Thread(source.name, target.name, thread, olds, news)
