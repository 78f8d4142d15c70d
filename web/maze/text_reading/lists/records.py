"""Cut a list into *records*: its lines, or its innermost brackets. Each is a few numbers."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import digits

from warpmaze.maze.text_reading.request import ParsedGrid, Request, uneven
from warpmaze.text.rows import Row
from warpmaze.text.tables import Source, Syntax, TableRow, blank, commonest_width, runs_of
from warpmaze.text.wording import quoted

_NUMBER = re.compile(r"-?\d{1,9}", re.ASCII)
_FLOAT = re.compile(r"\d{1,9}(?:[.]\d{0,20})?(?:e[-+]0\d)?", re.ASCII | re.IGNORECASE)
_CELL = r"[(\[]\s*-?\d+\s*,\s*-?\d+\s*[)\]]"
_ARROW = r"<?-{1,3}>|<-{1,3}|--|(?<=[\d)])-|-(?= )|<?[–—]>?|[→↔]"
_TWO_CELLS = re.compile(
    rf"[(\[]\s*{_CELL}\s*,\s*{_CELL}\s*[)\]]\s*,?\s*[(\[]|{_CELL} *(?:{_ARROW}) *{_CELL}"
    rf"""|\n *"?{_CELL}[ ,;\t"]*{_CELL}"? *\n"""
)
_ATTRIBUTES = re.compile(r"(?<=[\d)] )\{(?:'[^{}\n]*)?\}")  # As networkx writes them.
_NESTED = re.compile(r"[\])}]\s*(?:,\s*)?[\[({]")
_JOINT = re.compile(r"[\s,;\])}]*(?:[\[({]\s*)?")
_PROSE = re.compile(r"(?!(..?.?)\1)(?=.*[g-z]).*[a-z]{2}", re.IGNORECASE)


def _name_of(word: str) -> str:
    if not word.isdecimal() and _FLOAT.fullmatch(word) and float(word).is_integer():
        return str(int(float(word)))
    return {"true": "1", "false": "0"}.get(word.lower(), word)


SYNTAX = Syntax(
    separators=",;:|\"'()",
    comment=re.compile(r"(?:^|(?<=\s))(?:#|//) .*"),
    name_of=_name_of,
    is_run=lambda word: False,
)


def records_of(rows: Sequence[Row]) -> list[TableRow]:
    source = Source.of(rows, SYNTAX).without_comments()
    text = _ATTRIBUTES.sub(blank, source.text)
    if has_two_cells(text):  # They are one record.
        text = re.sub(_CELL, lambda cell: f" {cell[0][1:-1].replace(',', ' ')} ", text)
    if _NESTED.search(text):
        return max(runs_of(replace(source, text=text).lists(), _JOINT.fullmatch), key=len)
    if len(re.findall(_ARROW, text)) > 2 * len(rows):  # Several stand on each line.
        text = re.sub("[,;]", "\n", text)
    return list(replace(source, text=re.sub(_ARROW, blank, text)).lines())


def has_two_cells(text: str) -> bool:
    """Whether it pairs off cells in brackets, such as `(0, 0) - (0, 1)`."""
    return bool(_TWO_CELLS.search(f"\n{text}\n"))


def is_numbers(record: TableRow) -> bool:
    return all(map(_NUMBER.fullmatch, record.values))


def usual_width(rows: Sequence[Row]) -> int:
    """How many numbers a record has, judged by a few so that other text costs little."""
    middle = max(0, len(rows) // 2 - 12)
    sample = [row.cut(0, 400) for row in rows[middle : middle + 24]]
    if not any(digit in row.text for row in sample for digit in digits):
        return 0
    records = list(filter(is_numbers, records_of(sample)))
    return commonest_width(reversed(records)) if records else 0


def find_list(request: Request, width: int) -> list[TableRow]:
    """The records of a list, a few of which may be broken. There are none beside a maze."""
    records = records_of(request.rows)
    fit = [at for at, each in enumerate(records) if len(each.values) == width and is_numbers(each)]
    if not fit:
        return []
    first, end = fit[0], fit[-1] + 1
    while end < len(records) and _NUMBER.fullmatch(records[end].values[0]):
        end += 1
    if first and len(records[first - 1].values) == width:  # A header has no numbers.
        first -= any(map(_NUMBER.fullmatch, records[first - 1].values[:1]))
    body = records[first:end]
    mostly = len(body) - len(fit) <= max(1, len(body) // 10)
    return body if request.insist or (mostly and _stands_alone(body, request.rows)) else []


def _stands_alone(body: Sequence[TableRow], rows: Sequence[Row]) -> bool:
    """Whether the text around it holds no picture and no table."""
    text = "\n".join(row.text for row in rows)
    around = f"{text[: body[0].start]}\n{text[body[-1].start + len(body[-1].text) :]}"
    lines = [line.strip(" \t[]{}(),;:=-|\"'") for line in around.split("\n")]
    drawn = [len(line) for line in lines if len(line) > 2 and not _PROSE.match(line[:200])]
    table = re.search(r"(?:\d[\s,\[\]]{1,40}){9}", around)
    return len(set(drawn)) == len(drawn) < 4 and not table


def whole(body: Sequence[TableRow], width: int) -> list[tuple[int, ...]]:
    """The numbers of the records that are not broken."""
    sound = (each for each in body if len(each.values) == width and is_numbers(each))
    return [tuple(map(int, record.values)) for record in sound]


def check_records(body: Sequence[TableRow], width: int) -> None:
    for record in body:
        for at, value in enumerate(record.values):
            if not _NUMBER.fullmatch(value):
                raise record.error(f"{quoted(value)} is not a whole number.", record.span(at)[0])
        if len(record.values) != width:
            end = len(record.text.rstrip())
            raise uneven(record.located(), len(record.values), width, "number", end)


def noting_ignored(request: Request, first: Row, last: TableRow, reading: ParsedGrid) -> ParsedGrid:
    """Without the doubt about a second drawing, which any numbers beside a list would raise."""
    noted = request.noting_ignored([first, last.cut(len(last.text)).located()], reading)
    return replace(reading, notes=noted.notes)
