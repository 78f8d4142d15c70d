"""The connected regions of a mask, found by joining its horizontal runs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def count_runs(mask: Array) -> int:
    """Roughly. Its regions take some 50 bytes for each."""
    return int(np.count_nonzero(np.diff(mask))) // 2


class Regions:
    def __init__(self, mask: Array, *, diagonal: bool = False) -> None:
        self._shape = mask.shape[0], mask.shape[1] + 2
        changes = np.flatnonzero(np.diff(np.pad(mask, ((0, 0), (1, 1))).ravel())).astype(np.int32)
        changes += 1
        self._starts, self._stops = changes[::2], changes[1::2]
        root = _roots(len(self._starts), *self._touching(int(diagonal)))
        self._of_run = (np.cumsum(root == _range(len(root)), dtype=np.int32) - 1)[root]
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
        first = np.searchsorted(self._stops, self._starts + below - reach, "right").astype(np.int32)
        counts = np.searchsorted(self._starts, self._stops + below + reach).astype(np.int32) - first
        upper = np.repeat(_range(len(counts)), counts)
        first -= np.cumsum(counts, dtype=np.int32) - counts
        return upper, _range(len(upper)) + first[upper]


def _range(count: int) -> Array:
    """In 32 bits, as all else here: a fine picture has millions of runs."""
    return np.arange(count, dtype=np.int32)


def _roots(count: int, one: Array, other: Array) -> Array:
    """Union-find, for all pairs at once."""
    root = _range(count)
    while (apart := root[one] != root[other]).any():
        one, other = root[one[apart]], root[other[apart]]
        root[np.maximum(one, other)] = np.minimum(one, other)
        while not np.array_equal(root, higher := root[root]):
            root = higher
    return root
