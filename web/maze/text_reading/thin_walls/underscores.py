"""Underscore mazes: each cell is drawn with the wall below it.

 _____
| |_  |
|_____|
"""

from collections.abc import Sequence
from math import gcd

from warpmaze.maze.text_reading.prose import CAPTION, is_writing
from warpmaze.maze.text_reading.request import ParsedGrid, Request, commonest, uneven
from warpmaze.maze.text_reading.side_by_side import gutter_of_walls, read_leftmost
from warpmaze.text.rows import Row
from warpmaze.text.unwrapping import untabbed

from .framing import roofs
from .snapping import snapped
from .thin import Drawing, assemble, check_spaces, likely_pitches, missing_wall

_NAMES = "underscores", "underscores, with _ and | for walls"


def read(request: Request) -> ParsedGrid | None:
    body = _find_body(request.rows)
    if len(body) < 2 or (not request.insist and is_writing(body, "_|")):
        return None
    if "|" in body[0].text:
        raise missing_wall(body[0], "top")
    if leftmost := read_leftmost(read, request, body, gutter_of_walls(body, "_|")):
        return leftmost
    body = untabbed(body, "|")
    barred = [row.text for row in body if "|" in row.text]
    left = min(text.find("|") for text in barred)
    right = max(commonest(text.rfind("|") for text in barred), body[0].text.rfind("_")) + 1
    right = max(right, body[-1].text.rfind("|") + 1)
    if right - left < 3:
        return None
    doubts = check_spaces(request, body[1:], right)
    for row in body:
        if row.text.rfind("|") >= right:
            raise uneven(row, len(row.text) - left, right - left, "character", right)
    dashed = [row.rewritten(row.text.replace("-", " ").replace("_", "-")) for row in body]
    drawing, notes = snapped(Drawing.of(dashed, left, right - left))
    wide = _width_of_cell(drawing)
    tall = _height_of_cell(drawing, wide)
    levels = range(0, len(body), tall)
    request.check_cells(body[0], drawing.width // wide, len(levels) - 1)
    across = [drawing.dashes(y, wide) for y in levels]
    if sum(across[-1]) > max(2, len(across[-1]) // 4):
        raise missing_wall(body[-1], "bottom", left)
    upright = [drawing.bars(y, wide) for y in levels[1:]]
    reading = assemble(request, drawing, (wide, tall), (across, upright), _NAMES)
    return reading.with_remarks(notes, doubts)


def _find_body(rows: Sequence[Row]) -> list[Row]:
    """The longest stretch of rows with bars, and the wall on top of it."""
    stretches: list[list[Row]] = [[]]
    for row, below in zip(rows, [*rows[1:], rows[-1]], strict=True):
        last = stretches[-1]
        if last and ("|" in row.text or (last[1:] and set(row.text) == {"_", " "})):
            last.append(row)
        elif "_" in row.text and (not CAPTION.search(row.text) or roofs(row, below, "_")):
            stretches.append([row])
        elif last:
            stretches.append([])
    body = max(stretches, key=len)
    if not any("|" in row.text for row in body):
        return []
    while "|" not in body[-1].text and len(body[-1].text) != len(body[0].text):
        body.pop()
    return body


def _width_of_cell(drawing: Drawing) -> int:
    pitches = likely_pitches(drawing)
    ys = range(1, len(drawing.lines))
    for pitch in pitches:
        if not drawing.broken_dash(pitch, ys, range(1, pitch)):
            return pitch
    pitch = pitches[-1] if pitches else 2
    error = drawing.stray_bar(pitch) or drawing.broken_dash(pitch, ys, range(1, pitch))
    raise error or drawing.error("The top wall does not fit the rows below it.", 0, 0)


def _height_of_cell(drawing: Drawing, wide: int) -> int:
    height = len(drawing.lines)
    tall = gcd(height - 1, *(y for y, line in enumerate(drawing.lines) if b"-" in line))
    inner = (y for y in range(1, height) if y % tall)
    if wide > 2 and all(drawing.bars(y, wide) == drawing.bars(y + 1, wide) for y in inner):
        return tall
    return 1
