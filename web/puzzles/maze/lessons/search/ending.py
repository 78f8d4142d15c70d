"""How a search's lesson ends: the way is traced back, walked on the line, and judged."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from warpmaze.engine.definition import Blocked, Step, groups
from warpmaze.maze.model.line import Line
from warpmaze.maze.model.weights import written
from warpmaze.maze.searching.algorithms import Way
from warpmaze.puzzles.maze.lessons.tours import presses
from warpmaze.puzzles.maze.parts import CORRIDOR, YOU
from warpmaze.text.wording import count, listed

from .panel import Row, filled
from .run import Run

MAX_WALKED = 8  # Steps in which the way is walked.
MAX_LEGS = 2000  # A walker with a longer way just arrives.

Leg = tuple[str, float, float]


def along(pieces: Iterable[tuple[int, int]]) -> list[Leg]:
    """A piece that begins or ends on its corridor's lattice point has only half of the track."""
    legs = []
    for a, b in pieces:
        at = a if a % 2 == 0 else b if b % 2 == 0 else (a + b) // 2
        legs += [(CORRIDOR(at), (a - at + 1) / 2, (b - at + 1) / 2)] * (a != b)
    return legs


def steps(run: Run) -> Iterator[Step]:
    task, done, first = run.task, len(run.visits), run.task.first
    waiting = run.frontier(done, done)
    if not run.path:
        caption = (
            f"The {run.method.frontier} is empty after {count(done, 'visit')}, so no way leads from"
            f" {task.start} to {task.goal}: the goal lies in another sealed part."
        )
        yield Step(filled(run.frame(done, done), run, [Row.WHILE], []).saying(caption), first)
        return
    ways, frame = (
        run.path[1:],
        filled(run.frame(done, done, route=True), run, [Row.GO_BACK], waiting),
    )
    if not ways:
        yield Step(frame.saying("The start is the goal, so there is no way to walk."), first)
        return
    back = [way.node for way in reversed(run.path)]
    caption = "Each node knows the one from which it was reached. Trace that back"
    caption += f": {listed(back, 12)}." if len(back) <= 12 else "."
    pieces = [piece[::-1] for way in ways for piece in _pieces(way)][::-1]
    tokens = frame.tokens | {"walker": str(first.position)}
    frame = frame.but(caption=caption, tokens=tokens, via=_if_few(along(pieces)))
    yield Step(frame.marked(searching=[YOU]), first)
    if all(here == there for here, there in pieces):
        caption = "Both lie in one corridor, so on the line they share a position."
        yield Step(frame.saying(f"{caption} {_verdict(run)}"), first)
        return
    try:
        yield from list(_walk(run, waiting))
    except Blocked:
        caption = "On this line the way leads into a trap, so it cannot be walked."
        yield Step(frame.saying(f"{caption} {_verdict(run)}"), first)


def _walk(run: Run, waiting: Sequence[Way]) -> Iterator[Step]:
    game, place, done, ways = run.task.game, run.task.first, len(run.visits), run.path[1:]
    for batch in groups(len(ways), 1 if run.in_waves else MAX_WALKED):
        part = ways[batch.start : batch.stop]
        moves = _moves(game.line, place.position, [p for way in part for p in _pieces(way)])
        _, *places = accumulate(moves, game.step, initial=place)
        place, origin, end = places[-1]._replace(led=True), part[0].parent, part[-1].node
        keys = ", then ".join(presses(moves)) if len(moves) < 9 else count(len(moves), "move")
        caption = "Now walk it on the line. " * (batch.start == 0) + f"{origin} to {end}: {keys}."
        if len(part) == 1 and len(moves) > sum(abs(a - b) for a, b in _pieces(part[0])):
            caption += " Stepping off a warp and on again changes to its twin."
        if end == run.task.goal:
            caption += f" {_verdict(run)}"
        frame = filled(run.frame(done, done, end, route=True), run, [], waiting)
        via = _if_few([leg for each in places for leg in game.via(each)])
        frame = frame.but(caption=caption, tokens=game.describe(place).tokens, via=via)
        yield Step(frame.marked(jump=[arc for arc, *_ in game.leap_to(place.position)]), place)


def _moves(line: Line, position: int, pieces: Iterable[tuple[int, int]]) -> str:
    moves = ""
    for here, there in pieces:
        while position != here:  # The corridor leaves from another place of this letter.
            moves += "><" if line.is_open(position + 1) else "<>"
            position = line.twins[position]
        moves += (">" if there > here else "<") * abs(there - here)
        position = line.twins.get(there, there)
    return moves


def _verdict(run: Run) -> str:
    task, name, found = run.task, run.method.name, run.path[-1]
    breadth, dijkstra = Run(task, "bfs"), Run(task, "dijkstra")
    fewest, shortest = breadth.path[-1], dijkstra.path[-1]
    size = f"The way has {task.size(found)}."
    unit, least = task.graph.unit, written(shortest.length)
    less, the_least = (
        (f"fewer {unit}s", f"fewest {unit}s") if unit else ("less length", "least length")
    )
    if name == "dfs":
        if (found.corridors, found.length) == (fewest.corridors, shortest.length):
            return f"{size} None is shorter, though depth-first does not promise that."
        cells = f", and the {the_least} {least}" * (unit != "corridor")
        best = f"the fewest corridors are {fewest.corridors:,}{cells}"
        return f"{size} Depth-first promises no short one: {best}."
    if unit == "corridor":
        return f"{size} None has fewer."
    if name == "bfs":
        other = f"but Dijkstra's has {less}: {least}"
        also = other if shortest.length < found.length else f"or {less}"
        return f"{size} None has fewer corridors, {also}."
    other = f"but breadth-first's has fewer corridors: {fewest.corridors:,}"
    also = other if fewest.corridors < found.corridors else "or fewer corridors"
    effort = (
        f" A* made {count(len(run.visits), 'visit')}, and Dijkstra makes {len(dijkstra.visits):,}."
    )
    return f"{size} None has {less}, {also}." + effort * (name == "astar")


def _pieces(way: Way) -> Sequence[tuple[int, int]]:
    return way.corridor.pieces if way.corridor else ()


def _if_few(legs: list[Leg]) -> list[Leg]:
    return legs if len(legs) <= MAX_LEGS else []
