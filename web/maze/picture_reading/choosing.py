"""Which reader a picture gets: the square grid's where that fits well, and else the floor's."""

from contextlib import suppress
from functools import cache

import numpy as np
from PIL import Image

from warpmaze.errors import InputError

from . import tracing
from .result import FloorTracing, Hints, Tracing

_SQUARE = 0.5  # The least squareness of the walls of a maze on a square grid.
_POOR = 0.12  # A square reading's misfit.


def read_picture(picture: Image.Image, hints: Hints | None = None) -> Tracing | FloorTracing:
    """The maze in an upright RGB picture. Raises InputError, with the cause, if there is none."""
    hints = hints or Hints()
    if hints.corners or hints.size:
        return tracing.trace(picture, hints.corners, hints.size)

    @cache
    def on_a_grid() -> Tracing | None:
        with suppress(InputError):
            return tracing.trace(picture)
        return None

    is_free = hints == Hints()
    if is_free and _looks_square(picture) and (square := on_a_grid()) and not square.doubts:
        return square
    from .floor.following import SURE, follow, tracing_of

    try:
        reading = follow(picture, hints)
    except InputError:
        if is_free and (square := on_a_grid()):
            return square
        raise
    found = reading.survey
    is_slanted = found.walls.alignment(4) < _SQUARE
    if is_free and not (is_slanted and found.faults < 2 * SURE) and (square := on_a_grid()):
        is_better = found.faults < square.misfit and square.misfit > _POOR
        is_shaped = found.is_shaped() and found.faults < 3 * SURE
        if not square.doubts or not (is_better or is_shaped):
            return square
    return tracing_of(reading, hints)


def _looks_square(picture: Image.Image) -> bool:
    """Whether its edges mostly run in two directions at right angles. This only saves time."""
    shades = np.asarray(picture.reduce(1 + max(picture.size) // 700).convert("L"), np.float32)
    if min(shades.shape) < 100:
        return True
    down, across = shades[2:] - shades[:-2], shades[:, 2:] - shades[:, :-2]
    slopes = 3 * (across[2:] + across[:-2]) + 10 * across[1:-1]
    slopes = slopes + 1j * (3 * (down[:, 2:] + down[:, :-2]) + 10 * down[:, 1:-1])
    slopes = slopes[abs(slopes) > 200]
    return bool(abs(np.sum(slopes**4 / abs(slopes) ** 2)) >= 0.2 * np.sum(abs(slopes) ** 2))
