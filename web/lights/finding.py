"""Tell the rows of a board from the title, size, labels and frame that may stand around them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from operator import attrgetter

from warpmaze.errors import InputError
from warpmaze.text.rows import Row
from warpmaze.text.tables import TableRow, commonest_width, counts_up
from warpmaze.text.wording import quoted

from .syntax import candidate_rows, is_prose, rows_of_one_line

MAX_OTHER_LINES = 200  # Lines that are no part of the board.

_RULE = re.compile(r"[-=_+~:|\s\u2500-\u257f]+")
_SIZE = re.compile(r"[\s,;\"]*(\d{1,4})(?:[\sx×X,;\"]+(\d{1,4}))?[\s,;\"]*")


def find_rows(text: Sequence[Row], most: int) -> tuple[list[TableRow], list[str]]:
    """The rows of the board, and notes on what was left out.

    Text that might be a damaged row counts as a row, so that it is refused and not dropped.
    """
    room = 2 * most + MAX_OTHER_LINES  # A frame may have a rule under each row.
    found = list(islice(candidate_rows(text), room + 1))
    if len(found) > room:
        raise found[most].error(f"A board has at most {most:,} rows here.")
    found = _without_rules(found)
    rows = [row for row in found if not is_prose(row)]
    if not rows:
        message = "There is no board here. Write rows of two symbols, such as 0 and 1."
        raise found[0].error(message) if found else InputError(message, 1, 1)

    notes = []
    longest = max(rows, key=lambda row: len(row.text))
    if len(rows) == 1:
        rows = list(islice(rows_of_one_line(longest), room)) or rows
    elif len(rows) < 6 and _is_whole(parts := list(islice(rows_of_one_line(longest), room)), rows):
        return parts, _ignored(row for row in found if row is not longest)
    if len(rows) == 2 and (folded := _folded(*rows)):
        shape = f"{len(folded):,} rows of {len(folded[0].values):,} lights"
        return folded, [f"{quoted(rows[0].text.strip())} was taken as the board's size: {shape}."]
    if _is_size(rows[0], rows[1:]):
        notes.append(f"{quoted(rows.pop(0).text.strip())} was taken as the board's size.")
    if unlabelled := _without_labels(rows):
        rows = unlabelled
        notes.append("The labels of the rows or columns were ignored.")

    symbols, width = set(commonest_symbols(rows)), commonest_width(rows)
    ordered = sorted(rows + [row for row in found if is_prose(row)], key=attrgetter("start"))
    inside = [i for i, row in enumerate(ordered) if _may_be_row(row, symbols, width)]
    first, stop = min(inside, default=0), max(inside, default=len(ordered)) + 1
    return ordered[first:stop], notes + _ignored(ordered[:first] + ordered[stop:])


def commonest_symbols(rows: Iterable[TableRow]) -> list[str]:
    """The one or two characters that most of the cells are. Ties go to 0 and 1."""
    tally: Counter[str] = Counter()
    for row in rows:
        if isinstance(row.values, str) and len(row.symbols) < 9:
            tally.update({symbol: row.values.count(symbol) for symbol in row.symbols})
        else:
            tally.update(cell for cell in row.values if len(cell) == 1)
    return sorted(tally, key=lambda symbol: (symbol not in "01", -tally[symbol], symbol))[:2]


def symbols_of(rows: Iterable[TableRow]) -> set[str]:
    return {symbol for row in rows for symbol in row.symbols}


def _ignored(rows: Iterable[TableRow]) -> list[str]:
    return [f"{quoted(row.text.strip(), 40)} was ignored." for row in rows]


def _without_rules(found: list[TableRow]) -> list[TableRow]:
    """The rows without the lines of a frame or table, unless those could be rows like `--+`."""
    rows = [row for row in found if not is_prose(row)]
    used = symbols_of(row for row in rows if not _RULE.fullmatch(row.text))
    if len(symbols_of(rows)) <= 2 and not used & {"0", "1"}:
        return found
    return [row for row in found if row.symbols & used or not _RULE.fullmatch(row.text)]


def _is_whole(parts: Sequence[TableRow], lines: Sequence[TableRow]) -> bool:
    """Whether the parts of one line are the board, and the other lines a header or a footer."""
    symbols = symbols_of(parts)
    widths = {len(part.values) for part in parts}
    if len(parts) < 2 or len(symbols) > 2 or min(widths) < 2 or len(widths) > 1:
        return False
    # A second line of the same lights is another board, or the rest of this one.
    alike = [line for line in lines if set(line.spaced()) <= symbols | set(" /\t")]
    return sum(len(line.text.strip()) >= max(3, *widths) for line in alike) == 1


def _folded(header: TableRow, line: TableRow) -> list[TableRow]:
    """All lights on one line, cut into as many rows and columns as the header states."""
    size = _SIZE.fullmatch(header.text)
    height, width = (int(size[1]), int(size[2] or size[1])) if size else (0, 0)
    if min(height, width) < 2 or height * width != len(line.values):
        return []
    spans = line.spans()
    rows = (list(islice(spans, width)) for _ in range(height))
    return [line.cut(row[0][0], row[-1][1]) for row in rows]


def _is_size(row: TableRow, rows: Sequence[TableRow]) -> bool:
    """Whether it is a header such as `5` or `4 x 3` that fits the rows and cannot be one."""
    size = _SIZE.fullmatch(row.text)
    if not size or not rows:
        return False
    width = commonest_width(rows)
    stated = {int(number) for number in size.groups() if number}
    fits = stated == {len(rows), width} or (not size[2] and stated == {len(rows)})
    could_be_row = len(row.values) == width and row.symbols <= {"0", "1"}
    return fits and stated != {1} and not row.text.strip().startswith("0") and not could_be_row


def _without_labels(rows: list[TableRow]) -> list[TableRow]:
    """The rows without the numbers or letters along their top and left; [] if there are none."""
    head, *body = rows

    def labelled(rows: Sequence[TableRow]) -> bool:
        apart = all(len(row.values) > 1 and not row.bare for row in rows)
        return apart and len(rows) > 2 and counts_up([row.values[0] for row in rows])

    def unlabelled(rows: Sequence[TableRow]) -> list[TableRow]:
        return [row.cut(row.span(1)[0]) for row in rows]

    if labelled(rows):
        return unlabelled(rows)
    if not counts_up(head.values):
        return []
    if labelled(body):
        return unlabelled(body)
    return body if len(head.values) > 2 else []


def _may_be_row(row: TableRow, symbols: set[str], width: int) -> bool:
    """Whether it is a row, a damaged row, or words with a row among them."""
    if not is_prose(row) and (len(row.values) == width or row.symbols <= symbols):
        return True
    lights = sum(cell in symbols for cell in row.values)
    if 2 * lights > len(row.values) or lights >= width > 1:
        return True
    if lights and not any(map(str.isalpha, row.text)):
        return len(row.values) <= width + 1
    return width > 2 and any(len(word) == width and set(word) <= symbols for word in row.words())
