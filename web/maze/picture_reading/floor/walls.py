"""The walls in an ink, as polygons, without the titles, frames and letters that came with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import contourpy
import numpy as np
import shapely
from PIL import Image, ImageDraw

from warpmaze.maze.picture_reading.regions import Array, Regions, count_runs
from warpmaze.maze.picture_reading.result import ERASER, Stroke

from .causes import Cause, Unreadable

LEVEL = 96  # Of ink, from which it is wall. A hairline between two pixels has half its strength.
_NARROWEST = 2.5  # Pixels across a corridor.
_MOST_CELLS = 20_000  # Even a maze of long corridors has some 4,000 nodes by then.
_MOST_RUNS = 400_000


@dataclass(frozen=True)
class Walls:
    ink: Array
    shapes: Array  # Polygons.
    islands: Array  # Those of them that are too small to be a piece of the rim.
    badges: Array  # Letters and dots that stand on the floor. They are no walls.
    corridor: float  # A first guess at its width.
    thickness: float
    left_out: float  # The share of all outlines that is not the maze's.

    def are_square(self) -> bool:
        """Whether they mostly keep to four directions, as a square grid's do."""
        _, steps = self._sides
        return bool(abs(np.average(np.exp(4j * np.angle(steps)), weights=abs(steps))) > 0.4)

    def excess(self) -> Cause:
        """Why too many of them are refused."""
        return Cause.LARGE_SQUARE if self.are_square() else Cause.LARGE

    def hub(self) -> complex | None:
        """The centre, if the walls are rings round it and spokes."""
        centre = complex(*hull_of(self.shapes).centroid.coords[0])
        middles, steps = self._sides
        turns = np.angle(steps) - np.angle(middles - centre)
        return centre if np.average(np.cos(4 * turns), weights=abs(steps)) > 0.6 else None

    @cached_property
    def _sides(self) -> tuple[Array, Array]:
        """The middle of each straight piece of outline, and the step from end to end."""
        rough = shapely.simplify(self.shapes, max(1.5, self.corridor / 8), preserve_topology=False)
        rings = rings_of(rough) or [np.arange(2)]
        steps = np.concatenate([np.diff(ring) for ring in rings])
        return np.concatenate([ring[:-1] for ring in rings]) + steps / 2, steps

    def roundness(self) -> float:
        """Of the outline: 1 for a circle, and 0.91 for a hexagon."""
        hull = hull_of(self.shapes)
        return float(4 * np.pi * hull.area / hull.length**2)


def find_walls(ink: Image.Image, strokes: Sequence[Stroke], *, edged: bool = False) -> Walls:
    """If the maze is `edged`, the edge of the picture is its rim."""
    corridor = _corridor(np.asarray(ink) > LEVEL)
    pixels = np.asarray(_mended(ink, strokes, corridor, edged))
    found = polygons(pixels, LEVEL)
    found = found[spans(found) > 0.3 * corridor]
    shapes = _without_frames(found)
    lengths, hulls = shapely.length(shapes), shapely.length(shapely.convex_hull(shapes))
    is_main = (lengths > 0.08 * lengths.max(initial=0)) & (lengths > 1.9 * hulls)
    is_main |= lengths > 0.5 * lengths.max(initial=0)
    main, rest = shapes[is_main], shapes[~is_main]
    if not len(main) or spans(main).max() < 2.5 * corridor:
        raise Unreadable(Cause.SCRAPS)
    thickness = 2 * shapely.area(main).sum() / shapely.length(main).sum()
    if lengths.sum() > 2 * _MOST_CELLS * (corridor + thickness):
        raise Unreadable(Walls(pixels, main, rest[:0], rest[:0], corridor, thickness, 0).excess())
    rest = rest[_belong(rest, main, corridor, thickness)]
    is_badge = _are_badges(rest, corridor, thickness)
    kept, badges = np.concatenate([main, rest[~is_badge]]), rest[is_badge]
    islands = kept[spans(kept) < 3 * corridor]
    left_out = 1 - shapely.length(kept).sum() / lengths.sum()
    pixels = _without(pixels, badges)
    return Walls(pixels, kept, islands, badges, corridor, float(thickness), float(left_out))


def polygons(levels: Array, level: float) -> Array:
    """The patches that are above a level, with their holes."""
    outliner = contourpy.contour_generator(
        z=np.pad(levels, 1), fill_type="ChunkCombinedOffsetOffset"
    )
    (points,), (rings,), (patches,) = outliner.filled(level + 0.5, np.inf)  # type: ignore[misc]
    if points is None:
        return np.array([], object)
    found: Array = shapely.from_ragged_array(
        shapely.GeometryType.POLYGON, points - 0.5, (rings, patches)
    )
    return found


def spans(shapes: Array) -> Array:
    """The longer side of the box round each."""
    boxes = shapely.bounds(shapes)
    longer: Array = (boxes[:, 2:] - boxes[:, :2]).max(1)
    return longer


def points_of(shapes: Array) -> Array:
    points: Array = shapely.get_coordinates(shapes) @ (1, 1j)
    return points


def rings_of(shapes: Array) -> list[Array]:
    return [points_of(ring) for ring in shapely.get_rings(shapely.get_parts(shapes))]


def hull_of(shapes: Array) -> shapely.Polygon:
    return shapely.GeometryCollection([*shapely.convex_hull(shapes)]).convex_hull


def _corridor(mask: Array) -> float:
    """The usual distance from one long wall to the next, along the rows and the columns."""
    if not mask.any():
        raise Unreadable(Cause.BLANK)
    if count_runs(mask) > _MOST_RUNS:
        raise Unreadable(Cause.FINE)
    regions = Regions(mask, diagonal=True)
    sizes = regions.sizes().max(1)
    if len(sizes) > 20 and sizes.max() < max(mask.shape) / 6:
        raise Unreadable(Cause.SCRAPS)
    mask = regions.mask(np.flatnonzero(sizes > sizes.max() / 8))
    gaps = []
    for lines in mask[::2], mask.T[::2]:
        rows, columns = np.nonzero(lines[:, 1:] != lines[:, :-1])
        is_floor = lines[rows, columns][:-1] & (np.diff(rows) == 0)
        gaps.append(np.diff(columns)[is_floor])
    if len(lengths := np.concatenate(gaps)) < 10:
        raise Unreadable(Cause.SCRAPS)
    if (corridor := float(np.percentile(lengths, 35))) < _NARROWEST:
        raise Unreadable(Cause.FINE)
    return corridor


def _mended(
    ink: Image.Image, strokes: Sequence[Stroke], corridor: float, edged: bool
) -> Image.Image:
    pen = ImageDraw.Draw(mended := ink.copy())
    if edged:
        pen.rectangle((0, 0, ink.width - 1, ink.height - 1), outline=255)
    for stroke in strokes:
        points = [(x * ink.width, y * ink.height) for x, y in stroke.points]
        width = max(2, round(corridor * (0.15 if stroke.wall else ERASER)))
        pen.line(points, 255 * stroke.wall, width)
        for point in points:
            pen.circle(point, width / 2, 255 * stroke.wall)
    return mended


def _without(pixels: Array, shapes: Array) -> Array:
    pen = ImageDraw.Draw(ink := Image.fromarray(pixels))
    for outline in shapely.get_exterior_ring(shapely.buffer(shapely.convex_hull(shapes), 2)):
        pen.polygon([*outline.coords], 0)
    return np.asarray(ink)


def _without_frames(shapes: Array) -> Array:
    """A frame, like the edge of a sheet, lies round a longer outline and sends no wall inward."""
    lengths = shapely.length(shapes)
    is_frame = np.zeros(len(shapes), bool)
    for index in np.argsort(-spans(shapes))[:4]:
        hull = shapes[index].convex_hull
        within = shapely.contains_properly(hull, shapes)
        is_bare = lengths[index] < 2.1 * hull.length
        if is_bare and lengths[within].max(initial=0) > 0.5 * lengths[index]:
            is_frame[index] = not _is_hugged(hull, hull_of(shapes[within]), lengths[within].sum())
    kept: Array = shapes[~is_frame]
    return kept


def _is_hugged(outer: shapely.Polygon, inner: shapely.Polygon, length: float) -> bool:
    """Whether only a corridor lies between them, as in a round maze with a bare rim."""
    apart = (outer.area - inner.area) / outer.length
    is_round = 4 * np.pi * outer.area / outer.length**2 > 0.95
    return bool(is_round and apart < 3 * inner.area / length)


def _belong(shapes: Array, main: Array, corridor: float, thickness: float) -> Array:
    """Which lie among the main walls, or run along them as a loose piece of the rim does.

    Gaps cut a small maze's rim into short pieces, and what lies behind those belongs too.
    """
    hull = hull_of(main)
    is_along = shapely.contains(hull.buffer(1.7 * corridor), shapes)
    hulls, lengths = shapely.convex_hull(shapes), shapely.length(shapes)
    is_line = lengths < 1.9 * shapely.length(hulls)
    is_rim = is_along & is_line & (spans(shapes) > 2.2 * corridor)
    is_like = abs(2 * shapely.area(shapes) / lengths / thickness - 1) < 0.25  # Of the same pen.
    is_bent = is_like & (shapely.area(hulls) > 0.3 * corridor * spans(shapes))
    is_long = spans(shapes) > np.where(is_bent, 1.9, 4) * corridor
    is_rim[is_long] |= shapely.dwithin(shapely.multipolygons(main), shapes[is_long], 2 * corridor)
    hull = hull_of(np.concatenate([main, shapes[is_rim & is_bent]]))
    belong: Array = is_rim | shapely.contains(hull.buffer(0.2 * corridor), shapes)
    return belong


def _are_badges(shapes: Array, corridor: float, thickness: float) -> Array:
    """What fits in a corridor, and is too fat or too curly for a bit of wall."""
    hulls = shapely.convex_hull(shapes)
    is_fat = shapely.area(hulls) > 1.6 * (thickness + 1) * spans(shapes)
    badges: Array = is_fat & (spans(shapes) < 0.85 * corridor)
    return badges
