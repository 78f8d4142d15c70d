"""The middle lines of the floor: the Voronoi diagram of points along the walls.

It is found from their Delaunay triangles. Each triangle is a *spot*, the centre of a circle that
touches the walls at its three corners. A side between two of them is a *door* if it is wide.
"""

from dataclasses import dataclass

import numpy as np
import shapely

from warpmaze.maze.picture_reading.regions import Array

from .causes import Cause, Unreadable
from .walls import LEVEL, Walls, points_of

_STEP = 0.22  # Between points along a wall, in corridors.
_SHUT = 1.2  # A side shorter than so many steps lies along a wall, or across a mere crack.
_WIDEST_GAP = 2.6  # In corridors. Whatever can be reached through wider doors is outside.


@dataclass
class Middle:
    corridor: float  # Its usual width.
    triangles: Array  # The corners of those that are inside a rim.
    places: list[complex]  # Of the spots.
    radii: list[float]
    ways: dict[int, list[int]]  # The neighbours of each spot that is inside the rim.
    porches: set[int]  # The spots just outside a gap.
    necks: list[tuple[int, int, complex]]  # Doors so narrow that they may be breaks in a wall.


def middle_lines(walls: Walls) -> Middle:
    step = _STEP * walls.corridor
    corners = _triangles(walls, step)
    centres = _circumcentres(corners)
    radii = abs(centres - corners[:, 0])
    one, other, left, right = _shared_sides(corners)
    is_floor = ~_is_in_wall(walls, centres)
    is_door = (abs(left - right) > _SHUT * step) & is_floor[one] & is_floor[other]
    one, other, left, right = one[is_door], other[is_door], left[is_door], right[is_door]
    widths = abs(left - right)
    sides = [((centres[spot] - left) / (right - left)).imag for spot in (one, other)]
    clearances = np.where(sides[0] * sides[1] > 0, 2 * np.minimum(radii[one], radii[other]), widths)
    is_wide = clearances > _WIDEST_GAP * walls.corridor
    is_out = _reached(int(radii.argmax()), one[is_wide], other[is_wide], len(corners))
    is_inner = ~is_out[one] & ~is_out[other]
    if is_inner.sum() < 10:
        raise Unreadable(Cause.OPEN)
    corridor = float(np.median(widths[is_inner & ~is_wide]))

    ways = _neighbours(one[is_inner], other[is_inner])
    is_neck = is_inner & (clearances < 0.36 * corridor) & (sides[0] * sides[1] <= 0)
    necks = zip(*(each[is_neck].tolist() for each in (one, other, (left + right) / 2)), strict=True)
    inside = corners[~is_out]
    middle = Middle(corridor, inside, centres.tolist(), radii.tolist(), ways, set(), [*necks])
    for side in np.flatnonzero(is_out[one] != is_out[other]).tolist():
        spot = int(other[side] if is_out[one[side]] else one[side])
        if spot in ways:
            _add_porch(middle, spot, left[side], right[side], corners[spot].mean(), walls.thickness)
    return middle


def _triangles(walls: Walls, step: float) -> Array:
    """Three corners for each. Four points far away give the outside its triangles."""
    rough = shapely.simplify(walls.shapes, max(0.7, step / 5))
    points = np.unique(points_of(shapely.segmentize(rough, step)))
    # Points on one circle could be joined in two ways, so each is nudged.
    points = points + 1e-3 * np.exp(1j * np.arange(len(points)) ** 2)
    far = points.mean() + 9 * max(walls.ink.shape) * np.array([1, 1j, -1, -1j])
    sites = np.concatenate([points, far])
    triangles = shapely.delaunay_triangles(shapely.linestrings(sites.real, sites.imag))
    return points_of(triangles).reshape(-1, 4)[:, :3]


def _circumcentres(corners: Array) -> Array:
    one, other = (corners[:, 1:] - corners[:, :1]).T
    cross = (one.conjugate() * other).imag
    cross[cross == 0] = 1e-12
    centres: Array = corners[:, 0] + (abs(one) ** 2 * other - abs(other) ** 2 * one) / (2j * cross)
    return centres


def _shared_sides(corners: Array) -> tuple[Array, Array, Array, Array]:
    """For each, its two triangles and its two ends."""
    firsts, seconds = corners.ravel(), np.roll(corners, 1, axis=1).ravel()
    order = np.argsort(middles := firsts + seconds)
    twins = np.flatnonzero(np.diff(middles[order]) == 0)
    one, other = order[twins], order[twins + 1]
    return one // 3, other // 3, firsts[one], seconds[one]


def _is_in_wall(walls: Walls, centres: Array) -> Array:
    """Only a wall that is thick enough for a door to fit in it needs this."""
    solid = shapely.multipolygons(walls.shapes)
    shapely.prepare(solid)
    is_inked: Array = ink_at(walls, centres) > LEVEL
    is_inked[is_inked] = shapely.contains_xy(solid, centres[is_inked].real, centres[is_inked].imag)
    return is_inked


def ink_at(walls: Walls, points: Array) -> Array:
    height, width = walls.ink.shape
    rows, columns = points.imag.clip(0, height - 1), points.real.clip(0, width - 1)
    is_within = (rows == points.imag) & (columns == points.real)
    levels: Array = walls.ink[rows.astype(int), columns.astype(int)] * is_within
    return levels


def _neighbours(ones: Array, others: Array) -> dict[int, list[int]]:
    ways: dict[int, list[int]] = {}
    for one, other in zip(ones.tolist(), others.tolist(), strict=True):
        ways.setdefault(one, []).append(other)
        ways.setdefault(other, []).append(one)
    return ways


def part_of(ways: dict[int, list[int]], first: int) -> list[int]:
    """The spots that can be reached from one."""
    seen, part = {first}, [first]
    for spot in part:
        for other in ways.get(spot, ()):
            if other not in seen:
                seen.add(other)
                part.append(other)
    return part


def _reached(first: int, ones: Array, others: Array, count: int) -> Array:
    is_reached = np.zeros(count, bool)
    is_reached[part_of(_neighbours(ones, others), first)] = True
    return is_reached


def _add_porch(
    middle: Middle, spot: int, left: complex, right: complex, inside: complex, thickness: float
) -> None:
    """The way out of `spot` runs square through the middle of the door from left to right."""
    door, outward = (left + right) / 2, 1j * (right - left) / abs(right - left)
    if ((door - inside) * outward.conjugate()).real < 0:
        outward = -outward
    for near in spot, *middle.ways[spot]:  # Their circles may bulge far out of the door.
        if ((middle.places[near] - door) * outward.conjugate()).real > 0:
            middle.places[near] = door
    middle.ways[spot].append(porch := len(middle.places))
    middle.ways[porch] = [spot]
    middle.places.append(complex(door + outward * (middle.corridor + thickness) * 0.4))
    middle.radii.append(abs(right - left) / 2)
    middle.porches.add(porch)
