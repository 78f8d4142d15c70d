"""From the middle lines, which branch into every corner, to the corridors that a person sees."""

import heapq
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import networkx as nx
import numpy as np
import shapely

from warpmaze.maze.picture_reading.regions import Array

from .middle import Middle
from .walls import points_of

_NEAR = 0.45  # In corridors. Junctions that are nearer than this are one.
_RING_DEPTH = 1.08  # In corridors. Half of a wide cell is about 1 deep.


class Corridor(NamedTuple):
    first: int
    last: int
    points: Array


def prune(middle: Middle, depth: float, hub: complex | None = None) -> list[float]:
    """Drop each pocket that reaches less than `depth` corridors beyond the circle of its junction.

    Branches burn from their tips, the shortest first. Gives the depths of all that were judged.
    Rings round a `hub` have wide cells, so a pocket along a ring must be deeper to count.
    """
    ways, radii, depths = middle.ways, middle.radii, []
    fires: list[tuple[float, list[int]]] = []

    def burn(reach: float, branch: list[int]) -> None:
        more = run(middle, *branch[-2:])
        heapq.heappush(fires, (reach + _length(middle, more[1:]), branch + more[2:]))

    for tip, near in ways.items():
        if len(near) == 1 and tip not in middle.porches:
            burn(radii[tip] + _length(middle, [tip, *near]), [tip, *near])
    while fires:
        reach, branch = heapq.heappop(fires)
        if len(ways[end := branch[-1]]) == 2:
            burn(reach, branch)
        elif len(ways[end]) > 2:
            unit = max(middle.corridor, 0.7 * radii[end])  # A large room has deep corners.
            depths.append((reach - radii[end]) / unit)
            is_along = _is_along_a_ring(middle.places[branch[0]], middle.places[end], hub)
            if depths[-1] < (_RING_DEPTH if is_along else depth):
                ways[end].remove(branch[-2])
                for spot in branch[:-1]:
                    del ways[spot]
    return depths


def _is_along_a_ring(one: complex, other: complex, hub: complex | None) -> bool:
    return hub is not None and abs(abs(one - hub) - abs(other - hub)) < 0.7 * abs(one - other)


def sharpness(middle: Middle) -> float:
    """The share of dead ends that run into a corner as sharp as a triangle's."""
    slopes = []
    for tip, near in middle.ways.items():
        if len(near) == 1 and tip not in middle.porches:
            branch = run(middle, tip, near[0])
            radii = np.array([middle.radii[spot] for spot in branch])
            wide = max(1, int(np.argmax(radii > 0.4 * middle.corridor)))
            slopes.append((radii[wide] - radii[0]) / (_length(middle, branch[: wide + 1]) or 1))
    return sum(0.35 < slope < 0.6 for slope in slopes) / max(len(slopes), 1)


def back_off(middle: Middle) -> None:
    """Bring each dead end back from the corner that it runs into, to the middle of its cell."""
    ways, radii = middle.ways, middle.radii
    for tip in [spot for spot, near in ways.items() if len(near) == 1]:
        if tip in middle.porches or len(ways.get(tip, ())) != 1:
            continue
        branch = run(middle, tip, ways[tip][0])
        branch = branch if len(ways[branch[-1]]) == 1 else branch[:-1]
        radius = np.array([radii[spot] for spot in branch])
        walked = _walked(np.array([middle.places[spot] for spot in branch]))
        # Out of a square corner the circle grows by 0.7 of the way, and out of a sharp one by 0.5.
        room = radius + np.minimum(radius, 0.3 * middle.corridor) - 0.55 * walked
        for spot, after in pairwise(branch[: int(room.argmax()) + 1]):
            ways[after].remove(spot)
            del ways[spot]


def run(middle: Middle, first: int, second: int) -> list[int]:
    """The spots from one through its neighbour, and on to a node or round to the first."""
    spots = [first, second]
    while len(near := middle.ways[spots[-1]]) == 2 and spots[-1] != first:
        spots.append(near[near[0] == spots[-2]])
    return spots


def corridors(middle: Middle, parts: list[list[int]]) -> tuple[dict[int, complex], list[Corridor]]:
    """The places of the nodes, and the smooth threads between them."""
    runs = [spots for part in parts for spots in _runs(middle, part)]
    places = {spot: middle.places[spot] for part in parts for spot in _nodes(middle, part)}
    groups: nx.utils.UnionFind[int] = nx.utils.UnionFind()
    kept = []
    for spots in runs:
        first, last = spots[0], spots[-1]
        is_inner = min(len(middle.ways[first]), len(middle.ways[last])) > 2
        near = max(_NEAR * middle.corridor, 0.6 * min(middle.radii[first], middle.radii[last]))
        if is_inner and _length(middle, spots) < near and groups[first] != groups[last]:
            groups.union(first, last)
        else:
            kept.append(spots)
    for group in groups.to_sets():
        centre = sum(places.pop(spot) for spot in group) / len(group)
        places[groups[min(group)]] = centre
    found = []
    for first, *between, last in kept:
        first, last = groups[first], groups[last]
        points = [places[first], *(middle.places[spot] for spot in between), places[last]]
        found.append(Corridor(first, last, _smoothed(np.array(points), middle.corridor)))
    return places, found


def _nodes(middle: Middle, part: list[int]) -> list[int]:
    return [spot for spot in part if len(middle.ways[spot]) != 2] or part[:1]


def _runs(middle: Middle, part: list[int]) -> Iterator[list[int]]:
    done = set()
    for node in _nodes(middle, part):
        for second in middle.ways[node]:
            if (node, second) not in done:
                yield (spots := run(middle, node, second))
                done.add((spots[-1], spots[-2]))


def _length(middle: Middle, spots: list[int]) -> float:
    return sum(abs(middle.places[one] - middle.places[other]) for one, other in pairwise(spots))


def _walked(points: Array) -> Array:
    return np.concatenate([[0], np.cumsum(abs(np.diff(points)))])


def _smoothed(points: Array, corridor: float) -> Array:
    """A moving average over about a corridor's width, which leaves the ends where they are."""
    walked, weights = _walked(points), np.hanning(9) / 4
    even = np.interp(np.linspace(0, walked[-1], 2 + int(7 * walked[-1] / corridor)), walked, points)
    smooth = np.convolve(np.pad(even, 4, "reflect", reflect_type="odd"), weights, "valid")
    line = shapely.linestrings(smooth.real, smooth.imag)
    return points_of(shapely.simplify(line, corridor / 40, preserve_topology=False))
