"""A board from a program's rows of 0 and 1."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from warpmaze.errors import InputError
from warpmaze.text.wording import count, quoted

from .board import MAX_SIDE, Board, from_digits

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_VALUES = (0, 1, "0", "1")


def from_rows(rows: Iterable[Iterable[object]], torus: bool = False) -> Board:
    """The board. An error's line and column are the row and the place in it, from 1."""
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise InputError("A board is a list of rows, such as [[1, 0], [0, 1]] or ['10', '01'].")
    lines = [_flags(row, line) for line, row in enumerate(rows, 1)]
    if not any(lines):
        raise InputError("The board has no lights.", 1, 1)
    width = len(lines[0])
    if max(len(lines), width) > MAX_SIDE:
        raise InputError(f"A board has at most {MAX_SIDE:,} rows and {MAX_SIDE:,} columns.", 1, 1)
    for line, row in enumerate(lines, 1):
        if len(row) != width:
            message = f"This row has {count(len(row), 'light')}, but the first has {width:,}."
            raise InputError(message, line, min(len(row), width) + 1)
    return Board(len(lines), width, from_digits(b"".join(lines).translate(_DIGITS)), torus)


def _flags(row: Any, line: int) -> bytes:
    """A zero or one byte for each light."""
    try:
        values = row if isinstance(row, list) else list(row)
    except TypeError:
        raise InputError(f"{quoted(repr(row))} is not a row of 0 and 1.", line, 1) from None
    with suppress(TypeError, ValueError):  # The quick way, for ints.
        flags = bytes(bytearray(values))
        if not flags.translate(None, b"\0\1"):
            return flags
    for column, value in enumerate(values, 1):
        if value not in _VALUES:
            raise InputError(f"A light is 0 or 1, not {quoted(repr(value))}.", line, column)
    return bytes(map(int, values))
