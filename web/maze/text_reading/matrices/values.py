"""How the values of a matrix are spelled: as numbers, characters or named constants."""

import re
from collections.abc import Sequence

from warpmaze.maze.text_reading.marks import GOAL, START
from warpmaze.text.rows import Row
from warpmaze.text.tables import ELLIPSES, WORD, Source, Syntax, TableRow

NUMBER = re.compile(
    r"[-+]?\d{1,9}(?:\.\d{0,20})?(?:e[-+]?\d\d?)?|0x[0-9a-f]{1,8}|true|false", re.IGNORECASE
)
WALL, FLOOR = "wall", "floor"

_MEANINGS = {
    FLOOR: "no not floor path open empty free space passage corridor road air none null nan",
    START: "start begin entrance entry player source",
    GOAL: "goal end exit finish target",
    WALL: "wall walls block blocked brick rock stone solid obstacle barrier closed",
}
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_COMMENT = re.compile(
    r"""//(?<!://).* | /\*(?s:.*?)(?:\*/|\Z)    # C's two kinds;
    | (?<=\},)[ ]--.*                            # Lua's; and Python's, which is no wall:
    | (?<=[\[\]{},;])\s{0,40}\#[ ]+\w.*          # after a value,
    | (?<=[\]}],)\s{0,40}\#.*                    # after a row,
    | ^[ \t]{0,40}\#[ ]?(?=.*[A-Za-z]{2})\w.*    # or as words on a line of their own.
    """,
    re.VERBOSE | re.MULTILINE,
)


def name_of(value: str) -> str:
    """One spelling for each value: 1 for 1.0, and # for '#'."""
    if len(value) > 1 and value[0] == value[-1] and value[0] in "'\"":
        return value[1:-1] or " "
    if not NUMBER.fullmatch(value):
        return value
    if "x" in value.lower():
        return str(int(value, 16))
    return value.lower() if value.isalpha() else f"{float(value):g}"


def meaning_of(name: str) -> str:
    """What a constant such as `Tile.WALL` or `kStart` stands for, if its name says so."""
    member = re.split("[.:]", name[-80:])[-1]
    parts = {part.lower() for part in (member, *_PART.findall(member))}
    return next((role for role, words in _MEANINGS.items() if parts & set(words.split())), "")


def _is_digits(word: str) -> bool:
    """Whether it is a run of digits, perhaps with a few marks among them."""
    plain = word.encode("ascii", "replace")
    digits = len(word) - len(plain.translate(None, b"0123456789"))
    return plain.isalnum() and (2 * digits > len(word) or len(word) - 2 <= digits > 0)


def source_of(rows: Sequence[Row]) -> Source:
    return Source.of(rows, Syntax(",;", _COMMENT, name_of, _is_digits, empty=" "))


def is_row(row: TableRow) -> bool:
    """Whether it holds values and nothing else."""
    text = row.text.strip()
    if row.bare:
        return text == row.values
    # Symbols with only spaces between them are a picture, in which the spaces count.
    parted = any(separator in text for separator in ",;\t'\"")
    if not parted and not any(sign in text for sign in "0123456789eElLN"):  # As in true, wall, NaN.
        return False
    if not (row.spaced().split(maxsplit=1)[1:] or WORD.findall(text)[1:]):
        return False
    words = {word for name in row.symbols for word in name.split()} - ELLIPSES
    names = {word for word in words if len(word) > 1 and not NUMBER.fullmatch(word)}
    if names:
        return are_constants(names, row) and (parted or any(map(meaning_of, names)))
    return parted or any(map(NUMBER.fullmatch, words))


def are_constants(names: set[str], row: TableRow) -> bool:
    """Whether the words of a row name blocks. Those of a title or a legend do not recur."""
    counts = row.source.names
    if not all(counts[name] for name in names) or "=" in row.symbols:
        return False
    if any(len(set(name)) == 1 < len(name) - 2 for name in names):  # XXXX is a drawn wall.
        return False
    rare = {name for name in names if counts[name] < 4}
    if rare == names:
        are_ends = all(meaning_of(name) in (START, GOAL) for name in names)
        return are_ends and len(row.symbols) < len(row.values)
    return sum(not meaning_of(name) for name in rare) <= 2
