"""Put the walls of a hand-drawn lattice back on its grid.

A *gridline* is a column in which posts and bars belong, and a *stray* is one that stands elsewhere.
Without this, one stray would halve the pitch, and so split every cell in two.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from warpmaze.maze.text_reading.masks import places, table
from warpmaze.maze.text_reading.request import commonest
from warpmaze.text.wording import count, listed

from .thin import Drawing, divisors

_UPRIGHT = table(b"+|")
_WHOLE_WALLS = re.compile(rb"(?:\+(?:-++|[^-+]++))++\+")


def snapped(drawing: Drawing) -> tuple[Drawing, list[str]]:
    """The drawing with even cells and no strays, and a note if that changed it."""
    ruled = _gridlines_of_posts(drawing)
    if not (gridlines := ruled or _gridlines_of_walls(drawing)):
        return drawing, []
    pitch = commonest(b - a for a, b in pairwise(gridlines))
    if pitch < 3:
        return drawing, []
    even = gridlines == list(range(0, drawing.width, pitch))
    strays = {
        y: found
        for y, line in enumerate(drawing.lines)
        if not even or _count(line) != _count(line[::pitch])
        if (found := _strays(drawing, y, gridlines))
    }
    if even and not strays:
        return drawing, []
    moves = _moves(drawing, strays, gridlines)
    text = list(drawing.text)
    for y in strays if even else range(len(text)):
        cuts = {moves[y, x]: x for x in strays.get(y, ()) if (y, x) in moves}
        text[y] = _redrawn(text[y], [cuts.get(x, x) for x in gridlines], pitch)
    mended = Drawing(drawing.rows, drawing.left, text, [t.encode("ascii", "replace") for t in text])
    # A few stray columns among many cells are a slip, even if their dashes now fit no cell.
    slip = ruled or len(gridlines) > 4 * len({x for xs in strays.values() for x in xs})
    if not slip and mended.broken_dash(pitch, range(len(text)), (1, pitch - 1)):
        return drawing, []  # The cells are narrower after all.
    for y, x in ((y, x) for y, xs in strays.items() for x in xs if (y, x) not in moves):
        raise drawing.off_pitch(pitch, y, x)
    if not strays:
        return mended, ["The cells differ in width. Each was read as one, from post to post."]
    lines = listed([str(drawing.rows[y].line) for y in strays], 4)
    where = count(len(strays), "line").split()[-1]
    return mended, [f"Snapped what stood off the lattice in {where} {lines} to the grid."]


def _count(line: bytes) -> int:
    return line.count(b"+") + line.count(b"|")


def _gridlines_of_posts(drawing: Drawing) -> list[int]:
    """The posts that most lines of posts share, if there is one for each cell."""
    levels = [line for line in drawing.lines if line.startswith(b"+")][:40]
    if len(levels) < 3:
        return []
    layout, times = Counter(line.translate(table(b"+")) for line in levels).most_common(1)[0]
    posts = places(layout)
    if len(posts) < 3 or posts[-1] != drawing.width - 1 or 2 * times < len(levels):
        return []
    if len({b - a for a, b in pairwise(posts)}) == 1:
        return posts if all(abs(_count(line) - len(posts)) <= 1 for line in levels) else []
    whole = all(_count(line) == len(posts) and _WHOLE_WALLS.fullmatch(line) for line in levels)
    return posts if whole and times > 2 else []


def _gridlines_of_walls(drawing: Drawing) -> list[int]:
    """The widest even grid that nearly all posts and bars within the rim keep."""
    sample = drawing.lines[:: len(drawing.lines) // 40 | 1]
    total = sum(_count(line[1:-1]) for line in sample)
    for pitch in divisors(drawing.width - 1):
        kept = sum(_count(line[pitch:-1:pitch]) for line in sample)
        if kept > 4 and 4 * kept >= 3 * total and (pitch < 5 or 10 * kept >= 9 * total):
            return list(range(0, drawing.width, pitch))
    return []


def _strays(drawing: Drawing, y: int, gridlines: Sequence[int]) -> list[int]:
    """The strays of a line. A + that touches no wall is a mark."""
    near = drawing.lines[max(0, y - 1) : y + 2]
    line = drawing.lines[y]
    return [
        x
        for x in sorted(set(places(line.translate(_UPRIGHT))).difference(gridlines))
        if b"-" in line[x - 1 : x + 2] or any(other.startswith(b"|", x) for other in near)
    ]


def _moves(
    drawing: Drawing, strays: dict[int, list[int]], gridlines: Sequence[int]
) -> dict[tuple[int, int], int]:
    """The gridline for each stray whose place is certain."""
    moves: dict[tuple[int, int], int] = {}
    for y, xs in strays.items():  # A line with one for each gridline tells by their order.
        uprights = places(drawing.lines[y].translate(_UPRIGHT))
        if len(uprights) == len(gridlines):
            homes = dict(zip(uprights, gridlines, strict=True))
            moves |= {(y, x): homes[x] for x in xs}
    for order, step in (strays, -1), (reversed(strays), 1):  # A wall goes where its post goes.
        for y in order:
            moves |= {(y, x): moves[y + step, x] for x in strays[y] if (y + step, x) in moves}
    certain = {}
    for y, xs in strays.items():
        taken = set(places(drawing.lines[y].translate(_UPRIGHT)))
        for x in xs:
            left, right = gridlines[(at := bisect(gridlines, x)) - 1], gridlines[at]
            nearest = None if x - left == right - x else left if x - left < right - x else right
            home = moves.get((y, x), nearest)
            if home is not None and home in (left, right) and home not in taken:
                taken.add(home)
                certain[y, x] = home
    return certain


def _redrawn(text: str, cuts: Sequence[int], pitch: int) -> str:
    """The line with `pitch` columns from each cut to the next."""

    def fitted(cell: str) -> str:
        if len(cell) == pitch - 1:
            return cell
        wall = 2 * cell.count("-") > len(cell)
        return "-" * (pitch - 1) if wall else cell.strip(" -")[: pitch - 1].center(pitch - 1)

    return "".join(text[a] + fitted(text[a + 1 : b]) for a, b in pairwise(cuts)) + text[cuts[-1]]
