"""The lesson on the recursion, with its three views. It moves a whole tower."""

from collections.abc import Iterator
from functools import partial

from warpmaze.engine.definition import Step, Steps
from warpmaze.hanoi.recursion import Call, Moment, moment, moments
from warpmaze.hanoi.states import third
from warpmaze.puzzles.hanoi import parts
from warpmaze.puzzles.hanoi.frames import stacked
from warpmaze.puzzles.hanoi.moves import Moves, Tower
from warpmaze.puzzles.hanoi.parts import CALL, CODE_ROW, DISK, STACK_ROW
from warpmaze.puzzles.hanoi.views import draw_rows
from warpmaze.render.drawing import Drawing, render
from warpmaze.render.frame import Frame
from warpmaze.render.geometry import Box
from warpmaze.text.wording import count

CODE = (
    (0, "move(n, source, target):"),
    (1, "if n = 1: put it on target; return"),
    (1, "move(n − 1, source, spare)"),
    (1, "put disk n on target"),
    (1, "move(n − 1, spare, target)"),
    (0, "(spare is the third peg)"),
)
RETURNED = len(CODE)  # In place of a line.
STACK_ROWS = 5
LEVELS = 4  # Of the call tree.
VIEWS = ("pegs", "code", "stack", "calls")


def draw_code(_: Moves) -> Drawing:
    return draw_rows(CODE_ROW, [indent for indent, _ in CODE], 310)


def draw_stack(game: Moves) -> Drawing:
    return draw_rows(STACK_ROW, [0] * min(game.disks, STACK_ROWS), 310)


def draw_calls(game: Moves) -> Drawing:
    levels = min(game.disks, LEVELS)
    width = 2 ** (levels - 1) * 124
    calls = {
        number: ((index + 0.5) * width / 2**level, level * 44.0)
        for level in range(levels)
        for index, number in enumerate(range(2**level, 2 ** (level + 1)))
    }
    places = {CALL(number): point for number, point in calls.items()}
    return Drawing(
        render("hanoi/calls", parts, calls=calls), Box(0, -20, width, levels * 44), places
    )


def whole_tower(first: Tower) -> Call:
    """The walk's own tower, if it goes whole from one peg to another."""
    ends = "".join([*set(first.start), *set(first.goal)])
    source, target = tuple(ends) if len(ends) == len(set(ends)) == 2 else ("A", "C")
    return Call(len(first.start), source, target, third(source, target))


def steps(game: Moves, first: Tower) -> Steps:
    return Steps(moments(game.disks) + 2, partial(_recursion_step, game, first))


def _recursion_step(game: Moves, first: Tower, number: int) -> Step:
    whole, total = whole_tower(first), 2**game.disks - 1
    if number == 0:
        caption = _opening(whole, first)
        now = Moment([(whole, 0)], 0)
    elif number > moments(game.disks):
        moves = count(total, "move")
        caption = f"Every call has returned, and the tower is on {whole.target} after {moves}."
        now = Moment([(whole, RETURNED)], total)
    else:
        now = moment(whole, number - 1)
        caption = _sentence(now)
    call, line = now.stack[-1]
    texts = {CODE_ROW(row): text for row, (_, text) in enumerate(CODE)}
    marks = {"last": [CODE_ROW(line)] * (line != RETURNED), "open": [], "done": []}
    marks["fresh"] = [DISK(call.disks)] if line in (1, 3) else []
    for mark, part, text in (*_stack(now), *_tree(now)):
        marks.setdefault(mark, []).append(part)
        texts[part] = text
    focus = next((part for part in marks["last"] if part.startswith(CALL)), CALL(1))
    return step_after(game, whole, now.moves, Frame(caption, marks, texts=texts, focus=focus))


def _opening(whole: Call, first: Tower) -> str:
    task = f"To move {count(whole.disks, 'disk')} from {whole.source} to {whole.target}"
    own = (first.start, first.goal) == (whole.source * whole.disks, whole.target * whole.disks)
    lead = "" if own else "The recursion is for whole towers, so set your own ends aside. "
    if whole.disks == 1:
        return f"{lead}{task}, just put it there. Every larger tower comes down to this."
    return (
        f"{lead}{task}: move the smaller ones aside, move the largest, and move them back on top."
        " Both times that is the same problem, with one disk fewer."
    )


def _sentence(now: Moment) -> str:
    (disks, source, target, spare), line = now.stack[-1]
    smaller = "disk 1" if disks == 2 else f"the {disks - 1} smaller disks"
    return {
        1: f"Move {now.moves:,}: one disk needs no plan. Put disk 1 from {source} on {target}.",
        2: f"Disk {disks} must go from {source} to {target}. First move {smaller} to {spare}.",
        3: f"Move {now.moves:,}: disk {disks} is free, and so is its way. Put it on {target}.",
        4: f"Now move {smaller} from {spare} back on top of disk {disks}, on {target}.",
    }[line]


def _stack(now: Moment) -> Iterator[tuple[str, str, str]]:
    """The mark, the part and the text of each row. The innermost call is the lowest."""
    waits = {2: "moving aside", 4: "moving back"}
    rows = [f"{_written(call)}: {waits[line]}" for call, line in now.stack[:-1]]
    if len(rows) >= STACK_ROWS:
        rows[: 2 - STACK_ROWS] = [f"{len(rows) + 2 - STACK_ROWS} outer calls wait"]
    yield from (("open", STACK_ROW(row), text) for row, text in enumerate(rows))
    call, line = now.stack[-1]
    if line < RETURNED:
        yield "last", STACK_ROW(len(rows)), _written(call)


def _tree(now: Moment) -> Iterator[tuple[str, str, str]]:
    """The same for the calls. A tall tree shows only the levels around the current call."""
    path = [entry for entry in now.stack[:-1] if entry[0].disks <= LEVELS] + now.stack[-1:]

    def visit(number: int, call: Call, mark: str) -> Iterator[tuple[str, str, str]]:
        depth, halves = number.bit_length() - 1, (mark, mark)
        if mark == "open":
            line, current = path[depth][1], depth == len(path) - 1
            inner = "ahead" if current else "open"
            halves = {2: (inner, "ahead"), 3: ("done", "ahead"), 4: ("done", inner)}.get(
                line, ("done", "done") if line else ("ahead", "ahead")
            )
            mark = "done" if line == RETURNED else "last" if current else "open"
        yield mark, CALL(number), _written(call)
        if call.disks > 1 and depth + 1 < LEVELS:
            yield from visit(2 * number, call.first(), halves[0])
            yield from visit(2 * number + 1, call.second(), halves[1])

    return visit(1, path[0][0], "open")


def _written(call: Call) -> str:
    return f"move({call.disks}, {call.source}, {call.target})"


def step_after(game: Moves, whole: Call, moves: int, frame: Frame) -> Step:
    """The frame, with the disks where they are after so many moves of the recursion."""
    tower = game.jump(game.begin(whole.source * game.disks, whole.target * game.disks), moves)
    return Step(frame.but(tokens=stacked(tower.pegs)), tower)
