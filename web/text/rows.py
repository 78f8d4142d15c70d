"""Text as people paste and save it, made into rows that remember where they came from.

`decode` and `split_rows` undo what files and clipboards do to text. `tidy` takes off what people
wrap around it. None of them knows what the text is about.
"""

import codecs
import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..errors import InputError

_SPARE_LINES = 10_000
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # It begins with the mark of UTF-16, so it comes first.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Lines and blocks in code page 437. In 1252 they would be such pairs as "ÄÄ", "ÚÄ" and "ÛÛ".
_DOS_DRAWING = re.compile(rb"([\xb0-\xb2\xdb\xdc\xdf\xfe])\1|[\xc0-\xda][\xc4\xcd]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u2800\u3000]")
_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]|\x1b\\[[0-9;]*[A-Za-z]")
_FENCE = re.compile(r"\s*(?:```+|~~~(?=[\w ]|$))[\w +#.-]*")
_QUOTE = re.compile(r" {0,8}>(?: ?>)*")
_STRING = re.compile(r""""([^"]*)"|'([^']*)'""")
_LONG_QUOTE = re.compile(r"""^[\w\s:=.(]*(?:\"{3}|'{3})\\?|(?:\"{3}|'{3})[\w.();,]*$""")


class Row(NamedTuple):
    """Part of one pasted line. Its first character stood at `line` and `column`."""

    text: str
    line: int
    column: int = 1
    trailing: int = 0  # How many spaces were trimmed from its end.

    def error(self, message: str, index: int = 0) -> InputError:
        """An error that points at `text[index]`."""
        return InputError(message, self.line, max(1, self.column + index))

    def cut(self, start: int, stop: int | None = None) -> "Row":
        trailing = self.trailing if stop is None else 0
        return Row(self.text[start:stop], self.line, self.column + start, trailing)

    def stripped(self) -> "Row":
        return self.cut(self.indent, len(self.text.rstrip()))

    def rewritten(self, text: str) -> "Row":
        """Other text in the same place."""
        kept = text.rstrip()
        return Row(kept, self.line, self.column, self.trailing + len(text) - len(kept))

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or the Windows code page 1252 or 437."""
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[:4096].count(0) > 1:
        both = (data.decode(encoding, "replace") for encoding in ("utf-16-le", "utf-16-be"))
        return max(both, key=lambda text: sum(map(text.count, "\r\n ,01|")))
    text = data.decode("utf-8-sig", "replace")
    if "\ufffd" not in text:
        return text
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    if 10 * text.count("\ufffd") < beyond_ascii:
        return text
    return data.decode("cp437" if _DOS_DRAWING.search(data) else "cp1252", "replace")


def split_rows(text: str, cells: int | None = None) -> list[Row]:
    """Every line of the text, with plain spaces, without its ending and its trailing spaces.

    Rows are costly, so far more of them than a puzzle of so many `cells` can need are refused.
    """
    text = text.removeprefix("\ufeff").rstrip("\x1a\0")
    if "\r" in text:
        text = re.sub(r"\r(?<!\r\r)\r*\n", "\n", text).replace("\r", "\n")
    if not text.isascii():
        text = _ODD_SPACE.sub(" ", re.sub("[\x85\u2028\u2029]", "\n", text))
    if cells is not None and text.count("\n") > (most := 2 * cells + _SPARE_LINES):
        raise InputError(f"This text has over {most:,} lines, which is the limit.", most + 1, 1)
    return [
        Row(kept := line.rstrip(), number, 1, len(line) - len(kept))
        for number, line in enumerate(text.split("\n"), 1)
    ]


def tidy(rows: Sequence[Row]) -> list[Row]:
    """The rows without unseen characters, Markdown, common indentation and empty ends."""
    return dedent(trim(unfence(unquote(visible(rows)))))


def visible(rows: Sequence[Row]) -> list[Row]:
    """The rows without colour codes, emoji selectors and other characters of no width."""
    return [
        row
        if row.text.isascii() and "\x1b" not in row.text
        else row.rewritten(_UNSEEN.sub("", row.text))
        for row in rows
    ]


def trim(rows: Sequence[Row]) -> list[Row]:
    """The rows from the first that has text to the last."""
    filled = [index for index, row in enumerate(rows) if row.text]
    return list(rows[filled[0] : filled[-1] + 1]) if filled else []


def unfence(rows: Sequence[Row]) -> list[Row]:
    """The rows with Markdown's fences emptied. The prose around them stays."""
    return [
        row.cut(0, 0)
        if ("`" in row.text or "~" in row.text) and _FENCE.fullmatch(row.text)
        else row
        for row in rows
    ]


def unquote(rows: Sequence[Row]) -> list[Row]:
    """The rows without the `>` of a Markdown or e-mail quote."""
    quotes = [">" in row.text and _QUOTE.match(row.text) for row in rows]
    alone = sum(bool(row.text) for row in rows) == 1
    # A lone `>` among other rows is more likely an arrow.
    if not (alone or any(one and other for one, other in pairwise(quotes))):
        return list(rows)
    return [row.cut(quote.end()) if quote else row for row, quote in zip(rows, quotes, strict=True)]


def dedent(rows: Sequence[Row]) -> list[Row]:
    """The rows without the indentation that they share."""
    margins = Counter(row.text[: row.indent] for row in rows if row.text)
    if len(margins) > 1 and any("\t" in margin for margin in margins):
        tab = min((8, 4, 2), key=lambda size: len({m.expandtabs(size) for m in margins}))
        return dedent([_spaced(row, tab) for row in rows])
    shared = min(map(len, margins), default=0)
    return [row.cut(shared) for row in rows] if shared else list(rows)


def _spaced(row: Row, tab: int) -> Row:
    """The row indented by spaces. What follows them keeps its column."""
    margin = row.text[: row.indent].expandtabs(tab)
    column = row.column + row.indent - len(margin)
    return Row(margin + row.text.lstrip(), row.line, column, row.trailing)


def unstring(rows: Sequence[Row]) -> list[Row]:
    """The rows of a picture that source code holds in one long string, or in a string for each."""
    if not any('"' in row.text or "'" in row.text for row in rows):
        return list(rows)
    strings = [
        Row("", row.line, row.column + found.start() + 1).rewritten(text)
        for row in rows
        for found in _STRING.finditer(row.text)
        if len(text := found[0][1:-1].removesuffix("\\n")) > 2
    ]
    held = sum(len(row.text) + row.trailing for row in strings)
    bare = sum(len(row.text) - row.indent for row in rows if not _STRING.search(row.text))
    if len(strings) > 2 and held > bare / 2 and not any("," in row.text for row in strings):
        return strings
    if len(strings) == 1 and strings[0].text.count("\\n") > 1:
        return _split_string(strings[0])
    return [_without_long_quotes(row) for row in rows]


def _split_string(string: Row) -> list[Row]:
    rows, column = [], string.column
    for text in string.text.split("\\n"):
        rows.append(Row("", string.line, column).rewritten(text))
        column += len(text) + 2
    return rows


def _without_long_quotes(row: Row) -> Row:
    found = _LONG_QUOTE.search(row.text)
    if not found:
        return row
    return row.cut(0, found.start()) if found.start() else row.cut(found.end())
