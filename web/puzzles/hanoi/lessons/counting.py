"""The lesson on why a whole tower takes 2ⁿ − 1 moves."""

from collections.abc import Iterator

from warpmaze.engine.definition import Step, Steps
from warpmaze.hanoi.recursion import Call
from warpmaze.puzzles.hanoi.moves import Moves, Tower
from warpmaze.puzzles.hanoi.parts import DISK, TABLE_ROW
from warpmaze.puzzles.hanoi.views import draw_rows
from warpmaze.render.drawing import Drawing
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count

from .recursion import step_after, whole_tower

ROWS = 7
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
YEAR = 31_556_952  # Seconds.


def draw_table(_: Moves) -> Drawing:
    return draw_rows(TABLE_ROW, [0] * ROWS, 390)


def steps(game: Moves, first: Tower) -> Steps:
    return Steps.of(_steps(game, whole_tower(first)))


def _steps(game: Moves, whole: Call) -> Iterator[Step]:
    n, rows = game.disks, ["T(1) = 1"]
    total = 2**n - 1

    def step(moves: int, caption: str, disk: int = 0) -> Step:
        texts = {TABLE_ROW(row): text for row, text in enumerate(rows)}
        marks = {"last": [TABLE_ROW(len(rows) - 1)], "fresh": [DISK(disk)] if disk else []}
        return step_after(game, whole, moves, Frame(caption, marks, texts=texts))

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
    for k in range(2, min(n, ROWS - 2) + 1):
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
