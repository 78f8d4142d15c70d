"""Box drawing, in lines of any weight: a lattice whose posts show their walls.

┌───┬───┐      ┌─┬─┐      ┌┬┐      In the compact forms the cells have no text of their own,
│   │   │      │ ╵ │      │╵│      and a wall runs wherever two glyphs reach for each other.
│   ╵   │      └───┘      └─┘
│       │
└───────┘
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import gcd

from warpmaze.maze.model.grid import E, N, S, W
from warpmaze.maze.text_reading.masks import columns_with, number, table
from warpmaze.maze.text_reading.request import ParsedGrid, Request, padded
from warpmaze.maze.text_reading.side_by_side import gutter_of_walls, read_leftmost
from warpmaze.text.rows import Row

from .framing import find_body, frame
from .lattice import is_table, read_drawing, stacked
from .thin import Drawing, assemble, divisors

_GLYPHS = {
    W | E: "─━═┄┅┈┉╌╍╼╾",
    N | S: "│┃║┆┇┊┋╎╏╽╿",
    S | E: "┌┍┎┏╒╓╔╭",
    S | W: "┐┑┒┓╕╖╗╮",
    N | E: "└┕┖┗╘╙╚╰",
    N | W: "┘┙┚┛╛╜╝╯",
    N | S | E: "├┝┞┟┠┡┢┣╞╟╠",
    N | S | W: "┤┥┦┧┨┩┪┫╡╢╣",
    W | E | S: "┬┭┮┯┰┱┲┳╤╥╦",
    W | E | N: "┴┵┶┷┸┹┺┻╧╨╩",
    W | E | N | S: "┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬+",
    W: "╴╸",
    N: "╵╹",
    E: "╶╺",
    S: "╷╻",
}
ARMS = {glyph: arms for arms, glyphs in _GLYPHS.items() for glyph in glyphs}
_GLYPH = re.compile("[\u2500-\u257f]")
_NAMES = "box", "box drawing with ─ and │ for walls"


def read(request: Request) -> ParsedGrid | None:
    drawn = [row.text for row in request.rows if not row.text.isascii() and _GLYPH.search(row.text)]
    if not drawn or not (request.insist or _mostly_glyphs(drawn)):
        return None
    body = find_body([_as_lattice(row) for row in request.rows])
    if not body or (not request.insist and is_table(body)):
        return None
    if leftmost := read_leftmost(read, request, body, gutter_of_walls(body, "+-|")):
        return leftmost
    if not (found := frame(request, body, every_post=False)):
        return None
    drawing, doubts = found
    levels = [y for y, line in enumerate(drawing.lines) if b"-" in line or b"+" in line]
    if gcd(len(drawing.lines) - 1, *levels) > 1:
        reading = read_drawing(request, drawing, _NAMES, every_post=False)
    else:
        reading = _read_compact(request, drawing)
        if 3 <= len(drawing.lines) - len(levels) >= len(levels) - 2:
            doubts.append("Each line was read as a row of posts. If not, a line is missing.")
    return reading.with_remarks(doubts=[*doubts, *stacked(drawing)])


def _mostly_glyphs(drawn: list[str]) -> bool:
    """Whether the glyphs are the walls, and not a route drawn through other walls."""
    counts = Counter("".join(text[:500] for text in drawn[:50]))
    glyphs = sum(n for symbol, n in counts.items() if symbol in ARMS and symbol != "+")
    others = [n for symbol, n in counts.items() if symbol not in ARMS and symbol not in " .·•*"]
    edges = sum(text.lstrip()[0] in ARMS or text[-1] in ARMS for text in drawn)
    return glyphs > max(others, default=0) and 2 * edges > len(drawn)


def _as_lattice(row: Row) -> Row:
    text = row.text
    for glyph in ARMS.keys() & set(text):
        text = text.replace(glyph, {W | E: "-", N | S: "|"}.get(ARMS[glyph], "+"))
    return row.rewritten(text)


def _read_compact(request: Request, drawing: Drawing) -> ParsedGrid:
    """The maze in which every line is a row of posts."""
    width, height = drawing.width, len(drawing.lines)
    pitches = divisors(gcd(width - 1, *columns_with(b"+|", drawing.lines, width)))
    fitting = [p for p in pitches if not drawing.broken_dash(p, range(height), range(1, p))]
    wide = next((p for p in fitting if p <= 4), fitting[0] if fitting else 1)
    request.check_cells(drawing.rows[0], (width - 1) // wide, height - 1)
    arms = _arms(request, drawing, wide)
    if wide > 1:
        across = [drawing.dashes(y, wide) for y in range(height)]
    else:
        across = [_apart(line[:-1], E, line[1:], W) for line in arms]
    upright = [_apart(above, S, below, N) for above, below in pairwise(arms)]
    reading = assemble(request, drawing, (wide, 1), (across, upright), _NAMES)
    if wide > 1:
        return reading
    doubt = "Each glyph was read as a post. If each is a block of wall, read the maze as blocks."
    return replace(reading, doubts=(*reading.doubts, doubt))


def _arms(request: Request, drawing: Drawing, wide: int) -> list[bytes]:
    """The sides to which each post reaches."""
    glyphs = {row.line: row.text for row in request.rows}
    rows = [row._replace(text=glyphs[row.line]) for row in drawing.rows]
    lines = [line[::wide] for line in padded(rows, drawing.left, drawing.width)]
    arms = {ord(symbol): ARMS.get(symbol, 0) for symbol in set("".join(lines))}
    return [line.translate(arms).encode() for line in lines]


def _apart(posts: bytes, side: int, neighbours: bytes, back: int) -> bytes:
    """The mask of posts that are not joined to their neighbours."""
    joined = (number(posts) // side) & (number(neighbours) // back) & number(b"\1" * len(posts))
    return joined.to_bytes(len(posts)).translate(table(b"\0"))
