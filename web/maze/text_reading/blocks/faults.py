"""Slips in a block maze. Any rows of blocks are some maze, so a slip is doubted and not refused."""

import re
from collections.abc import Sequence
from itertools import islice

from warpmaze.maze.text_reading.marks import Sign
from warpmaze.maze.text_reading.request import COLLAPSED, commonest, shortened
from warpmaze.text.rows import Row

from .body import is_solid
from .outline import BLANK, FLOOR, WALL

_OPENING = re.compile(b"[%b]+" % (BLANK + FLOOR))


def without_empty_rows(body: list[Row]) -> tuple[list[Row], list[str]]:
    """The body without its empty lines, unless one may be a corridor that is open at both ends."""
    empty = [y for y, row in enumerate(body) if not row.text and row.trailing < len(body[0].text)]
    if not empty or len(body) < 4 or is_solid(body):
        return body, []
    line = body[empty[0]].line
    if len(body) % 2 and all(y % 2 for y in empty):
        return body, [
            f"Line {line} is empty, and was read as a corridor. If it is none, delete it."
        ]
    kept = [row for row in body if row.text or row.trailing >= len(body[0].text)]
    return kept, [f"Line {line} is empty, and was left out. If it parts two mazes, give one."]


def short_rows(body: Sequence[Row], width: int, walls: str) -> list[str]:
    """Refuse a maze whose spaces were collapsed, and doubt one whose rows have slipped."""
    if min(len(body[0].text), len(body[-1].text)) < width:
        return []
    short = [row for row in shortened(body, width) if row.text[-1] in walls]
    if len(short) > 2:
        raise short[0].error(COLLAPSED, len(short[0].text))
    # A gap in the right wall takes the floor before it along, so a row that is one short is odd.
    slipped = [row for row in body if len(row.text) == width - 1 and row.text[-1:] in walls]
    if slipped or short[1:]:
        line = (slipped or short)[0].line
        return [f"Line {line} is short, and was read as it stands. Check that it lost nothing."]
    return []


def long_rows(body: Sequence[Row], walls: str) -> list[str]:
    """A doubt about a row that sticks out of a straight right wall. A bay would take three."""
    ends = [len(row.text) for row in body]
    usual = commonest(ends)
    if 2 * ends.count(usual) <= len(ends):
        return []
    for y, row in enumerate(body):
        if ends[y] <= usual or sum(end > usual for end in ends[max(0, y - 2) : y + 3]) > 2:
            continue
        pushed = ends[y] == usual + 1 and row.text[usual - 1] not in walls
        if pushed or row.text[-1] in walls:
            advice = "Check it for an extra space."
            return [f"Line {row.line} is long, and was read as it stands. {advice}"]
    return []


def stray_letters(
    body: Sequence[Row], lines: Sequence[str], walls: str, marks: Sequence[Sign]
) -> list[str]:
    """Doubts about a letter or digit that stands where a wall may be meant. Many are no slip."""
    paired = len(marks) == 2 and marks[0].text.islower() == marks[1].text.islower()
    meant = "SGEP" + "".join(mark.text for mark in marks if paired)
    letter = re.compile(rf"[^\W_{re.escape(walls + meant)}]")
    spots = ((y, found.start()) for y, line in enumerate(lines) for found in letter.finditer(line))
    strays = list(islice(spots, 4))
    if not 0 < len(strays) < 4:
        return []
    # Where every other block is a post, the blocks between the posts are cells.
    posts = "".join(line[::2] for line in lines[::2])
    regular = len(posts) - sum(map(posts.count, walls)) <= sum(not (y | x) % 2 for y, x in strays)

    def is_in_wall(y: int, x: int) -> bool:
        if regular or y in (0, len(lines) - 1) or x in (0, len(lines[y]) - 1):
            return not (regular and y % 2 and x % 2)
        sides = lines[y][x - 1] + lines[y][x + 1], lines[y - 1][x] + lines[y + 1][x]
        return any(not pair.strip(walls) for pair in sides)

    return [
        f"The {lines[y][x]} in line {body[y].line} was read as floor, and opens the wall there. "
        f"If it is a slip, write {walls[0]} in its place."
        for y, x in strays
        if is_in_wall(y, x)
    ]


def missing_rim(body: Sequence[Row], plan: Sequence[bytes]) -> list[str]:
    """A doubt about a maze that is walled on three sides, and open on top or below."""
    sides = b"".join(row[:1] + row.rstrip(b" ~")[-1:] for row in plan)
    if len(plan) < 4 or sides.count(WALL) < max(len(sides) - 4, 0.75 * len(sides)):
        return []
    for y, name in (-1, "bottom"), (0, "top"):
        if _is_open(plan[y]) and not _is_open(plan[-1 - y]):
            return [f"Line {body[y].line} is no {name} wall. Check that the maze is not cut off."]
    return []


def _is_open(row: bytes) -> bool:
    openings = _OPENING.findall(row.strip())
    return len(openings) > 2 or 3 * sum(map(len, openings)) > max(3, len(row))
