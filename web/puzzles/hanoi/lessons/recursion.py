"""The lessons on the recursion, and on its number of moves. Both move a whole tower."""

from collections.abc import Iterator
from functools import partial

from ....engine.puzzle import Lesson, Step
from ....hanoi.recursion import Call, Moment, moment, moments
from ....hanoi.states import third
from ....render.frame import Frame
from ....text.wording import count
from ..frames import stacked
from ..moves import Game, Tower
from ..views import LEVELS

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
TABLE_ROWS = 7
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
YEAR = 31_556_952  # Seconds.


def whole_tower(first: Tower) -> Call:
    """The walk's own tower, if it goes whole from one peg to another."""
    ends = "".join([*set(first.start), *set(first.goal)])
    source, target = tuple(ends) if len(ends) == len(set(ends)) == 2 else ("A", "C")
    return Call(len(first.start), source, target, third(source, target))


def recursion(game: Game, first: Tower) -> Lesson:
    views = ["pegs", "code", "stack", "calls"]
    return Lesson(views, moments(game.disks) + 2, partial(_recursion_step, game, first))


def _recursion_step(game: Game, first: Tower, number: int) -> Step:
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
    texts = {f"code{row}": text for row, (_, text) in enumerate(CODE)}
    marks = {"last": [f"code{line}"], "open": [], "done": []}
    marks["fresh"] = [f"d{call.disks}"] if line in (1, 3) else []
    for mark, part, text in (*_stack(now), *_tree(now)):
        marks.setdefault(mark, []).append(part)
        texts[part] = text
    focus = next((part for part in marks["last"] if part.startswith("b")), "b1")
    return _step(game, whole, now.moves, Frame(caption, marks, texts=texts, focus=focus))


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
    yield from (("open", f"stack{row}", text) for row, text in enumerate(rows))
    call, line = now.stack[-1]
    if line < RETURNED:
        yield "last", f"stack{len(rows)}", _written(call)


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
        yield mark, f"b{number}", _written(call)
        if call.disks > 1 and depth + 1 < LEVELS:
            yield from visit(2 * number, call.first(), halves[0])
            yield from visit(2 * number + 1, call.second(), halves[1])

    return visit(1, path[0][0], "open")


def _written(call: Call) -> str:
    return f"move({call.disks}, {call.source}, {call.target})"


def counting(game: Game, first: Tower) -> Lesson:
    return Lesson.of(["pegs", "table"], _counting_steps(game, whole_tower(first)))


def _counting_steps(game: Game, whole: Call) -> Iterator[Step]:
    n, rows = game.disks, ["T(1) = 1"]
    total = 2**n - 1

    def step(moves: int, caption: str, disk: int = 0) -> Step:
        texts = {f"table{row}": text for row, text in enumerate(rows)}
        marks = {"last": [f"table{len(rows) - 1}"], "fresh": [f"d{disk}"]}
        return _step(game, whole, moves, Frame(caption, marks, texts=texts))

    yield step(0, "Write T(n) for the fewest moves that carry n disks. One disk takes one move.")
    if n == 1:
        yield step(1, "So T(1) = 1, which is 2¹ − 1. Add a disk to see how the count grows.", 1)
        return
    yield step(
        total // 2,
        f"Disk {n} has to move. It can only when all the smaller ones are stacked on one other"
        f" peg, and that takes T({n - 1}) moves at the least.",
    )
    yield step(total // 2 + 1, f"Then disk {n} itself takes one move.", n)
    rows.append("T(n) = T(n − 1) + 1 + T(n − 1)")
    yield step(
        total,
        f"After its last move the others must come back on top: T({n - 1}) again. No way is"
        " shorter, and the recursion takes exactly this many.",
    )
    for k in range(2, min(n, TABLE_ROWS - 2) + 1):
        half, moves = 2 ** (k - 1) - 1, 2**k - 1
        rows.append(f"T({k}) = {half} + 1 + {half} = {moves}")
        yield step(moves, f"So a tower of {k} takes {moves} moves, one less than {moves + 1}.", k)
    rows.append(f"T({n}) = 2{str(n).translate(RAISED)} − 1 = {total:,}")
    years = f" At one a second, that is {count(total // YEAR, 'year')}." * (total > YEAR)
    yield step(
        total,
        "Add 1 to each count, and it doubles with every disk: 2, 4, 8 and so on. So T(n) = 2ⁿ − 1,"
        f" and this tower takes {count(total, 'move')}.{years}",
    )


def _step(game: Game, whole: Call, moves: int, frame: Frame) -> Step:
    tower = game.jump(game.first(whole.source * game.disks, whole.target * game.disks), moves)
    return Step(frame.but(tokens=stacked(tower.pegs)), tower)
