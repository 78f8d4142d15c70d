"""A line for each cell: two coordinates, and a 0 or 1 for each side.

The mms simulator's .num has `x y N E S W`, with y upward and 1 for a wall. The CSV of pyamaze has
`"(row, column)",E,W,N,S`, with 1 for an opening. A header may name any other order.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import product

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import Grid, Spot
from warpmaze.maze.text_reading.matrices.wall_bits import ORDERS, best_layout, check_neighbours
from warpmaze.maze.text_reading.request import ParsedGrid, Request
from warpmaze.maze.text_reading.thin_walls.thin import closed
from warpmaze.text.tables import TableRow

from .records import check_records, find_list, noting_ignored, whole

_SIDES = {
    word: words[0].upper()
    for words in ("n north up top u", "e east right r", "s south down bottom d", "w west left l")
    for word in words.split()
}
# From the two coordinates to a row and a column.
_AXES: tuple[Callable[[int, int], Spot], ...] = (
    lambda x, y: (-y, x),
    lambda row, column: (row, column),
    lambda x, y: (y, x),
    lambda row, column: (-row, column),
)


def read(request: Request) -> ParsedGrid | None:
    if not (body := find_list(request, 6)):
        return None
    above = [row for row in request.rows if row.line < body[0].located().line and row.text][-3:]
    header = next((row for row in reversed(above) if _order(row.text)), None)
    cells = [numbers[:2] for numbers in whole(body, 6) if {*numbers[2:]} <= {0, 1}]
    repeated = [sum(n > 1 for n in Counter(axis).values()) for axis in zip(*cells, strict=True)]
    named = request.insist or header
    if not named and (len(set(cells)) < 0.7 * len(body) or min(repeated) < 2):
        return None
    try:
        reading = _read(request, body, _order(header.text) if header else "")
    except InputError:
        if named or len(set(cells)) > 6:
            raise
        return None
    if not named and len(cells) <= 6 and len(reading.grid.gaps()) > 2:  # A small matrix, then.
        return None
    return noting_ignored(request, header or body[0].located(), body[-1], reading)


def _order(header: str) -> str:
    """The sides that it names, such as "EWNS", or nothing."""
    words = re.findall("[a-z]+", header[:200].lower())
    order = "".join(_SIDES.get(word, "") for word in words)[-4:]
    return order if order in ORDERS else ""


def _read(request: Request, body: Sequence[TableRow], order: str) -> ParsedGrid:
    check_records(body, 6)
    bits, records = _cells(body)
    _check_rectangle(request, records)
    options = []
    for axes, orders in [*product(_AXES, [[order or "NESW"]]), *[(_AXES[1], ORDERS)] * (not order)]:
        spots = {axes(*cell): cell for cell in bits}
        (top, left), (bottom, right) = min(spots), max(spots)
        rows = [[spots[y, x] for x in range(left, right + 1)] for y in range(top, bottom + 1)]
        cells = [bytes(map(bits.__getitem__, row)) for row in rows]
        options.append((layout := best_layout(cells, orders), cells, rows))
        if not layout.clashes and layout.gaps <= 2:
            break
    layout, cells, rows = min(options, key=lambda option: (option[0].clashes, option[0].gaps))
    ways = layout.ways(cells)
    check_neighbours(ways, lambda message, y, x: records[rows[y][x]].error(message))
    kind = "openings" if layout.openings else "walls"
    description = f"a list of cells with their {kind} ({', '.join(layout.order)})"
    origin = min(row for row, _ in bits), min(column for _, column in bits)
    return closed(ParsedGrid(Grid.from_rows(ways), "list", description, origin=origin), [])


def _cells(body: Sequence[TableRow]) -> tuple[dict[Spot, int], dict[Spot, TableRow]]:
    """Each cell's sides as four bits, and its record."""
    bits: dict[Spot, int] = {}
    records: dict[Spot, TableRow] = {}
    for record in body:
        one, other, *sides = map(int, record.values)
        for at, side in enumerate(sides, 2):
            if side not in (0, 1):
                raise record.error(f"A side is 0 or 1, not {side}.", record.span(at)[0])
        if (earlier := records.setdefault((one, other), record)) is not record:
            line = earlier.located().line
            raise record.error(f"The cell ({one}, {other}) was already given in line {line}.")
        bits[one, other] = sum(side << bit for bit, side in enumerate(sides))
    return bits, records


def _check_rectangle(request: Request, records: dict[Spot, TableRow]) -> None:
    axes = [Counter(axis) for axis in zip(*records, strict=True)]
    spans = [range(min(axis), max(axis) + 1) for axis in axes]
    if len(spans[0]) * len(spans[1]) == len(records):
        return request.check_cells(records[min(records)].located(), *map(len, spans))
    for cell, record in records.items():
        for axis, at in zip(axes, cell, strict=True):
            if axis[at] == 1 and len(axis) > 2 and not (axis[at - 1] or axis[at + 1]):
                raise record.error(f"The cell {cell} lies apart from all the others.")
    missing = next((a, b) for a in spans[0] for b in spans[1] if (a, b) not in records)
    before = max((cell for cell in records if cell < missing), default=min(records))
    raise records[before].error(f"The cell {missing} is missing: each cell needs a line.")
