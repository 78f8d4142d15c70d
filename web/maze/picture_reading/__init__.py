"""Pictures of mazes, traced in a worker. Only the worker loads numpy, Pillow and shapely."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from warpmaze.errors import InputError
from warpmaze.plumbing.worker import LIBRARY_WORKERS, Overdue, Pool
from warpmaze.text.files import is_sealed, picture_format, text_of

from .result import FloorTracing, Hints, Tracing

SECONDS = 20


@dataclass(frozen=True)
class Review:
    """What a person needs to check a tracing, or to help where there is none."""

    picture: str  # A data address.
    tracing: Tracing | FloorTracing | None
    refusal: str = ""


def maze_text(data: bytes) -> tuple[str, list[str]]:
    """The text of a file that may be a picture, and the doubts about it."""
    if not picture_format(data) or is_sealed(data):
        return text_of(data), []
    tracing = trace_file(data)
    return tracing.text, tracing.doubts


def trace_file(data: bytes) -> Tracing | FloorTracing:
    if not picture_format(data):
        is_empty = not text_of(data).strip()
        raise InputError(
            f"This is no picture: the file {'is empty' if is_empty else 'holds text'}."
        )
    with _in_time():
        return LIBRARY_WORKERS.run(_trace, data, seconds=SECONDS)


def review(data: bytes, hints: Hints, pool: Pool) -> Review:
    with _in_time():
        return pool.run(_review, data, hints, seconds=SECONDS)


@contextmanager
def _in_time() -> Iterator[None]:
    try:
        yield
    except Overdue:
        raise InputError(
            f"This picture could not be read in {SECONDS} seconds. Crop it to the maze."
        ) from None


def _trace(data: bytes) -> Tracing | FloorTracing:
    from . import decoding
    from .choosing import read_picture

    return read_picture(decoding.opened(data))


def _review(data: bytes, hints: Hints) -> Review:
    from . import decoding
    from .choosing import read_picture

    picture = decoding.opened(data)
    try:
        return Review(decoding.data_address(picture), read_picture(picture, hints))
    except InputError as error:
        return Review(decoding.data_address(picture), None, error.message)
