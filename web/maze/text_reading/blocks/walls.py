"""Decide which symbol is the wall: 1, X and + are each a wall in one file and floor in another."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from .solid import floor_of, has_rooms, plan_of

_MAX_EXPLORED = 200_000  # In a larger maze the rim is evidence enough.
_RUN = re.compile(b"\1+")


def count_symbols(lines: Sequence[str]) -> Counter[str]:
    """How often each symbol occurs, in a sample of the lines if there are many."""
    step = sum(map(len, lines)) // 50_000 | 1
    return Counter("".join(lines[::step]))


def rim_of(lines: Sequence[str]) -> str:
    """The outermost symbols, not counting blanks."""
    inner = [text for line in lines[1:-1] if (text := line.strip())]
    return lines[0].strip() + lines[-1].strip() + "".join(text[0] + text[-1] for text in inner)


def choose_wall(
    lines: Sequence[str], candidates: Sequence[str], usual: Callable[[str], bool]
) -> tuple[str, str | None]:
    """The likeliest wall among `candidates`, and its rival if the choice is close.

    A wall tends to surround the maze and to leave its floor in one piece. Without a rim, the way
    tends to run between opposite corners. Where all else is equal, the `usual` wall wins.
    """
    if len(candidates) == 1:
        return candidates[0], None
    rim = rim_of(lines) or " "
    corners = lines[0][0] + lines[-1][-1]

    def surrounds(symbol: str) -> bool:
        share = 0.75 if usual(symbol) else 0.88
        return rim.count(symbol) >= min(share * len(rim), len(rim) - 2)

    def score(symbol: str) -> float:
        share, whole = rim.count(symbol) / len(rim), wholeness(lines, symbol)
        if surrounds(symbol):  # A leaky rim counts only as far as the floor holds together.
            placed = 1 if share > 0.88 else whole
        else:
            placed = 0.3 * (symbol not in corners)
        return placed + 0.2 * share + whole + 0.25 * usual(symbol)

    scores = {symbol: score(symbol) for symbol in candidates}
    best, rival = sorted(candidates, key=scores.__getitem__, reverse=True)[:2]
    if not surrounds(best):
        return best, rival
    # An open field around a few obstacles looks like a thick wall around a cave.
    field = usual(rival) and not usual(best) and has_rooms(floor_of(plan_of(lines, [rival])))
    return best, rival if field else None


def wholeness(lines: Sequence[str], wall: str) -> float:
    """The share of the floor that lies in its largest part."""
    if len(lines) * len(lines[0]) > _MAX_EXPLORED:
        return 1
    parents: list[int] = []
    sizes: list[int] = []

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = parents[parents[run]]
            run = parents[run]
        return run

    above: dict[int, int] = {}
    for row in floor_of(plan_of(lines, wall)):
        here: dict[int, int] = {}
        for found in _RUN.finditer(row):
            run, xs = len(parents), range(*found.span())
            parents.append(run)
            sizes.append(len(xs))
            here.update(dict.fromkeys(xs, run))
            for other in {root(above[x]) for x in xs if x in above}:
                parents[other] = run
                sizes[run] += sizes[other]
        above = here
    parts = [size for run, size in enumerate(sizes) if parents[run] == run]
    return max(parts) / sum(parts) if parts else 0


def doubt_about(wall: str, rival: str) -> str:
    return f"The walls may be {rival} and not {wall}. If so, choose {rival} as the wall."
