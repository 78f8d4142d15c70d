"""The rules of a line's format, by their numbers. Rule 5, equivalence, is in verdict.py."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from warpmaze.maze.model.line import LETTERS, SPACE, WALL, Line
from warpmaze.text.rows import Row
from warpmaze.text.wording import count, quoted

TRAP = 8  # Our own rule. A pasted line may break it and still be shown.
EXACT_ADVICE = "If it is a node with two ways, choose exact."

POSITION = re.compile(r"[A-Za-z][0-9]*|.", re.DOTALL)


@dataclass(frozen=True)
class Problem:
    rule: int
    position: int | None
    message: str


def read_line(row: Row, exact: bool = False) -> Line:
    """The line written in `row`, which must keep the rules of the format."""
    spots = POSITION.findall(row.text)
    for problem in format_problems(spots, exact, many=True):
        if problem.rule != TRAP:
            raise row.error(problem.message, sum(map(len, spots[: problem.position])))
    return Line(spots)


def restored(text: str, exact: bool = False, many: bool = False) -> str | None:
    """The line as it was before a web page collapsed its spaces, if that is what happened.

    A line is compact, so a space between a wall and a warp was two, and one between walls three.
    """

    def valid(line: str) -> bool:
        problems = format_problems(POSITION.findall(line), exact, many)
        return all(problem.rule == TRAP for problem in problems)

    if "  " in text or valid(text):
        return None
    widened = re.sub(r"(?<=\|) | (?=\|)", "  ", text)
    line = re.sub(r"(?<=\|)  (?=\|)", "   ", widened)
    return line if valid(line) else None


def format_problems(
    spots: Sequence[str], exact: bool = False, many: bool = False
) -> Iterator[Problem]:
    """Causes come before their effects, so the first is the one to mend.

    If `exact` a letter may stand once, and if `many` more than twice.
    """
    last = len(spots) - 1
    for at, spot in enumerate(spots):
        if spot not in (WALL, SPACE) and spot[0] not in LETTERS:
            yield Problem(7, at, f"A line has only walls (|), spaces and letters: {quoted(spot)}.")
    if last < 2 or spots[0] != WALL or spots[-1] != WALL:
        at = 0 if last < 2 or spots[0] != WALL else last
        yield Problem(2, at, "A line begins with a wall and ends with another.")
    for at, spot in enumerate(spots):
        if spot == WALL and at % 2:
            yield Problem(4, at, f"The wall at position {at} is off the lattice: it must be even.")
        elif spot[0] in LETTERS and not at % 2:
            yield Problem(4, at, f"Warp {spot} is on a lattice point: its position must be odd.")
    if last > 0 and last % 2:
        yield Problem(3, last, f"The line ends at position {last}, which is no lattice point.")
    yield from _warp_problems(spots, exact, many)
    for at in range(1, last):
        before, spot, after = spots[at - 1 : at + 2]
        if at % 2 and before == spot == after == SPACE:
            yield Problem(6, at, f"It is not compact: position {at} is neither warp nor dead end.")
        elif before == after == WALL and spot[0] in LETTERS:
            yield Problem(TRAP, at, f"Warp {spot} is a trap: it has walls on both sides.")


def _warp_problems(spots: Sequence[str], exact: bool, many: bool) -> Iterator[Problem]:
    total = Counter(spot for spot in spots if spot[0] in LETTERS)
    seen = Counter[str]()
    for at, spot in enumerate(spots):
        if total[spot] == 1:
            two_ways = 0 < at < len(spots) - 1 and WALL not in (spots[at - 1], spots[at + 1])
            if exact and not two_ways:
                yield Problem(7, at, f"{spot} stands once, so it needs a way on both sides.")
            elif not exact:
                message = f"Warp {spot} has no twin: a letter must occur exactly twice."
                yield Problem(7, at, message + f" {EXACT_ADVICE}" * two_ways)
        elif total[spot] > 2 and not many:
            seen[spot] += 1
            if seen[spot] == 3:
                times = count(total[spot], "time")
                yield Problem(7, at, f"Warp {spot} occurs {times}: it must occur exactly twice.")
