"""Tell the blank space outside a block maze's outer wall from the floor within it.

A *plan* is rows of WALL, BLANK, FLOOR (anything else that is drawn) and OUTSIDE. A *bay* is blank
space that reaches in from the plan's left edge; the plan is turned to find the others.
"""

import re
from itertools import accumulate, groupby, takewhile

from warpmaze.maze.text_reading.masks import number, places, table, transposed

WALL, BLANK, FLOOR, OUTSIDE = b"#", b" ", b".", b"~"
_BLANKS = re.compile(BLANK + b"+")

Bay = dict[int, int]  # How far it reaches into each of its rows.


def mark_outside(plan: list[bytes]) -> list[bytes]:
    """The plan with OUTSIDE in place of the blanks beyond a ragged outline."""
    if all(len(set(row)) == 1 for row in plan):  # A straight corridor, open at both ends.
        return plan
    dotted = sum(row.count(FLOOR) for row in plan) > 2 * len(plan)
    # Where all the floor within the rows is drawn, the blanks around them are not floor.
    ragged = sum(BLANK in row for row in plan) > 2
    if dotted and ragged and not any(BLANK in row.strip() for row in plan):
        return [row.replace(BLANK, OUTSIDE) for row in plan]
    plan = _beyond_drawn_floor(plan)
    rim = _rim(plan)
    corners = plan[0][:1] + plan[0][-1:] + plan[-1][:1] + plan[-1][-1:]
    if BLANK not in corners and 2 * BLANK not in rim:
        return plan
    marked = plan
    for _ in range(2):
        marked = _mirrored(_filled(marked, _corner_bays(marked)))
    ragged = marked != plan
    for _ in range(4):
        bays = [bay for bay in _side_bays(marked) if ragged or len(bay) > 1]
        marked = _mirrored(transposed(_filled(marked, bays)))
    outline = b"".join(_ends(line) for line in (*marked, *transposed(marked)))
    # Without an outer wall there is no outside.
    return marked if 4 * outline.count(WALL) >= 3 * len(outline) else plan


def _beyond_drawn_floor(plan: list[bytes]) -> list[bytes]:
    """The plan with OUTSIDE for its blanks, if its floor is drawn and they meet it only at gaps."""
    floor = sum(row.count(FLOOR) for row in plan)
    if floor < max(5, len(plan)) or not any(BLANK in row for row in plan):
        return plan
    floors = [0, *(number(row.translate(table(FLOOR))) for row in plan), 0]
    shores = []  # The blanks that touch the floor.
    for y, row in enumerate(plan):
        above, here, below = floors[y : y + 3]
        mask = number(row.translate(table(BLANK))) & (above | below | here >> 8 | here << 8)
        shores += [(y, x) for x in places(mask.to_bytes(len(row)))]
        if len(shores) > 8:
            return plan
    marked = [bytearray(row) for row in plan]
    doors = []
    for y, x in shores:
        runs = _flood(marked, y, x)
        last_y, width = len(plan) - 1, len(plan[0])
        edge = sum(b - a if v in (0, last_y) else (a == 0) + (b == width) for v, a, b in runs)
        size = sum(b - a for _, a, b in runs)
        touching = sum(v == sy and a <= sx < b for v, a, b in runs for sy, sx in shores)
        if edge and size == touching:
            doors += runs
        elif runs and edge < 2:  # A blank corridor: so the dots are only a route.
            return plan
    marked = [row.replace(BLANK, OUTSIDE) for row in marked]
    for y, start, stop in doors:
        marked[y][start:stop] = BLANK * (stop - start)
    return list(map(bytes, marked))


def _flood(plan: list[bytearray], y: int, x: int) -> list[tuple[int, int, int]]:
    """Turn an area of blanks into OUTSIDE, and give its runs as (row, start, stop)."""
    runs, seeds = [], [(y, x)]
    while seeds:
        y, x = seeds.pop()
        if not (found := _BLANKS.match(plan[y], x)):
            continue
        start, stop = x, found.end()
        while start and plan[y][start - 1] == BLANK[0]:
            start -= 1
        plan[y][start:stop] = OUTSIDE * (stop - start)
        runs.append((y, start, stop))
        for v in {max(y - 1, 0), min(y + 1, len(plan) - 1)}:
            seeds += [(v, run.start()) for run in _BLANKS.finditer(plan[v], start, stop)]
    return runs


def _rim(plan: list[bytes]) -> bytes:
    sides = bytes(row[0] for row in plan), bytes(row[-1] for row in plan)
    return WALL.join([plan[0], plan[-1], *sides])


def _ends(line: bytes) -> bytes:
    inner = line.strip(OUTSIDE)
    return inner[:1] + inner[-1:]


def _mirrored(plan: list[bytes]) -> list[bytes]:
    return [row[::-1] for row in plan]


def _depths(plan: list[bytes]) -> list[int]:
    return [len(row) - len(row.lstrip(BLANK + OUTSIDE)) for row in plan]


def _corner_bays(plan: list[bytes]) -> list[Bay]:
    """The steps of blank space in the left corners, if little but wall borders on them."""
    depths, ys = _depths(plan), range(len(plan))
    bays = []
    for order in ys, ys[::-1]:
        steps = takewhile(bool, accumulate((depths[y] for y in order), min))
        bay = dict(zip(order, steps, strict=False))
        shore = _shore(plan, bay)
        if 3 * len(shore.translate(None, WALL + OUTSIDE)) < len(shore):
            bays.append(bay)
    return bays


def _side_bays(plan: list[bytes]) -> list[Bay]:
    """The notches in the left side that are walled off from the maze."""
    runs = groupby(enumerate(_depths(plan)), lambda row: row[1] > 0)
    bays = (dict(rows) for blank, rows in runs if blank)
    return [bay for bay in bays if not _shore(plan, bay).translate(None, WALL + OUTSIDE)]


def _shore(plan: list[bytes], bay: Bay) -> bytes:
    """The blocks that border on a bay."""
    shore = []
    for y, depth in bay.items():
        shore.append(plan[y][depth : depth + 1])
        shore += [plan[v][bay.get(v, 0) : depth] for v in (y - 1, y + 1) if 0 <= v < len(plan)]
    return b"".join(shore)


def _filled(plan: list[bytes], bays: list[Bay]) -> list[bytes]:
    plan = list(plan)
    for bay in bays:
        for y, depth in bay.items():
            plan[y] = OUTSIDE * depth + plan[y][depth:]
    return plan
