"""How a list of visits and a path look, step by step."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from warpmaze.engine.definition import groups
from warpmaze.maze.model.corridors import Corridor
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.parts import NODE
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count

from .judging import goes_by_nodes, is_among, judge
from .marking import MAX_SINGLE, WAVES, Marker, band
from .stops import Stop, flagged

MAX_STEPPED = 600  # Visits. A longer search goes in waves.
# So does one whose visits times the maze's positions and cells are more: no story would hold it.
MAX_PAINTED = 2_000_000


def waves_of(game: MazeGame, visits: int, lanes: int = 1) -> list[range]:
    size = len(game.line) + (game.maze.floor.size if game.maze.floor else 0)
    fits = visits <= MAX_STEPPED and visits * size * lanes <= MAX_PAINTED
    return [*groups(visits, visits if fits or visits <= MAX_SINGLE else WAVES)]


class Replay:
    def __init__(
        self, game: MazeGame, first: Place, visits: Sequence[Stop], longest: int = 0
    ) -> None:
        """In a race, the `longest` search sets the colours of both."""
        self.game, self.first, self.visits = game, first, visits
        self.ends, self._longest = flagged(game, first), longest or len(visits)
        self.in_colours = self._longest > MAX_SINGLE
        self.by_cells = not goes_by_nodes(visits, self.ends) or all(
            not stop.is_named for stop in visits
        )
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
        waves = waves_of(self.game, total)
        if self.in_colours:
            come = "come in waves" if len(waves) < total else "are coloured in turn"
            opening += f" They {come}, from purple to green."
        yield self.frame(0).saying(opening if total else "You gave a path, and no visits.")
        for wave in waves:
            stop = self.visits[wave[-1]]
            caption = f"Visit {wave.stop:,}: {self._name(stop)}."
            if len(wave) > 1:
                caption = (
                    f"Visits {wave.start + 1:,} to {wave.stop:,}. The last is {self._name(stop)}."
                )
            elif any(stop.place == earlier.place for earlier in self.visits[: wave.start]):
                caption += " It was visited before."
            if self.ends and stop.place == self.ends["goal"].place:
                caption += " It is the goal."
            yield self.frame(wave.stop, {stop: "last"}).but(
                caption=caption, focus=str(stop.position)
            )

    def ending(self, path: Sequence[Stop] | None) -> Frame:
        game, total = self.game, len(self.visits)
        if path is None:
            places = count(len(self._firsts), "cell" if self.by_cells else "node")
            caption = f"In all, it visited {places}"
            if self.ends:
                reached = is_among(game, self.ends["goal"], self.visits)
                caption += ", and reached the goal" if reached else ", but not the goal"
            return self.frame(total).saying(f"{caption}.")
        sentence, taken, broken = judge(game, self.ends, path)
        cells = [] if any(stop.is_named for stop in path) else path
        marked = dict.fromkeys(cells, "route") | dict.fromkeys(broken, "wrong")
        frame = self.frame(total, marked, taken, cells)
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

    def frame(
        self,
        done: int,
        marked: Mapping[Stop, str] = {},
        route: Sequence[Corridor] = (),
        stepped: Sequence[Stop] = (),
    ) -> Frame:
        """After so many visits. Some stops are `marked` otherwise, and a `route` has corridors.

        One whose cells are all `stepped` on is shown whole.
        """
        turns = {stop: turn for stop, turn in self._firsts.items() if turn < done}
        looks = {stop: self._colour(turn) for stop, turn in turns.items()}
        nodes = {stop.node: look for stop, look in looks.items() if stop.node}
        nodes |= {stop.node: look for stop, look in marked.items() if stop.node and look != "route"}
        painted = {stop: look for stop, look in looks.items() if self.by_cells or not stop.node}
        whole = {at for at, is_whole in self._entered(stepped).items() if is_whole}
        ways = [
            (way._replace(is_part=way.is_part and not whole >= {*way.positions}), "route")
            for way in route
        ]
        covered = {cell for way in route if way.is_part for cell in way.cells}
        painted = {stop: look for stop, look in painted.items() if stop.cell not in covered}
        painted |= marked
        has_cells = bool(stepped) or self.by_cells
        cells = {
            stop.cell: look
            for stop, look in painted.items()
            if stop.cell and (has_cells or not stop.node)
        }
        numbered = () if self.in_colours else turns.items()
        figures = {NODE(stop.node): str(turn + 1) for stop, turn in numbered if stop.node}
        return Frame(
            "",
            self._marker.marks(nodes, self._corridors(turns), cells, ways),
            self._flags(),
            figures,
        )

    def _corridors(self, turns: Mapping[Stop, int]) -> dict[int, str]:
        """One is visited once all its cells are. If none of those can be told, its ends decide."""
        latest = {stop.position: self._colour(turn) for stop, turn in turns.items()}
        entered = self._entered([*turns]) if self.by_cells else {}
        looks = {at: latest[at] if whole else "frontier" for at, whole in entered.items()}
        nodes = {stop.node: turn for stop, turn in turns.items() if stop.node}
        for node, turn in nodes.items():
            for corridor in self.game.search_graph.corridors[node]:
                is_untold = len(corridor.cells) == 2 or not self.by_cells
                if is_untold and nodes.get(corridor.end, turn) < turn:
                    looks |= dict.fromkeys(corridor.positions, self._colour(turn))
        return looks

    def _flags(self) -> dict[str, str]:
        start, goal = self.first.start, self.first.goal
        return {} if goal is None else {"start": str(start), "goal": str(goal)}

    def _colour(self, turn: int) -> str:
        return band(turn, self._longest - 1) if self.in_colours else "seen"
