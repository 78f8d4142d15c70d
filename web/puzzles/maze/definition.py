"""The maze, as the player sees it."""

from dataclasses import replace
from itertools import groupby
from operator import attrgetter

import msgspec

from warpmaze.engine.definition import (
    Definition,
    Ends,
    LargeGames,
    Lesson,
    Levels,
    Searches,
    Source,
    View,
    Walking,
)
from warpmaze.maze.generating.algorithms import generate, generate_text
from warpmaze.maze.model.ends import with_far_ends
from warpmaze.maze.writing import write
from warpmaze.render.drawing import Drawing

from .examples import EXAMPLES
from .game import MAX_DRAWN, MazeGame, MazeSource
from .lessons import flatten, tours, trails
from .lessons import search as search
from .lessons.search import own
from .levels import LEVELS
from .parts import CORRIDOR, NODE
from .recipes import RECIPES
from .table import OFFLINE
from .views import maze_and_graph
from .views.line import draw_line

ALL_VIEWS = ("maze", "graph", "line")


class Facts(msgspec.Struct):
    position: int
    last: str | None
    before: str | None


class RandomMaze(msgspec.Struct):
    width: int
    height: int
    seed: int
    loops: int
    algorithm: str
    shape: str = "square"

    def source(self) -> Source:
        if self.shape != "square":
            return MazeSource("maze", generate_text(**msgspec.structs.asdict(self)))
        grid = generate(self.width, self.height, self.seed, self.loops, self.algorithm, MAX_DRAWN)
        return MazeSource("maze", write(with_far_ends(grid)))


def _has_cells(game: MazeGame) -> object:
    return game.is_drawn() and game.maze.floor


def _draw_line(game: MazeGame) -> Drawing:
    """With the frame in which the threads fly into it, which the page's Flatten plays."""
    drawn, flattening = draw_line(game.maze), flatten.Flattening(game.maze).at_once()
    return replace(drawn, data={**drawn.data, "flattening": flattening.to_json()})


def _parts_named(game: MazeGame, name: str) -> list[str]:
    """A node, or a thread of the line by its two ends, as in A-D."""
    maze = game.maze
    if name in maze.positions:
        return [NODE(name)]
    # Along one thread, each corridor lies two positions after the last.
    for _, run in groupby(enumerate(maze.line.corridors), lambda each: each[1] - 2 * each[0]):
        thread = [position for _, position in run]
        first, last = maze.ends(thread[0])[0], maze.ends(thread[-1])[1]
        if name in (f"{first}-{last}", f"{last}-{first}"):
            return [CORRIDOR(position) for position in thread]
    return []


DEFINITION = Definition[MazeGame](
    name="maze",
    label="Maze",
    title="A walk through a 1D maze",
    path="/",
    source=MazeSource,
    facts=Facts,
    read=MazeGame.read,
    load=MazeGame.load,
    examples=EXAMPLES,
    views=[
        View(
            "walls",
            "Blank maze",
            maze_and_graph.draw_walls,
            _has_cells,
            in_walks=False,
            extra="This maze with none of the answer",
        ),
        View("maze", "2D maze", maze_and_graph.draw_maze, _has_cells),
        View(
            "graph",
            "Graph",
            maze_and_graph.draw_graph,
            MazeGame.is_drawn,
            layouts=maze_and_graph.layouts,
        ),
        View("line", "1D maze", _draw_line, MazeGame.is_drawn, True),
        *search.VIEWS,
    ],
    lessons=[
        Lesson("flatten", "How was it flattened?", flatten.steps, ALL_VIEWS, MazeGame.is_drawn),
        Lesson("warps", "How do warps work?", tours.warps, ALL_VIEWS, MazeGame.is_drawn),
        Lesson("solve", "Solve it", tours.solving, ALL_VIEWS, MazeGame.is_drawn),
        Lesson("trails", "Why so many pieces?", trails.steps, ALL_VIEWS, MazeGame.is_drawn),
        *search.LESSONS,
    ],
    random=RandomMaze,
    from_object=MazeGame.from_object,
    parts_named=_parts_named,
    walking=Walking(
        foreseen=("<", ">"),
        footprints=lambda game: game.visits if game.is_drawn() else None,
        ends=lambda place: Ends(place.start, place.goal),
        likely_moves=lambda _, first, second: ("<", ">", f"to:{second.position}"),
    ),
    levels=Levels(
        LEVELS,
        RECIPES,
        lambda game, place: game.to_goal(place.goal)[place.position],
        attrgetter("led"),
    ),
    offline=OFFLINE,
    searches=Searches(own.source_for, own.lesson, "maze-search", marks=("unreached", "odd")),
    large_games=LargeGames(MazeGame.line_as_text, MazeGame.weight),
)
