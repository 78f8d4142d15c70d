"""Block mazes: each character, or each run of equal width, is a wall or a place.

#####      ██████████      # # # # #
#S G#      ██      ██      # . . . #
#####      ██████████      # # # # #
"""

from collections.abc import Sequence
from dataclasses import replace

from warpmaze.maze.text_reading.marks import LABEL, beside, find_labels, find_marks, moved, repeated
from warpmaze.maze.text_reading.prose import is_writing
from warpmaze.maze.text_reading.request import ParsedGrid, Request, commonest, outside, padded
from warpmaze.maze.text_reading.side_by_side import gutter_of_walls, read_leftmost
from warpmaze.maze.text_reading.thin_walls.box import ARMS
from warpmaze.text.rows import Row
from warpmaze.text.unwrapping import untabbed
from warpmaze.text.wording import listed, quoted

from .body import find_body, find_material, in_columns
from .faults import long_rows, missing_rim, short_rows, stray_letters, without_empty_rows
from .outline import mark_outside
from .solid import assemble, plan_of
from .walls import choose_wall, count_symbols, doubt_about, rim_of

_SURE_WALLS = "#█▓■⬛🧱"
_USUAL_WALLS = _SURE_WALLS + "%@XxWwH*+1▒"
_USUAL_FLOOR = ".·"
_FRAME = "+-|_" + "".join(ARMS)
_WIDEST_BLOCK = 4


def read(request: Request) -> ParsedGrid | None:
    wall = "".join(c for c in request.wall if c not in "\ufe0e\ufe0f")
    wall = wall.replace(",", "").replace(" ", "") or wall
    if wall and not any(symbol in row.text for row in request.rows for symbol in wall):
        raise request.rows[0].error(f"The wall {quoted(wall)} does not occur in this text.")
    material = find_material(request.rows, wall)
    if request.insist and wall and not any(row.text.strip(f"{wall} SG") for row in request.rows):
        found = request.rows  # There is nothing else, so even an empty row belongs.
    else:
        found = find_body(request.rows, material) if material else []
    if not found or not (request.insist or wall or _is_likely(found, material)):
        return None
    width = max(len(row.text) for row in found)
    if max(width // _WIDEST_BLOCK, len(found)) > 2 * request.most + 1:
        request.check_blocks(found[0], width, len(found))
    body = in_columns(untabbed(found, material))
    if request.insist and wall:
        return _read_body(request, body, material, wall)
    around = outside(request.rows, body[0].line, body[-1].line)
    aligned = replace(request, rows=sorted([*around, *body], key=lambda row: row.line))
    if leftmost := read_leftmost(read, aligned, body, gutter_of_walls(body, material)):
        return leftmost
    body, doubts = without_empty_rows(body)
    return _read_body(request, body, material, wall).with_remarks(doubts=doubts)


def _read_body(request: Request, body: list[Row], material: str, wall: str) -> ParsedGrid:
    for row in body:
        if "\t" in row.text:
            raise row.error("A tab has no certain width. Use spaces.", row.text.index("\t"))
    bare = [_without_labels(row, material) for row in body]
    left, right = _span(bare, material)
    lines = padded(bare, left, right - left)
    step = 2 if _is_spaced_out(lines, wall if request.insist else "") else 1
    lines = [line[::step] for line in lines]
    walls, doubts = (wall, []) if wall else _guess_walls(lines, material)
    plan, marks = mark_outside(plan_of(lines, walls, blank=" ")), find_marks(lines, walls)
    if not (request.insist and wall):
        doubts += long_rows(bare, walls) or short_rows(bare, right, walls)
        doubts += missing_rim(body, plan) + stray_letters(body, lines, walls, marks)
    doubts += repeated(marks, body, lines)
    shown = listed([symbol if symbol.isprintable() else quoted(symbol) for symbol in walls], 5)
    labels = moved(find_labels(request.rows, body, left, right), lambda y, x: (y, x // step))
    names = "blocks", f"blocks with {shown} for walls"
    reading = assemble(request, body, plan, names, marks, labels)
    if source_map := reading.source_map:
        xs = [left + x * step for x in source_map.xs]
        reading = replace(reading, source_map=source_map._replace(xs=xs, wall=walls[0], step=step))
    return request.noting_ignored(body, reading.with_remarks(beside(body, left, right), doubts))


def _is_likely(body: Sequence[Row], material: str) -> bool:
    """Whether this is a maze, and not some words that happen to repeat their letters."""
    if len(body) < 2 or max(len(row.text.strip()) for row in body) < 2:
        return False
    if is_writing(body, material):
        return False
    if any(symbol in _SURE_WALLS for symbol in material):
        return True
    width = commonest(len(row.text) for row in body)
    even = 2 * sum(len(row.text) == width for row in body) > len(body)
    return len(body) > 2 and (even or not any(map(str.isalnum, material[:1])) or "X" in material)


def _is_spaced_out(lines: Sequence[str], wall: str) -> bool:
    """Whether a space follows each block. With nothing but a chosen wall, spaces are floor."""
    if len(lines[0]) < 5 or any(line[1::2].strip() for line in lines):
        return False
    return not wall or any(line.strip(f"{wall} ") for line in lines)


def _without_labels(row: Row, material: str) -> Row:
    if not row.text.encode("ascii", "ignore").translate(None, f" {material}".encode()):
        return row
    return row.rewritten(LABEL.sub(lambda label: " " * len(label[0]), row.text))


def _span(body: Sequence[Row], material: str) -> tuple[int, int]:
    """The columns of the maze. Beyond a straight side, what is not its material is a label."""
    filled = [row for row in body if row.text] or body
    left, right = min(row.indent for row in filled), max(len(row.text) for row in filled)
    texts = [(row.text, [s for s in material if s in row.text]) for row in filled]
    firsts = [min(map(text.find, symbols)) for text, symbols in texts if symbols]
    lasts = [max(map(text.rfind, symbols)) + 1 for text, symbols in texts if symbols]
    if firsts and 2 * firsts.count(min(firsts)) > len(filled):
        left = min(firsts)
    if lasts and 2 * lasts.count(max(lasts)) > len(filled):
        right = max(lasts)
    return left, max(right, left + 1)


def _guess_walls(lines: Sequence[str], material: str) -> tuple[str, list[str]]:
    """The symbols that are walls, and any doubts about them."""
    counts, rim = count_symbols(lines), rim_of(lines)
    sure = "".join(symbol for symbol in _SURE_WALLS if counts[symbol])
    if rim.count("[") + rim.count("]") > len(rim) / 2:
        return "[]", []
    framed = any(bar in rim for bar in "|│║┃")
    if framed and sum(map(rim.count, _FRAME)) > len(rim) / 2:
        inside = [s for s in material if s in _USUAL_WALLS and counts[s]]
        frame = [symbol for symbol in _FRAME if symbol in rim or counts[symbol]]
        return "".join(dict.fromkeys([*sure, *inside, *frame])), []
    present = [symbol for symbol in material if counts[symbol]] or list(material)
    candidates = [symbol for symbol in present if symbol not in _USUAL_FLOOR] or present
    if sure and not sure.strip("#█") and rim.count(sure[0]) > len(rim) / 4:
        candidates = [max(sure, key=rim.count)]
    wall, rival = choose_wall(lines, candidates, _USUAL_WALLS.__contains__)
    if rival:
        return wall, [doubt_about(wall, rival)]
    others = [s for s in dict.fromkeys(sure + "|") if s != wall and counts[s] > 2]
    if others:
        both = wall + "".join(others)
        return wall, [f"Took {listed(others)} as floor. If not, choose {both} as the wall."]
    return wall, []
