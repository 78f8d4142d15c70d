"""The lesson that plays a person's own visits and path."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from warpmaze.engine.definition import Lesson, Step, Steps, groups
from warpmaze.errors import InputError
from warpmaze.maze.objects import read_object
from warpmaze.maze.searching.coordinates import Coordinates
from warpmaze.maze.searching.own_search import OwnSearch, own_search
from warpmaze.puzzles.maze.game import MazeGame, MazeSource
from warpmaze.puzzles.maze.parts import NODE
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count

from .judging import is_among, judge, judge_none
from .marking import MAX_SINGLE, WAVES, Marker, band
from .stops import Stop


def lesson(thing: object, source: MazeSource, visits: Any, path: Any) -> Lesson[MazeGame]:
    """`thing` is the maze as it was given, in whose rows and columns the cells are."""
    given, coordinates = own_search(visits, path), None
    if any(isinstance(entry.place, tuple) for entry in given.visits + (given.path or [])):
        found = read_object(thing, source.read_as or None, source.wall or None, source.exact)
        coordinates = Coordinates.of(found, isinstance(thing, str))
    steps = partial(_steps, given, coordinates)
    return Lesson("own", "Your own search", steps, ("maze", "graph", "line"))


def _steps(
    given: OwnSearch, coordinates: Coordinates | None, game: MazeGame, first: Place
) -> Steps:
    if not game.is_drawn():
        raise InputError("This maze is too large to draw, so a search on it cannot be shown.")
    visits = [Stop.of(entry, game, coordinates) for entry in given.visits]
    path = (
        None if given.path is None else [Stop.of(entry, game, coordinates) for entry in given.path]
    )
    replay = Replay(game, first, visits)
    frames = [
        *replay.frames(),
        replay.ending(path, bool(coordinates and coordinates.is_squeezed())),
    ]
    return Steps.of(Step(frame, first) for frame in frames)


class Replay:
    def __init__(self, game: MazeGame, first: Place, visits: Sequence[Stop]) -> None:
        self.game, self.first, self.visits = game, first, visits
        self.in_waves = len(visits) > MAX_SINGLE
        self.by_cells = not all(stop.node for stop in visits)
        self._marker = Marker(game)
        self._inner = Counter(game.paths.positions.values() if game.paths else ())
        # The first visit to each place, with its number.
        firsts: dict[object, tuple[Stop, int]] = {}
        for turn, stop in enumerate(visits):
            firsts.setdefault(stop.place, (stop, turn))
        self._firsts = dict(firsts.values())

    def frames(self) -> Iterator[Frame]:
        total = len(self.visits)
        opening = f"Your search made {count(total, 'visit')}."
        if self.in_waves:
            opening += " They come in waves, from purple to green."
        yield self._frame(0).saying(opening if total else "You gave a path, and no visits.")
        for wave in groups(total, WAVES if self.in_waves else total):
            stop = self.visits[wave[-1]]
            caption = f"Visit {wave.stop:,}: {self._name(stop)}."
            if len(wave) > 1:
                caption = (
                    f"Visits {wave.start + 1:,} to {wave.stop:,}. The last is {self._name(stop)}."
                )
            elif any(stop.label == earlier.label for earlier in self.visits[: wave.start]):
                caption += " It was visited before."
            if self.first.goal and stop.place == Stop.at(self.first.goal, self.game).place:
                caption += " It is the goal."
            yield self._frame(wave.stop, {stop: "last"}).but(
                caption=caption, focus=str(stop.position)
            )

    def ending(self, path: Sequence[Stop] | None, squeezed: bool) -> Frame:
        game, total = self.game, len(self.visits)
        if path is None:
            places = count(len(self._firsts), "cell" if self.by_cells else "node")
            caption = f"In all, it visited {places}"
            if self.first.goal is not None:
                reached = is_among(game, self.first.goal, self.visits)
                caption += ", and reached the goal" if reached else ", but not the goal"
            return self._frame(total).saying(f"{caption}.")
        sentence, corridors, broken = (
            judge(game, self.first, path, squeezed) if path else judge_none(game, self.first)
        )
        cells = [] if all(stop.node for stop in path) else path
        corridors |= {at for at, whole in self._entered(cells).items() if whole}
        marked = dict.fromkeys(cells, "route") | dict.fromkeys(broken, "wrong")
        frame = self._frame(total, marked, corridors)
        return frame.but(caption=sentence, focus=str((broken or path)[-1].position) if path else "")

    def _name(self, stop: Stop) -> str:
        if not stop.node:
            return f"{stop.label}, in {self.game.name(stop.position)}"
        name = f"{self.game.maze.kinds[stop.node]} {stop.node}"
        return name if stop.label == stop.node else f"{stop.label}, {name}"

    def _entered(self, stops: Sequence[Stop]) -> dict[int, bool]:
        """The corridors in which these stops lie, and whether they fill each."""
        inside = Counter({stop.cell: stop.position for stop in stops if not stop.node}.values())
        return {at: cells == self._inner[at] for at, cells in inside.items()}

    def _frame(
        self, done: int, marked: Mapping[Stop, str] = {}, route: Iterable[int] = ()
    ) -> Frame:
        """After so many visits. Some stops are `marked` otherwise, and a `route` has corridors."""
        turns = {stop: turn for stop, turn in self._firsts.items() if turn < done}
        looks = {stop: self._colour(turn) for stop, turn in turns.items()}
        nodes = {stop.node: look for stop, look in looks.items() if stop.node}
        nodes |= {stop.node: look for stop, look in marked.items() if stop.node and look != "route"}
        painted = (looks if self.by_cells else {}) | {**marked}
        has_cells = not all(stop.node for stop in painted) or self.by_cells
        cells = {stop.cell: look for stop, look in painted.items() if stop.cell and has_cells}
        corridors = self._corridors(turns) | dict.fromkeys(route, "route")
        numbered = () if self.in_waves else turns.items()
        figures = {NODE(stop.node): str(turn + 1) for stop, turn in numbered if stop.node}
        return Frame("", self._marker.marks(nodes, corridors, cells), self._flags(), figures)

    def _corridors(self, turns: Mapping[Stop, int]) -> dict[int, str]:
        """One is visited once all its cells are. If none of those can be told, its ends decide."""
        latest = {stop.position: self._colour(turn) for stop, turn in turns.items()}
        entered = self._entered([*turns])
        looks = {at: latest[at] if whole else "frontier" for at, whole in entered.items()}
        nodes = {stop.node: turn for stop, turn in turns.items() if stop.node}
        for node, turn in nodes.items():
            for corridor in self.game.corridors[node]:
                is_untold = corridor.length == 1 or not self.by_cells
                if is_untold and nodes.get(corridor.end, turn) < turn:
                    looks |= dict.fromkeys(corridor.positions, self._colour(turn))
        return looks

    def _flags(self) -> dict[str, str]:
        """A maze without a goal has a start only because a walk needs one."""
        start, goal = self.first.start, self.first.goal
        return {} if goal is None else {"start": str(start), "goal": str(goal)}

    def _colour(self, turn: int) -> str:
        return band(turn, len(self.visits) - 1) if self.in_waves else "seen"
