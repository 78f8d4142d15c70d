"""Matrices: one value for each block, bare or with separators, in lines or in nested lists."""

from collections.abc import Sequence
from dataclasses import replace

from warpmaze.maze.text_reading.blocks.solid import assemble, plan_of
from warpmaze.maze.text_reading.blocks.walls import choose_wall, count_symbols, doubt_about, rim_of
from warpmaze.maze.text_reading.marks import GOAL, START, Sign, find_marks
from warpmaze.maze.text_reading.request import PUNCTUATION, ParsedGrid, Request, outside
from warpmaze.maze.text_reading.side_by_side import (
    doubt_about_others,
    gutter_of_floor,
    gutter_of_values,
    read_leftmost,
)
from warpmaze.text.rows import Row
from warpmaze.text.tables import Entry
from warpmaze.text.wording import count, listed, quoted

from .body import check_table, check_whole, find_tables, without_comments, without_pieces
from .plausibility import check_drawn, check_plausible
from .values import FLOOR, WALL, meaning_of, name_of

_USUAL_WALLS = ("1", "-1", "true", "#", "█", "X", "x", "W", "w", "*", "%", "@", "+")
_NEVER_WALLS = (" ", ".")
_MAX_VALUES = 100
_ABSENT = "\uf000"  # The symbol of a value that no cell has.


def read(request: Request) -> ParsedGrid | None:
    table, *others = find_tables(request.rows) or [[]]
    guessing = not (request.insist or request.wall)
    code = without_comments(request.rows) if table else request.rows
    check_whole(table, code)
    stacked = any(other[2:] and len(other[0].values) == len(table[0].values) for other in others)
    if (
        len(table) < 2
        or len(table[0].values) < 2
        or not (request.insist or stacked or _fills(code, table))
    ):
        if guessing:
            check_drawn(request.rows)
        return None
    body = [entry.row for entry in table]
    drawn = [row for row in code if body[0].line <= row.line <= table[-1].last_line]
    if gutter := gutter_of_values(drawn):
        return read_leftmost(read, request, drawn, gutter)
    check_table(table, code)
    request.check_blocks(body[0], len(table[0].values), len(table))
    lines, names = _as_symbols(table)
    if len(names) == 1 and request.wall and name_of(request.wall) not in names.values():
        names[_ABSENT] = name_of(request.wall)  # An open grid, with no obstacle.
    chosen = _chosen(request, body[0], names)
    walls, doubts = (chosen, []) if chosen else _guess_wall(lines, names)
    if end := gutter_of_floor(lines, walls):
        lines = [line[:end] for line in lines]
        doubts.append(doubt_about_others(body))
    if guessing:
        check_plausible(body[0], lines, walls[0], len(others))
    description = f"a matrix with {listed([names[wall] for wall in walls])} for walls"
    plan = plan_of(lines, walls)
    marks = (
        _named_marks(lines, names) or find_marks(lines, walls) or _lone_values(lines, names, walls)
    )
    reading = assemble(request, body, plan, ("matrix", description), marks)
    floors = [name for symbol, name in names.items() if symbol not in walls]
    floors = [name for name in floors if name not in {" ", *(mark.text for mark in marks)}]
    notes = [f"Took {listed(floors)} as floor."] if floors[1:] else []
    doubts += _blanks(request, body, names)
    if others := [other for other in others if len(other) > 2]:
        doubts.append(
            f"This text has {count(len(others) + 1, 'matrix', 'matrices')}, and only the first of "
            "the largest was read. If you meant another, give it alone."
        )
    around = replace(request, rows=without_pieces(code, table))
    ignored = around.noting_ignored(body, reading.with_remarks(notes, doubts))
    return replace(ignored, doubts=(*doubts, *reading.doubts)) if others else ignored


def _blanks(request: Request, body: Sequence[Row], names: dict[str, str]) -> list[str]:
    """Doubts about empty lines and empty values."""
    doubts = [
        f"The rows around line {row.line} were joined. If it parts two mazes, give one."
        for row in request.rows
        if not row.text and body[0].line < row.line < body[-1].line
    ][:1]
    if {" ", "0", "1"} <= names.keys():
        doubts.append("Empty values were taken as floor. If they are walls, fill them in.")
    return doubts


def _fills(rows: Sequence[Row], table: Sequence[Entry]) -> bool:
    """Whether the table is the maze, and not a few numbers that come with one."""
    values = sum(len(entry.values) for entry in table)
    first, last = table[0].row.line, table[-1].last_line
    others = [row.text for row in outside(without_pieces(rows, table), first, last)]
    if values < 9 and sum(row.text.count(",") for row in rows) > 4 * values:
        return False
    drawn = [text for text in others if len(set(text)) <= 6 and text.strip(PUNCTUATION + "-=")]
    return len(drawn) < 3 or values > sum(map(len, drawn))


def _as_symbols(table: Sequence[Entry]) -> tuple[list[str], dict[str, str]]:
    """The table with one character for each value, and the name of each character."""
    names: set[str] = set()
    for row, values in table:
        names.update(values)
        if len(names) > _MAX_VALUES:
            raise row.error(f"A maze has a few values, and this table has over {_MAX_VALUES}.")
    symbols = {n: n if len(n) == 1 else chr(0xE000 + i) for i, n in enumerate(sorted(names))}
    lines = [v if isinstance(v, str) else "".join(map(symbols.__getitem__, v)) for _, v in table]
    return lines, {symbol: name for name, symbol in symbols.items()}


def _chosen(request: Request, first: Row, names: dict[str, str]) -> str:
    wanted = {name_of(value) for value in request.wall.replace(",", " ").split() or request.wall}
    walls = "".join(symbol for symbol, name in names.items() if name in wanted)
    if wanted and not walls:
        values = listed(list(names.values()))
        raise first.error(f"The wall {quoted(request.wall)} is not among the values {values}.")
    return walls


def _guess_wall(lines: Sequence[str], names: dict[str, str]) -> tuple[str, list[str]]:
    if named := "".join(symbol for symbol, name in names.items() if meaning_of(name) == WALL):
        return named, []
    counts = count_symbols(lines)
    rim = rim_of(lines) or lines[0]
    common = [symbol for symbol, _ in counts.most_common(2)]
    candidates = list(dict.fromkeys([*common, max(names, key=rim.count)]))
    floors = [s for s, name in names.items() if name in _NEVER_WALLS or meaning_of(name) == FLOOR]
    candidates = [symbol for symbol in candidates if symbol not in floors] or candidates
    if len(names) > 4 and names[common[0]] in _USUAL_WALLS[1:]:  # The others are costs or steps.
        candidates = common[:1]
    wall, rival = choose_wall(lines, candidates, lambda symbol: names[symbol] in _USUAL_WALLS)
    doubts = [doubt_about(names[wall], names[rival])] if rival else []
    if wall in "xX" and counts[wall.swapcase()] > 2:  # As typed into a spreadsheet.
        return wall + wall.swapcase(), doubts
    many = [s for s, n in counts.items() if s != wall and n > 2 + counts.total() / 50]
    plentiful = [names[symbol].strip() or "empty cells" for symbol in many]
    if len(plentiful) > 1:
        doubts.append(
            f"Only {names[wall]} was taken as wall, and {listed(sorted(plentiful))} as floor. "
            "If more values are walls, choose them all as the wall, with commas between."
        )
    return wall, doubts


def _named_marks(lines: Sequence[str], names: dict[str, str]) -> list[Sign]:
    roles = {symbol: meaning_of(name) for symbol, name in names.items()}
    return [
        Sign(role, names[symbol], divmod("".join(lines).find(symbol), len(lines[0])))
        for symbol, role in roles.items()
        if role in (START, GOAL) and any(symbol in line for line in lines)
    ]


def _lone_values(lines: Sequence[str], names: dict[str, str], walls: str) -> list[Sign]:
    """One or two values that occur only once, as marks. Of two, the smaller is the start."""
    text = "".join(lines)
    lone = [s for s in names if s not in walls and names[s] != "0" and text.count(s) == 1]
    if len(names) - len(lone) < 2 or len(lone) > 2:
        return []
    roles = (START, GOAL) if lone[1:] else (GOAL,)
    return [
        Sign(role, names[symbol], divmod(text.find(symbol), len(lines[0])))
        for role, symbol in zip(roles, lone, strict=False)
    ]
