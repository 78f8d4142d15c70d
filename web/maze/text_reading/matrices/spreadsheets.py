"""Spreadsheets whose floor is empty cells, so that every separator counts, even at a row's end."""

import re
from collections.abc import Sequence
from itertools import groupby

from warpmaze.text.rows import Row
from warpmaze.text.tables import Entry, Source, TableRow, without_numbering

from .values import NUMBER, are_constants, name_of

_EMPTY = " "
_EMPTY_CELL = re.compile(r"""([,;]) {0,9}(?:"")?\1[,;" ]{0,40}[^,;"\s]""")
_TABBED_EMPTY_CELL = re.compile(r"\S\t ?\t")
_MARKDOWN_RULE = re.compile(r"\s*(?:\| ?:?-+:? ?){3,}\|")
_DRAWN = re.compile(r"([^\w\s.])\1|(\S)\2\2|\S +\S")


def as_csv(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows with commas, if tabs or the bars of a Markdown table part their cells."""
    barred = [row for row in rows if "|" in row.text]
    if len(barred) < 4 or not _MARKDOWN_RULE.fullmatch(barred[1].text):
        return _with_commas_for_tabs(rows)
    if len({row.text.count("|") for row in barred}) > 1 or any("--" in r.text for r in barred[2:]):
        return rows
    return [
        row.rewritten(" " + row.text.strip()[1:-1].replace("|", ",")) if "|" in row.text else row
        for row in rows
        if row is not barred[1]
    ]


def _with_commas_for_tabs(rows: Sequence[Row]) -> Sequence[Row]:
    """Cells that were copied from a spreadsheet, whose outer tabs are no mere indentation."""
    tabbed = [row for row in rows if "\t" in row.text.lstrip()]
    if not any(_TABBED_EMPTY_CELL.search(row.text) for row in tabbed):
        return rows
    if any(_DRAWN.search(row.text) or "," in row.text for row in tabbed[1:-1] or tabbed):
        return rows
    tabs = max(row.text.count("\t") + row.trailing for row in tabbed)
    # An editor may have trimmed the last tabs. One long row must not cost that much for each.
    trimmed = not any(row.trailing for row in rows) and tabs * len(rows) < 4_000_000

    def with_commas(row: Row) -> Row:
        last = tabs - row.text.count("\t") if trimmed and row.text else row.trailing
        return Row(row.text.replace("\t", ",") + "," * last, row.line, row.column)

    return [with_commas(row) for row in rows]


def find_sheet(source: Source) -> list[Entry]:
    """The largest run of records, if it has empty cells among its filled ones."""
    tight = source.text.encode("ascii", "replace").translate(None, b' "')
    if b"[" in tight or b"{" in tight or not (b",," in tight or b";;" in tight):
        return []
    separator = max(",;", key=source.text.count)
    records = (_record(line, separator) for line in source.records())
    runs = (list(run) for found, run in groupby(records, bool) if found)
    table = [entry for entry in max(runs, key=len, default=[]) if entry]
    if not any(_EMPTY_CELL.search(row.text) for row, _ in table):
        return []
    table = without_numbering(table)
    inner = _without_margins(table)
    # Where there is no outer wall and no other floor, an empty first row is a corridor.
    numbered = any("0" in values for _, values in inner)
    if numbered or _is_walled(inner):
        return inner
    # Several empty rows at the end are padding, but for one that makes the rows odd in number.
    filled = 1 + max(y for y, (_, values) in enumerate(table) if set(values) != {_EMPTY})
    return table[: filled | 1] if table[filled + 1 :] else table


def _record(line: TableRow, separator: str) -> Entry | None:
    cells = line.cells(separator)
    spelled = {cell: name_of(cell) for cell in set(cells)}
    values = [spelled[cell] for cell in cells]
    names = {value for value in spelled.values() if len(value) > 1 and not NUMBER.fullmatch(value)}
    among_blocks = len(names) <= 2 < len(values) - values.count(_EMPTY) and _EMPTY in values
    if len(values) < 2 or (names and not among_blocks and not are_constants(names, line)):
        return None
    return Entry(line.located(), values)


def _without_margins(table: list[Entry]) -> list[Entry]:
    filled = ([x for x, value in enumerate(values) if value != _EMPTY] for _, values in table)
    spans = [(y, xs[0], xs[-1]) for y, xs in enumerate(filled) if xs]
    if not spans:
        return []
    ys, lefts, rights = zip(*spans, strict=True)
    columns = slice(min(lefts), max(rights) + 1)
    return [Entry(row, values[columns]) for row, values in table[ys[0] : ys[-1] + 1]]


def _is_walled(table: list[Entry]) -> bool:
    rows = [values for _, values in table if values]
    if len(rows) < 2:
        return True  # Nothing is left that could be a maze.
    rim = [*rows[0], *rows[-1], *(row[x] for row in rows[1:-1] for x in (0, -1))]
    return rim.count(_EMPTY) <= max(2, len(rim) / 8)
