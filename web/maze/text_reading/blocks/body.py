"""Find the body of a block maze among titles and footers, and make each character one column wide.

Its *material* is the few symbols that most of it is made of.
"""

import re
from collections.abc import Sequence
from itertools import groupby
from unicodedata import east_asian_width

from warpmaze.maze.text_reading.marks import LABEL
from warpmaze.maze.text_reading.prose import has_words
from warpmaze.maze.text_reading.request import commonest
from warpmaze.text.rows import Row
from warpmaze.text.unwrapping import dedent, trim

from .walls import count_symbols

_REPEAT = re.compile(r"(\S)(?:\1\1| \1 \1)|\[\]\[\]|^ *[|│║]")
_WORD = re.compile(r"[^\W\d_]{3}")
_RULE = set("-=~_* ")
_HALVES = str.maketrans("▀▄", "█ "), str.maketrans("▀▄", " █")


def find_material(rows: Sequence[Row], wall: str) -> str:
    texts = [row.text for row in rows if row.text]
    repeating = [text for text in texts if _REPEAT.search(text) and set(text[:80]) - set("-= ")]
    # A heading such as `### Puzzle 1` repeats too, and its letters may outnumber the walls.
    if len(repeating) < 100:
        wordless = [text for text in repeating if not has_words(text)]
        repeating = wordless if wordless[2:] else repeating
    counts = count_symbols([text.strip() for text in repeating or texts])
    del counts[" "], counts["\t"]
    common = [symbol for symbol, n in counts.most_common(4) if 12 * n >= counts.total()]
    if 5 * sum(counts[symbol] for symbol in common) < 3 * counts.total():
        return wall
    if common == ["."]:  # A wide hall, whose few walls are outnumbered by its floor.
        common += [symbol for symbol in "#█%@X" if "".join(texts).count(symbol) > 2][:1]
    floor = "." if any(symbol in common for symbol in "#%@") else ""
    return "".join(dict.fromkeys([*wall, *common, *floor]))


def find_body(rows: Sequence[Row], material: str) -> list[Row]:
    """The largest stretch of rows that are made of `material`."""
    foreign = re.compile(f"[^ \t{re.escape(material)}]")

    def is_drawn(row: Row) -> bool:
        if not foreign.search(row.text):
            return bool(row.text)
        text = LABEL.sub("", row.text)
        others = len(foreign.findall(text))
        made = len(text) - text.count(" ") - text.count("\t") - others
        walled = made > 1 and text.lstrip()[0] == text[-1] and text[-1] in material
        return walled or made >= max(1, others)

    def is_prose(row: Row) -> bool:
        return not is_drawn(row) and len(set(LABEL.sub("", row.text))) > 5

    stretches: list[list[Row]] = []
    between: list[Row] = []
    for drawn, run in groupby(rows, is_drawn):
        found = list(run)
        if not drawn:
            between = found
        elif stretches and _continues(stretches[-1], between, found, is_prose(between[0])):
            stretches[-1] += between + found
        else:
            stretches.append(found)
    body = max(stretches, key=len, default=[])
    if len(body) > 3 and _is_heading(body[0], body[1:], material):
        body = body[1:]
    if len(body) > 3 and _is_heading(body[-1], body[:-1], material):
        body = body[:-1]
    return body


def _continues(above: list[Row], between: list[Row], below: list[Row], prose: bool) -> bool:
    """Whether the rows between two stretches are a corridor that is open at both ends."""
    last, first = above[-1].text, below[0].text
    if len(between) > 1 and (between[3:] or any(row.text for row in between)):
        return False
    if between[0].text and len(between[0].text) == len(last) == len(first):
        return not prose or between[0].text[0] == last[0]
    if prose or last.lstrip()[0] != first.lstrip()[0]:
        return False
    two_rims = min(len(above), len(below)) > 2 and _is_rim(last) and _is_rim(first)
    two_rims = two_rims and not is_solid([*above[-3:], *below[:3]])
    untrimmed = not between[1:] and len(between[0].text) + between[0].trailing >= len(last)
    if two_rims and not between[0].text:  # A corridor is as long as they are, and has a way in.
        return (
            untrimmed and between[0].trailing == len(last) and not is_solid([above[-1], below[0]])
        )
    return untrimmed or (not two_rims and len(last) == len(first))


def is_solid(rows: Sequence[Row]) -> bool:
    """Whether the rows that are not empty are all the same unbroken wall."""
    texts = {row.text.lstrip() for row in rows} - {""}
    return len(texts) == 1 == len(set(texts.pop()))


def _is_rim(text: str) -> bool:
    text = text.lstrip()
    wall = commonest(text)
    openings = len([part for part in text.split(wall) if part])
    share = text.count(wall) / len(text)
    return wall in text[0] + text[-1] and (openings <= 1 or (openings == 2 and share > 2 / 3))


def _is_heading(row: Row, rest: Sequence[Row], material: str) -> bool:
    """Whether an outermost row is a rule, or a title such as `### Maze ###`."""
    symbols = set(row.text) - {" "}
    if symbols <= _RULE:
        return not any(symbol in other.text for other in rest[1:-1] for symbol in symbols | {"|"})
    if len(row.text) == len(rest[0].text) == len(rest[-1].text):
        return False
    inner = rest[0] if row.line < rest[0].line else rest[-1]
    over = row.text[inner.indent : len(inner.text)]
    if len(over) > 4 and over[0] == over[-1] != " " and not over.strip(f"{material} "):
        return inner.text.strip() == over  # Else it is the rim, and a label touches it.
    return any(set(word).isdisjoint(material) for word in _WORD.findall(LABEL.sub("", row.text)))


def in_columns(body: Sequence[Row]) -> list[Row]:
    """The body, unindented, with every block as many characters wide as the others."""
    body = dedent(body)
    rest = dedent(body[1:])
    if rest and not body[0].indent and len(body[0].text) == len(rest[-1].text) < len(body[-1].text):
        body = [body[0], *rest]  # The selection missed the first row's indentation.
    if all(row.text.isascii() for row in body):
        return body
    symbols = set().union(*(row.text for row in body))
    if len(symbols & set("▀▄█")) > 1:
        return trim([row.rewritten(row.text.translate(half)) for row in body for half in _HALVES])
    # An emoji is as wide as two spaces, but not everyone pairs it with two.
    twice = {ord(symbol): 2 * symbol for symbol in symbols if east_asian_width(symbol) in "WF"}
    if not twice:
        return body
    doubled = [row.rewritten(row.text.translate(twice)) for row in body]
    return min(body, doubled, key=lambda rows: len({len(row.text) for row in rows}))
