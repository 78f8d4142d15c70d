"""The lesson that plays a person's own visits and path, alone or against one of our searches."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from warpmaze.engine.definition import Lesson, Step, Steps
from warpmaze.errors import InputError
from warpmaze.maze.model import ends as grid_ends
from warpmaze.maze.model.grid import Spot
from warpmaze.maze.objects import read_object
from warpmaze.maze.searching import algorithms
from warpmaze.maze.searching.coordinates import Coordinates, read_by_cells
from warpmaze.maze.searching.library import nodes_called
from warpmaze.maze.searching.own_search import Entry, OwnSearch, own_search, read_text
from warpmaze.puzzles.maze.game import MazeGame, MazeSource
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame, Lane
from warpmaze.text.wording import count, listed, quoted

from .judging import takes, with_stops
from .methods import METHODS, Method
from .replay import Replay, waves_of
from .stops import Stop, cell_name, flagged

RIVALS = {f"race-{name}": method for name, method in METHODS.items()}


def source_for(thing: object, source: MazeSource, visits: Any, path: Any) -> MazeSource:
    """How to read the maze so that it has the very cells that the search ran on."""
    cells = own_search(visits, path).cells()
    return unsqueezed(thing, source, cells) if cells else source


def with_cells_as_ends(thing: object, options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, in which a start or a goal such as "(0, 3)" has become a mark in the maze."""
    ends = {
        role: cells[0]
        for role in ("start", "goal")
        if (text := options.get(role) or "").startswith(("(", "["))
        and len(cells := read_text(text).cells()) == 1
    }
    if not ends:
        return {**options}
    cells, visits, path = [*ends.values()], options.get("visits"), options.get("path")
    cells += own_search(visits, path).cells() if visits or path else []
    found, wall = read_by_cells(thing, options.get("read_as"), options.get("wall"), cells)
    if not (coordinates := Coordinates.of(found, isinstance(thing, str))):
        raise InputError("This maze has no rows and columns, so give each end as a node's name.")
    marked = {name: value for name, value in options.items() if name not in ends}
    for role, spot in ends.items():
        if fault := coordinates.fault(spot, cells):
            raise InputError(f"The {role}, {spot}, {fault}.")
        marked[f"{role}_at"] = grid_ends.cell_name(coordinates.grid, coordinates.cell(spot) or 0)
    return marked | {"exact": True, "wall": str(wall or "")}


def unsqueezed(thing: object, source: MazeSource, cells: Sequence[Spot] = ()) -> MazeSource:
    read_as, given = source.read_as or None, source.wall or None
    found, wall = read_by_cells(thing, read_as, given, cells)
    with suppress(InputError):
        if read_object(thing, read_as, given, source.exact).maze.grid == found.maze.grid:
            return msgspec.structs.replace(source, wall=str(wall or ""))
    # A line and ends that were chosen for the other reading do not fit this one.
    cleared = dict.fromkeys(("line", "start_at", "goal_at"), "")
    return msgspec.structs.replace(source, exact=True, wall=str(wall or ""), **cleared)


def lesson(
    thing: object, source: MazeSource, visits: Any, path: Any, race: str | None
) -> Lesson[MazeGame]:
    """`thing` is the maze as it was given, in whose rows and columns the cells are."""
    if race and race not in RIVALS:
        raise InputError(
            f"Give the lesson {quoted(race)} or visits, not two of them."
            f" Your visits can run only in {listed([*RIVALS])}."
        )
    given, coordinates = own_search(visits, path), None
    if given.cells():
        found = read_object(thing, source.read_as or None, source.wall or None, source.exact)
        coordinates = Coordinates.of(found, isinstance(thing, str))
    rival = RIVALS.get(race or "")
    steps = partial(_steps, given, coordinates, rival)
    if rival:
        return Lesson(
            "own", f"Race: your search against {rival.called}", steps, ("own", rival.name)
        )
    return Lesson("own", "Your own search", steps, ("maze", "graph", "line"))


def _steps(
    given: OwnSearch,
    coordinates: Coordinates | None,
    rival: Method | None,
    game: MazeGame,
    first: Place,
) -> Steps:
    if not game.is_drawn():
        raise InputError("This maze is too large to draw, so a search on it cannot be shown.")
    nodes = nodes_called(game.maze, given.visits + (given.path or []))
    cells, ends = given.cells(), flagged(game, first)
    # Off the grid an end in mid-corridor has no row and column, so it goes by our name for it.
    inner = {role.title(): end for role, end in ends.items() if game.maze.plan and not end.node}

    def find(entry: Entry) -> Stop:
        if isinstance(entry.place, str) and entry.place in inner:
            return inner[entry.place]._replace(label=entry.place)
        return Stop.of(entry, game, coordinates, cells, nodes)

    visits = [*map(find, given.visits)]
    path = None if given.path is None else [*map(find, given.path)]
    if rival:
        frames = [*_race(game, first, visits, path, rival, coordinates)]
    else:
        replay = Replay(game, first, visits)
        frames = [*replay.frames(), replay.ending(path)]
    if path and coordinates and coordinates.is_squeezed():
        frames[-1] = frames[-1].saying(f"{frames[-1].caption} Wide blocks count as one.")
    return Steps.of(Step(frame, first) for frame in frames)


def _race(
    game: MazeGame,
    first: Place,
    visits: Sequence[Stop],
    path: Sequence[Stop] | None,
    rival: Method,
    coordinates: Coordinates | None,
) -> Iterator[Frame]:
    """Ours has the same ends as theirs and, if theirs goes cell by cell, it does so too."""
    if not visits:
        raise InputError("A race needs your visits, and not only your path.")
    if rival.needs_cells and not game.maze.floor:
        raise InputError("A* needs the grid distance, and this maze has no cells. Race Dijkstra.")
    start, goal = visits[0], flagged(game, first).get("goal", visits[-1])
    if path:  # It may have been traced back from the goal.
        start, goal = (path[-1], path[0]) if path[-1].place == start.place else (path[0], path[-1])
    by_cells, whole = Replay(game, first, visits).by_cells, game.search_graph
    inner = {cell: cell_name(cell) for cell in whole.inner_cells()}
    graph = whole.split(inner) if by_cells else with_stops(whole, [start, goal])

    def stop(node: str) -> Stop:
        if node in whole.corridors and not by_cells:
            return Stop.at(node, game)
        cell = graph.cells[node]
        end = "the start" if node == start.place else "the goal"
        return Stop.at(cell, game, str(coordinates.given(cell)) if coordinates else end)

    made = [*algorithms.visits(graph, rival.name, start.place, goal.place)]
    way, ours = algorithms.way_to(made, goal.place), [stop(each.node) for each, _ in made]
    longest = max(len(visits), len(ours))
    lanes = {
        "own": Replay(game, first, visits, longest),
        rival.name: Replay(game, first, ours, longest),
    }
    called = dict(zip(lanes, ("yours", rival.called), strict=True))

    def both(caption: str, frames: Sequence[Frame]) -> Frame:
        shown = {name: Lane(f.marks, f.texts) for name, f in zip(lanes, frames, strict=True)}
        return Frame(caption, tokens=frames[0].tokens, lanes=shown)

    ends = f"from {start.label} to {goal.label or 'the goal'}"
    unit = "cell" if by_cells else "node"
    opening = f"Your search races {rival.called} {ends}, {unit} by {unit}."
    yield both(opening, [lane.frame(0) for lane in lanes.values()])
    for wave in waves_of(game, longest, len(lanes)):
        states, frames = [], []
        for name, lane in lanes.items():
            now = lane.visits[wave.start : wave.stop][-1:]
            states.append(f"{called[name]} is {f'at {now[0].label}' if now else 'done'}")
            frames.append(lane.frame(wave.stop, dict.fromkeys(now, "last")))
        span = f"Visits {wave.start + 1:,} to" if len(wave) > 1 else "Visit"
        yield both(f"{span} {wave.stop:,}: {', and '.join(states)}.", frames)
    theirs = lanes["own"].ending(path)
    tally = f"Yours made {count(len(visits), 'visit')}, and {rival.called} {len(ours):,}."
    found = (
        f"The way of {rival.called} {takes(graph, way[-1].length)}."
        if way
        else f"{rival.title} found no way."
    )
    ending = lanes[rival.name].ending([stop(each.node) for each in way])
    yield both(" ".join([tally, *[theirs.caption] * (path is not None), found]), [theirs, ending])
