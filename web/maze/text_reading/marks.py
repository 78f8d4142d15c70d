"""Where a walk starts and ends.

A *mark* is a character on the floor, such as S. A *label* is a word or an arrow beside the rim,
which says what the nearest gap is for.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from string import ascii_letters
from typing import NamedTuple

from warpmaze.maze.model.grid import Spot
from warpmaze.text.rows import Row
from warpmaze.text.wording import listed, quoted

from .request import ParsedGrid

START, GOAL = "start", "goal"
_EITHER = "either"  # The role of a symbol that is no usual mark.

# The likeliest first. Only the plainest may be repeated, as in a goal of four cells.
_MARKS = {START: "SsAP@MIpOo🐭🐁🚶🏃🤖🙂😀🟢🟩^>v<", GOAL: "GgEeFfB$XxTD🧀🏁🚩🎯🏆🚪🔴🟥"}
_OTHER_MARKS = ascii_letters + "*!?&☺★♥"
_PLAINEST = "SsGgEe"
_WORDS = {
    START: ("start", "begin", "entrance", "entry", "enter", "in", "s"),
    GOAL: ("goal", "end", "exit", "finish", "out", "e", "g", "f"),
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words}
_LONG_WORDS = "|".join(word for word in _ROLES if len(word) > 1)
NAME = re.compile(r"([A-Za-z])(?!\1)[A-Za-z]+")  # As opposed to a mark, or a stretched one.
LABEL = re.compile(
    rf"(?:<[-=]{{0,8}} ?)?\b(?:{_LONG_WORDS})\b:?(?: ?[-=]{{0,8}}>)?", re.IGNORECASE | re.ASCII
)


class Sign(NamedTuple):
    """A mark or a label."""

    role: str
    text: str
    spot: Spot


def moved(signs: Sequence[Sign], move: Callable[[int, int], Spot]) -> list[Sign]:
    return [sign._replace(spot=move(*sign.spot)) for sign in signs]


def find_marks(lines: Sequence[str], walls: str = "") -> list[Sign]:
    """The start and goal marks in lines of one length."""
    text = "".join(lines)
    unused = set(walls)
    if sum(letter in text for letter in ascii_letters) > 6:  # These are names or keys.
        unused |= set(ascii_letters)
    if sum(letter in text for letter in ascii_letters) > 2:  # These may be part of a word.
        unused |= set("IpOo")
    if "B" not in text:
        unused.add("A")
    if sum(arrow in text for arrow in "^>v<") > 1:  # These draw a route.
        unused |= set("^>v<")
    marks = _MARKS
    if "%" in walls and "P" in text:  # Pac-Man, whose G is a ghost and whose goal is a last dot.
        marks = {START: "P", GOAL: "."}
    found = []
    for role, symbols in marks.items():
        for symbol in symbols:
            if symbol in unused or (at := text.find(symbol)) < 0:
                continue
            if text.count(symbol) - text.count(2 * symbol) <= (9 if symbol in _PLAINEST else 1):
                found.append(Sign(role, symbol, divmod(at, len(lines[0]))))
                break
    taken = walls + "".join(mark.text for mark in found)
    others = [symbol for symbol in _OTHER_MARKS if symbol in text and symbol not in taken]
    if len(found) + len(others) == 2 and all(text.count(symbol) == 1 for symbol in others):
        places = sorted(map(text.find, others))
        found += [Sign(_EITHER, text[at], divmod(at, len(lines[0]))) for at in places]
    return found


def repeated(
    marks: Sequence[Sign], rows: Sequence[Row], lines: Sequence[str], cell: Spot = (1, 1)
) -> list[str]:
    """Doubts about marks that occur again. A mark may be stretched, and a goal may span cells.

    Without a start, several of E are taken for the ways in and out.
    """
    doubts = []
    for role, symbol, _ in marks if marks and marks[0].role == START else ():
        steps = {(0, 1), (1, 0)} | ({(0, cell[1]), (cell[0], 0)} if role == GOAL else set())
        spots = [
            (y, found.start())
            for y, line in enumerate(lines)
            if symbol in line
            for found in re.finditer(re.escape(symbol), line)
        ]
        known = set(spots)
        apart = [y for y, x in spots if not any((y - v, x - u) in known for v, u in steps)]
        if apart[1:]:
            first, second = (rows[y].line for y in apart[:2])
            doubts.append(
                f"Line {second} has a second mark {quoted(symbol)}. "
                f"The first, in line {first}, is the {role}."
            )
    return doubts


def find_labels(rows: Sequence[Row], body: Sequence[Row], left: int, right: int) -> list[Sign]:
    """The labels around a maze that fills the columns from `left` up to `right` of `body`."""
    labels = []
    rims = [(y, 0, body[y].text) for y in (0, len(body) - 1) if NAME.search(body[y].text)]
    for y, x, text in (*_margins(rows, body, left, right), *rims):
        words = re.findall(r"[a-z]+", text[:200].lower())
        for word in words if len(words) <= 2 else ():
            if word in _ROLES:
                labels.append(Sign(_ROLES[word], word, (y, x + text.lower().find(word) - left)))
        if not words and 0 <= y < len(body):
            inward, outward = (">→⇨⇒➡▶", "<←⇦⇐⬅◀")[:: 1 if x < right else -1]
            for role, arrows in (START, inward), (GOAL, outward):
                if any(arrow in text for arrow in arrows):
                    labels.append(Sign(role, text.strip(), (y, x - left)))
    return labels


def _margins(
    rows: Sequence[Row], body: Sequence[Row], left: int, right: int
) -> Iterator[tuple[int, int, str]]:
    above = [row for row in rows if body[0].line - 2 <= row.line < body[0].line]
    below = [row for row in rows if body[-1].line < row.line <= body[-1].line + 2]
    yield from ((-1, 0, row.text) for row in above)
    yield from ((len(body), 0, row.text) for row in below)
    for y, row in enumerate(body):
        # A word that begins outside may reach over a corner that has no post.
        if left and row.text[:left].strip():
            yield y, 0, row.text[: left + row.text[left - 1 : left + 1].isalpha() * (y == 0)]
        if len(row.text) > right:
            start = right - row.text[right - 1 : right + 1].isalpha() * (y == 0)
            yield y, start, row.text[start:]


def beside(body: Sequence[Row], left: int, right: int) -> list[str]:
    """A note on any text to the left and right of a maze."""
    texts = [text.strip() for _, _, text in _margins((), body, left, right)]
    shown = listed([quoted(text) for text in texts[:100]], 3)
    return [f"Left out {shown} beside the maze."] if texts else []


def with_ends(
    reading: ParsedGrid,
    gaps: Sequence[Sequence[Spot]],
    marks: Sequence[Sign],
    labels: Sequence[Sign],
) -> ParsedGrid:
    """The reading with its start and goal. Each gap is the spots of one opening in the rim."""
    ends: dict[str, Spot] = {}
    said: dict[str, str] = {}
    for mark in marks:
        if mark.role in (START, GOAL) and mark.role not in ends and mark.spot not in ends.values():
            ends[mark.role], said[mark.role] = mark.spot, _called(mark)
    free = [gap[0] for gap in gaps if not any(spot in gap for spot in ends.values())]
    for label in labels:
        if label.role not in ends and free:
            spot = min(free, key=lambda gap: _distance(gap, label.spot))
            if _distance(spot, label.spot) <= 3 + len(label.text):
                free.remove(spot)
                ends[label.role], said[label.role] = spot, f"the gap by {quoted(label.text)}"
    lacking = [role for role in (START, GOAL) if role not in ends]
    if len(free) <= len(lacking):
        names = ("the first gap", "the second gap") if free[1:] else ("the gap in the rim",)
        for role, spot, name in zip(lacking, free, names, strict=False):
            ends[role], said[role] = spot, name
    spare = [mark for mark in marks if mark.role == _EITHER and mark.spot not in ends.values()]
    lacking = [role for role in (START, GOAL) if role not in ends]
    for role, mark in zip(lacking, spare, strict=True) if len(spare) == len(lacking) else ():
        ends[role], said[role] = mark.spot, _called(mark)
    notes = [f"The {role} is {said[role]}." for role in (START, GOAL) if role in ends]
    cells = {role: reading.grid.cell(*spot) for role, spot in ends.items()}
    grid = replace(reading.grid, start=cells.get(START), goal=cells.get(GOAL))
    return replace(reading, grid=grid, notes=(*reading.notes, *notes))


def _called(mark: Sign) -> str:
    """A bare letter would read as the name of a node, which may be somewhere else."""
    return f"where the text has the mark {quoted(mark.text)}"


def _distance(one: Spot, other: Spot) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
