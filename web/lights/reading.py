"""Read a board as people write it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt

from warpmaze.errors import InputError
from warpmaze.text.rows import split_rows
from warpmaze.text.tables import ELIDED, TableRow, commonest_width
from warpmaze.text.unwrapping import tidy
from warpmaze.text.wording import count, listed, quoted

from .board import MAX_SIDE, Board, from_digits
from .finding import commonest_symbols, find_rows, symbols_of
from .syntax import name_of

LIT = "1#*Xx@+█■●★💡🟨🟡"
DARK = "0.-_·░□○☆"
RATHER_DARK = "Oo⬛⚫"  # An O is dark beside an X, but it is also how people draw a bulb.

_EMPTY_CELL = re.compile(r"""([,;\t|]) *(?:"" *|'' *)?\1""")


@dataclass(frozen=True)
class ParsedBoard:
    board: Board
    symbol: str  # The one taken as lit.
    notes: tuple[str, ...]  # What was ignored.
    doubts: tuple[str, ...]  # What was guessed.


def read_board(text: str, lit: str = "", torus: bool = False, most: int = MAX_SIDE) -> ParsedBoard:
    """The board in `text`, of at most `most` rows and columns. `lit` names the lit symbol."""
    rows, notes = find_rows(tidy(split_rows(text, most**2)), most)
    symbols = commonest_symbols(rows)
    _check_cells(rows, symbols)
    _check_shape(rows, most)
    symbol, doubts = (_chosen(lit, symbols), []) if lit.strip() else _guessed(symbols)
    as_digits = {ord(other): "01"[other == symbol] for other in symbols}
    lights = "".join("".join(row.values) for row in rows).translate(as_digits)
    board = Board(len(rows), len(rows[0].values), from_digits(lights), torus)
    doubts.extend(_layout_doubts(rows, symbols))
    return ParsedBoard(board, _as_written(symbol, rows), tuple(notes), tuple(doubts))


def _check_cells(rows: Sequence[TableRow], symbols: Sequence[str]) -> None:
    for row in rows:
        if not (rows[0].bare or {"0", "1"}.isdisjoint(symbols)) and "..." in row.text:
            raise row.error(ELIDED, row.text.index("..."))
        if not row.symbols.issubset(symbols):
            index = next(i for i, cell in enumerate(row.values) if cell not in symbols)
            start, stop = row.span(index)
            odd = quoted(row.text[start:stop])
            if len(row.values[index]) > 1 and _are_boards(rows):
                raise row.error("Each of these lines is a whole board. Give one of them alone.")
            if len(row.values[index]) > 1:
                raise row.error(f"{odd} is not one light. A row holds only its lights.", start)
            two = listed([quoted(symbol) for symbol in symbols])
            raise row.error(f"{odd} is a third symbol. The board's two are {two}.", start)
        start, stop = row.span(0)[0], row.span(len(row.values))[0]
        if empty := _EMPTY_CELL.search(row.text, start, stop):
            raise row.error("This cell is empty. Write a dark light as 0.", empty.start() + 1)
        inner = row.text[start:stop]
        if "," in inner and ";" in inner:
            message = "This row has both commas and semicolons. Part its lights with one of them."
            raise row.error(message, start + max(inner.index(","), inner.index(";")))


def _are_boards(rows: Sequence[TableRow]) -> bool:
    """Whether each row is itself several rows of two symbols, as in a file of levels."""
    words = [word for row in rows[:20] for word in row.values]
    return len(rows) > 1 and min(map(len, words)) > 2 >= len(set("".join(words)))


def _check_shape(rows: Sequence[TableRow], most: int) -> None:
    width = commonest_width(rows)
    if len(rows) > most:
        raise rows[most].error(f"A board has at most {most:,} rows here.")
    for row in rows:
        if len(row.values) != width:
            message = f"This row has {count(len(row.values), 'light')}, but others have {width:,}."
            if len(symbols_of(rows)) == 1:
                message += " A blank is no light: write a dark one as a dot or 0."
            raise row.error(message, row.span(min(width, len(row.values)))[0])
    if width > most:
        raise rows[0].error(f"A board has at most {most:,} columns here.", rows[0].span(most)[0])


def _chosen(lit: str, symbols: Sequence[str]) -> str:
    """The symbol that `lit` names. A board that is all dark need not have it."""
    symbol = name_of(lit.strip().removesuffix("\ufe0f"))
    if symbol in symbols or (len(symbol) == len(symbols) == 1 and symbols[0] not in LIT):
        return symbol
    if len(symbols) == 1 and len(symbol) == 1 and symbol in DARK + RATHER_DARK:
        return symbol
    has = listed([quoted(symbol) for symbol in symbols])
    raise InputError(f"{quoted(lit)} cannot be the lit symbol: the board has only {has}.")


def _guessed(symbols: Sequence[str]) -> tuple[str, list[str]]:
    """The symbol that looks most like a light, and a doubt unless custom settles it."""

    def brightness(symbol: str) -> int:
        return 3 if symbol in LIT else 0 if symbol in DARK else 1 if symbol in RATHER_DARK else 2

    *others, symbol = sorted(symbols, key=brightness)
    if not others and symbol in DARK + RATHER_DARK:
        doubt = f"Every light is {quoted(symbol)}, which was guessed to be dark."
        return ("1" if symbol == "0" else "#"), [] if symbol in DARK else [doubt]
    if symbol in LIT + "Oo" and all(other in DARK for other in others):
        return symbol, []
    return symbol, [f"That {quoted(symbol)} is lit is a guess. Name the lit symbol if it is not."]


def _as_written(symbol: str, rows: Sequence[TableRow]) -> str:
    """The text's own spelling of a symbol, such as `true` for 1."""
    for row in rows:
        if symbol in row.symbols:
            return row.text[slice(*row.span(row.values.index(symbol)))]
    return symbol


def _layout_doubts(rows: Sequence[TableRow], symbols: Sequence[str]) -> Iterator[str]:
    width = len(rows[0].values)
    if len(rows) == 1 and isqrt(width) ** 2 == width > 4:
        yield f"The {width:,} lights were read as one row. Give a square board a line for each row."
    if len(symbols) == 1 and symbols[0] not in DARK:
        spacings = {row.text.rstrip(",; ") for row in rows}
        if len(spacings) > 1 or (symbols[0] != "1" and " " in rows[0].text.strip()):
            yield "Blanks were read as gaps between lights. Write a dark light as a dot or 0."
    if all(_is_padded(row.text) for row in rows):
        yield "An empty column at the edge was ignored. Write a dark light as 0."
    above = rows[0].source.text[: rows[0].start].removesuffix("\n").rpartition("\n")[2]
    if rows[0].symbols == {"-"} and len(above) == len(rows[0].text) > 2:
        yield "The dashes under the title were read as a row of dark lights."
    gaps = [_is_gap(a.gap_to(b)) for a, b in pairwise(rows)]
    if any(gaps) and not all(gaps):
        line = rows[gaps.index(True) + 1].located().line
        yield f"A gap comes before line {line}. The rows on both sides were read as one board."


def _is_padded(row: str) -> bool:
    return row.startswith((",", ";")) or row.endswith((",", ";"))


def _is_gap(between: str) -> bool:
    """Whether the text between two rows has an empty line, or closes one table and opens one."""
    return bool(re.search(r"\n[ ,;\t]*\n|[\]}]\s{0,80}[\]}]", between))
