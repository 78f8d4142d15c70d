"""One reading of one ink: the maze's parts and corridors, and what speaks against them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely

from warpmaze.maze.picture_reading.regions import Array
from warpmaze.text.wording import count

from .causes import MOST_NODES, Cause, Unreadable
from .corridors import Corridor, back_off, corridors, prune, sharpness
from .middle import Middle, ink_at, middle_lines, part_of
from .walls import LEVEL, Walls, hull_of, points_of

# The least depth of a dead end, in corridors. A triangle is shallow, and the wide cells of hexagons
# and rings have alcoves.
_SHARP_DEPTH, _SQUARE_DEPTH, _DEPTH = 0.28, 0.66, 0.85
_HOLE = 0.85  # The radius of a sealed space that is no corridor, in corridors.


@dataclass(frozen=True)
class Survey:
    walls: Walls
    middle: Middle
    parts: list[list[int]]  # Their spots, the largest first.
    nodes: dict[int, complex]
    corridors: list[Corridor]
    holes: int
    close_calls: int  # Pockets that are only just a dead end, or only just none.

    @property
    def gaps(self) -> list[complex]:
        return [place for node, place in self.nodes.items() if node in self.middle.porches]

    @property
    def loops(self) -> int:
        return len(self.corridors) - len(self.nodes) + len(self.parts)

    @property
    def whole(self) -> float:
        """The share of the floor that is in the largest part."""
        return len(self.parts[0]) / sum(map(len, self.parts))

    @cached_property
    def spots(self) -> list[int]:
        return [spot for part in self.parts for spot in part if spot not in self.middle.porches]

    @cached_property
    def unevenness(self) -> float:
        """How much the corridors differ in width, as a share of the usual one."""
        low, usual, high = np.percentile([self.middle.radii[s] for s in self.spots], (15, 50, 85))
        return float((high - low) / usual)

    @cached_property
    def area(self) -> float:
        """Of all that is inside the rim."""
        corners, hull = self.middle.triangles, hull_of(self.walls.shapes)
        centres, edges = corners.mean(1), corners[:, 1:] - corners[:, :1]
        areas = abs((edges[:, 0].conjugate() * edges[:, 1]).imag) / 2
        return float(areas[shapely.contains_xy(hull, centres.real, centres.imag)].sum())

    def is_shaped(self) -> bool:
        """Whether it has a hole, or an outline that is clearly no rectangle seen at an angle."""
        hull = hull_of(self.walls.shapes)
        rim, box = points_of(hull), points_of(shapely.oriented_envelope(hull))
        corners = rim[abs(rim[:, None] - box).argmin(0)]
        area = abs((corners[:-1].conjugate() * corners[1:]).imag.sum()) / 2
        row = (self.middle.corridor + self.walls.thickness) * np.sqrt(area)  # As stubs may add.
        return self.holes > 0 or bool(abs(self.area - area) > 0.02 * area + 0.8 * row)

    @cached_property
    def doubtful(self) -> list[complex]:
        """Where a thread squeezes through a crack, or crosses ink that is nearly a wall."""
        middle, spots = self.middle, set(self.spots)
        found = [place for one, other, place in middle.necks if {one, other} <= spots]
        inner = (each.points for each in self.corridors)
        lines = [shapely.linestrings(points.real, points.imag) for points in inner]
        along = shapely.get_coordinates(shapely.segmentize(lines, 1)) @ (1, 1j)
        levels = ink_at(self.walls, along)
        is_faint = (levels > 0.65 * LEVEL) & (levels <= LEVEL)
        return _apart([*found, *along[is_faint].tolist()], middle.corridor)

    @cached_property
    def faults(self) -> float:
        """How unlike a well read maze it is. A perfect one has 0."""
        size = len(self.nodes)
        return float(
            (1 - self.whole)
            + 0.04 * np.log2(len(self.parts))
            + min(0.5, 1.5 * len(self.doubtful) / size)
            + min(0.6, 3 * max(len(self.gaps) - 2, 0) / size)
            + 0.4 * max(self.unevenness - 0.5, 0)
            + 0.5 * max(self.loops / size - 0.25, 0)
            + 0.5 * max(self.walls.left_out - 0.3, 0)
            + 0.3 * max(self.walls.thickness / self.middle.corridor - 1.2, 0)
            + 0.05 * max(8 - size, 0)
        )

    def doubts(self) -> list[str]:
        doubts = []
        if places := len(self.doubtful):
            doubts.append(f"{count(places, 'place')} could be wall or floor.")
        if (parts := len(self.parts)) > 4:
            doubts.append(
                f"It has {parts:,} sealed parts. If corridors pass over and under each other, as"
                " in a weave, the crossings were taken for walls."
            )
        elif parts > 1:
            doubts.append(
                f"It has {parts:,} sealed parts, so a passage may have been taken for a wall."
            )
        if (gaps := len(self.gaps)) > 2:
            doubts.append(f"Its rim has {gaps:,} gaps, so a part may be cut off or too faint.")
        if self.unevenness > 0.7 or self.close_calls > max(2, 0.1 * len(self.nodes)):
            doubts.append(
                "Some nooks are about as deep as they are wide, and may be dead ends or not."
            )
        if self.walls.left_out > 0.5:
            doubts.append("Most lines in the picture were left out, as no part of this maze.")
        if self.middle.corridor < 4:
            doubts.append("Its corridors are under 4 pixels wide, so a larger copy is safer.")
        if not doubts and self.faults > 0.1:
            doubts.append("It is not much like a maze, so compare it with the picture.")
        return doubts


def survey(walls: Walls) -> Survey:
    middle = middle_lines(walls)
    depths, depth = np.array(prune(middle, _SHARP_DEPTH)), _SHARP_DEPTH
    if (hub := walls.hub()) is not None:  # Its spokes make sharp corners, but no triangles.
        depths, depth = np.array(prune(middle, _DEPTH, hub)), _DEPTH
    elif sharpness(middle) < 0.55:
        depth = _SQUARE_DEPTH if walls.are_square() else _DEPTH
        depths = np.array(prune(middle, depth))
    back_off(middle)
    parts, holes = _rooms(middle, walls)
    if not parts:
        raise Unreadable(Cause.CELLS if holes > 3 else Cause.PLAIN if holes else Cause.OPEN)
    if sum(len(middle.ways[spot]) != 2 for part in parts for spot in part) > 1.2 * MOST_NODES:
        raise Unreadable(Cause.CELLS if len(parts) > MOST_NODES / 5 else walls.excess())
    nodes, found = corridors(middle, parts)
    if not found:
        raise Unreadable(Cause.CELLS if len(parts) > 3 else Cause.PLAIN)
    is_close = abs(depths / depth - 1) < 0.1
    if depth == _DEPTH:  # An alcove is half of a wide cell, and so about as deep as a narrow one.
        is_close = (depths > 0.9 * depth) & (depths < 1.35 * depth)
    close_calls = int(is_close.sum())
    return Survey(_beside(found, walls), middle, parts, nodes, found, holes, close_calls)


def _beside(found: list[Corridor], walls: Walls) -> Walls:
    """Without long lines that no corridor comes near, such as a sheet's edge in a photo."""
    points = np.concatenate([each.points for each in found])
    floor = shapely.linestrings(points.real, points.imag).convex_hull
    is_near = shapely.dwithin(floor, walls.shapes, 2 * walls.corridor)
    return replace(walls, shapes=walls.shapes[is_near]) if is_near.any() else walls


def _rooms(middle: Middle, walls: Walls) -> tuple[list[list[int]], int]:
    """The parts that are the maze's, the largest first, and how many holes there are."""
    parts, seen = [], set[int]()
    for spot in middle.ways:
        if spot not in seen:
            parts.append(part := part_of(middle.ways, spot))
            seen.update(part)
    parts.sort(key=len, reverse=True)
    letters = shapely.STRtree(shapely.convex_hull(walls.islands))
    rooms, holes = [], 0
    for part in parts:
        radii = np.array([middle.radii[spot] for spot in part]) / middle.corridor
        place = middle.places[part[0]]
        if middle.porches.intersection(part):
            is_room = part is parts[0] or _is_more_than_a_bay(middle, part, radii)
        elif radii.max() > _HOLE and _cells(middle, part, radii) < 6 * radii.max() - 3:
            is_room, holes = False, holes + 1
        else:
            is_letter = len(letters.query(shapely.Point(place.real, place.imag), "within"))
            is_room = radii.max() > 0.27 and not is_letter
        if is_room:
            rooms.append(part)
    return rooms, holes


def _is_more_than_a_bay(middle: Middle, part: list[int], radii: Array) -> bool:
    """A shaped outline has bays, which are open to the outside like a piece of the maze."""
    cells = _cells(middle, part, radii)
    tips = sum(len(middle.ways[spot]) == 1 and spot not in middle.porches for spot in part)
    return cells > 12 or (cells > 6 and tips > 1)


def _cells(middle: Middle, part: list[int], radii: Array) -> int:
    """About how many it has that are as narrow as a corridor."""
    places = np.array([middle.places[spot] for spot in part])
    return len(np.unique(np.round(places[radii < _HOLE] / middle.corridor)))


def _apart(places: list[complex], distance: float) -> list[complex]:
    """One of each cluster."""
    kept: dict[tuple[int, int], complex] = {}
    for place in places:
        x, y = int(place.real // distance), int(place.imag // distance)
        if not any((x + dx, y + dy) in kept for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            kept[x, y] = place
    return [*kept.values()]
