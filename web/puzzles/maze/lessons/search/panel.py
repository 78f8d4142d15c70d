"""The view beside a search: its frontier, its pseudocode, and a key to its marks."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import pairwise

from warpmaze.maze.model.weights import total, written
from warpmaze.maze.searching.algorithms import Way
from warpmaze.puzzles.maze import parts
from warpmaze.puzzles.maze.parts import CODE_ROW, PANEL, SLOT
from warpmaze.render.drawing import Drawing, render
from warpmaze.render.frame import Frame
from warpmaze.render.geometry import Box

from .marking import BANDS
from .run import Run

SLOTS = 6
CODE = (
    (0, "put the start in the {0.frontier}"),
    (0, "while the {0.frontier} is not empty:"),
    (1, "{0.take}"),
    (1, "if it is the goal: stop"),
    (1, "for each unvisited neighbour:"),
    (2, "{0.add}"),
    (0, "trace the way back"),
)


class Row(IntEnum):
    BEGIN, WHILE, TAKE, STOP, FOR, ADD, GO_BACK = range(len(CODE))


def draw(_: object) -> Drawing:
    indents = [indent for indent, _ in CODE]
    body = render("maze/frontier", parts, indents=indents, slots=SLOTS, bands=BANDS)
    return Drawing(body, Box(0, 0, 324, 290), data={"compact": Box(0, 0, 324, 132)})


def filled(
    frame: Frame,
    run: Run,
    rows: Sequence[Row],
    waiting: Sequence[Way],
    taken: Way | None = None,
    fresh: Collection[Way] = (),
    named: Collection[str] = (),
) -> Frame:
    """The frame with these rows lit. A node that has just been `taken` still has its slot.

    Those that the sentence has `named` get one too, however far back they wait.
    """
    method, ways = run.method, [*filter(None, [taken]), *waiting]
    texts = {CODE_ROW(row): text.format(method) for row, (_, text) in enumerate(CODE)}
    texts[PANEL("heading")] = f"{method.frontier.title()}: {method.order}"
    texts[PANEL("empty")] = "" if ways else "empty"
    if not run.in_waves:
        texts[PANEL("figures")] = (
            f"Ringed numbers are {'distances' if method.by_length else 'the order of visits'}."
        )
    marks = {mark: [*keys] for mark, keys in frame.marks.items()}
    marks["running"] = [*map(CODE_ROW, rows)]
    marks["waves"] = [PANEL("bands")] * run.in_waves
    room = SLOTS if len(ways) <= SLOTS else SLOTS - 1
    turns = sorted(sorted(range(len(ways)), key=lambda turn: ways[turn].node not in named)[:room])
    shown = [ways[turn] for turn in turns]
    skips = (slot for slot, (a, b) in enumerate(pairwise([-1, *turns])) if b > a + 1)
    marks["skipped"] = [SLOT(f"{slot}gap") for slot in skips]
    ranks = [
        written(way.length) + f"+{written(way.estimate)}" * method.needs_cells for way in shown
    ]
    if method.needs_cells and max(map(len, ranks), default=0) > 5:  # Too wide for a slot.
        ranks = [written(total([way.length, way.estimate])) for way in shown]
    for slot, way in enumerate(shown):
        mark = "taken" if way is taken else "added" if way in fresh else "waiting"
        marks.setdefault(mark, []).append(SLOT(slot))
        texts[SLOT(f"{slot}over" if method.by_length else slot)] = way.node
        if method.by_length:
            texts[SLOT(f"{slot}under")] = ranks[slot]
    texts[PANEL("more")] = f"+{len(ways) - len(shown):,}" * (shown != ways)
    return frame.but(marks=marks, texts=frame.texts | texts)
