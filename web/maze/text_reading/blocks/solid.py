"""Plans of solid blocks (see `outline`), and how they become a grid."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import gcd

from warpmaze.maze.model.grid import SOLID, E, Grid, N, S, Spot, W
from warpmaze.maze.text_reading.marks import Sign, moved, with_ends
from warpmaze.maze.text_reading.masks import number, places, table, transposed
from warpmaze.maze.text_reading.request import ParsedGrid, Request
from warpmaze.maze.text_reading.source_map import SourceMap
from warpmaze.text.rows import Row

from .outline import BLANK, FLOOR, OUTSIDE, WALL

_OPEN = table(BLANK + FLOOR)


def plan_of(lines: Sequence[str], walls: Iterable[str], blank: str = "") -> list[bytes]:
    """The plan of lines of one length, in which each character is a block."""
    kinds = dict.fromkeys(map(ord, blank), BLANK[0]) | dict.fromkeys(map(ord, walls), WALL[0])
    ascii_kinds = bytes(kinds.get(byte, FLOOR[0]) for byte in range(256))

    def translated(line: str) -> bytes:
        if line.isascii():
            return line.encode().translate(ascii_kinds)
        return line.translate({ord(c): kinds.get(ord(c), FLOOR[0]) for c in set(line)}).encode()

    return [translated(line) for line in lines]


def floor_of(plan: Sequence[bytes]) -> list[bytes]:
    return [row.translate(_OPEN) for row in plan]


def has_rooms(floor: Sequence[bytes]) -> bool:
    """Whether any 2×2 area is open."""
    return any((both := a & b) & both >> 8 for a, b in pairwise(map(number, floor)))


def assemble(
    request: Request,
    body: Sequence[Row],
    plan: list[bytes],
    names: tuple[str, str],
    marks: Sequence[Sign] = (),
    labels: Sequence[Sign] = (),
) -> ParsedGrid:
    """The reading of a plan, whose corridors are first made one block wide if they can be."""
    floor = floor_of(plan)
    if not any(1 in row for row in floor):
        raise body[0].error("This maze is all wall: it has no floor.", body[0].indent)
    changes, height, width = _column_changes(floor), len(floor), len(floor[0])
    wide = gcd(len(floor[0]), *changes) if changes[1:] and not request.exact else 1
    ys, xs = list(range(len(floor))), list(range(0, len(floor[0]), wide))
    request.check_blocks(body[0], len(xs), len(ys))
    floor, plan = [row[::wide] for row in floor], [row[::wide] for row in plan]
    notes = []
    if has_rooms(floor):
        rows = [y for y in ys if y == 0 or floor[y] != floor[y - 1]]
        columns = [x // wide for x in changes]
        squeezed = _picked(floor, rows, columns)
        if request.exact or has_rooms(squeezed) or _sealed_cells(squeezed) > _sealed_cells(floor):
            notes.append("The maze has open areas, and each of their blocks is a place.")
        else:
            notes.append("Squeezed the wide corridors to one block.")
            floor, plan, ys, xs = squeezed, _picked(plan, rows, columns), rows, changes
    if any(OUTSIDE in row for row in plan):
        notes.append("Left out the blank space outside the outer wall.")

    def place(y: int, x: int) -> Spot:
        return bisect_right(ys, y) - 1, bisect_right(xs, x) - 1

    dialect, description = names
    description += f", {wide} wide" if wide > 1 else ""
    grid = Grid.from_rows(list(_ways(floor)), blocks=True)
    source_map = SourceMap(
        body, [*ys, height], [*xs, width], {mark.role: mark.text for mark in marks}
    )
    reading = ParsedGrid(grid, dialect, description, tuple(notes), source_map=source_map)
    reading = replace(reading, squeezed=(len(ys), len(xs)) != (height, width))
    return with_ends(reading, _gaps(plan), moved(marks, place), moved(labels, place))


def _column_changes(floor: Sequence[bytes]) -> list[int]:
    """The first column, and each that differs from the one before it."""
    changed = 0
    for row in map(number, floor):
        changed |= row ^ row >> 8
    return places(b"\1" + changed.to_bytes(len(floor[0]))[1:])


def _picked(lines: Sequence[bytes], rows: Sequence[int], columns: Sequence[int]) -> list[bytes]:
    turned = transposed([lines[y] for y in rows])
    return transposed([turned[x] for x in columns])


def _ways(floor: Sequence[bytes]) -> Iterator[bytes]:
    width = len(floor[0])
    everywhere = number(b"\1" * width)
    above, here = 0, number(floor[0])
    for below in (*map(number, floor[1:]), 0):
        around = (here >> 8) * W + above * N + below * S + (here << 8) * E
        yield ((around & here * 15) + (everywhere - here) * SOLID).to_bytes(width)
        above, here = here, below


def _sealed_cells(floor: Sequence[bytes]) -> int:
    return sum(row.count(0) for row in _ways(floor))


def _gaps(plan: Sequence[bytes]) -> list[list[Spot]]:
    """The openings in the outer wall, each as its blocks in reading order."""
    width = len(plan[0])
    everywhere = number(b"\1" * width)
    outside = [everywhere, *(number(row.translate(table(OUTSIDE))) for row in plan), everywhere]
    ends = 1 | 1 << 8 * (width - 1)
    exposed = set()
    for y, row in enumerate(plan):
        above, here, below = outside[y : y + 3]
        mask = number(row.translate(_OPEN)) & (above | below | here >> 8 | here << 8 | ends)
        exposed |= {(y, x) for x in places(mask.to_bytes(width))}
    gaps = []
    for first in sorted(exposed):
        if first in exposed:
            exposed.remove(first)
            gap = [first]
            for y, x in gap:
                near = exposed & {(y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)}
                exposed -= near
                gap += near
            gaps.append(sorted(gap))
    # An opening longer than a side is no entrance: the maze has no outer wall there.
    return gaps if all(len(gap) < max(width, len(plan)) for gap in gaps) else []
