"""Following the floor in a picture: the best survey of its inks, and the plan that it makes."""

from collections.abc import Iterator
from itertools import islice
from math import ceil
from typing import NamedTuple

import numpy as np
import shapely
from PIL import Image

from warpmaze.maze.model.plan import FloorPlan, Passage
from warpmaze.maze.picture_reading.ink import Ink, inks
from warpmaze.maze.picture_reading.regions import Array
from warpmaze.maze.picture_reading.result import FloorTracing, Hints, Point
from warpmaze.maze.text_reading.svg_plan import write_svg

from .causes import Cause, Unreadable
from .ends import find_ends
from .survey import Survey, survey
from .walls import LEVEL, find_walls, rings_of

SURE, _WORST = 0.08, 0.75  # Faults of a survey.
_SIDE = 1500  # Pixels to work with.
_INKS = 5


class Reading(NamedTuple):
    survey: Survey
    ink: Ink


def follow(picture: Image.Image, hints: Hints) -> Reading:
    """Raises Unreadable if there is no maze. With a person's hints even a poor reading is given."""
    picture = picture.reduce(ceil(max(picture.size) / _SIDE))
    first, best, causes = None, None, list[Cause]()
    for reading in _readings(picture, hints, causes):
        if not best and not causes:
            first = reading
        if not best or reading.survey.faults < best.survey.faults - 0.05:
            best = reading
        if best.survey.faults < SURE:
            break
    if best and (hints != Hints() or _is_a_maze(best.survey)):
        return best
    raise Unreadable(_cause(picture, first, causes))


def _readings(picture: Image.Image, hints: Hints, causes: list[Cause]) -> Iterator[Reading]:
    """The likeliest first. An ink that gives none adds its cause to `causes`."""
    first, is_fair, is_good = None, False, False
    for ink in islice(inks(picture), _INKS):
        first = first or ink
        if is_good:
            return  # A harsher ink might only hide its doubts.
        if is_fair and ink.is_negative_of(first):
            continue  # The walls of a maze are a maze too.
        for edged in (False, True) if _is_cut(ink) else (False,):
            try:
                found = survey(find_walls(ink.walls, hints.strokes, edged=edged))
            except Unreadable as error:
                causes.append(error.cause)
                if causes in ([Cause.LARGE], [Cause.LARGE_SQUARE]) and ink is first:
                    return
                continue
            is_fair |= found.faults < 0.3 or len(found.nodes) > 300
            is_good |= found.faults < 0.2
            yield Reading(found, ink)
            if len(found.nodes) > 1500:  # Another try would take too long.
                return
            if len(found.gaps) <= 2 and len(found.nodes) > 8:
                break


def _is_cut(ink: Ink) -> bool:
    """Whether walls run off at least three edges of the picture."""
    pixels = np.asarray(ink.walls)
    edges = pixels[:2], pixels[-2:], pixels[:, :2], pixels[:, -2:]
    return sum(bool(edge.max() > LEVEL) for edge in edges) >= 3


def _is_a_maze(found: Survey) -> bool:
    return found.faults < _WORST and found.whole > 0.25 and len(found.nodes) > 3


def _cause(picture: Image.Image, first: Reading | None, causes: list[Cause]) -> Cause:
    shades = np.asarray(picture.convert("L"))[::3, ::3]
    commonest = np.sort(np.bincount(shades.ravel() // 16, minlength=16))[-4:].sum() / shades.size
    if np.ptp(shades) < 16 or not (first or causes):
        return Cause.BLANK
    if commonest < 0.7:
        return Cause.FINE if np.median(abs(np.diff(shades.astype(int)))) > 12 else Cause.SHADED
    if not first:
        return causes[0]
    found = first.survey
    if found.walls.left_out > 0.5 or len(found.walls.islands) > 10 * len(found.parts):
        return Cause.SCRAPS
    if len(found.parts) > 3 and found.whole < 0.5:
        if len(found.gaps) > 1.5 * len(found.parts):
            return Cause.OPEN
        return Cause.WOVEN if len(found.corridors) > len(found.parts) / 2 else Cause.CELLS
    return Cause.OPEN if len(found.gaps) > 2 else Cause.PLAIN


def tracing_of(reading: Reading, hints: Hints) -> FloorTracing:
    found, (width, height) = reading.survey, reading.ink.walls.size
    start, goal = (
        seen if moved is None else _nearest(found, complex(moved[0] * width, moved[1] * height))
        for seen, moved in zip(
            find_ends(found, reading.ink.colours), (hints.start, hints.goal), strict=True
        )
    )

    def shares(places: Array | list[complex]) -> list[Point]:
        xs, ys = np.real(places) / width, np.imag(places) / height
        return [*zip(*(each.clip(0, 1).round(4).tolist() for each in (xs, ys)), strict=True)]

    ways = found.middle.ways
    return FloorTracing(
        write_svg(floor_plan(found, start, goal)),
        [shares(each.points.tolist()) for each in found.corridors],
        shares([place for node, place in found.nodes.items() if len(ways[node]) < 2]),
        shares([place for node, place in found.nodes.items() if len(ways[node]) > 2]),
        None if start is None else shares([start])[0],
        None if goal is None else shares([goal])[0],
        found.middle.corridor / width,
        shares(found.doubtful),
        found.doubts(),
    )


def _nearest(found: Survey, place: complex) -> complex:
    """A node, if one is close by, and else the nearest place on a thread."""
    node = min(found.nodes.values(), key=lambda each: abs(each - place))
    if abs(node - place) < 0.7 * found.middle.corridor:
        return node
    return min((found.middle.places[spot] for spot in found.spots), key=lambda p: abs(p - place))


def floor_plan(found: Survey, start: complex | None, goal: complex | None) -> FloorPlan:
    walls, unit = found.walls, found.middle.corridor + found.walls.thickness
    rings = rings_of(shapely.simplify(walls.shapes, min(max(0.6, unit / 40), walls.thickness / 2)))
    everything = np.concatenate([*rings, *(each.points for each in found.corridors)])
    corner = complex(everything.real.min(), everything.imag.min()) - (0.3 + 0.3j) * unit

    def scaled(places: Array | list[complex]) -> list[Point]:
        moved = ((np.asarray(places) - corner) / unit).round(2)
        return [*zip(moved.real.tolist(), moved.imag.tolist(), strict=True)]

    numbers = {node: number for number, node in enumerate(found.nodes)}
    far = complex(everything.real.max(), everything.imag.max()) + (0.3 + 0.3j) * unit
    return FloorPlan(
        *scaled([far])[0],
        scaled([*found.nodes.values()]),
        [Passage(numbers[a], numbers[b], scaled(points)) for a, b, points in found.corridors],
        solids=[scaled(ring[:-1]) for ring in rings],
        start=None if start is None else scaled([start])[0],
        goal=None if goal is None else scaled([goal])[0],
    )
