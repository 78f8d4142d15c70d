"""The connected regions of a mask, found by joining its horizontal runs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_BATCH = 1_000_000  # Runs that are joined at once.


def count_runs(mask: Array) -> int:
    """Roughly. Its regions take some 30 bytes for each."""
    return int(np.count_nonzero(np.diff(mask))) // 2


class Regions:
    def __init__(self, mask: Array, *, diagonal: bool = False) -> None:
        self._shape = mask.shape[0], mask.shape[1] + 2
        self._starts, self._stops = _runs(mask)
        root = _range(len(self._starts))
        for first in range(0, len(root), _BATCH):
            upper, lower = self._touching(slice(first, first + _BATCH), int(diagonal))
            _join(root, upper + first, lower)
        self._of_run = (np.cumsum(root == _range(len(root)), dtype=np.int32) - 1)[root]
        self.lengths = self._stops - self._starts  # Of the runs.
        self.areas = np.zeros(self._of_run.max(initial=-1) + 1, np.int32)
        np.add.at(self.areas, self._of_run, self.lengths)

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

    def _touching(self, runs: slice, reach: int) -> tuple[Array, Array]:
        """Each pair of one of these runs and one that it touches in the row below."""
        below = self._shape[1]
        first = np.searchsorted(self._stops, self._starts[runs] + below - reach, "right")
        counts = np.searchsorted(self._starts, self._stops[runs] + below + reach) - first
        upper = np.repeat(np.arange(len(counts)), counts)
        return upper, np.arange(len(upper)) - (np.cumsum(counts) - counts - first)[upper]


def _runs(mask: Array) -> tuple[Array, Array]:
    """Where each starts and stops, counted along the rows with a blank at both ends of each."""
    padded = np.pad(mask, ((0, 0), (1, 1))).ravel()
    starts = np.flatnonzero(padded[1:] > padded[:-1]).astype(np.int32) + 1
    return starts, np.flatnonzero(padded[1:] < padded[:-1]).astype(np.int32) + 1


def _range(count: int) -> Array:
    """In 32 bits: a fine picture has millions of runs."""
    return np.arange(count, dtype=np.int32)


def _join(root: Array, one: Array, other: Array) -> None:
    """Union-find, for all pairs at once. A root is the first run of its region."""
    while (apart := root[one] != root[other]).any():
        one, other = root[one[apart]], root[other[apart]]
        root[np.maximum(one, other)] = np.minimum(one, other)
        while not np.array_equal(root, higher := root[root]):
            root[:] = higher
