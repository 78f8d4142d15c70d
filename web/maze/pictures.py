"""Pictures of mazes, traced in a worker. Only the worker loads numpy and Pillow."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ..errors import InputError
from ..text.files import picture_format, text_of
from ..worker import LIBRARY_WORKERS, Overdue, Pool
from .grid import Spot

SECONDS = 20

Point = tuple[float, float]  # (x, y), as shares of the picture's width and height.
Size = tuple[int, int]  # Columns and rows, of cells or of blocks.


@dataclass(frozen=True)
class Tracing:
    text: str
    blocks: bool
    corners: list[Point]  # Of the rim, clockwise from the top left.
    xs: list[float]  # The middle of each column of the text, from 0 to 1 between the corners.
    ys: list[float]
    doubtful: list[Spot]  # Places in the text that could be wall or floor.
    doubts: list[str]


@dataclass(frozen=True)
class Review:
    """What a person needs to check a tracing, or to help where there is none."""

    picture: str  # A data address.
    tracing: Tracing | None
    refusal: str = ""


def maze_text(data: bytes) -> tuple[str, list[str]]:
    """The text of a file that may be a picture, and the doubts about it."""
    if not picture_format(data):
        return text_of(data), []
    tracing = trace_file(data)
    return tracing.text, tracing.doubts


def trace_file(data: bytes) -> Tracing:
    if not picture_format(data):
        is_empty = not text_of(data).strip()
        raise InputError(
            f"This is no picture: the file {'is empty' if is_empty else 'holds text'}."
        )
    with _in_time():
        return LIBRARY_WORKERS.run(_trace, data, seconds=SECONDS)


def review(data: bytes, corners: Sequence[Point] | None, size: Size | None, pool: Pool) -> Review:
    with _in_time():
        return pool.run(_review, data, corners, size, seconds=SECONDS)


@contextmanager
def _in_time() -> Iterator[None]:
    try:
        yield
    except Overdue:
        raise InputError(
            f"This picture could not be read in {SECONDS} seconds. Crop it to the maze."
        ) from None


def _trace(data: bytes) -> Tracing:
    from .tracing import decoding, trace

    return trace(decoding.opened(data))


def _review(data: bytes, corners: Sequence[Point] | None, size: Size | None) -> Review:
    from .tracing import decoding, trace

    picture = decoding.opened(data)
    try:
        return Review(decoding.data_address(picture), trace(picture, corners, size))
    except InputError as error:
        return Review(decoding.data_address(picture), None, error.message)
