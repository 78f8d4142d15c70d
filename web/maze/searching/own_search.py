"""A person's own search: its visits and its path, from a text or from a program's lists.

An *entry* of either is a node's name or a cell. The text is only read, and never run.
"""

import re
from collections.abc import Iterable
from itertools import islice
from numbers import Integral
from typing import Any, NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import Spot
from warpmaze.text.wording import quoted

from .coordinates import as_spot

MAX_ENTRIES = 200_000

_NUMBER = r"(?:np\.\w+\()?(-?[0-9]{1,9})(?:\.0+)?(?![\w.])\)??"
_WORD = r"(?:A\*|[A-Za-z]{2,20}(?:'s)?(?![A-Za-z0-9]))"
_WORDS = rf"\b{_WORD}(?:[ _-]{_WORD}){{0,5}}"
_SECTIONS = {
    "path": re.compile("path|route|solution", re.IGNORECASE),
    "visits": re.compile("visit|explor|expan|order|closed", re.IGNORECASE),
}
_TOKEN = re.compile(
    rf"""
    (?P<skip>\#.*|\brow\W+col(?:umn)?\b|\b(?:null|None)\b
        | {_WORDS}"?[ ]?[:=][ ]*[0-9.]{{1,20}}(?:[ ][a-z]{{2,9}})?(?=[ ]*(?:\n|\Z|\}}|,\s*")))
    | (?P<axes>\bx[ \t]*[,;\t][ \t]*y\b(?=\W{{1,9}}[0-9]))
    | [(\[]\s*{_NUMBER}[\s,]+{_NUMBER}[\s,]*[)\]]
    | {_NUMBER}[ \t]*,[ \t]*{_NUMBER}(?![ \t]*,[ \t]*-?[0-9])
    | {_NUMBER}[ \t;]+{_NUMBER}(?![ \t;,]+-?[0-9])
    | (?P<heading>{_WORDS})(?:[ ]\([0-9]+[ ][a-z]+\)|(?<=from)[^\n:]{{1,40}}(?=:))?
    | (?P<name>\b[A-Za-z][0-9]*\b)
    | (?P<gap>->|[\s,;:='"“”‘’`)\]{{}}→]+|[(\[]+(?=[(\[])|[(\[])
    | (?P<other>.+)
    """,
    re.VERBOSE,
)
FORMS = "Give a node's name, such as E, or a cell's row and column, such as 3,4."


class Entry(NamedTuple):
    place: str | Spot
    called: str  # Such as "Visit 3".
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return str(self.place)

    def error(self, fault: str) -> InputError:
        shown = quoted(self.place) if isinstance(self.place, str) else self.place
        return InputError(f"{self.called}, {shown}, {fault}.", self.line, self.column)


class OwnSearch(NamedTuple):
    visits: list[Entry]
    path: list[Entry] | None  # It is empty if the search found none.

    def cells(self) -> list[Spot]:
        entries = self.visits + (self.path or [])
        return [entry.place for entry in entries if isinstance(entry.place, tuple)]


def own_search(visits: Any, path: Any = None) -> OwnSearch:
    """Each is a text or a program's entries. The text of `visits` may have the path too."""
    given = (
        read_text(visits) if isinstance(visits, str) else OwnSearch(_listed(visits, "Visit"), None)
    )
    if path is not None:
        way = read_text(path, "path").path if isinstance(path, str) else _listed(path, "Path entry")
        given = given._replace(path=way)
    if not (given.visits or given.path):
        raise InputError(f"There are no visits, and no path. {FORMS}")
    return given


def read_text(text: str, section: str = "visits") -> OwnSearch:
    """JSON, a printed list, or one entry a line. A heading such as "Shortest path" begins the path.

    A figure such as "Length: 12" is passed over.
    """
    sections: dict[str, list[Entry]] = {section: []}
    text, line, line_start = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")), 1, 0
    for token in _TOKEN.finditer(text):
        entries, where = sections[section], (line, token.start() - line_start + 1)
        words = token["heading"] or ""
        if named := words and [name for name, sign in _SECTIONS.items() if sign.search(words)]:
            section = named[0]
            sections.setdefault(section, [])
        elif token["axes"]:
            raise InputError("Cells are given as row and column, so y comes before x.", *where)
        elif token["other"] or words:
            rest = text[token.start() :].partition("\n")[0]
            raise InputError(f"{quoted(rest)} is no entry. {FORMS}", *where)
        elif not (token["skip"] or token["gap"]):
            place = token["name"] or _spot(filter(None, token.groups()))
            noun = "Path entry" if section == "path" else "Visit"
            entries.append(Entry(place, f"{noun} {len(entries) + 1:,}", *where))
            _check_length(entries)
        if breaks := token[0].count("\n"):
            line, line_start = line + breaks, token.start() + token[0].rindex("\n") + 1
    return OwnSearch(sections.get("visits", []), sections.get("path"))


def _listed(items: Any, noun: str) -> list[Entry]:
    entries = []
    for number, item in enumerate(islice(() if items is None else items, MAX_ENTRIES + 1), 1):
        called = f"{noun} {number:,}"
        if isinstance(item, str | Integral):  # A graph may have numbers for names.
            entries.append(Entry(str(item), called))
        elif spot := as_spot(item):
            entries.append(Entry(spot, called))
        else:
            raise InputError(f"{called}, {quoted(repr(item))}, is no entry. {FORMS}")
    _check_length(entries)
    return entries


def _spot(numbers: Iterable[Any]) -> Spot:
    row, column = map(int, numbers)
    return row, column


def _check_length(entries: list[Entry]) -> None:
    if len(entries) > MAX_ENTRIES:
        raise entries[-1].error(f"is past the limit of {MAX_ENTRIES:,} entries")
