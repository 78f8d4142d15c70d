"""MovingAI benchmark maps: a header with the size, then one letter of terrain for each block.

The format is described at https://movingai.com/benchmarks/formats.html.
"""

import re

from warpmaze.maze.text_reading.request import ParsedGrid, Request, uneven
from warpmaze.text.wording import count, listed

from .solid import assemble, plan_of

_SIZE = re.compile(r"(height|width)\s+(\d{1,9})")
_WALLS = "@OTW"  # Out of bounds (twice), trees and water. G and S are ground and swamp, not marks.


def read(request: Request) -> ParsedGrid | None:
    head = [row.text.strip().lower() for row in request.rows[:20]]
    if "map" not in head:
        return None
    start = head.index("map") + 1
    size = {found[1]: int(found[2]) for text in head[:start] if (found := _SIZE.fullmatch(text))}
    if len(size) < 2 or 0 in size.values():
        return None
    width, height = size["width"], size["height"]
    request.check_blocks(request.rows[0], width, height)
    rows = [row.stripped() for row in request.rows[start:] if row.text]
    body = rows[:height]
    for row in body:
        if len(row.text) != width:
            raise uneven(row, len(row.text), width, "block", min(width, len(row.text)))
    if len(body) < height or (rows[height:] and len(rows[height].text) == width):
        row = rows[height] if rows[height:] else request.rows[-1]
        raise row.error(f"The header promises {count(height, 'row')}, not {len(rows):,}.")
    lines = [row.text for row in body]
    walls = [wall for wall in request.wall or _WALLS if any(wall in line for line in lines)]
    description = f"a MovingAI map with {listed(walls) or 'nothing'} for walls"
    reading = assemble(request, body, plan_of(lines, walls), ("movingai", description))
    return request.noting_ignored([request.rows[max(0, start - 4)], *body], reading)
