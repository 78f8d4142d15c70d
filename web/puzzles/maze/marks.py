"""A start or a goal in mid-corridor. It stands for the corridor's position, but on its own cell."""

from collections.abc import Callable
from dataclasses import replace
from math import dist
from typing import NamedTuple, Self

from ...maze.threads import corridor_marks
from ...render.geometry import Point
from ...render.picture import Picture
from .game import MazeGame
from .parts import CORRIDOR


class Marks(NamedTuple):
    places: dict[str, Point]
    middles: dict[str, float]
    way: list[Point]  # From the start to the goal, if they share a corridor.

    @classmethod
    def of(cls, game: MazeGame, centre: Callable[[Point], Point]) -> Self:
        grid, threads, marks = game.maze.grid, game.threads, cls({}, {}, [])
        assert grid
        assert threads
        stands: dict[int, int] = {}  # In each corridor, the index of the first mark's point.
        for token, cell in zip(("start", "goal"), corridor_marks(grid), strict=True):
            at = threads.positions.get(cell or 0, 1)
            if cell is None or at not in threads.paths:  # The node of a ring has two ways too.
                continue
            points = [*map(centre, threads.paths[at])]
            index = threads.paths[at].index(grid.spot(cell))
            marks.places[f"{token}@{at}"] = points[index]
            if at in stands:
                low, high = sorted((stands[at], index))
                marks.way.extend(points[low : high + 1])
            else:
                lengths = [*map(dist, points, points[1:])]
                stands[at], marks.places[str(at)] = index, points[index]
                marks.middles[CORRIDOR(at)] = sum(lengths[:index]) / sum(lengths)
        return marks

    def on(self, picture: Picture) -> Picture:
        places = {**picture.places, **self.places} if self.places else picture.places
        data = {**picture.data, "places": self.places}
        return replace(picture, places=places, middles=self.middles, data=data)
