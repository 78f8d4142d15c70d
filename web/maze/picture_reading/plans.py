"""A *plan* is one reading of a straightened maze, with a place for each character of its text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np
from PIL import Image, ImageFilter

from .ink import split
from .regions import Array, Regions, count_runs
from .result import Size
from .spacing import Axis, Comb

_ALONG = np.linspace(-0.5, 0.5, 7)  # Where a wall is sampled.
_MOST_RUNS = 4_600_000  # More would not fit in memory. The largest maze has about 4 million.


@dataclass(frozen=True)
class Plan:
    blocks: bool
    xs: Array  # The middle of each column, in pixels.
    ys: Array
    walls: Array
    doubtful: Array
    stray: float  # How much of the ink it does not explain.

    @cached_property
    def areas(self) -> Array:
        """Of the floor's separate parts."""
        return Regions(~self.walls).areas

    @property
    def gaps(self) -> int:
        """In the rim."""
        return int(np.sum(~self.walls) - np.sum(~self.walls[1:-1, 1:-1]))

    @property
    def is_framed(self) -> bool:
        """No wall touches the rim, which is then a frame or a margin."""
        return not (self.walls[[1, -2], 1:-1].any() or self.walls[1:-1, [1, -2]].any())

    @cached_property
    def faults(self) -> float:
        """How unlike a well read maze it is. A perfect one has 0."""
        walls = self.walls
        if min(walls.shape) < 5 or walls.size < 35 or walls.all() or count_runs(walls) > _MOST_RUNS:
            return np.inf
        areas = self.areas
        squares = walls[1:, 1:].astype(np.uint8) + walls[1:, :-1] + walls[:-1, 1:] + walls[:-1, :-1]
        return float(
            self.stray
            + self.is_framed * (0.1 + 20 / walls.size)
            + 6 * self.doubtful.mean()
            + 1.2 * max(self.gaps - 2, 0) / (2 * sum(walls.shape) - 4)
            + 0.8 * np.mean(squares == 0)
            + 0.8 * np.mean(squares == 4)
            + 0.5 * (1 - areas.max() / areas.sum())
            + 0.04 * np.log2(len(areas))
        )


def plans(ink: Array, margin: int, size: Size | None = None) -> Iterator[Plan]:
    level = split(ink[margin : len(ink) - margin : 3, margin : ink.shape[1] - margin : 3])
    across, down = Axis(ink, margin, level), Axis(ink.T, margin, level)
    if not size and across.rim + down.rim < 0.9:
        return
    columns, rows = size or (None, None)
    x, y = across.thin(columns), down.thin(rows)
    pairs = [(x, y)]
    if not size:  # Cells are mostly square, and one direction may have too few walls to tell.
        pairs.append((x, down.thin(max(1, round((y.last - y.first) / x.pitch)))))
        pairs.append((across.thin(max(1, round((x.last - x.first) / y.pitch))), y))
    thin = {(x.cells, y.cells): (x, y) for x, y in pairs if _are_cells(x, y, 3)}
    blocks = zip(across.blocks(columns), down.blocks(rows), strict=True)
    solid = (_of_blocks(ink, x, y) for x, y in blocks if size or _are_blocks(x, y, across.wall))
    yield from solid
    yield from (_of_thin_walls(ink, across, down, x, y) for x, y in thin.values())


def _are_cells(x: Comb, y: Comb, stretch: float) -> bool:
    return 0 < y.pitch / stretch < x.pitch < y.pitch * stretch


def _are_blocks(x: Comb, y: Comb, wall: float) -> bool:
    return _are_cells(x, y, 2) and 0.3 * wall < x.pitch < 1.5 * wall


def _of_blocks(ink: Array, x: Comb, y: Comb) -> Plan:
    xs, ys = (comb.lines()[1:] - comb.pitch / 2 for comb in (x, y))
    spread = (-0.25, 0, 0.25) if x.pitch >= 3 else (0,)
    samples = np.sort(
        [_at(ink, xs + dx * x.pitch, ys + dy * y.pitch) for dx in spread for dy in spread], axis=0
    )
    strength = samples[len(samples) // 2]
    walls, doubtful, level = _decided(strength)
    mixed = (samples[len(samples) // 4] < level) & (samples[len(samples) * 3 // 4] > level)
    lines = (_at(ink, xs + dx * x.pitch, ys + dy * y.pitch) for dx, dy in ((0.2, 0), (0, 0.2)))
    stray = float(np.mean([np.mean((each > level) != walls) for each in lines]))
    return Plan(True, xs, ys, walls, doubtful | mixed, 2 * stray)


def _of_thin_walls(ink: Array, across: Axis, down: Axis, x: Comb, y: Comb) -> Plan:
    xs, ys = across.snapped(x), down.snapped(y)
    samples = np.zeros((3, 2 * len(ys) - 1, 2 * len(xs) - 1), np.uint8)
    slots = np.zeros(samples.shape[1:], bool)
    slots[1::2, ::2] = slots[::2, 1::2] = True
    samples[:, 1::2, ::2] = _along_lines(ink, xs, ys, across.wall, down.wall)
    samples[:, ::2, 1::2] = _along_lines(ink.T, ys, xs, down.wall, across.wall).transpose(0, 2, 1)
    gain = _gain((samples.sum(0, np.uint16) // 3).astype(np.uint8))
    walls, doubtful = np.zeros_like(slots), np.zeros_like(slots)
    walls[slots], doubtful[slots], level = _decided(
        reduce(np.add, ((each[slots] * gain[slots]).clip(0, 255) for each in samples)) / 3
    )
    doubtful[slots] |= ~walls[slots] & (samples[2][slots] * gain[slots] > level)
    around = np.pad(walls, 1)
    posts = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
    walls[::2, ::2] = posts[::2, ::2]
    xs, ys = (np.interp(np.arange(2 * len(v) - 1) / 2, np.arange(len(v)), v) for v in (xs, ys))
    free = (x.pitch - across.wall) / 5, (y.pitch - down.wall) / 5
    spots = [(dx * free[0], dy * free[1]) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    inside = (_at(ink, xs[1::2] + dx, ys[1::2] + dy) for dx, dy in spots)
    stray = np.mean([np.mean(each * gain[1::2, 1::2] > level) for each in inside])
    return Plan(False, xs, ys, walls, doubtful, float(stray))


def _gain(strength: Array) -> Array:
    """What brings the walls of each neighbourhood to one strength. In a photo some are faint."""
    near = Image.fromarray(strength).filter(ImageFilter.MaxFilter(7))
    local = np.asarray(near.filter(ImageFilter.BoxBlur(2)))
    gain: Array = np.maximum(local, np.float32(0.4 * np.median(local) + 1))
    return np.divide(230, gain, out=gain)


def _along_lines(ink: Array, xs: Array, ys: Array, wall: float, crossing: float) -> Array:
    """For each upright wall, the most ink near it at some heights, from the less to the more.

    The extremes are left out: a line that crosses a passage inks a few of the heights, and a broken
    wall lacks a few.
    """
    reach = max(np.diff(xs).mean() / 5 - wall / 4, 1)
    shifts = np.linspace(-reach, reach, 2 * int(np.ceil(reach)) + 1)
    free = 0.7 * (np.diff(ys) - crossing - 1.5).clip(0)
    heights = ((ys[1:] + ys[:-1]) / 2 + _ALONG[:, None] * free).ravel()
    most = reduce(np.maximum, (_at(ink, xs + shift, heights) for shift in shifts))
    return np.sort(most.reshape(len(_ALONG), len(ys) - 1, len(xs)), axis=0)[1:4]


def _at(ink: Array, xs: Array, ys: Array) -> Array:
    rows, columns = (v.astype(int).clip(0, n - 1) for v, n in zip((ys, xs), ink.shape, strict=True))
    found: Array = ink[rows[:, None], columns]
    return found


def _decided(strength: Array) -> tuple[Array, Array, float]:
    """Which are walls, which could be either, and the level between the two kinds."""
    walls = strength > split(strength)
    if walls.all() or not walls.any():
        return walls, np.ones_like(walls), 128
    floor, wall = np.median(strength[~walls]), np.median(strength[walls])
    level, slack = floor + 0.45 * (wall - floor), 0.15 * (wall - floor) + 3
    return strength > level, (level - slack < strength) & (strength < level + slack), float(level)
