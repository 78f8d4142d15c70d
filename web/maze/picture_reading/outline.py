"""Where in a picture the maze may be: the four corners of its rim."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice

import numpy as np
from PIL import Image, ImageDraw

from .ink import split
from .regions import Array, Regions, count_runs

Corners = Array  # Four (x, y) in pixels: top left, top right, bottom right and bottom left.

_OUTLINES = 10  # For each ink. A maze has few that differ, and other pictures have many.
_STEEPEST = 0.9  # The slope of a side.
_MOST_RUNS = 2_500_000  # With more, the regions would not fit in memory beside a plan.
_PAIRS = np.array([(a, b) for a, b in combinations(range(24), 2) if b - a > 3]).T


def outlines(ink: Image.Image, near: Corners | None = None) -> Iterator[Corners]:
    """Different outlines, the likeliest first. Given one that is `near`, only those by it."""
    seen: list[Corners] = []

    def is_new(corners: Corners) -> bool:
        if any(abs(corners - other).max() < 1 for other in seen):
            return False
        seen.append(corners)
        return near is None or abs(corners - near).max() < 0.025 * sum(size_of(near))

    fitted = (each for each in _guesses(ink, near) if each is not None)
    last = _boxes(ink) if near is None else [near]
    return chain(islice(filter(is_new, fitted), _OUTLINES), filter(is_new, last))


def _boxes(ink: Image.Image) -> Iterator[Corners]:
    """For a maze with no rim to follow: the whole picture, and the box round its ink."""
    yield _corners_of(0, 0, *ink.size)
    if box := ink.point(lambda level: level > 128).getbbox():
        yield _corners_of(*box)


def _corners_of(left: int, top: int, right: int, bottom: int) -> Corners:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def is_upright(corners: Corners) -> bool:
    return bool(abs(corners - _corners_of(*corners[0], *corners[2])).max() < 1)


def sheet_in(picture: Image.Image) -> Corners | None:
    """The corners of a sheet on a dark table, if its edge is so near the rim as to pass for it."""
    grey = picture.convert("L")
    shades = np.asarray(grey.resize((40, 40), Image.Resampling.NEAREST))
    border = np.concatenate([shades[0], shades[-1], shades[:, 0], shades[:, -1]])
    if np.median(shades[12:28, 12:28]) - np.median(border) < 60:
        return None
    level = split(shades)
    for corners in islice(outlines(grey), 4):
        dark = np.asarray(straightened(grey, corners, 0)) < level
        depth = min(dark.shape) // 12
        if depth < 8 or dark.mean() > 0.35:
            continue
        # From each edge inwards: whether paper comes first, and then a wall.
        strips = [np.rot90(dark, turn)[:depth] for turn in range(4)]
        is_past_paper = [np.logical_or.accumulate(~strip) for strip in strips]
        rimmed = [(a & b).any(0).mean() for a, b in zip(strips, is_past_paper, strict=True)]
        if min(rimmed) > 0.5 and np.mean(rimmed) > 0.7:
            return corners
    return None


def _guesses(ink: Image.Image, near: Corners | None) -> Iterator[Corners | None]:
    pixels = np.asarray(ink if near is None else within(ink, near, 1.06))
    sample = pixels.flat[:: 1 + pixels.size // 100_000 | 1]
    level = split(sample)
    strong = sample[sample > level]
    for each in level, 0.4 * level, split(strong) if len(strong) else level:
        yield _fit(pixels > each)
        yield from map(_fit, _drawings(pixels > each))


def within(ink: Image.Image, corners: Corners, scale: float) -> Image.Image:
    """Only the ink between the corners, when these are so many times as far apart."""
    kept, middle = Image.new("1", ink.size), corners.mean(0)
    ImageDraw.Draw(kept).polygon((middle + scale * (corners - middle)).ravel().tolist(), 1)
    return Image.composite(ink, Image.new("L", ink.size), kept)


def _drawings(mask: Array) -> Iterator[Array]:
    """The largest regions, without titles. Two gaps cut a maze in two, and a frame may be first."""
    if count_runs(mask) > _MOST_RUNS:
        return
    regions = Regions(mask, diagonal=True)
    sizes = regions.sizes()
    spans = sizes.min(1)
    widest = np.argsort(-spans, kind="stable")
    for frames in range(min(3, len(widest))):
        rest = widest[frames:]
        if spans[rest[0]] < 0.1 * min(mask.shape):
            return
        # Gaps at both ends of a straight corridor leave the rim beside it as a bare line.
        as_long = (abs(sizes[rest] / sizes[rest[0]] - 1) < 0.03).any(1)
        yield regions.mask(rest[as_long])
        large = int(np.sum(spans[rest] > spans[rest[0]] / 8))
        for count in dict.fromkeys([min(2, len(rest)), 1, large]):
            yield regions.mask(rest[:count])


def _fit(mask: Array) -> Corners | None:
    """The straight lines on which most of the mask's outermost pixels lie, and where they meet."""
    sides = [_side(each, far) for each in (mask, mask.T) for far in (False, True)]
    left, right, top, bottom = sides
    if not (left and right and top and bottom):
        return None
    corners = []
    for (a, b), (c, d) in (left, top), (right, top), (right, bottom), (left, bottom):
        x = (a * d + b) / (1 - a * c)  # Where x = ay + b meets y = cx + d.
        corners.append((x, c * x + d))
    found = np.array(corners)
    upright = (found[[1, 2], 0] - found[[0, 3], 0]).min() >= 3
    upright &= (found[[3, 2], 1] - found[[0, 1], 1]).min() >= 3
    return found if upright and max(size_of(found)) < 1.5 * max(mask.shape) else None


def _side(mask: Array, far: bool) -> tuple[float, float] | None:
    """The slope and offset of the left side, or the `far` one. Gaps and stubs are outvoted."""
    rows = np.flatnonzero(mask.any(1))
    if len(rows) < 3:
        return None
    rows = rows[:: 1 + len(rows) // 300]
    x = mask.shape[1] - mask[rows, ::-1].argmax(1) if far else mask[rows].argmax(1)
    if np.mean(x == np.median(x)) > 0.6:
        return 0, float(np.median(x))
    y, slack = rows + 0.5, 1 + (rows[-1] - rows[0]) / 300
    one, other = _PAIRS * len(rows) // 24
    slopes = (x[other] - x[one]) / np.maximum(y[other] - y[one], 1)
    misses = abs(x - x[one, None] - slopes[:, None] * (y - y[one, None]))
    votes = (1 - misses / (2 * slack)).clip(0).sum(1) * (abs(slopes) < _STEEPEST)
    on_it = misses[votes.argmax()] <= slack
    if on_it.sum() < 3 or not votes.any():
        return None
    slope, offset = np.polyfit(y[on_it], x[on_it], 1)
    return (slope, offset) if abs(slope) < _STEEPEST else None


def size_of(corners: Corners) -> tuple[int, int]:
    top, right, bottom, left = np.hypot(*(corners - np.roll(corners, -1, 0)).T)
    return round(max(top, bottom)), round(max(left, right))


def straightened(picture: Image.Image, corners: Corners, margin: int) -> Image.Image:
    """What lies within the corners as a rectangle, with a margin round it."""
    width, height = size_of(corners)
    box = np.array([(0, 0), (width, 0), (width, height), (0, height)])
    if np.array_equal(corners - box, [corners[0].round()] * 4):
        return picture.crop((*(corners[0] - margin), *(corners[2] + margin)))
    size, how = (width + 2 * margin, height + 2 * margin), _perspective(box + margin, corners)
    return picture.transform(size, Image.Transform.PERSPECTIVE, how, Image.Resampling.BILINEAR)


def _perspective(sources: Array, targets: Array) -> Sequence[float]:
    equations = []
    for (x, y), (u, v) in zip(sources, targets, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return [*np.linalg.lstsq(np.array(equations, float), targets.ravel())[0]]
