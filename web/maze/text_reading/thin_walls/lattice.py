"""Lattices: walls of - and | around cells of any size, with posts or without.

+--+--+      o---o---o       - -
|     |      |       |      |   |
+--+--+      o---o---o       - -
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import gcd

from warpmaze.errors import InputError
from warpmaze.maze.text_reading.masks import columns_with, first_difference, places, table
from warpmaze.maze.text_reading.prose import is_writing
from warpmaze.maze.text_reading.request import ParsedGrid, Request, commonest
from warpmaze.maze.text_reading.side_by_side import gutter_of_walls, read_leftmost
from warpmaze.text.rows import Row

from .framing import find_body, frame
from .snapping import snapped
from .thin import Drawing, assemble, divisors, likely_pitches

_OTHER_POSTS = re.compile(r"\s*([oO.*#·•:])(?:(?:-+| +)\1)+")
_LOOK_ALIKES = {"=": "-", "–": "-", "—": "-", "−": "-", "¦": "|", "∣": "|"}
_DOOR = re.compile(r"-\+ +\+|\+ +\+-|\+-+ +-+\+")


def read(request: Request) -> ParsedGrid | None:
    rows = _plain(request.rows)
    body = find_body(rows)
    if not body or not (request.insist or _is_drawn(body)):
        return None
    if leftmost := read_leftmost(read, request, body, gutter_of_walls(body, "+-|")):
        return leftmost
    if not (found := frame(request, body)):
        return None
    drawing, doubts = found
    reading = read_drawing(request, drawing, ("lattice", "a lattice with - and | for walls"))
    return reading.with_remarks(doubts=[*doubts, *stacked(drawing)])


def _plain(rows: list[Row]) -> list[Row]:
    """The rows, with +, - and | in place of whatever else serves as post, dash and bar."""
    text = "".join(row.text for row in rows)
    swaps = {odd: plain for odd, plain in _LOOK_ALIKES.items() if odd in text}
    if "_" in text and not any("_" in row.text and "|" in row.text for row in rows):
        swaps["_"] = "-"
    for odd, plain in swaps.items():
        rows = [row.rewritten(row.text.replace(odd, plain)) for row in rows]
    if "+-" in text or "|" not in text:
        return rows
    tops = (_OTHER_POSTS.fullmatch(row.text) for row in rows if "-" in row.text)
    if not (top := next(filter(None, tops), None)):
        return rows
    post, left = top[1], top.start(1)
    # A row that begins with a post has posts. Elsewhere the same character is a mark.
    return [
        row.rewritten(row.text.replace(post, "+"))
        if row.text.startswith(post, left) and "|" not in row.text
        else row
        for row in rows
    ]


def _is_drawn(body: Sequence[Row]) -> bool:
    """Whether the dashes are walls, and not the floor among blocks or rules around them."""
    if is_table(body):
        return False
    if any("|" in row.text for row in body):
        return not any("_|" in row.text or "|_" in row.text for row in body)
    posted = all(row.text.lstrip().startswith("+") and "++" not in row.text for row in body[::2])
    return posted and not any("+" in row.text for row in body[1::2])


def is_table(body: Sequence[Row]) -> bool:
    """Whether the lines rule off words. A plan of named rooms differs by its doors."""
    return is_writing(body, "+-|") and not any(_DOOR.search(row.text) for row in body)


def stacked(drawing: Drawing) -> list[str]:
    """A doubt about an empty row between two walls."""
    for y in range(3, len(drawing.lines) - 3):
        row = drawing.rows[y]
        if row.text or not (drawing.lines[y - 1].startswith(b"+") and b"-" in drawing.lines[y - 1]):
            continue
        if (drawing.lines[y - 1] + drawing.lines[y + 1]).count(b"+ ") <= 2:
            return [f"Line {row.line} was read as a corridor. If it parts two mazes, give one."]
    return []


def read_drawing(
    request: Request, drawing: Drawing, names: tuple[str, str], every_post: bool = True
) -> ParsedGrid:
    """The maze in a drawing. Unless it may have `every_post`, only its walls show its pitch."""
    routed = any(b"-" in line and line.startswith(b"|") for line in drawing.lines[1::2])
    drawing, notes = (drawing, []) if routed else snapped(drawing)
    wide, tall = (every_post and _pitch_of_posts(drawing)) or _pitch_of_walls(drawing)
    height = len(drawing.lines)
    request.check_cells(drawing.rows[0], drawing.width // wide, height // tall)
    across = [drawing.dashes(y, wide) for y in range(0, height, tall)]
    upright = [drawing.bars(y, wide) for y in range(tall // 2, height, tall)]
    reading = assemble(request, drawing, (wide, tall), (across, upright), names)
    return reading.with_remarks(
        notes, _post_for_wall(drawing, wide, tall) or _lone_post(drawing, wide)
    )


def _post_for_wall(drawing: Drawing, wide: int, tall: int) -> list[str]:
    """A doubt about a + in the place of a wall. That of a route goes on into a cell."""
    lines = drawing.lines
    for y, line in enumerate(lines):
        found = (
            start + x * wide
            for start in ([0] if y % tall else range(1, wide))
            for x in places(line[start::wide].translate(table(b"+")))
        )
        for left in found:
            if left % wide not in (0, wide // 2) and b"-" in line[left - left % wide :][:wide]:
                continue
            beside = line[max(0, left - wide + 1) : left] + line[left + 1 : left + wide]
            over = [other[left] for other in lines[max(0, y - 1) : y] + lines[y + 1 : y + 2]]
            if b"+" not in (beside if y % tall else bytes(over)):
                advice = "If it is a wall, write - or | in its place."
                return [f"Line {drawing.rows[y].line} has an extra post, read as a gap. {advice}"]
    return []


def _lone_post(drawing: Drawing, wide: int) -> list[str]:
    """A doubt about one column of posts without which every cell would be wider."""
    width, ys = drawing.width, range(len(drawing.lines))
    columns = columns_with(b"+|", drawing.lines, width)
    for pitch in divisors(width - 1):
        off = [x for x in columns if x % pitch]
        if not wide < pitch < width - 1 or len(off) != 1 or drawing.stray_bar(pitch):
            continue
        if not drawing.broken_dash(pitch, ys, (1, pitch - 1)):
            row = next(drawing.rows[y] for y in ys if drawing.lines[y].startswith(b"+", off[0]))
            spot = f"line {row.line}, column {row.column + drawing.left + off[0]}"
            return [f"The post in {spot} splits every cell. If it is an extra post, remove it."]
    return []


def _pitch_of_posts(drawing: Drawing) -> tuple[int, int] | None:
    """The width and height of a cell, if the rim has a post for each."""
    lines = drawing.lines
    side = bytes(line[0] for line in lines)
    wide, tall = _spacing(lines[0]), _spacing(side)
    if wide < 2 or tall < 2 or (drawing.width - 1) % wide:
        return None
    if (lines[0][::wide] + lines[-1][::wide]).strip(b"+"):
        return None
    levels = range(0, len(lines), tall)
    if (len(lines) - 1) % tall or side[::tall].strip(b"+"):
        return None
    # Dashes within cells draw a route, and then so do the bars there.
    routed = wide > 2 and any(b"--" in line for y, line in enumerate(lines) if y % tall)
    # Only the ends of a wall must agree, since +- -+ is a door and + - + is a wall.
    error = (
        (None if routed else drawing.stray_bar(wide))
        or drawing.broken_dash(wide, levels, sorted({1, wide - 1}))
        or _stray_dash(drawing, tall)
        or _uneven_bars(drawing, wide, tall)
    )
    if not error:
        return wide, tall
    posts = sum(line.count(b"+") for line in lines)
    if drawing.width > wide + 1 and posts == sum(lines[y][::wide].count(b"+") for y in levels):
        raise error
    return None


def _spacing(line: bytes) -> int:
    posts = places(line.translate(table(b"+")))
    return commonest(b - a for a, b in pairwise(posts)) if posts[1:] else 0


def _pitch_of_walls(drawing: Drawing) -> tuple[int, int]:
    """The largest cell that all walls fit."""
    lines, width = drawing.lines, drawing.width
    levels = [y for y, line in enumerate(lines) if b"-" in line or line.startswith(b"+")]
    step = gcd(len(lines) - 1, *levels)
    if step == 1:
        tall = max(2, commonest(b - a for a, b in pairwise([0, *levels[1:], len(lines) + 1])))
        y = next((y for y in levels if y % tall), len(lines) - 1)
        raise drawing.error("This wall is off the lattice: a row is missing or extra above.", y, 0)
    pitches = likely_pitches(drawing, columns_with(b"+|", [lines[y] for y in levels], width))
    if not pitches:
        raise _off_lattice(drawing, levels)
    walled = range(0, len(lines), step)
    wide = next((p for p in pitches if not drawing.broken_dash(p, walled, range(1, p))), 0)
    if not wide:
        wide = pitches[0]
        raise drawing.broken_dash(wide, walled, range(1, wide)) or _off_lattice(drawing, levels)
    talls = [2] if step % 2 == 0 and wide <= 4 else divisors(step) or [step]
    for tall in talls:
        if not (error := _uneven_bars(drawing, wide, tall)):
            return wide, tall
    raise error or _off_lattice(drawing, levels)


def _off_lattice(drawing: Drawing, levels: Sequence[int]) -> InputError:
    """The error for a drawing that no pitch fits, by the pitch that most bars keep."""
    bars = [places(line.translate(table(b"|"))) for line in drawing.lines[:200]]
    pitch = max((4, 3, 2), key=lambda p: sum(x % p == 0 for xs in bars for x in xs))
    advice = "If each character is a block, read it as blocks."
    fallback = f"The posts and walls of this maze do not line up. {advice}"
    return drawing.stray_bar(pitch) or drawing.error(fallback, levels[0] if levels else 0, 0)


def _stray_dash(drawing: Drawing, tall: int) -> InputError | None:
    for y, line in enumerate(drawing.lines):
        if y % tall and b"-" in line and (found := re.search(rb"\+-|-\+", line)):
            return drawing.error("This wall is off the lattice: it cuts a cell.", y, found.start())
    return None


def _uneven_bars(drawing: Drawing, wide: int, tall: int) -> InputError | None:
    """The error for the first upright wall that is only part of a tall cell's height."""
    for y in range(1, len(drawing.lines), tall) if tall > 2 else ():
        first, last = drawing.bars(y, wide), drawing.bars(y + tall - 2, wide)
        if first != last:
            x = wide * first_difference(first, last)
            return drawing.error("This wall does not reach from one post to the next.", y, x)
    return None
