"""Find the body of a matrix in text: in nested brackets, in one list, or one row to a line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from warpmaze.maze.text_reading.request import commonest, uneven
from warpmaze.text.rows import Row
from warpmaze.text.tables import (
    ELIDED,
    ELLIPSES,
    WORD,
    Entry,
    Source,
    TableRow,
    commonest_width,
    runs_of,
    without_numbering,
)
from warpmaze.text.wording import quoted

from .spreadsheets import find_sheet
from .values import NUMBER, is_row, source_of

_NEXT_LIST = re.compile(r"[\]})][ \t\n,;\\]*(?:(?:\.\.\.|…)[\s,]*|(?<=[\s,])[A-Za-z.]+!?)?[\[{(]")
_NEXT_LINE = re.compile(r".*(?:\n[,;\t ]*)*\n.*|;")
_VALUE = re.compile(r"""[0-9,;\t'"a-z]|[A-Z]{2}""")
_WIDTH = re.compile(r"""(?<![a-z])(?:width|cols|columns|w)["']? ?[:= ] *(\d{1,5})\b""", re.I)
_LONE_VALUE = re.compile(r'\s*(?:[-\w.]+|"[^"]{0,20}"),')
_LEFT_OUT = re.compile(r"\s*(?:\.\.\.|…)(?:,| \d+ more items?)?|(?:\.\.+ +){2,}\.\.+")


def find_table(rows: Sequence[Row]) -> list[Entry]:
    """The largest table, without the sizes and points that often stand above and below it."""
    return next(iter(find_tables(rows)), [])


def find_tables(rows: Sequence[Row]) -> list[list[Entry]]:
    """The same, and then any others. Comments count only if nothing else does."""
    whole = source_of(rows)
    if not _VALUE.search(whole.text):  # So that a drawing costs little.
        return []
    code = whole.without_comments()
    return _tables_in(code) or (_tables_in(whole) if code.text != whole.text else [])


def without_comments(rows: Sequence[Row]) -> list[Row]:
    texts = source_of(rows).without_comments().text.split("\n")
    return [row.rewritten(text) for row, text in zip(rows, texts, strict=True)]


def without_pieces(rows: Sequence[Row], table: Sequence[Entry]) -> list[Row]:
    """The rows without those that hold only a piece of a list, as in indented JSON."""
    last = table[-1]
    if last.row.line == last.last_line:
        return list(rows)
    return [
        row
        for row in rows
        if not last.row.line < row.line <= last.last_line
        and not NUMBER.fullmatch(row.text.strip(" \t,"))
    ]


def with_lists_joined(rows: Sequence[Row]) -> list[Row]:
    """Indented JSON has a line for each block. Here each run of such lines is one row."""
    joined: list[Row] = []
    for lone, run in groupby(rows, lambda row: bool(_LONE_VALUE.fullmatch(row.text))):
        lines = list(run)
        joined += [lines[0].rewritten("".join(r.text.lstrip() for r in lines))] if lone else lines
    return joined


def _tables_in(source: Source) -> list[list[Entry]]:
    lists = (row for row in source.lists() if not row.bare and is_row(row))
    runs = runs_of(lists, _NEXT_LIST.fullmatch)
    nested = [run for run in runs if run[1:] and len(run[0].values) > 2]  # Pairs are a route.
    if nested:
        return [_entries(run) for run in sorted(nested, key=_size, reverse=True)]
    lines = max([*runs, *runs_of(filter(is_row, _lines(source)), _NEXT_LINE.fullmatch)], key=_size)
    table = find_sheet(source) or _folded(source, runs, lines) or _entries(lines)
    return sorted(_floors(table), key=len, reverse=True) if table[1:] else []


def _floors(table: list[Entry]) -> Iterator[list[Entry]]:
    """The table, cut at each empty line that has an outer wall above it and below it."""
    start = 0
    for y in range(3, len(table) - 2):
        if y - start > 2 and table[y].row.line > table[y - 1].last_line + 1:
            rims = [table[at].values for at in (start, y - 1, y)]
            if all(len(rim) - rim.count(rims[0][0]) < min(3, len(rim) / 3) for rim in rims):
                yield table[start:y]
                start = y
    yield table[start:]


def _folded(source: Source, runs: list[list[TableRow]], lines: list[TableRow]) -> list[Entry]:
    """One long list cut into rows, if the text states their width and its lines do not show it."""
    flat = max((row for run in runs for row in run), key=lambda row: len(row.values), default=None)
    if not flat or len(flat.values) < max(9, _size(lines)):
        return []
    widths = [int(width) for width in _WIDTH.findall(source.text)]
    width = next((n for n in widths if 2 < n < len(flat.values) and not len(flat.values) % n), 0)
    if not width or {len(line.values) for line in lines} == {width}:
        return []
    row = flat.located()
    first = row.cut(0, 0)
    *rows, last = (flat.values[at : at + width] for at in range(0, len(flat.values), width))
    return [*(Entry(first, values) for values in rows), Entry(row, last)]


def _entries(table: list[TableRow]) -> list[Entry]:
    if not table:
        return []
    widths = Counter(len(row.values) for row in table)
    width = max(widths, key=lambda width: (widths[width] * width, width))
    bare = commonest(row.bare for row in reversed(table))

    def belongs(row: TableRow) -> bool:
        size = len(row.values)
        return row.bare == bare and (size == width or size > max(4, width // 2))

    kept = [index for index, row in enumerate(table) if belongs(row)]
    entries = [Entry(row.located(), row.values) for row in table]
    return without_numbering(entries[kept[0] : kept[-1] + 1]) if kept else []


def check_whole(table: Sequence[Entry], rows: Sequence[Row]) -> None:
    """Refuse a table that was printed with dots for some of its columns or rows."""
    ends = {entry.last_line for entry in table}
    for row, values in table:
        if not isinstance(values, str) and not ELLIPSES.isdisjoint(values):
            raise row.error(ELIDED, max(row.text.find(".."), 0))
    for above, row in pairwise(rows):
        near = above.line in ends or row.line + 1 in ends or above.text.endswith(("]", "],"))
        if near and _LEFT_OUT.fullmatch(row.text):
            raise row.error(ELIDED, row.indent)


def check_table(table: Sequence[Entry], rows: Sequence[Row]) -> None:
    """Refuse a ragged table, or one that a bad value cuts off from more of its rows."""
    first, last = table[0].row.line, table[-1].last_line
    width = commonest_width(table)
    for row in rows:
        if row.line in (first - 1, last + 1):
            found = list(WORD.finditer(row.text))
            odd = [value for value in found if not NUMBER.fullmatch(value[0])]
            if len(odd) == 1 and len(found) > 4 and len(found) in (width, width + 1):
                raise row.error(f"{quoted(odd[0][0])} is not a number.", odd[0].start())
    for row, values in table:
        if len(values) != width:
            raise uneven(row, len(values), width, "value", len(row.text) * ("\n" not in row.text))


def _size(table: list[TableRow]) -> int:
    return sum(len(row.values) for row in table) if table[1:] else 0


def _lines(source: Source) -> Iterator[TableRow]:
    """The last part of each line, which follows any name. MATLAB parts rows with `;`."""
    trimmed = (line.cut(0, len(line.text.rstrip("); ,").rstrip())) for line in source.lines())
    for _, (*_, line) in groupby((s for s in trimmed if s.text), lambda s: s.located().line):
        opened = source.text.endswith("[", 0, line.start)
        if opened and ";" in line.text and re.search(r"\d[ ,]+\d", line.text):
            yield from line.parts(r"[^;]+")
        else:
            yield line
