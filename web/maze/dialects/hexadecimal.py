"""Hex wall bits: one digit for each cell, the sum of its walls. N is 1, E 2, S 4 and W 8.

Two lines `x,y` after the digits are the start and the goal.
"""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from ...text.rows import Row
from ..grid import E, Grid, N, S, W
from .marks import GOAL, START, Sign
from .masks import number, table
from .matrix_body import find_table
from .request import ParsedGrid, Request, commonest, uneven
from .thin import closed, first_difference

_DIGITS = re.compile(r"\s*(?:[0-9A-Fa-f]+|[0-9A-Fa-f](?:[ ,\t]+[0-9A-Fa-f])+,?)")
_POINT = re.compile(r"\s*\(?(\d{1,9}), ?(\d{1,9})\)?")
_BITS = {1: N, 2: E, 4: S, 8: W}
WAYS = [sum(way for bit, way in _BITS.items() if not walls & bit) for walls in range(16)]
_WAYS_OF_DIGIT = bytes.maketrans(b"0123456789abcdefABCDEF", bytes(WAYS + WAYS[10:]))


def read(request: Request) -> ParsedGrid | None:
    runs = groupby(request.rows, lambda row: bool(_DIGITS.fullmatch(row.text)))
    body = max((list(rows) for digits, rows in runs if digits), key=_size, default=[])
    if not body:
        return None
    ways = [row.text.encode("ascii", "ignore").translate(_WAYS_OF_DIGIT, b" ,\t") for row in body]
    width = commonest(len(row) for row in reversed(ways[: len(ways) // 2 + 2]))
    # Digits also give sizes above a maze and points below it.
    while len(ways[0]) != width and len(ways[0]) < 5:
        del body[0], ways[0]
    while len(ways[-1]) != width and _POINT.fullmatch(body[-1].text):
        del body[-1], ways[-1]
    if not request.insist and not is_likely([row for row in ways if len(row) == width]):
        return None
    for row, cells in zip(body, ways, strict=True):
        if len(cells) != width:
            raise uneven(row, len(cells), width, "digit", len(row.text))
    return read_ways(request, body, ways)


def read_decimal(request: Request) -> ParsedGrid | None:
    table = find_table(request.rows)
    ways = {str(walls): way for walls, way in enumerate(WAYS)}
    values = {value for entry in table for value in entry.values}
    if len(values) < 3 or values - ways.keys() or len({len(e.values) for e in table}) > 1:
        return None
    rows = [bytes(map(ways.__getitem__, entry.values)) for entry in table]
    return read_ways(request, [entry.row for entry in table], rows) if is_likely(rows) else None


def _size(rows: list[Row]) -> int:
    return sum(len(row.text) for row in rows)


def is_likely(ways: Sequence[bytes]) -> bool:
    """Whether the rim is mostly shut, and nearly all neighbours agree on the wall between them."""
    west, east = bytes(row[0] for row in ways), bytes(row[-1] for row in ways)
    rim = _open(ways[0], N) + _open(ways[-1], S) + _open(west, W) + _open(east, E)
    if sum(rim) > max(2, len(rim) // 8) or 2 * sum(rim) > len(rim):
        return False
    pairs = [(one, other) for _, one, other in _shared_walls(ways)]
    clashes = sum((number(one) ^ number(other)).bit_count() for one, other in pairs)
    return 10 * clashes <= sum(len(one) for one, _ in pairs)


def read_ways(request: Request, body: Sequence[Row], ways: Sequence[bytes]) -> ParsedGrid:
    """The maze whose cells have these ways, one row for each of `body`."""
    width, height = len(ways[0]), len(ways)
    request.check_cells(body[0], width, height)
    for (y, side), one, other in _shared_walls(ways):
        if one != other:
            cells = [found.start() for found in re.finditer(r"\w+", body[y].text)]
            x = first_difference(one, other)
            message = f"This cell and the one {side} disagree about the wall between them."
            raise body[y].error(message, cells[x] if len(cells) == width else body[y].indent + x)
    after = [row for row in request.rows if row.line > body[-1].line and row.text][:2]
    marks, used = [], list(body)
    for role, row in zip((START, GOAL), after, strict=False):
        point = _POINT.fullmatch(row.text)
        if not point or int(point[1]) >= width or int(point[2]) >= height:
            break
        marks.append(Sign(role, row.text.strip(), (int(point[2]), int(point[1]))))
        used.append(row)
    reading = ParsedGrid(Grid.from_rows(ways), "hex", "hex wall bits (N=1, E=2, S=4, W=8)")
    return request.noting_ignored(used, closed(reading, marks))


def _open(ways: bytes, way: int) -> bytes:
    return ways.translate(table(bytes(w for w in range(16) if w & way)))


def _shared_walls(ways: Sequence[bytes]) -> list[tuple[tuple[int, str], bytes, bytes]]:
    """The inner walls of each row, as seen from its cells and from their neighbours."""
    beside = [
        ((y, "to its right"), _open(row[:-1], E), _open(row[1:], W)) for y, row in enumerate(ways)
    ]
    below = [
        ((y, "below"), _open(row, S), _open(under, N))
        for y, (row, under) in enumerate(pairwise(ways))
    ]
    return beside + below
