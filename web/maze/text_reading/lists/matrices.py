"""Two matrices of 0 and 1: one for the upright walls, and one for the walls across.

Either may come first, and 1 may be an opening. They hold each cell's right and bottom walls, or
its left and top ones, or all walls, or only the inner ones.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from warpmaze.maze.model.grid import Grid
from warpmaze.maze.text_reading.masks import table, ways_between
from warpmaze.maze.text_reading.request import ParsedGrid, Request, uneven
from warpmaze.maze.text_reading.thin_walls.thin import closed
from warpmaze.text.rows import Row
from warpmaze.text.tables import Source, TableRow, commonest_width, runs_of
from warpmaze.text.wording import count, quoted

from .records import SYNTAX, noting_ignored

_SYNTAX = SYNTAX._replace(is_run=lambda word: len(word) > 1 and not word.strip("01"))
_BREAK = re.compile(r"\n[ ,;\t\"=#-]*\n|[\]}],?\s*[\]}]|[b-dg-km-qv-z]", re.IGNORECASE)
_SIZE = re.compile(r"\s*(\d{1,4})[ ,;\tx]+(\d{1,4})[ ,;\t]*")
# Whether a matrix lacks the rim before its first wall, and after its last.
_LACKS = (True, False), (False, True), (False, False), (True, True)

Matrix = Sequence[bytes]


class Walls(NamedTuple):
    ways: list[bytes]
    description: str
    gaps: int
    rim: int  # How many of the rim's walls the matrices hold.
    passages: int

    def is_likely(self, sized: bool) -> bool:
        """Two mazes of blocks, read like this, have a row of sealed cells and few passages."""
        cells, sealed = sum(map(len, self.ways)), [row.count(0) for row in self.ways]
        slack = cells // (4 if sized else 12)
        framed = 2 * max(sealed[0], sealed[-1]) > len(self.ways[0])
        joined = sum(sealed) <= slack and self.passages >= cells - 1 - slack
        return joined and not framed and 4 * self.gaps <= self.rim + sized * 2

    def faults(self) -> tuple[bool, bool, bool, int]:
        """A shut rim is the best evidence. Inner walls alone have none, but must join the cells."""
        parted = self.passages < sum(map(len, self.ways)) - 1
        return self.gaps > (2 if self.rim > 11 else 0), parted, not self.rim, self.gaps


def may_be_two(rows: Sequence[Row]) -> bool:
    """Whether something parts the text near its middle. A single matrix should cost little."""
    text = "\n".join(row.text for row in rows)
    middle, near = len(text) // 2, len(text) // 20 + 200
    size = _SIZE.fullmatch(rows[0].text)
    if size and len(rows) - 1 in (2 * int(size[1]), 2 * int(size[2])):
        return True
    if not _BREAK.search(text, middle - near, middle + near):
        return False
    return sum(map(text.count, "23456789")) < 100 and (
        text.count("0") + text.count("1") > len(text) // 40 or "false" in text.lower()
    )


def read(request: Request) -> ParsedGrid | None:
    size = _SIZE.fullmatch(request.rows[0].text)
    sides = {int(side) for side in size.groups()} if size else set()
    if size and max(sides) < 2:
        size, sides = None, set()
    groups = _groups(request.rows[bool(size) :])
    if len(groups) == 1 and len(groups[0]) / 2 in sides and len(groups[0]) not in sides:
        groups = [groups[0][: len(groups[0]) // 2], groups[0][len(groups[0]) // 2 :]]
    if len(groups) != 2:
        return None
    one, other = map(_matrix, groups)
    sized = any(sides == {len(matrix), len(matrix[0])} for matrix in (one, other))
    uneven_pair = len(one[0]) == len(other[0]) and abs(len(one) - len(other)) == 1
    if uneven_pair and sized:
        one, other = one[-len(other) :], other[-len(one) :]
    likely = (w for w in _readings(one, other) if request.insist or w.is_likely(sized))
    if not (best := min(likely, key=Walls.faults, default=None)):
        return None
    _check(groups, uneven_pair)
    first = request.rows[0] if size else groups[0][0].located()
    request.check_cells(first, len(best.ways[0]), len(best.ways))
    reading = closed(ParsedGrid(Grid.from_rows(best.ways), "list", best.description), [])
    return noting_ignored(request, first, groups[1][-1], reading)


def _groups(rows: Sequence[Row]) -> list[list[TableRow]]:
    """The runs of two or more rows that are 0 and 1, but perhaps for one value."""
    source = Source.of(rows, _SYNTAX)
    found = [row for row in source.lists() if _is_row(row)]
    if len(found) < 4:
        found = [row for row in source.lines() if _is_row(row)]
    groups = [run for run in runs_of(found, lambda gap: not _BREAK.search(gap)) if run[1:]]
    odd = sum(len(row.symbols - {"0", "1"}) for group in groups for row in group)
    held = sum(len(row.values) for group in groups for row in group)
    return groups if odd < 2 and len(re.findall(r"\d[\d.e+]*", source.text)) < held + 12 else []


def _is_row(row: TableRow) -> bool:
    return len(row.symbols - {"0", "1"}) < min(2, len(row.values) - 1)


def _matrix(group: Sequence[TableRow]) -> Matrix:
    """Its mask, with any broken row patched, so that it can be known for what it is."""
    width = commonest_width(group)
    if width * len(group) > 2 * sum(len(row.values) for row in group):
        width = 1
    return [bytes(v != "0" for v in row.values).rjust(width, b"\0")[-width:] for row in group]


def _readings(one: Matrix, other: Matrix) -> Iterator[Walls]:
    """Each way in which their shapes fit one grid."""
    orders = (one, other, "upright ones first"), (other, one, "upright ones second")
    for wall, (upright, across, order), (before, after) in product((1, 0), orders, _LACKS):
        height, width = len(upright), len(across[0])
        if (len(upright[0]) - width, len(across) - height) != (1 - before - after,) * 2:
            continue
        opened, shut = table(bytes([wall]), 0, 1), [bytes(width)]
        sides = [bytes(before) + row.translate(opened) + bytes(after) for row in upright]
        levels = [*shut * before, *(row.translate(opened) for row in across), *shut * after]
        gaps = sum(levels[0] + levels[-1]) + sum(row[0] + row[-1] for row in sides)
        passages = sum(row.count(1) for row in (*sides, *levels)) - gaps
        rim = (2 - before - after) * (width + height)
        description = f"two matrices with {wall} for walls, the {order}"
        yield Walls(ways_between(levels, sides), description, gaps, rim, passages)


def _check(groups: Sequence[Sequence[TableRow]], uneven_pair: bool) -> None:
    for group in groups:
        width = commonest_width(group)
        for row in group:
            for odd in row.symbols - {"0", "1"}:
                at = row.span(row.values.index(odd))[0]
                raise row.error(f"A wall is 0 or 1, not {quoted(odd)}.", at)
            if len(row.values) != width:
                raise uneven(row.located(), len(row.values), width, "value", len(row.text))
    if uneven_pair:
        short, long = sorted(groups, key=len)
        rows = count(len(short), "row")
        raise short[-1].error(f"This matrix of walls has {rows}, and the other has {len(long)}.")
