"""Wall bits: for each cell the sum of its walls or of its openings, in hex or in decimal.

Two lines `x,y` after the cells are the start and the goal.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import Grid
from warpmaze.maze.text_reading.marks import GOAL, START, Sign
from warpmaze.maze.text_reading.request import ParsedGrid, Request, commonest, size_of, uneven
from warpmaze.maze.text_reading.thin_walls.thin import closed
from warpmaze.text.rows import Row
from warpmaze.text.tables import Entry, commonest_width
from warpmaze.text.wording import quoted

from .body import find_table, without_pieces
from .wall_bits import Layout, best_layout, check_neighbours, is_likely

_DIGITS = re.compile(r"\s*(?:[0-9A-Fa-f]+|[0-9A-Fa-f](?:[ ,\t]+[0-9A-Fa-f])+,?)")
_POINT = re.compile(r"\s*\(?(\d{1,9}), ?(\d{1,9})\)?")
_HEX = bytes.maketrans(b"0123456789abcdefABCDEF", bytes([*range(16), *range(10, 16)]))
_DECIMAL = {str(value): value for value in range(16)}


def read(request: Request) -> ParsedGrid | None:
    # A matrix of blocks has few digits but 0 and 1, and should not be cut into values twice.
    text = "".join(row.text for row in request.rows)
    if not request.insist and len(text) > 2000 and not _is_varied(text):
        return None
    table = find_table(request.rows)
    return _read_decimal(request, table) or _read_hex(request, table)


def _is_varied(text: str) -> bool:
    plain = text.encode("ascii", "ignore")
    others = plain.translate(None, bytes(set(range(256)) - set(b"23456789ABCDEFabcdef")))
    return len(set(others)) > 2 and 200 * len(others) > plain.count(b"1")


def _read_hex(request: Request, table: Sequence[Entry]) -> ParsedGrid | None:
    runs = groupby(request.rows, lambda row: bool(_DIGITS.fullmatch(row.text)))
    body = max((list(rows) for digits, rows in runs if digits), key=size_of, default=[])
    if not body:
        return None
    cells = [_hex_cells(row) for row in body]
    width = commonest(len(row) for row in reversed(cells[: len(cells) // 2 + 2]))
    # Digits also give sizes above a maze and points below it.
    while len(cells[0]) != width and len(cells[0]) < 5:
        del body[0], cells[0]
    while len(cells[-1]) != width and _POINT.fullmatch(body[-1].text):
        del body[-1], cells[-1]
    others = sum(bool(row.text) for row in request.rows) - len(body)
    if others > max(4, width * len(body)) and not request.insist:
        return None  # These are a few letters beside a drawing.
    if not (layout := _layout(cells, width, request.insist)):
        return None
    sure = request.insist or (not layout.clashes and len(set(b"".join(cells))) > 3)
    if not sure and len(table) > len(body) and len(table[0].values) == width:
        return None  # These are a few rows of a matrix.
    return _read_cells(request, body, cells, layout, "hex")


def _read_decimal(request: Request, table: Sequence[Entry]) -> ParsedGrid | None:
    values = {value for entry in table for value in entry.values}
    if len(values) < 3 or len(values - _DECIMAL.keys()) > 1:
        return None
    if _is_part_of_hex(table, request.rows):
        return None
    cells = [bytes(_DECIMAL.get(value, 0) for value in entry.values) for entry in table]
    insist = request.insist and values <= _DECIMAL.keys()
    if not (layout := _layout(cells, commonest_width(table), insist)):
        return None
    for odd in values - _DECIMAL.keys():
        if any(_DIGITS.fullmatch(entry.row.text) and odd in entry.values for entry in table):
            return None
        row, x = next((e.row, e.values.index(odd)) for e in table if odd in e.values)
        name = quoted(odd) if odd.strip() else "An empty value"
        raise _error(f"{name} is no sum of wall bits, which run from 0 to 15.", row, x)
    request = replace(request, rows=without_pieces(request.rows, table))
    return _read_cells(request, [entry.row for entry in table], cells, layout, "decimal")


def _hex_cells(row: Row) -> bytes:
    return row.text.encode("ascii", "ignore").translate(_HEX, b" ,\t")


def _is_part_of_hex(table: Sequence[Entry], rows: Sequence[Row]) -> bool:
    """Whether a table of single digits is only those rows of a hex maze that have few letters."""
    if any(len(value) > 1 for entry in table for value in entry.values):
        return False
    width = commonest_width(table)
    cells = (_hex_cells(row) for row in rows if _DIGITS.fullmatch(row.text))
    return any(len(row) == width and max(row) > 9 for row in cells)


def _layout(cells: Sequence[bytes], width: int, insist: bool) -> Layout | None:
    """Judged by the rows of the usual width, so that a ragged one can be named afterwards."""
    runs = groupby(cells, lambda row: len(row) == width)
    longest = max((list(rows) for even, rows in runs if even), key=len)
    layout = best_layout(longest)
    if len(longest) < len(cells):  # Its cut edges are no rim.
        layout = layout._replace(gaps=max(0, layout.gaps - width))
        insist |= len(set(b"".join(cells))) > 7 and not layout.clashes + layout.gaps
    return layout if insist or is_likely(longest, layout) else None


def _error(message: str, row: Row, x: int) -> InputError:
    """An error at a row's value number `x`."""
    starts = [found.start() for found in re.finditer(r"[\w.+-]+", row.text)]
    return row.error(message, starts[x] if len(starts) > max(x, 1) else row.indent + x)


def _read_cells(
    request: Request, body: Sequence[Row], cells: Sequence[bytes], layout: Layout, base: str
) -> ParsedGrid:
    width, height = commonest(map(len, cells)), len(cells)
    for row, values in zip(body, cells, strict=True):
        if len(values) != width:
            unit = "digit" if base == "hex" else "value"
            raise uneven(row, len(values), width, unit, len(row.text))
    request.check_cells(body[0], width, height)
    ways = layout.ways(cells)
    check_neighbours(ways, lambda message, y, x: _error(message, body[y], x))
    after = [row for row in request.rows if row.line > body[-1].line and row.text][:2]
    marks, used = [], list(body)
    for role, row in zip((START, GOAL), after, strict=False):
        point = _POINT.fullmatch(row.text)
        if not point or int(point[1]) >= width or int(point[2]) >= height:
            break
        marks.append(Sign(role, row.text.strip(), (int(point[2]), int(point[1]))))
        used.append(row)
    kind = "bits for open sides" if layout.openings else "wall bits"
    reading = ParsedGrid(Grid.from_rows(ways), "hex", f"{base} {kind} ({layout})")
    return request.noting_ignored(used, closed(reading, marks))
