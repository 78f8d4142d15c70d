"""Matrices: one value for each block, bare or with separators, in lines or in nested lists."""

from collections.abc import Sequence

from ...text.rows import Row
from ...text.wording import listed, quoted
from .marks import GOAL, START, Sign, find_marks
from .matrix_body import Entry, check_table, find_table, name_of
from .request import ParsedGrid, Request
from .solid import assemble, plan_of
from .walls import choose_wall, count_symbols, doubt_about, rim_of

_USUAL_WALLS = ("1", "-1", "true", "#", "█", "X", "x", "W", "w", "*", "%", "@", "+")
_NEVER_WALLS = (" ", ".")
_MAX_VALUES = 100


def read(request: Request) -> ParsedGrid | None:
    table = find_table(request.rows)
    if len(table) < 2 or len(table[0].values) < 2 or not (request.insist or _fills(request, table)):
        return None
    body = [entry.row for entry in table]
    check_table(table, request.rows)
    request.check_blocks(body[0], len(table[0].values), len(table))
    lines, names = _as_symbols(table)
    chosen = _chosen(request, body[0], names)
    walls, doubts = (chosen, []) if chosen else _guess_wall(lines, names)
    description = f"a matrix with {listed([names[wall] for wall in walls])} for walls"
    plan = plan_of(lines, walls)
    marks = find_marks(lines, walls) or _lone_values(lines, names, walls)
    reading = assemble(request, body, plan, ("matrix", description), marks)
    floors = [name for symbol, name in names.items() if symbol not in walls]
    floors = [name for name in floors if name not in {" ", *(mark.text for mark in marks)}]
    notes = [f"Took {listed(floors)} as floor."] if floors[1:] else []
    doubts += _blanks(request, body, names)
    return request.noting_ignored(body, reading.with_remarks(notes, doubts))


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


def _fills(request: Request, table: Sequence[Entry]) -> bool:
    """Whether the table is the maze, and not a few numbers that come with one."""
    values = sum(len(entry.values) for entry in table)
    first, last = table[0].row.line, table[-1].row.line
    others = [row.text for row in request.rows if not first <= row.line <= last]
    drawn = [text for text in others if len(set(text)) <= 6 and text.strip(" \t[]{}(),;-=")]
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
    counts = count_symbols(lines)
    rim = rim_of(lines) or lines[0]
    common = [symbol for symbol, _ in counts.most_common(2)]
    candidates = list(dict.fromkeys([*common, max(names, key=rim.count)]))
    candidates = [s for s in candidates if names[s] not in _NEVER_WALLS] or candidates
    wall, rival = choose_wall(lines, candidates, lambda symbol: names[symbol] in _USUAL_WALLS)
    doubts = [doubt_about(names[wall], names[rival])] if rival else []
    plentiful = [names[s] for s, n in counts.items() if s != wall and n > 2 + counts.total() / 50]
    if len(plentiful) > 1:
        doubts.append(
            f"Only {names[wall]} was taken as wall, and {listed(sorted(plentiful))} as floor. "
            "If more values are walls, choose them all as the wall, with commas between."
        )
    return wall, doubts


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
