"""Text as people paste and save it, made into rows that remember where they came from."""

import re
from typing import NamedTuple

from warpmaze.errors import InputError

SPARE_LINES = 10_000  # For whatever surrounds a puzzle.
# UTF-16 counts only with its byte-order mark: without one, rows of +-+- pass for Chinese.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "cp437"]
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u2800\u3000]")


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
    from charset_normalizer import from_bytes  # Late, so that `import warpmaze` does not wait.

    # To the library a maze looks like noise, so no amount of noise may rule an encoding out.
    # Any bytes fit a code page, so one is taken only for bytes that are no Unicode.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=100)
    return str(max(readings, key=lambda reading: reading.encoding.startswith("utf")))


def split_rows(text: str, cells: int | None = None) -> list[Row]:
    """Every line of the text, with plain spaces, without its ending and its trailing spaces.

    Rows are costly, so far more of them than a puzzle of so many `cells` can need are refused.
    """
    text = text.removeprefix("\ufeff").replace("\0", "").rstrip("\x1a")
    if "\r" in text:
        text = re.sub(r"\r(?<!\r\r)\r*\n", "\n", text).replace("\r", "\n")
    if not text.isascii():
        text = _ODD_SPACE.sub(" ", re.sub("[\x85\u2028\u2029]", "\n", text))
    if cells is not None and text.count("\n") > (most := 2 * cells + SPARE_LINES):
        raise InputError(f"This text has over {most:,} lines, which is the limit.", most + 1, 1)
    return [
        Row(kept := line.rstrip(), number, 1, len(line) - len(kept))
        for number, line in enumerate(text.split("\n"), 1)
    ]
