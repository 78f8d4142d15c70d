"""Find a table of values in text: in nested brackets, or one row to a line."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from ...text.rows import Row
from ...text.wording import quoted
from .request import commonest, uneven

_COMMENT = re.compile(r"(?<=[\]},;])\s{0,40}(?://|/\*|# \w).*")
_LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_VALUE = re.compile(r"""'[^']?'|"[^"]?"|[^\s,;|]+""")
_NUMBER = re.compile(r"[-+]?\d{1,9}(?:\.\d{0,20})?(?:e[-+]?\d\d?)?|true|false", re.IGNORECASE)


class Entry(NamedTuple):
    """One row of a table."""

    row: Row
    values: Sequence[str]


def find_table(rows: Sequence[Row]) -> list[Entry]:
    """The largest table, without the sizes and points that often stand above and below it."""
    rows = [row.rewritten(_COMMENT.sub("", row.text)) if _is_code(row) else row for row in rows]
    table = max(_tables(_lists(rows)), key=_size, default=[])
    if not table or len(table[0].values) < 3 or not table[1:]:  # Pairs are often a route.
        table = max([table, *_tables(map(_entry, _lines(rows)))], key=_size)
    if not table:
        return []
    widths = Counter(len(entry.values) for entry in table)
    width = max(widths, key=lambda width: (widths[width] * width, width))
    bare = commonest(isinstance(entry.values, str) for entry in reversed(table))

    def belongs(entry: Entry) -> bool:
        alike = isinstance(entry.values, str) == bare
        return alike and (len(entry.values) == width or len(entry.values) > max(4, width // 2))

    kept = [index for index, entry in enumerate(table) if belongs(entry)]
    return _without_numbering(table[kept[0] : kept[-1] + 1]) if kept else []


def _without_numbering(table: list[Entry]) -> list[Entry]:
    """The table without the numbers of its columns and rows, which pandas writes."""

    def counts_up(values: Sequence[str]) -> bool:
        numbers = [value for value in values if value != " "]
        counts = ([str(n + first) for n in range(len(numbers))] for first in (0, 1))
        return len(numbers) > 3 and numbers in counts

    if table[1:] and counts_up(table[0].values):
        table = table[1:]
    if counts_up([values[0] for _, values in table]):
        table = [Entry(row, values[1:]) for row, values in table]
    return table


def check_table(table: Sequence[Entry], rows: Sequence[Row]) -> None:
    """Refuse a ragged table, or one that a bad value cuts off from more of its rows."""
    width = commonest(len(values) for _, values in table)
    for row in rows:
        if row.line in (table[0].row.line - 1, table[-1].row.line + 1):
            found = list(_VALUE.finditer(row.text))
            odd = [value for value in found if not _NUMBER.fullmatch(value[0])]
            if len(odd) == 1 and len(found) > 4 and len(found) in (width, width + 1):
                raise row.error(f"{quoted(odd[0][0])} is not a number.", odd[0].start())
    for row, values in table:
        if len(values) != width:
            raise uneven(row, len(values), width, "value", len(row.text))


def name_of(value: str) -> str:
    """One spelling for each value: 1 for 1.0, and # for '#'."""
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return value[1:-1] or " "
    if _NUMBER.fullmatch(value):
        return value.lower() if value.isalpha() else f"{float(value):g}"
    return value


def _is_code(row: Row) -> bool:
    return "/" in row.text or "# " in row.text


def _size(table: list[Entry]) -> int:
    return sum(len(entry.values) for entry in table) if table[1:] else 0


def _tables(entries: Iterator[Entry | None]) -> Iterator[list[Entry]]:
    for filled, run in groupby(entries, bool):
        if filled:
            yield [entry for entry in run if entry]


def _lists(rows: Sequence[Row]) -> Iterator[Entry | None]:
    """The innermost lists, which may each span lines, with None where code comes between."""
    text = "\n".join(row.text for row in rows)
    if not any(bracket in text for bracket in "[{("):
        return
    starts = [0, *accumulate(len(row.text) + 1 for row in rows)]
    end = 0
    for found in _LIST.finditer(text):
        if text[end : found.start()].strip(" \t\n,;\\"):
            yield None
        y = bisect_right(starts, found.start()) - 1
        column = rows[y].column + found.start(1) - starts[y]
        entry = _entry(Row(found[1].replace("\n", " "), rows[y].line, column))
        yield entry if entry and not isinstance(entry.values, str) else None
        end = found.end()


def _lines(rows: Sequence[Row]) -> Iterator[Row]:
    """The filled lines without brackets around them. MATLAB parts rows with `;`."""
    for row in rows:
        if not row.text.strip(",;\t "):
            continue
        inner = row.cut(max(map(row.text.rfind, "[{")) + 1)
        inner = inner.rewritten(inner.text.rstrip("]});, "))
        if "[" in row.text and ";" in inner.text and re.search(r"\d[ ,]+\d", inner.text):
            yield from (inner.cut(*part.span()) for part in re.finditer(r"[^;]+", inner.text))
        else:
            yield inner


def _entry(row: Row) -> Entry | None:
    """The values in a row, if it holds nothing else."""
    text = row.text.strip()
    if text.isascii() and text.isalnum():
        digits = len(text) - len(text.encode().translate(None, b"0123456789"))
        return Entry(row, text) if 2 * digits > len(text) or len(text) - 2 <= digits > 0 else None
    if "'" in text or '"' in text:
        values = _VALUE.findall(text)
    else:
        values = text.replace(",", " ").replace(";", " ").split()
    names = {name_of(value) for value in set(values)}
    if len(values) < 2 or not all(len(name) == 1 or _NUMBER.fullmatch(name) for name in names):
        return None
    # Symbols with only spaces between them are a picture, in which the spaces count.
    parted = any(separator in text for separator in ",;\t'\"")
    if not parted and not any(_NUMBER.fullmatch(name) for name in names):
        return None
    if re.search(r"^[,;]|[,;] *[,;]|\t\t", text) and "'" not in text:  # An empty value is floor.
        values = [value.strip() or " " for value in re.split(r"[,;\t]", text)]
    return Entry(row, values)
