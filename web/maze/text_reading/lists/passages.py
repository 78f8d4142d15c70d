"""Passages as pairs of cells, such as `(0,0) <--> (0,1)`, bare or among maze-dataset's tokens."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from warpmaze.maze.model.grid import Spot
from warpmaze.maze.text_reading.edges import grid_of, side_between
from warpmaze.maze.text_reading.marks import GOAL, START, Sign, with_ends
from warpmaze.maze.text_reading.request import ParsedGrid, Request
from warpmaze.text.tables import Source, TableRow, blank

from .records import SYNTAX, check_records, find_list, has_two_cells, noting_ignored, whole

Passage = tuple[Spot, Spot]

OPENING = "<ADJLIST_START>"
_WALL = "<XX>"
_ENDS = {START: "ORIGIN", GOAL: "TARGET"}


def read(request: Request) -> ParsedGrid | None:
    if not (body := find_list(request, 4)):
        return None
    pairs = [((a, b), (c, d)) for a, b, c, d in whole(body, 4)]
    steps = [frozenset(pair) for pair in pairs if side_between(*pair) is not None]
    # A small matrix may have such rows, but it has no brackets or arrows between its halves.
    cells = has_two_cells("\n".join(row.text for row in request.rows))
    likely = len(steps) >= 0.7 * len(pairs) and (cells or len(set(steps)) > 6)
    if not (likely or request.insist):
        return None
    reading = as_grid(request, body[0], _passages(body), "a list of passages between cells")
    return noting_ignored(request, body[0].located(), body[-1], reading)


def read_tokens(request: Request) -> ParsedGrid:
    source = Source.of(request.rows, SYNTAX._replace(separators=SYNTAX.separators + "[]"))
    text = TableRow(source, 0, source.text)
    section = _section(text, "ADJLIST")
    assert section
    plain = replace(section, text=re.sub(r"<[-–X]{1,2}>", blank, section.text))
    if not (body := list(plain.parts("[^;]+" if ";" in plain.text else r"\([^)]*\)[^)]*\)?"))):
        raise section.error("This list has no passages.")
    pairs = _passages(body)
    walled = [_WALL in source.text[each.start : each.start + len(each.text)] for each in body]
    cells = {cell for pair in pairs for cell in pair}
    opened = [pair for pair, wall in zip(pairs, walled, strict=True) if not wall]
    if not opened:
        raise section.error(f"This list has only walls, {_WALL}. Write it with its passages, <-->.")
    marks = []
    for role, name in _ENDS.items():
        if (end := _section(text, name)) and end.values:
            check_records([end], 2)
            spot = int(end.values[0]), int(end.values[1])
            if spot not in cells:
                raise end.error(f"No passage leads to the {name.lower()}, {spot}.", end.span(0)[0])
            marks.append(Sign(role, f"the {name.lower()} {spot}", spot))
    reading = as_grid(request, body[0], opened, "maze-dataset's tokens", cells, marks)
    more = "Only the first maze was read. If you meant another, give it alone."
    return reading.with_remarks([], [more] if source.text.count(OPENING) > 1 else [])


def _section(text: TableRow, name: str) -> TableRow | None:
    opening, closing = f"<{name}_START>", f"<{name}_END>"
    if (start := text.text.find(opening)) < 0:
        return None
    if (stop := text.text.find(closing, start)) < 0:
        raise text.error(f"This {opening} has no {closing}: the text may be cut off.", start)
    return text.cut(start + len(opening), stop)


def _passages(body: Sequence[TableRow]) -> list[Passage]:
    check_records(body, 4)
    pairs = [((a, b), (c, d)) for a, b, c, d in whole(body, 4)]
    for record, (one, other) in zip(body, pairs, strict=True):
        if side_between(one, other) is None:
            message = f"The cells {one} and {other} are not neighbours, so no passage joins them."
            raise record.error(message, record.span(0)[0])
    return pairs


def as_grid(
    request: Request,
    first: TableRow,
    passages: Sequence[Passage],
    description: str,
    cells: Collection[Spot] = (),
    marks: Sequence[Sign] = (),
) -> ParsedGrid:
    """The maze of these passages, moved to the top left corner."""
    cells = cells or {cell for passage in passages for cell in passage}
    rows, columns = zip(*cells, strict=True)
    top, left = min(rows), min(columns)
    request.check_cells(first.located(), max(columns) - left + 1, max(rows) - top + 1)
    moved = {cell: (cell[0] - top, cell[1] - left) for cell in cells}
    grid = grid_of(set(moved.values()), [(moved[a], moved[b]) for a, b in passages], request.most)
    ends = [mark._replace(spot=moved[mark.spot]) for mark in marks]
    return with_ends(ParsedGrid(grid, "list", description, origin=(top, left)), [], ends, [])
