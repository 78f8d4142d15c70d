"""Tell the blank space outside a block maze's outer wall from the floor within it.

A *plan* is rows of WALL, BLANK, FLOOR (anything else that is drawn) and OUTSIDE. A *bay* is blank
space that reaches in from the plan's left edge; the plan is turned to find the others.
"""

from itertools import accumulate, groupby, takewhile

from .masks import transposed

WALL, BLANK, FLOOR, OUTSIDE = b"#", b" ", b".", b"~"

Bay = dict[int, int]  # How far it reaches into each of its rows.


def mark_outside(plan: list[bytes]) -> list[bytes]:
    """The plan with OUTSIDE in place of the blanks beyond a ragged outline."""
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
