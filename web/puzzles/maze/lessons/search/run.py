"""One search on the maze of a walk, and how it looks after any number of visits."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple, Self

from warpmaze.maze.model.corridors import SearchGraph
from warpmaze.maze.model.paths import corridor_marks, end_nodes
from warpmaze.maze.model.weights import ONE_WAY, written
from warpmaze.maze.searching.algorithms import GOAL, RANKS, START, Way, between, visits, way_to
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.parts import LENGTH, NODE
from warpmaze.puzzles.maze.views.maze_and_graph import MAX_LABELLED
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count

from .marking import MAX_SINGLE, Marker, band
from .methods import METHODS


class Task(NamedTuple):
    """A search runs from node to node, whereas a walk's ends may lie anywhere, or be missing."""

    game: MazeGame
    graph: SearchGraph  # With a node for each end.
    start: str
    goal: str
    first: Place  # With those ends.
    sentence: str

    @classmethod
    def of(cls, game: MazeGame, walk: Place) -> Self:
        graph, start, given = between(game.search_graph, *ends_of(game, walk))
        goal = given or [*visits(graph, "dijkstra", start, None)][-1].way.node
        sentence = f"Search from {start} to {goal}."
        if not given and goal == start:
            sentence = f"No goal is set, and {start} is the only node within reach."
        elif not given:
            farther = f"more {graph.unit}s away" if graph.unit else "farther by length"
            sentence = f"No goal is set, so search from {start} to {goal}: no node is {farther}."
        places = []
        for role, at, node in ("start", walk.start, start), ("goal", walk.goal, goal):
            if node in (START, GOAL):
                places.append(game.position_of(graph.cells[node]) or node)
            elif at and game.maze.node_at(at) != node:
                sentence += f" The {role} lies in a corridor, so its end {node} stands for it."
                places.append(node)
            else:
                places.append(at if at and role == "start" else node)
        if inner := [name for name in (START, GOAL) if name in graph.cells]:
            spot = "point" if game.maze.plan else "cell"
            one = f"{inner[0]} is a {spot} in a corridor, and counts as a node."
            sentence += " " + (
                f"Both are {spot}s in a corridor, and count as nodes." if inner[1:] else one
            )
        sentence += f" {ONE_WAY}" * (ONE_WAY in game.reading.notes)
        return cls(game, graph, start, goal, game.begin(*places), sentence)

    def flags(self) -> dict[str, str]:
        return {"start": str(self.first.start), "goal": str(self.first.goal)}

    def length(self, length: float) -> str:
        """In words. A weight is a bare number."""
        return count(int(length), self.graph.unit) if self.graph.unit else written(length)

    def size(self, way: Way) -> str:
        corridors, unit = count(way.corridors, "corridor"), self.graph.unit
        if unit == "corridor":
            return corridors
        return f"{corridors} and {'length ' * (not unit)}{self.length(way.length)}"

    def lengths(self) -> dict[str, str]:
        """The text beside each corridor. One that is split shows the sum of its parts."""
        if len(self.game.line.corridors) > MAX_LABELLED:
            return {}
        parts = defaultdict(list)
        for edge in self.graph.edges:
            parts[LENGTH(edge.positions[0])].append(written(edge.length))
        return {key: " + ".join(lengths) for key, lengths in parts.items()}


def ends_of(game: MazeGame, walk: Place) -> tuple[str | int, str | int | None]:
    """Each as a node's name, or as the cell on which its flag stands."""
    return _end(game, walk.start, 0), None if walk.goal is None else _end(game, walk.goal, 1)


def _end(game: MazeGame, position: int, end: int) -> str | int:
    """`end` is 0 for the start and 1 for the goal. Without cells, a node stands for a corridor."""
    graph, floor = game.search_graph, game.maze.floor
    if (node := game.maze.node_at(position)) and node in graph.corridors:
        return node
    if floor and graph.cells and not node:
        marks = corridor_marks(floor)
        here = (
            cell for cell in (marks[end], *marks) if cell and game.position_of(cell) == position
        )
        return next(here, None) or game.cell_of(position)
    if position == game.ends[end] and (node := end_nodes(game.maze)[end]):
        return node
    return next(
        edge.origin
        for edge in graph.edges
        if any(min(piece) <= position <= max(piece) for piece in edge.pieces)
    )


class Run:
    def __init__(self, task: Task, method: str) -> None:
        game = task.game
        self.task, self.method, self._marker = task, METHODS[method], Marker(game)
        self.visits = list(visits(task.graph, method, task.start, task.goal))
        self._lengths = task.lengths() if self.method.by_length else {}
        self.path = way_to(self.visits, task.goal)
        self.farthest = max(self.distance(way) for way, _ in self.visits)
        self.in_waves = len(self.visits) > MAX_SINGLE

    def distance(self, way: Way) -> float:
        return way.length if self.method.by_length else way.corridors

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
        ways = [(way.corridor, mark) for way, mark in looks if way.corridor]
        if self.method.by_length and not race:
            figures = {way.node: way.length for way in seen + waiting}
        else:
            figures = {way.node: number for number, way in enumerate(seen, 1)}
        shown = {} if self.in_waves else figures
        nodes |= {current: "last"} if current else {}
        cells = {
            self.task.graph.cells[end]: nodes.pop(end) for end in (START, GOAL) if end in nodes
        }
        if route and self.path:
            cells = {}
        return Frame(
            "",
            self._marker.marks(nodes, {}, cells, ways),
            self.task.flags(),
            self._lengths | {NODE(name): written(shown[name]) for name in nodes if name in shown},
        )

    def _colour(self, way: Way) -> str:
        return band(self.distance(way), self.farthest) if self.in_waves else "seen"
