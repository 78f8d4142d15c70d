"""The connected regions of a mask, found by joining its horizontal runs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class Regions:
    def __init__(self, mask: Array, *, diagonal: bool = False) -> None:
        self._shape = mask.shape[0], mask.shape[1] + 2
        padded = np.pad(mask, ((0, 0), (1, 1))).ravel()
        changes = np.flatnonzero(padded[1:] != padded[:-1]) + 1
        self._starts, self._stops = changes[::2], changes[1::2]
        upper, lower = self._touching(int(diagonal))
        _, self._of_run = np.unique(_roots(len(self._starts), upper, lower), return_inverse=True)
        self.lengths = self._stops - self._starts  # Of the runs.
        self.areas = np.bincount(self._of_run, self.lengths)

    def sizes(self) -> Array:
        """Each region's width and height."""
        rows, lefts = np.divmod(self._starts, self._shape[1])
        height = self._greatest(rows + 1) + self._greatest(-rows)
        width = self._greatest(lefts + self.lengths) + self._greatest(-lefts)
        return np.column_stack([width, height])

    def mask(self, regions: Array) -> Array:
        """The mask of just these."""
        runs, changes = np.isin(self._of_run, regions), np.zeros(self._shape, bool)
        changes.flat[self._starts[runs]] = changes.flat[self._stops[runs]] = True
        return np.logical_xor.accumulate(changes, axis=1)[:, 1:-1]

    def _greatest(self, of_runs: Array) -> Array:
        greatest = np.full(len(self.areas), np.iinfo(of_runs.dtype).min)
        np.maximum.at(greatest, self._of_run, of_runs)
        return greatest

    def _touching(self, reach: int) -> tuple[Array, Array]:
        """Each pair of a run and one that it touches in the row below."""
        below = self._shape[1]
        first = np.searchsorted(self._stops, self._starts + below - reach, "right")
        counts = np.searchsorted(self._starts, self._stops + below + reach) - first
        upper = np.repeat(np.arange(len(counts)), counts)
        return upper, np.arange(len(upper)) - (np.cumsum(counts) - counts - first)[upper]


def _roots(count: int, one: Array, other: Array) -> Array:
    """Union-find, for all pairs at once."""
    root = np.arange(count)
    while (apart := root[one] != root[other]).any():
        one, other = root[one[apart]], root[other[apart]]
        root[np.maximum(one, other)] = np.minimum(one, other)
        while not np.array_equal(root, higher := root[root]):
            root = higher
    return root
