"""Text as people paste and save it, made into rows that remember where they came from."""

import codecs
import re
from typing import NamedTuple

from .errors import InputError

_LINE_END = re.compile(r"\r*\n|\r")


class Row(NamedTuple):
    """Part of one pasted line. Its first character stood at `line` and `column`."""

    text: str
    line: int
    column: int = 1

    def error(self, message: str, index: int = 0) -> InputError:
        """An error that points at `text[index]`."""
        return InputError(message, self.line, self.column + index)

    def cut(self, start: int, stop: int | None = None) -> "Row":
        return Row(self.text[start:stop], self.line, self.column + start)

    def stripped(self) -> "Row":
        return self.cut(len(self.text) - len(self.text.lstrip()), len(self.text.rstrip()))


def decode(data: bytes) -> str:
    """The text of a file."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    return data.decode("utf-8-sig", "replace")


def split_rows(text: str) -> list[Row]:
    """Every line of the text, without its ending and its trailing spaces."""
    plain = text.removeprefix("\ufeff").replace("\xa0", " ")
    return [Row(line.rstrip(), n) for n, line in enumerate(_LINE_END.split(plain), 1)]
