"""The views and lessons on searching, for the maze's definition."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from warpmaze.engine.definition import Lesson, View
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.views import maze_and_graph
from warpmaze.render.drawing import Drawing

from . import lesson, panel, race
from .methods import METHODS

GROUP = "Searches and races"


def _can_run(methods: Sequence[str], game: MazeGame) -> object:
    needs_cells = any(METHODS[name].needs_cells for name in methods)
    return game.is_drawn() and (game.maze.floor or not needs_cells)


def _draw_lane(game: MazeGame) -> Drawing:
    return (
        maze_and_graph.draw_maze(game)
        if game.maze.floor
        else maze_and_graph.draw_graph(game, "spread")
    )


def _search(name: str) -> Lesson[MazeGame]:
    steps, shown = partial(lesson.steps, name), ("maze", "graph", "frontier", "line")
    title = f"{METHODS[name].title} search".replace("Dijkstra", "Dijkstra's")
    return Lesson(name, title, steps, shown, partial(_can_run, [name]), GROUP)


def _race(pair: tuple[str, str]) -> Lesson[MazeGame]:
    title = f"Race: {METHODS[pair[0]].called} against {METHODS[pair[1]].called}"
    steps = partial(race.steps, pair)
    return Lesson("-".join(["race", *pair]), title, steps, pair, partial(_can_run, pair), GROUP)


_RACES = [*map(_race, combinations(METHODS, 2))]

VIEWS: list[View[MazeGame]] = [
    View("frontier", "Frontier and code", panel.draw, MazeGame.is_drawn, in_walks=False),
    View("own", "Yours", _draw_lane, MazeGame.is_drawn, in_walks=False, labelled=True),
    *(
        View(name, method.title, _draw_lane, MazeGame.is_drawn, in_walks=False, labelled=True)
        for name, method in METHODS.items()
    ),
]
LESSONS = [
    *map(_search, METHODS),
    replace(_RACES[0], name="race", variants=_RACES),
]
