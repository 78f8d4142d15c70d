"""Mazes that stand side by side. As of stacked ones, one is read and the rest are doubted.

A *gutter* is columns in which no row has a wall, and its *flanks* are the columns on either side.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from warpmaze.text.rows import Row

from .blocks.walls import rim_of
from .masks import table
from .request import ParsedGrid, Request, commonest

_ARROW = re.compile(r"<[-=]{1,8}>?|[-=]{1,8}>")
# A lone empty column counts only between filled ones, since `# # #` has one after each block.
_GUTTER = re.compile(rb"(?<=\x01)\x00{2,}(?=\x01)|(?<=\x01\x01)\x00(?=\x01\x01)")
_BLANK = re.compile(r"(?<=\S)\s+")
_OPENING = re.compile(rb"(?<=\x01)\x00+(?=\x01)")


def read_leftmost(
    read: Callable[[Request], ParsedGrid | None], request: Request, body: Sequence[Row], gutter: int
) -> ParsedGrid | None:
    """What `read` makes of `body` up to the gutter, or None if there is none."""
    if not gutter:
        return None
    lines = range(body[0].line, body[-1].line + 1)
    rows = [
        row.cut(0, len(row.text[:gutter].rstrip())) if row.line in lines else row
        for row in request.rows
    ]
    reading = read(replace(request, rows=rows))
    return reading and reading.with_remarks(doubts=[doubt_about_others(body)])


def doubt_about_others(body: Sequence[Row]) -> str:
    return (
        f"Lines {body[0].line} to {body[-1].line} hold mazes side by side, and only the leftmost "
        "was read. If you meant another, give it alone."
    )


def gutter_of_values(body: Sequence[Row]) -> int:
    """The column at which a table's rows all have a blank that is wider than their others, or 0."""
    if len(body) < 3 or not ("  " in body[0].text or "\t" in body[0].text):
        return 0
    blanks = list(_BLANK.finditer(body[0].text))
    widths = [len(blank[0].replace("\t", "    ")) for blank in blanks]
    usual = commonest(widths) if widths[4:] else 0
    wide = (blank for blank, width in zip(blanks, widths, strict=True) if width > usual + 1)
    if not (gutter := next(wide, None)) or gutter.start() < 5:
        return 0
    start, stop = gutter.span()
    if any(row.text[start:stop].strip() for row in body):
        return 0
    # Blanks may also group a row's values, but then no rim runs along them.
    pairs = [
        row.text[:start].rstrip(",]})")[-1:] + row.text[stop:].lstrip("[{(")[:1] for row in body
    ]
    whole = [pair for pair in pairs if len(pair) == 2]
    return start if len(whole) > 2 and whole.count(whole[0]) >= max(3, len(whole) - 2) else 0


def gutter_of_floor(lines: Sequence[str], walls: str) -> int:
    """The same among a matrix's blocks. Without a rim, a column of floor is just a corridor."""
    gutter = gutter_of_walls([Row(line, 0) for line in lines], walls)
    rim = rim_of([line[:gutter] for line in lines]) if gutter else ""
    return gutter if sum(map(rim.count, walls)) >= max(len(rim) - 4, 0.85 * len(rim)) else 0


def gutter_of_walls(body: Sequence[Row], walls: str) -> int:
    """The column at which a gutter begins between two rims, or 0."""
    widest = max(len(row.text) for row in body)
    if len(body[0].text) == widest and not body[0].text.lstrip().strip(walls):
        return 0
    masks = [_mask(row.text, walls) for row in body]
    seen = 0
    for mask in sorted(masks, key=len):  # So that each row costs only its own length.
        seen |= int.from_bytes(mask, "little")
    filled = seen.to_bytes(widest, "little").rstrip(b"\0")
    # Between thin walls the posts may be left out, so only the rows with bars show a rim.
    barred = [_mask(row.text, "+|") for row in body if "|" in row.text] if "|" in walls else []
    sides = barred or masks
    for gutter in islice(_GUTTER.finditer(filled), 100):
        start, stop = gutter.span()
        if min(start - filled.find(1), len(filled) - stop) < 3:
            continue
        flanks = [b"".join(m[x : x + 1] or b"\0" for m in sides) for x in (start - 1, stop)]
        if min(flank.count(1) for flank in flanks) < max(2, len(sides) // 5):
            continue
        openings = [len(_OPENING.findall(flank)) for flank in flanks]
        # A gutter as narrow as a corridor may be one, from a gap on top to a gap below.
        corridors = [len(run) for mask in masks[1:20] for run in _OPENING.findall(mask[:start])]
        odd = not min(corridors, default=1) <= stop - start <= commonest(corridors or [3])
        # Gaps on the far side too would be more than one maze has.
        entered = sum(mask[filled.find(1) :][:1] != b"\1" for mask in barred) == 1 < len(barred) - 2
        leaky = any(4 * flank.strip(b"\0").count(0) > len(flank) + 1 for flank in flanks)
        if max(openings) <= 2 and not leaky and (odd or entered or any(map(all, flanks))):
            return start
    return 0


def _mask(text: str, walls: str) -> bytes:
    if "<" in text or ">" in text:
        text = _ARROW.sub(lambda arrow: " " * len(arrow[0]), text)
    for wall in walls:
        text = text.replace(wall, "\1")
    return text.encode("ascii", "replace").translate(table(b"\1"))
