"""Coloured marks in a maze, as its start and goal."""

import numpy as np
from PIL import Image

from warpmaze.maze.model.grid import Spot

from .plans import Plan
from .regions import Array, Regions

_HUES = 6
_VIVID = 60  # How far from the colours of wall and floor a mark is, out of 255.
_MOST_VIVID = 1_000_000  # Pixels. With more, two marks cannot be told from the rest.


def find_marks(colours: Image.Image, plan: Plan) -> list[Spot]:
    """Places in the plan: a start and a goal, or none. A drawn way is no mark."""
    if plan.walls.all() or not plan.walls.any():
        return []
    pitch = float(np.diff(plan.xs).mean())
    step = max(1, int(pitch / 4))
    pixels = np.asarray(colours.convert("RGB").reduce(step))
    xs, ys = plan.xs / step, plan.ys / step
    middles = (
        pixels[_index(ys, len(pixels))[:, None], _index(xs, pixels.shape[1]), channel]
        for channel in range(3)
    )
    floor, wall = np.transpose(
        [(np.median(each[~plan.walls]), np.median(each[plan.walls])) for each in middles]
    )
    way = (wall - floor) / max(float(np.linalg.norm(wall - floor)), 1)
    is_vivid = np.array([_is_vivid(row - floor, way) for row in pixels])
    if is_vivid.sum() > _MOST_VIVID:
        return []
    vivid = np.argwhere(is_vivid)
    hues = _hue(pixels[is_vivid].astype(np.float32))
    rows, columns = (
        _place(v + 0.5, at, plan.blocks) for v, at in zip(vivid.T, (ys, xs), strict=True)
    )
    inside = (rows >= 0) & (columns >= 0)
    inside &= ~plan.walls[rows, columns]
    found: list[tuple[bool, Spot]] = []
    for hue in range(_HUES):
        weight = np.zeros(plan.walls.shape, np.uint16)
        np.add.at(weight, (rows[inside & (hues == hue)], columns[inside & (hues == hue)]), 1)
        found += [(hue != 2, spot) for spot in _blobs(weight, 1 if plan.blocks else 2)]
    spots = [*dict.fromkeys(spot for _, spot in sorted(found))]  # Green starts.
    return spots if len(spots) == 2 else []


def _is_vivid(tints: Array, way: Array) -> Array:
    """Whether each is far from the `way` between the colours of floor and wall."""
    far: Array = (tints**2).sum(1) - (tints @ way) ** 2 > _VIVID**2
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


def _blobs(weight: Array, stride: int) -> list[Spot]:
    """The middle of each small patch. There are none in a colour that also draws a way."""
    cells = weight[stride - 1 :: stride, stride - 1 :: stride]
    regions = Regions(cells > 0, diagonal=True)
    if len(regions.areas) > 2 or regions.areas.max(initial=0) > 4:
        return []
    patches = (cells * regions.mask(np.array([each])) for each in range(len(regions.areas)))
    spots = (divmod(int(patch.argmax()), cells.shape[1]) for patch in patches)
    return [(row * stride + stride - 1, column * stride + stride - 1) for row, column in spots]
