"""Find the body of a matrix in text: in nested brackets, or one row to a line."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...text.rows import Row
from ...text.tables import WORD, Source, Syntax, TableRow, counts_up
from ...text.wording import quoted
from .request import commonest, uneven

_NUMBER = re.compile(r"[-+]?\d{1,9}(?:\.\d{0,20})?(?:e[-+]?\d\d?)?|true|false", re.IGNORECASE)
_NEXT_LIST = re.compile(r"[\]})][ \t\n,;\\]*[\[{(]")
_NEXT_LINE = re.compile(r".*(?:\n[,;\t ]*)*\n.*|;")


class Entry(NamedTuple):
    """One row of a table."""

    row: Row
    values: Sequence[str]


def name_of(value: str) -> str:
    """One spelling for each value: 1 for 1.0, and # for '#'."""
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return value[1:-1] or " "
    if _NUMBER.fullmatch(value):
        return value.lower() if value.isalpha() else f"{float(value):g}"
    return value


def _is_digits(word: str) -> bool:
    """Whether it is a run of digits, perhaps with a few marks among them."""
    plain = word.encode("ascii", "replace")
    digits = len(word) - len(plain.translate(None, b"0123456789"))
    return plain.isalnum() and (2 * digits > len(word) or len(word) - 2 <= digits > 0)


_SYNTAX = Syntax(
    separators=",;",
    comment=re.compile(r"(?<=[\]},;])\s{0,40}(?://|/\*|# \w).*"),
    name_of=name_of,
    is_run=_is_digits,
    empty=" ",
)


def find_table(rows: Sequence[Row]) -> list[Entry]:
    """The largest table, without the sizes and points that often stand above and below it."""
    source = Source.of(rows, _SYNTAX).without_comments()
    lists = (row for row in source.lists() if not row.bare)
    table = max(_tables(lists, _NEXT_LIST), key=_size, default=[])
    if not table or len(table[0].values) < 3 or not table[1:]:  # Pairs are often a route.
        table = max([table, *_tables(_lines(source), _NEXT_LINE)], key=_size)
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
    return _without_numbering(entries[kept[0] : kept[-1] + 1]) if kept else []


def _without_numbering(table: list[Entry]) -> list[Entry]:
    """The table without the numbers of its columns and rows, which pandas writes."""

    def is_numbering(values: Sequence[str]) -> bool:
        numbers = [value for value in values if value != " "]
        return len(numbers) > 3 and all(map(str.isdecimal, numbers)) and counts_up(numbers)

    if table[1:] and is_numbering(table[0].values):
        table = table[1:]
    if is_numbering([values[0] for _, values in table]):
        table = [Entry(row, values[1:]) for row, values in table]
    return table


def check_table(table: Sequence[Entry], rows: Sequence[Row]) -> None:
    """Refuse a ragged table, or one that a bad value cuts off from more of its rows."""
    width = commonest(len(values) for _, values in table)
    for row in rows:
        if row.line in (table[0].row.line - 1, table[-1].row.line + 1):
            found = list(WORD.finditer(row.text))
            odd = [value for value in found if not _NUMBER.fullmatch(value[0])]
            if len(odd) == 1 and len(found) > 4 and len(found) in (width, width + 1):
                raise row.error(f"{quoted(odd[0][0])} is not a number.", odd[0].start())
    for row, values in table:
        if len(values) != width:
            raise uneven(row, len(values), width, "value", len(row.text))


def _size(table: list[TableRow]) -> int:
    return sum(len(row.values) for row in table) if table[1:] else 0


def _tables(rows: Iterable[TableRow], joint: re.Pattern[str]) -> Iterator[list[TableRow]]:
    """Each run of rows that have nothing but a `joint` between them."""
    table: list[TableRow] = []
    for row in filter(_is_row, rows):
        if table and not joint.fullmatch(row.source.text[table[-1].between(row)]):
            yield table
            table = []
        table.append(row)
    yield table


def _lines(source: Source) -> Iterator[TableRow]:
    """The last part of each line, which follows any name. MATLAB parts rows with `;`."""
    trimmed = (line.cut(0, len(line.text.rstrip("); ,").rstrip())) for line in source.lines())
    for _, (*_, line) in groupby((s for s in trimmed if s.text), lambda s: s.located().line):
        opened = source.text.endswith("[", 0, line.start)
        if opened and ";" in line.text and re.search(r"\d[ ,]+\d", line.text):
            yield from line.parts(r"[^;]+")
        else:
            yield line


def _is_row(row: TableRow) -> bool:
    """Whether it holds values and nothing else."""
    text = row.text.strip()
    if row.bare:
        return text == row.values
    # Symbols with only spaces between them are a picture, in which the spaces count.
    parted = any(separator in text for separator in ",;\t'\"")
    if not parted and not any(sign in text for sign in "0123456789eE"):  # Each number has one.
        return False
    words = {word for name in row.symbols for word in name.split()}
    if not all(len(word) == 1 or _NUMBER.fullmatch(word) for word in words):
        return False
    several = row.spaced().split(maxsplit=1)[1:] or WORD.findall(text)[1:]
    return bool(several) and (parted or any(map(_NUMBER.fullmatch, words)))
