"""The lesson on one search: visit by visit or in waves, and then the way that it found."""

from collections.abc import Iterator, Sequence

from warpmaze.engine.definition import Step, Steps, groups
from warpmaze.maze.model.weights import GivenWeights, total, written
from warpmaze.maze.searching.algorithms import Way
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.parts import YOU
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count, listed

from . import ending
from .marking import WAVES
from .panel import Row, filled
from .run import Run, Task

LENGTHS = {
    "cell": "",
    "": " A length of 1 is as far as from one corridor to the next.",
    "edge": " A corridor's length is the number of edges that were joined in it.",
    "corridor": " This maze was given without cells, so each corridor has length 1.",
}


def steps(method: str, game: MazeGame, first: Place) -> Steps:
    run = Run(Task.of(game, first), method)
    middle = _waves(run) if run.in_waves else _visits(run)
    return Steps.of([_opening(run), *middle, *ending.steps(run)])


def _opening(run: Run) -> Step:
    task = run.task
    caption = f"{task.sentence} {run.method.idea}"
    graph = task.graph
    if run.method.by_length:
        weights = task.game.maze.weights
        notes = GivenWeights(weights.attribute).notes() if weights else []
        caption += f" {notes[0]}" if notes else LENGTHS[graph.unit]
    if run.method.needs_cells and not graph.is_measured:
        caption += f" A* counts {written(graph.pace)} a cell, so that it never overestimates."
    frame = filled(run.frame(0, 0), run, [Row.BEGIN], run.frontier(0, 0))
    return Step(frame.but(caption=caption, focus=str(task.first.start)), task.first)


def _visits(run: Run) -> Iterator[Step]:
    """Two steps for each: it is taken, and adds its neighbours. With none to add, one is enough."""
    visited: set[str] = set()
    for done, (way, added) in enumerate(run.visits):
        visited.add(way.node)
        waiting = run.frontier(done + 1, done)
        ahead = {corridor.end for corridor in run.task.graph.corridors[way.node]} - visited
        caption, rows = _why(run, done, alone=not waiting), [Row.TAKE]
        if way.node == run.task.goal:
            caption, rows, ahead = f"{caption} It is the goal.", [Row.TAKE, Row.STOP], set()
        elif not ahead:
            caption += " It has no unvisited neighbour."
        frame = filled(run.frame(done + 1, done, way.node), run, rows, waiting, taken=way)
        yield _at(run, way, frame.but(caption=caption), arrives=True)
        if ahead:
            frame = run.frame(done + 1, done + 1, way.node)
            later = run.frontier(done + 1, done + 1)
            frame = filled(frame, run, [Row.FOR, Row.ADD], later, fresh=added, named=ahead)
            known = [other for other in waiting if other.node in ahead]
            yield _at(run, way, frame.but(caption=_found(run, way, added, known)))


def _waves(run: Run) -> Iterator[Step]:
    for number, wave in enumerate(groups(len(run.visits), WAVES), 1):
        way, done = run.visits[wave[-1]].way, wave.stop
        which = run.method.wave.format(**_figures(run, way))
        caption = f"Wave {number}: the {count(len(wave), 'node')} {which}."
        caption += " The last is the goal." * (way.node == run.task.goal)
        frame = run.frame(done, done, way.node).but(caption=caption)
        rows = [Row.TAKE, Row.STOP, Row.FOR, Row.ADD]
        yield _at(run, way, filled(frame, run, rows, run.frontier(done, done)))


def _at(run: Run, way: Way, frame: Frame, arrives: bool = False) -> Step:
    """The walker stands for the search. It comes along the corridor, and jumps through a warp."""
    game, place = run.task.game, run.task.first
    frame = frame.marked(searching=[YOU])
    if way.corridor:
        _, entered = way.corridor.pieces[-1]
        position = game.line.twins.get(entered, entered)
        last, before, *_ = (
            *(n for n in (way.node, way.parent) if n in game.maze.positions),
            None,
            None,
        )
        place = place._replace(position=position, last=last, before=before, led=True)
        if arrives:
            leap = game.leap_to(position)
            frame = frame.but(via=ending.along(way.corridor.pieces) + leap)
            frame = frame.marked(jump=[arc for arc, *_ in leap])
    return Step(frame.but(tokens=frame.tokens | {"walker": str(place.position)}), place)


def _figures(run: Run, way: Way) -> dict[str, str]:
    return {
        "corridors": count(way.corridors, "corridor"),
        "length": run.task.length(way.length),
        "estimate": written(way.estimate),
        "total": written(total([way.length, way.estimate])),
    }


def _why(run: Run, done: int, alone: bool) -> str:
    method, way = run.method, run.visits[done].way
    why = method.why.format(**_figures(run, way))
    if alone:
        why = f"it is the only node in the {method.frontier}"
    back = method.frontier == "stack" and done and way.parent != run.visits[done - 1].way.node
    return f"Visit {way.node}: {why}." + f" The search has backed up to {way.parent}." * bool(back)


def _found(run: Run, here: Way, added: Sequence[Way], known: Sequence[Way]) -> str:
    """What becomes of the unvisited neighbours. Those that were `known` are in the frontier."""
    before = {way.node: written(way.length) for way in known}
    new = [way for way in added if way.node not in before]
    better = [way for way in added if way.node in before]
    kept = listed([name for name in before if all(way.node != name for way in better)])
    if run.method.by_length:
        sums = [
            f"{w.node} ({written(here.length)} + {written(w.corridor.length)}"
            f" = {run.task.length(w.length)})"
            for w in new
            if w.corridor
        ]
        lowered = listed(
            [f"{w.node}'s distance from {before[w.node]} to {written(w.length)}" for w in better]
        )
        joining = f"{here.node} leads to {listed(sums)}, which {_verb('join', new)} the heap."
        moving = f"The way through {here.node} lowers {lowered}."
        staying = f"The way through {here.node} is no shorter for {kept}."
    else:
        end = "the back of the queue" if run.method.frontier == "queue" else "the top of the stack"
        joining = f"{here.node} leads to {_names(new)}, which {_verb('join', new)} {end}."
        moving = (
            f"{here.node} finds {_names(better)} again, which {_verb('move', better)} up the stack."
        )
        staying = f"{here.node} {'also ' * bool(new)}leads to {kept}, in the queue already."
    on_top = run.method.frontier == "stack" and added[1:]
    uppermost = f"{_names(added[:1])} goes uppermost, as the first by name."
    cases = (joining, new), (moving, better), (staying, kept), (uppermost, on_top)
    return " ".join(sentence for sentence, applies in cases if applies)


def _names(ways: Sequence[Way]) -> str:
    return listed([way.node for way in ways])


def _verb(plural: str, ways: Sequence[Way]) -> str:
    return f"{plural}s" if len(ways) == 1 else plural
