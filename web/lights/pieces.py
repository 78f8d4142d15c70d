"""Cut a text into pieces, each of which may be one row of a board."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from ..errors import InputError
from ..text.rows import Row

_SEPARATORS = ",;|│┃║()\"'`“”‘’"
_SPACED = str.maketrans(_SEPARATORS, " " * len(_SEPARATORS))
_WORDS = {"true": "1", "on": "1", "yes": "1", "false": "0", "off": "0", "no": "0"}
_NUMBER = re.compile(r"([01])(?:\.0*)?(?:[eE][-+]0+)?")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")

_ASSIGNMENT = re.compile(r"^[A-Za-z_][\w :\[\]]{0,80}=(?!=)", re.MULTILINE)
_COMMENT = re.compile(r" (?:#|//) [A-Za-z]{2}.*")
_BOXES = re.compile(r"^(?:\[.\] ?){2,}$", re.MULTILINE)
_QUOTED_BLANK = re.compile(r"""(?:(?<=[\[,])|(?<=, ))(["']) \1(?=[,\]])""")
_NESTED = re.compile(r"[\[{]\s*[\[{]")
_INNERMOST = re.compile(r"[\[{][^\[\]{}]*[\]}]")
_BETWEEN_TUPLES = re.compile(r"\)(?= ?,? ?\()")
_PIECE = re.compile(r"[^\[\]{}\n]+")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")


def name_of(word: str) -> str:
    """One spelling for each value: 1 for 1.0, true and on."""
    number = _NUMBER.fullmatch(word)
    return number[1] if number else _WORDS.get(word.lower(), word)


@dataclass(frozen=True)
class Piece:
    """The stretch `text`, at `start` in the rows of `source` as joined by line ends."""

    source: Sequence[Row]
    start: int
    text: str

    def words(self) -> list[str]:
        return self.text.translate(_SPACED).split()

    @cached_property
    def bare(self) -> bool:
        """Whether it is one run of characters, each of which is a cell."""
        first, *others = self.text.translate(_SPACED).split(maxsplit=1)
        return not others and (first in ("0.", "1.") or name_of(first) == first)

    @cached_property
    def cells(self) -> Sequence[str]:
        """Its values. They are kept as one string if each is a character."""
        words = self.words()
        if self.bare:
            return words[0]
        names = {word: name_of(word) for word in set(words)}
        values = list(map(names.__getitem__, words))
        return "".join(values) if all(len(name) == 1 for name in names.values()) else values

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset(self.cells)

    @cached_property
    def is_prose(self) -> bool:
        """Whether it is a label, or has words and more kinds of letter than a board could have."""
        letters = {letter for letter in "".join(self.symbols) if letter.isalpha()}
        is_label = bool(letters) and self.text.rstrip().endswith(":")
        return is_label or (len(letters) > 2 and bool(_TWO_LETTERS.search(self.text)))

    def span(self, cell: int) -> tuple[int, int]:
        """Where a cell stands in the text. The one after the last stands just beyond it."""
        if cell == len(self.cells):
            end = len(self.text.translate(_SPACED).rstrip())
            return end, end
        found = re.finditer(r"\S" if self.bare else r"\S+", self.text.translate(_SPACED))
        return next(islice(found, cell, None)).span()

    def cut(self, start: int, stop: int | None = None) -> "Piece":
        return replace(self, start=self.start + start, text=self.text[start:stop])

    def error(self, message: str, index: int = 0) -> InputError:
        """An error that points at `text[index]`."""
        index += self.start
        for row in self.source:
            if index <= len(row.text):
                break
            index -= len(row.text) + 1
        return row.error(message, index)


def pieces(rows: Sequence[Row]) -> Iterator[Piece]:
    """The filled stretches between line ends and brackets. Each edit here keeps the length."""
    text = "\n".join(row.text for row in rows)
    text = text.replace("０", "0").replace("１", "1")
    text = _QUOTED_BLANK.sub('"."', _BOXES.sub(_unboxed, text))
    text = _COMMENT.sub(_blank, _ASSIGNMENT.sub(_blank, text))
    if _NESTED.search(text):  # Then brackets end the rows, and line ends do not.
        text = _INNERMOST.sub(lambda found: found[0].replace("\n", " "), text)
    text = _BETWEEN_TUPLES.sub("]", text).replace("\\n", " \n").replace("\\\n", " \n")
    for found in _PIECE.finditer(text):
        if found[0].translate(_SPACED).strip():
            yield from _strings(Piece(rows, found.start(), found[0]))


def rows_of_one_line(piece: Piece) -> Iterator[Piece]:
    """The rows of a board on one line: `10 / 01`, `1 0; 0 1` or `10 01`."""
    if "/" in piece.text:
        row = r"[^/]+"
    elif ";" in piece.text and any(len(part.words()) > 1 for part in _parts(piece, r"[^;]+")):
        row = r"[^;]+"
    elif all(len(symbol) > 1 for symbol in piece.symbols):
        row = r"[^\s,;|]+"
    else:
        row = r".+"
    return _parts(piece, row)


def _strings(piece: Piece) -> Iterator[Piece]:
    """Each string of a list such as `"101", "010"` or `"1 0", "0 1"`; or else the whole piece."""
    strings = {string[1:-1].strip() for string in _QUOTED.findall(piece.text)}
    are_rows = len(strings) > 0 and all(len(name_of(string)) > 1 for string in strings)
    if are_rows and not piece.is_prose and not _QUOTED.sub("", piece.text).strip(" \t,;()+"):
        return _parts(piece, _QUOTED.pattern)
    return iter([piece])


def _parts(piece: Piece, pattern: str) -> Iterator[Piece]:
    parts = (piece.cut(*found.span()) for found in re.finditer(pattern, piece.text))
    return (part for part in parts if part.words())


def _blank(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _unboxed(found: re.Match[str]) -> str:
    """`[X][ ][X]` as ` X  .  X `."""
    return found[0].replace("[ ]", " . ").replace("[", " ").replace("]", " ")
