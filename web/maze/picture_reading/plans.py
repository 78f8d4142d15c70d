"""A *plan* is one reading of a straightened maze, with a place for each character of its text."""

from collections.abc import Callable, Iterator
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
    rimless: bool = False  # The picture has no rim, and so one was put round it.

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
        areas, inner = self.areas, walls[1:-1, 1:-1] if self.rimless else walls
        squares = inner[1:, 1:].astype(np.uint8) + inner[1:, :-1] + inner[:-1, 1:] + inner[:-1, :-1]
        return float(
            self.stray
            + self.is_framed * (0.1 + 20 / walls.size)
            + 0.07 * self.rimless
            + 6 * self.doubtful.mean()
            + 1.2 * max(self.gaps - 2, 0) / (2 * sum(walls.shape) - 4)
            + 0.8 * np.mean(squares == 0)
            + 0.8 * np.mean(squares == 4)
            + 0.5 * (1 - areas.max() / areas.sum())
            + 0.04 * np.log2(len(areas))
        )


def plans(ink: Array, margin: int, size: Size | None, is_upright: bool) -> Iterator[Plan]:
    level = split(ink[margin : len(ink) - margin : 3, margin : ink.shape[1] - margin : 3])
    across, down = Axis(ink, margin, level), Axis(ink.T, margin, level)
    if size or across.rim + down.rim >= 0.9:
        yield from _with_rim(ink, across, down, size)
    if is_upright and 0 < across.rim + down.rim < 1.6:
        yield from _without_rim(ink, across, down, size)


def _without_rim(ink: Array, across: Axis, down: Axis, size: Size | None) -> Iterator[Plan]:
    """Only crisp blocks will do, since nothing else says that this is a maze."""
    columns, rows = (max(count - 2, 1) for count in size) if size else (None, None)
    x, y = next(across.blocks(columns)), next(down.blocks(rows))
    if not (_are_cells(x, y, 1.1) and _are_blocks(x, y, across.wall)):
        return
    bare = _of_blocks(ink, x, y)
    touched = sum(np.rot90(bare.walls, turn)[0].any() for turn in range(4))
    if touched > 2 and bare.stray < 0.02 and 0.15 < bare.walls.mean() < 0.65:
        xs, ys = (np.pad(v, 1, "reflect", reflect_type="odd") for v in (bare.xs, bare.ys))
        walls = np.pad(bare.walls, 1, constant_values=True)
        yield Plan(True, xs, ys, walls, np.pad(bare.doubtful, 1), bare.stray, rimless=True)


def _with_rim(ink: Array, across: Axis, down: Axis, size: Size | None) -> Iterator[Plan]:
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
    bare = _without_border(ink, across.outer[0])
    yield from (_of_thin_walls(bare, across, down, x, y) for x, y in thin.values())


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
    _strengthen_rim(samples)
    strength = samples[len(samples) // 2]
    walls, doubtful, level = _decided(strength)
    mixed = (samples[len(samples) // 4] < level) & (samples[len(samples) * 3 // 4] > level)
    beside = np.array([_at(ink, xs + x.pitch / 5, ys), _at(ink, xs, ys + y.pitch / 5)])
    _strengthen_rim(beside)
    stray = float(np.mean((beside > level) != walls))
    return Plan(True, xs, ys, walls, doubtful | mixed, 2 * stray)


def _strengthen_rim(samples: Array) -> None:
    """A rim of one shade of grey counts as much as the black blocks in it."""
    inner = samples[0, 1:-1, 1:-1]
    if min(inner.shape) < 3:
        return
    rim = np.pad(np.zeros(inner.shape, bool), 1, constant_values=True)
    shade, (floor, wall) = np.median(samples[0][rim]), np.percentile(inner, [10, 95])
    if 0.15 * (wall - floor) < shade - floor < 0.75 * (wall - floor):
        is_grey = rim & (abs(samples - np.float32(shade)) < 12)
        if is_grey[0].sum() > 0.8 * rim.sum():
            samples[is_grey] = wall


def _without_border(ink: Array, margin: int) -> Array:
    """If ink lies all round the rim, it is a border, which closes no gap."""
    sides = [np.rot90(ink, turn)[max(margin - 3, 0), margin:-margin] for turn in range(4)]
    if not all(np.mean(side > 50) > 0.95 for side in sides):
        return ink
    return np.pad(ink[margin:-margin, margin:-margin], margin)


def _of_thin_walls(ink: Array, across: Axis, down: Axis, x: Comb, y: Comb) -> Plan:
    xs, ys = across.snapped(x), down.snapped(y)
    slots = np.zeros((2 * len(ys) - 1, 2 * len(xs) - 1), bool)
    slots[1::2, ::2] = slots[::2, 1::2] = True

    def sampled(how: Callable[[Array, Array, Array, float, float], Array]) -> Array:
        upright = how(ink, xs, ys, across.wall, down.wall)
        found = np.zeros((len(upright), *slots.shape), np.uint8)
        found[:, 1::2, ::2] = upright
        found[:, ::2, 1::2] = how(ink.T, ys, xs, down.wall, across.wall).transpose(0, 2, 1)
        return found

    samples = sampled(_along_lines)
    gain = _gain((samples.sum(0, np.uint16) // 3).astype(np.uint8))
    walls, doubtful = np.zeros_like(slots), np.zeros_like(slots)
    walls[slots], doubtful[slots], level = _decided(
        reduce(np.add, ((each[slots] * gain[slots]).clip(0, 255) for each in samples)) / 3
    )
    doubtful[slots] |= ~walls[slots] & (samples[2][slots] * gain[slots] > level)

    all_xs, all_ys = (np.interp(np.arange(2 * len(v) - 1) / 2, range(len(v)), v) for v in (xs, ys))
    free = (x.pitch - across.wall) / 5, (y.pitch - down.wall) / 5
    spots = [(dx * free[0], dy * free[1]) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    inside = (_at(ink, all_xs[1::2] + dx, all_ys[1::2] + dy) for dx, dy in spots)
    inked = sum((each * gain[1::2, 1::2] > level for each in inside), np.zeros(1, np.uint8))
    stray = inked.mean() / len(spots)
    if x.pitch >= 12 and 0 < np.count_nonzero(inked) <= min(6, inked.size / 8):
        # A few cells hold a badge or a letter, which may reach a line but not both of its posts.
        marked = np.zeros_like(slots)
        marked[1::2, 1::2] = inked > 0
        false = _beside(marked) & (sampled(_by_posts)[0] * gain < level / 2)
        walls, doubtful, stray = walls & ~false, doubtful & ~false, stray / 3
    walls[::2, ::2] = _beside(walls)[::2, ::2]
    return Plan(False, all_xs, all_ys, walls, doubtful, float(stray))


def _beside(places: Array) -> Array:
    around = np.pad(places, 1)
    found: Array = around[:-2, 1:-1] | around[2:, 1:-1] | around[1:-1, :-2] | around[1:-1, 2:]
    return found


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
    reach = np.diff(xs).mean() / 5 - wall / 4
    return np.sort(_near_lines(ink, xs, ys, reach, crossing, 0.7 * _ALONG), axis=0)[1:4]


def _by_posts(ink: Array, xs: Array, ys: Array, wall: float, crossing: float) -> Array:
    """For each upright wall, the ink at its fainter end."""
    reach = np.diff(xs).mean() / 10 - wall / 4
    ends = _near_lines(ink, xs, ys, reach, crossing, np.array([-0.46, -0.38, 0.38, 0.46]))
    return np.asarray(np.minimum(ends[:2].max(0), ends[2:].max(0))[None])


def _near_lines(
    ink: Array, xs: Array, ys: Array, reach: float, crossing: float, along: Array
) -> Array:
    """The most ink within `reach` of each upright wall, at these shares of its free length."""
    reach = max(reach, 1)
    shifts = np.linspace(-reach, reach, 2 * int(np.ceil(reach)) + 1)
    free = (np.diff(ys) - crossing - 1.5).clip(0)
    heights = ((ys[1:] + ys[:-1]) / 2 + along[:, None] * free).ravel()
    most = reduce(np.maximum, (_at(ink, xs + shift, heights) for shift in shifts))
    return most.reshape(len(along), len(ys) - 1, len(xs))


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
