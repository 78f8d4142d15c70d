"""One search on the maze of a walk, and how it looks after any number of visits."""

from itertools import chain
from typing import NamedTuple, Self

from warpmaze.maze.model.paths import end_nodes
from warpmaze.maze.searching.algorithms import RANKS, Way, visits, way_to
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.parts import NODE
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count

from .marking import MAX_SINGLE, Marker, band
from .methods import METHODS


class Task(NamedTuple):
    """A search runs from node to node, whereas a walk's ends may lie anywhere, or be missing."""

    game: MazeGame
    start: str
    goal: str
    first: Place  # With those ends.
    sentence: str

    @classmethod
    def of(cls, game: MazeGame, walk: Place) -> Self:
        start = _node_for(game, walk.start, 0)
        if walk.goal is None:
            *_, farthest = visits(game.corridors, {}, "bfs", start, None)
            goal = farthest.way.node
        else:
            goal = _node_for(game, walk.goal, 1)
        sentence = f"Search from {start} to {goal}."
        if walk.goal is None and goal == start:
            sentence = f"No goal is set, and {start} is the only node within reach."
        elif walk.goal is None:
            sentence = f"No goal is set, so search from {start} to the farthest node, {goal}."
        ends = ("start", walk.start, start), ("goal", walk.goal, goal)
        for role, at, node in ends:
            if at and game.maze.node_at(at) != node:
                sentence += f" The {role} lies in a corridor, so its end {node} stands for it."
        origin = walk.start if game.maze.node_at(walk.start) == start else start
        return cls(game, start, goal, game.begin(origin, goal), sentence)

    def flags(self) -> dict[str, str]:
        return {"start": str(self.first.start), "goal": str(self.first.goal)}

    def cells(self, length: int) -> str:
        """A length in words. Without cells, each corridor counts as one."""
        return count(length, "cell" if self.game.paths else "corridor")

    def size(self, way: Way) -> str:
        corridors = count(way.corridors, "corridor")
        return f"{corridors} and {self.cells(way.length)}" if self.game.paths else corridors


def _node_for(game: MazeGame, position: int, end: int) -> str:
    """A mark in a corridor gives its nearer node. `end` is 0 for the start and 1 for the goal."""
    if (node := game.maze.node_at(position)) and node in game.corridors:
        return node
    if position == game.ends[end] and (node := end_nodes(game.maze)[end]):
        return node
    return next(
        name
        for name, corridors in game.corridors.items()
        for corridor in corridors
        if any(min(piece) <= position <= max(piece) for piece in corridor.pieces)
    )


class Run:
    def __init__(self, task: Task, method: str) -> None:
        game = task.game
        self.task, self.method, self._marker = task, METHODS[method], Marker(game)
        spots = game.paths.spots if game.paths else {}
        self.visits = list(visits(game.corridors, spots, method, task.start, task.goal))
        self.path = way_to(self.visits, task.goal)
        self.farthest = max(self.distance(way) for way, _ in self.visits)
        self.in_waves = len(self.visits) > MAX_SINGLE

    def distance(self, way: Way) -> int:
        return way.length if self.method.by_cells else way.corridors

    def frontier(self, taken: int, expanded: int) -> list[Way]:
        """The next one first, once so many are visited and so many have added their neighbours."""
        waiting: dict[str, Way] = {}
        added = (visit.added for visit in self.visits[:expanded])
        for way in chain([self.visits[0].way], *added):
            waiting.pop(way.node, None)
            waiting[way.node] = way
        for way, _ in self.visits[:taken]:
            del waiting[way.node]
        return sorted(waiting.values(), key=RANKS[self.method.name])

    def frame(
        self, taken: int, expanded: int, current: str = "", route: bool = False, race: bool = False
    ) -> Frame:
        """Its marks and figures at that moment. In a race all searches number their visits."""
        seen, waiting = [way for way, _ in self.visits[:taken]], self.frontier(taken, expanded)
        looks = [(way, "frontier") for way in waiting] + [(way, self._colour(way)) for way in seen]
        nodes = {way.node: mark for way, mark in looks}
        looks += [(way, "route") for way in self.path if route]
        corridors = {
            at: mark for way, mark in looks if way.corridor for at in way.corridor.positions
        }
        if self.method.by_cells and not race:
            figures = {way.node: way.length for way in seen + waiting}
        else:
            figures = {way.node: number for number, way in enumerate(seen, 1)}
        shown = {} if self.in_waves else figures
        return Frame(
            "",
            self._marker.marks(nodes | ({current: "last"} if current else {}), corridors),
            self.task.flags(),
            {NODE(name): str(figure) for name, figure in shown.items()},
        )

    def _colour(self, way: Way) -> str:
        return band(self.distance(way), self.farthest) if self.in_waves else "seen"
