"""Coloured marks in a maze, as its start and goal."""

from dataclasses import replace
from itertools import product

import numpy as np
from PIL import Image

from warpmaze.maze.model.grid import Spot

from .plans import Plan
from .regions import Array, Regions

_HUES = 6
_VIVID, _DULL = 60, 22  # How far from the colours of wall and floor a mark is, out of 255.
_MOST_VIVID = 1_000_000  # Pixels. With more, two marks cannot be told from the rest.


def find_marks(colours: Image.Image, plan: Plan) -> list[Spot]:
    """Places in the plan: a start and a goal, or none. A drawn way is no mark."""
    if plan.walls.all() or not plan.walls.any():
        return []
    spots = _marks(colours, plan, _VIVID)
    if len(spots) < 2:  # In a photo, a dark green is nearly black.
        dull = _marks(colours, plan, _DULL)
        if len(dull) == 2 and set(spots) <= set(dull):
            pixels = np.asarray(colours.convert("RGB"))
            spots = [spot for spot in dull if _is_blot(pixels, plan, spot, 0.2)]
    return spots if len(spots) == 2 else []


def with_hidden_walls(colours: Image.Image, plan: Plan, marks: list[Spot]) -> Plan:
    """A filled cell may be painted over its walls. The rim goes on beneath it, and others may."""
    if plan.blocks or not marks:
        return plan
    pixels = np.asarray(colours.convert("RGB"))
    walls, doubtful = plan.walls.copy(), plan.doubtful.copy()
    for (row, column), (down, right) in product(marks, [(-1, 0), (1, 0), (0, -1), (0, 1)]):
        side = row + down, column + right
        along = np.linspace(-0.7, 0.7, 5)
        fill = _colours_at(pixels, plan, row + 0.6 * along, column + 0.6 * along)
        line = _colours_at(pixels, plan, side[0] + along * right, side[1] + along * down)
        if plan.walls[side] or not _is_blot(pixels, plan, (row, column), 0.5):
            continue
        if abs(line - np.median(fill, axis=0)).max() > _VIVID:
            continue
        closed = walls.copy()
        closed[side] = True
        if side[0] in (0, len(walls) - 1) or side[1] in (0, walls.shape[1] - 1):
            walls, doubtful[side] = closed, False
        else:  # With a wall there, could one still get everywhere?
            doubtful[side] |= len(Regions(~closed).areas) == len(Regions(~walls).areas)
    return replace(plan, walls=walls, doubtful=doubtful)


def _colours_at(pixels: Array, plan: Plan, rows: Array, columns: Array) -> Array:
    """At places of the plan, which need not be whole."""
    ys, xs = (np.interp(at, range(len(v)), v) for at, v in ((rows, plan.ys), (columns, plan.xs)))
    return np.asarray(pixels[_index(ys, len(pixels)), _index(xs, pixels.shape[1])], float)


def _is_blot(pixels: Array, plan: Plan, spot: Spot, reach: float) -> bool:
    """Whether all within `reach` is far from the paper's colour, as no stain or line is."""
    corners = spot + reach * np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
    return bool(_colours_at(pixels, plan, *corners.T).max(1).min() > _VIVID)


def _marks(colours: Image.Image, plan: Plan, least: int) -> list[Spot]:
    pitch = float(np.diff(plan.xs).mean())
    step = max(1, int(pitch / 4))
    pixels = np.asarray(colours.convert("RGB").reduce(step))
    xs, ys = plan.xs / step, plan.ys / step
    middles = (
        pixels[_index(ys, len(pixels))[:, None], _index(xs, pixels.shape[1]), channel]
        for channel in range(3)
    )
    drawn = np.pad(plan.walls[1:-1, 1:-1], 1) if plan.rimless else plan.walls
    floor, wall = np.transpose(
        [(np.median(each[~plan.walls]), np.median(each[drawn])) for each in middles]
    )
    way = (wall - floor) / max(float(np.linalg.norm(wall - floor)), 1)
    is_vivid = np.array([_is_vivid(row - floor, way, least) for row in pixels])
    if is_vivid.sum() > _MOST_VIVID:
        return []
    vivid = np.argwhere(is_vivid)
    hues = _hue(pixels[is_vivid].astype(np.float32))
    rows, columns = (
        _place(v + 0.5, at, plan.blocks) for v, at in zip(vivid.T, (ys, xs), strict=True)
    )
    inside = (rows >= 0) & (columns >= 0)
    barred = plan.walls
    if plan.blocks:  # The page's own colour may fringe a gap in the rim.
        barred = ~is_vivid[_index(ys, len(pixels))[:, None], _index(xs, pixels.shape[1])]
        barred[1:-1, 1:-1] = False
        barred |= plan.walls
    inside &= ~barred[rows, columns]
    found: list[tuple[bool, Spot]] = []
    greens = (2,) if least == _VIVID else (2, 3)
    for hue in range(_HUES):
        weight = np.zeros(plan.walls.shape, np.uint16)
        np.add.at(weight, (rows[inside & (hues == hue)], columns[inside & (hues == hue)]), 1)
        found += [(hue not in greens, spot) for spot in _blobs(weight, 1 if plan.blocks else 2)]
    return [*dict.fromkeys(spot for _, spot in sorted(found))]  # Green starts.


def _is_vivid(tints: Array, way: Array, least: int) -> Array:
    """Whether each is far from the `way` between the colours of floor and wall."""
    far: Array = (tints**2).sum(1) - (tints @ way) ** 2 > least**2
    return far


def _index(places: Array, length: int) -> Array:
    return places.astype(int).clip(0, length - 1)


def _hue(darkness: Array) -> Array:
    """From 0, red, through 2, green, and 4, blue."""
    red, green, blue = -darkness.T
    turn = np.arctan2(np.sqrt(3) * (green - blue), 2 * red - green - blue) / (2 * np.pi)
    hue: Array = np.round(turn * _HUES).astype(int) % _HUES
    return hue


def _place(pixels: Array, middles: Array, blocks: bool) -> Array:
    """The block or the cell that each lies in, or -1."""
    if blocks:
        half = (middles[1] - middles[0]) / 2
        return np.where(
            pixels < middles[-1] + half, np.searchsorted(middles - half, pixels) - 1, -1
        )
    return np.where(pixels < middles[-1], 2 * np.searchsorted(middles[::2], pixels) - 1, -1)


def _largest(cells: Array) -> int:
    """How many cells a mark may touch. One that fills a cell spills a little into all round it."""
    return 9 if np.count_nonzero(cells > cells.max() / 2) <= 2 else 4


def _blobs(weight: Array, stride: int) -> list[Spot]:
    """The middle of each small patch. There are none in a colour that also draws a way."""
    cells = weight[stride - 1 :: stride, stride - 1 :: stride]
    regions = Regions(cells > 0, diagonal=True)
    if len(regions.areas) > 2 or regions.areas.max(initial=0) > _largest(cells):
        return []
    patches = (cells * regions.mask(np.array([each])) for each in range(len(regions.areas)))
    spots = (divmod(int(patch.argmax()), cells.shape[1]) for patch in patches)
    return [(row * stride + stride - 1, column * stride + stride - 1) for row, column in spots]
