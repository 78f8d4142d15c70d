"""Where the lines of the grid lie, in a maze that has been straightened.

The ink is summed down each column, and the comb that fits these sums best gives the lines.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .regions import Array


class Axis:
    """The columns of the ink. For its rows, give it turned."""

    def __init__(self, ink: Array, margin: int, level: float) -> None:
        inside = ink[margin : len(ink) - margin : 1 + len(ink) // 1000].astype(np.float32)
        self.ink = inside.mean(0)
        self.edges = abs(np.diff(inside, prepend=0)).mean(0)
        self.outer = margin, ink.shape[1] - margin
        solid = (inside > level).mean(0)[slice(*self.outer)]
        self.inner = self.outer[0] + _rim(solid), self.outer[1] - _rim(solid[::-1])
        reach = margin // 2
        sides = (inside[:, end - reach : end + reach + 1].max(1) for end in self.outer)
        self.rim = float(np.mean([side > level / 3 for side in sides]))  # The share that is drawn.
        changes = np.flatnonzero(np.diff(inside > level, prepend=False, append=False))
        self.wall = float(np.percentile(np.diff(changes)[::2], 35)) if len(changes) else 1.0

    def thin(self, count: int | None = None) -> "Comb":
        """For walls that lie on the lines. A thick rim may lie outside, on or inside its line."""
        (a, b), (c, d), half = self.outer, self.inner, self.wall / 2
        ends = {(a + half, b - half), ((a + c) / 2, (b + d) / 2), (c - half, d + half)}
        combs = (_best(self.ink, *each, count, self.wall, 3) for each in sorted(ends))
        return max(combs, key=lambda comb: comb.fit)

    def blocks(self, count: int | None = None) -> Iterator["Comb"]:
        """For blocks that lie between the lines. Dark margins may hide the rim's outer edge."""
        first, last = self.outer
        yield _best(self.edges, first + 0.5, last + 0.5, count, 1.5, 2)._replace(
            first=first, last=last
        )
        first, last = self.inner
        inner = _best(self.edges, first + 0.5, last + 0.5, count and max(count - 2, 1), 1.5, 2)
        yield Comb(first - inner.pitch, last + inner.pitch, inner.cells + 2)
        yield Comb(*self.outer, count or self.outer[1] - self.outer[0])

    def snapped(self, comb: "Comb") -> Array:
        """The comb's lines, each moved onto the walls near it: paper bends and hands shake."""
        lines, reach = comb.lines(), max(int((comb.pitch - self.wall) / 4), 0)
        shifts = np.arange(-reach, reach + 1)
        found = _mean_round(self.ink, lines[:, None] + shifts, max(self.wall, comb.pitch / 6))
        best = (found * (1 - abs(shifts) / comb.pitch) - abs(shifts) / 9).argmax(1)
        snapped: Array = lines + shifts[best]
        return snapped


class Comb(NamedTuple):
    first: float
    last: float
    cells: int
    fit: float = 0

    @property
    def pitch(self) -> float:
        return (self.last - self.first) / self.cells

    def lines(self) -> Array:
        return np.linspace(self.first, self.last, self.cells + 1)


def _rim(solid: Array) -> int:
    """How thick it is, given how solid each column is from the outside in."""
    peak = int(solid[: 3 + len(solid) // 50].argmax())
    return peak + max(
        1, int((solid[peak : peak + len(solid) // 2 + 1] < 0.8 * solid[peak]).argmax())
    )


def _best(
    sums: Array, first: float, last: float, count: int | None, tooth: float, finest: float
) -> Comb:
    """A matched filter: with half or twice the right number of teeth, the fit is 30% less."""
    length = max(last - first, 1)
    if count:
        counts = np.array([count])
    else:
        counts = np.arange(2, max(2, min(int(length / finest), 1400)) + 1)
    which = np.repeat(np.arange(len(counts)), counts - 1)
    teeth = np.arange(len(which)) - (np.cumsum(counts - 1) - counts)[which]
    pitch = length / counts[which]
    at, width = first + teeth * pitch, np.minimum(np.maximum(pitch / 4, tooth), pitch / 2)
    excess = (_mean_round(sums, at, width) - _mean_round(sums, at, pitch)) * width
    fits = np.bincount(which, excess, len(counts)) / np.sqrt(np.maximum(counts - 1, 1))
    return Comb(first, first + length, int(counts[fits.argmax()]), float(fits.max()))


def _mean_round(values: Array, middles: Array, width: Array | float) -> Array:
    values = np.append(values.astype(float), 0)
    before = np.cumsum(values) - values

    def sum_to(ends: Array) -> Array:
        whole = (ends := ends.clip(0, len(values) - 1)).astype(int)
        total: Array = before[whole] + values[whole] * (ends - whole)
        return total

    mean: Array = (sum_to(middles + width / 2) - sum_to(middles - width / 2)) / width
    return mean
