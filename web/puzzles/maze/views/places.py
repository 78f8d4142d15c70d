"""Where each position of the line lies, in a view in which each node stands once."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain
from math import dist
from typing import NamedTuple, Self

from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.paths import corridor_marks
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.parts import CORRIDOR
from warpmaze.render.drawing import Drawing
from warpmaze.render.geometry import Point, along, between

Spots = Mapping[str, Point]  # Of nodes,
Paths = Mapping[int, list[Point]]  # and of corridors.


@dataclass(frozen=True)
class Places(Mapping[str, Point]):
    """Each is worked out when asked for, since a frame needs only a few of many thousands."""

    maze: Maze
    spots: Spots
    paths: Paths

    def __getitem__(self, place: str) -> Point:
        at = int(place) if place.isdecimal() and len(place) < 10 else 0
        if str(at) != place or not self.maze.line.is_open(at):
            raise KeyError(place)
        name = self.maze.node_at(at)
        return self.spots[name] if name else along(self.paths[at], 0.5)

    def __iter__(self) -> Iterator[str]:
        return map(str, chain(self.maze.line.stops, self.paths))

    def __len__(self) -> int:
        return len(self.maze.names) + len(self.paths)


class Marks(NamedTuple):
    """A start or a goal in mid-corridor. It stands for that position, but on its own cell."""

    places: dict[str, Point]
    middles: dict[str, float]
    way: list[Point]  # From the start to the goal, if they share a corridor.

    @classmethod
    def of(cls, game: MazeGame, centre: Callable[[Point], Point]) -> Self:
        floor, paths, marks = game.maze.floor, game.paths, cls({}, {}, [])
        assert floor
        assert paths
        stands: dict[int, int] = {}  # In each corridor, the index of the first mark's point.
        for token, cell in zip(("start", "goal"), corridor_marks(floor), strict=True):
            at = paths.positions.get(cell or 0, 1)
            if cell is None or at not in paths.points:  # The node of a ring has two ways too.
                continue
            points = [*map(centre, paths.points[at])]
            index = paths.points[at].index(floor.spot(cell))
            marks.places[f"{token}@{at}"] = points[index]
            if at in stands:
                low, high = sorted((stands[at], index))
                marks.way.extend(points[low : high + 1])
            else:
                lengths = [*map(dist, points, points[1:])]
                stands[at], marks.places[str(at)] = index, points[index]
                marks.middles[CORRIDOR(at)] = sum(lengths[:index]) / (sum(lengths) or 1)
        return marks

    def on(self, drawing: Drawing) -> Drawing:
        places = {**drawing.places, **self.places} if self.places else drawing.places
        data = {**drawing.data, "places": self.places}
        return replace(drawing, places=places, middles=self.middles, data=data)


def steps_at_ends(
    game: MazeGame, centre: Callable[[Point], Point]
) -> Iterator[tuple[int, list[Point]]]:
    """Each cell of the corridors in which the ends lie, with its own bit of the thread."""
    floor, paths = game.maze.floor, game.paths
    assert floor
    assert paths
    for cells in paths.cells.values():
        if any(paths.positions[cell] in game.ends for cell in cells[1:-1]):
            points = [centre(floor.spot(cell)) for cell in cells]
            points = [points[0], *points, points[-1]]
            for index, cell in enumerate(cells):
                before, here, after = points[index : index + 3]
                yield cell, [between(before, here, 0.5), here, between(here, after, 0.5)]
