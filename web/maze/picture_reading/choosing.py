"""Which reader a picture gets: the square grid's where that fits well, and else the floor's."""

from typing import TYPE_CHECKING

from PIL import Image

from warpmaze.errors import InputError

from . import tracing
from .result import FloorTracing, Hints, Tracing

if TYPE_CHECKING:
    from .floor.survey import Survey

_GLANCE = 3  # Outlines. Nearly every clean square maze is found among the first.
_FAIR = 0.12  # The misfit of a square reading, or the faults of a survey.


def read_picture(picture: Image.Image, hints: Hints | None = None) -> Tracing | FloorTracing:
    """The maze in an upright RGB picture. Raises InputError, with the cause, if there is none."""
    hints = hints or Hints()
    if hints.corners or hints.size:
        return tracing.trace(picture, hints.corners, hints.size)
    is_free = hints == Hints()
    glance = _on_a_grid(picture, _GLANCE) if is_free else None
    if glance and glance.is_whole and glance.misfit < tracing.SURE:
        return glance
    if glance and glance.is_whole and glance.misfit < _FAIR and len(glance.text) > 1000:
        return tracing.trace(picture)  # So large a grid does not fit by chance.

    # A square maze need not wait for shapely.
    from .floor.causes import Cause, Unreadable
    from .floor.following import follow, tracing_of

    try:
        reading = follow(picture, hints)
    except Unreadable as error:
        if is_free and error.cause is not Cause.LARGE and (square := _on_a_grid(picture)):
            return square
        raise
    if is_free and (_covers(glance, reading.survey) or not _is_off_the_grid(reading.survey)):
        square = _on_a_grid(picture)
        if square and not _beats(reading.survey, square):
            return square
    return tracing_of(reading, hints)


def _on_a_grid(picture: Image.Image, tries: int | None = None) -> Tracing | None:
    try:
        return tracing.trace(picture, tries=tries)
    except InputError:
        return None


def _covers(square: Tracing | None, found: "Survey") -> bool:
    """Whether a grid has no doubt, and is more than one arm of a shaped maze."""
    if not square or square.doubts:
        return False
    a, b, c, d = (complex(*corner) for corner in square.corners)
    share = abs(((c - a).conjugate() * (d - b)).imag) / 2
    return 1.4 * share * found.walls.ink.size > found.area


def _is_off_the_grid(found: "Survey") -> bool:
    """Whether it is so plain that the long search for a grid can be spared."""
    is_fair = found.faults < _FAIR and len(found.nodes) > 8
    return is_fair and (not found.walls.are_square() or found.is_shaped())


def _beats(found: "Survey", square: Tracing) -> bool:
    """A grid that has no doubt stands. A small notch in its outline shows as gaps in its rim."""
    is_better = found.faults < square.misfit / 2 and square.misfit > _FAIR
    is_notched = not (square.is_whole or square.doubtful or found.doubts())
    return bool(square.doubts) and (is_better or is_notched)
