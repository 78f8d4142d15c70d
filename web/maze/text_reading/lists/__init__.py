"""Mazes that are not drawn, but kept as lists of walls or passages."""

from collections.abc import Callable

from warpmaze.maze.text_reading.request import ParsedGrid, Request

from . import cells, matrices, pairs, passages
from .pairs import ParsedGraph
from .records import usual_width

__all__ = ["ParsedGraph", "read"]

_BY_WIDTH: dict[int, Callable[[Request], ParsedGrid | ParsedGraph | None]] = {
    2: pairs.read,
    4: passages.read,
    6: cells.read,
}


def read(request: Request) -> ParsedGrid | ParsedGraph | None:
    if any(passages.OPENING in row.text for row in request.rows):
        return passages.read_tokens(request)
    if matrices.may_be_two(request.rows) and (reading := matrices.read(request)):
        return reading
    reader = _BY_WIDTH.get(usual_width(request.rows))
    return reader(request) if reader else None
