"""Different mazes of like difficulty, for a class."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from warpmaze.maze.flattening import flatten
from warpmaze.maze.model.ends import with_far_ends
from warpmaze.maze.model.grid import OPEN_SIDES
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.paths import start_and_goal
from warpmaze.maze.model.walking import distances, route, step

from .algorithms import generate


class Difficulty(NamedTuple):
    """What the mazes of a set have in common. Each junction has three ways out."""

    width: int
    height: int
    junctions: int
    on_the_way: tuple[int, ...]  # How many of these may lie between the start and the goal.


DIFFICULTIES = {
    "easy": Difficulty(5, 4, 3, (3,)),
    "medium": Difficulty(6, 5, 4, (3, 4)),
    "hard": Difficulty(8, 6, 7, (5, 6)),
}


class Exercise(NamedTuple):
    maze: Maze
    start: int
    goal: int
    moves: str  # The fewest from the one to the other, along the maze's line,
    nodes: list[str]  # and the nodes that they touch.


def exercises(difficulty: Difficulty, seed: int) -> Iterator[Exercise]:
    """Random mazes are drawn, and those of that difficulty kept. None comes twice."""
    width, height, junctions, on_the_way = difficulty
    chance, seen = Random(seed), set()
    while True:
        grid = generate(width, height, chance.getrandbits(64))
        forks = [ways for cell in grid.ways if (ways := len(OPEN_SIDES[cell])) > 2]
        if forks == [3] * junctions and bytes(grid.ways) not in seen:
            seen.add(bytes(grid.ways))
            exercise = _solved(flatten(with_far_ends(grid)))
            if len(exercise.nodes) - 2 in on_the_way:
                yield exercise


def _solved(maze: Maze) -> Exercise:
    start, goal = start_and_goal(maze)
    assert goal
    moves, at = route(maze.line, start, distances(maze.line, [goal])) or "", start
    walked = [start, *(at := step(maze.line, at, move) or at for move in moves)]
    return Exercise(
        maze, start, goal, moves, [*dict.fromkeys(filter(None, map(maze.node_at, walked)))]
    )
