import networkx
import pytest

from tests.registry import REGISTRY
from warpmaze.engine.definition import Ends
from warpmaze.maze import graph
from warpmaze.maze.generating.algorithms import ALGORITHMS
from warpmaze.puzzles.maze.definition import RandomMaze


def ends(source):
    game = REGISTRY.read(source).game
    place = game.first(Ends())
    return [at and game.maze.node_at(at) for at in (place.start, place.goal)]


def test_the_opening_maze_has_the_challenge_s_line_and_a_goal():
    puzzle = REGISTRY.example("maze")
    assert str(puzzle.game.maze.line) == "|  D|  D E|G E F|  F  |  G  |"
    assert ends(puzzle.source) == ["A", "H"]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize(("width", "height", "loops"), [(2, 1, 0), (8, 6, 0), (9, 9, 3)])
@pytest.mark.parametrize("seed", range(4))
def test_a_random_maze_ends_on_far_dead_ends(algorithm, width, height, loops, seed):
    source = RandomMaze(width, height, seed, loops, algorithm).source()
    maze, (start, goal) = graph(source.text), ends(source)
    assert start != goal
    assert maze.degree[start] == maze.degree[goal] == 1
    if not loops:
        assert networkx.shortest_path_length(maze, start, goal) == networkx.diameter(maze)


@pytest.mark.parametrize(
    ("side", "loops", "has_goal"), [(1, 0, False), (2, 1, False), (3, 4, True)]
)
def test_a_random_maze_without_dead_ends_has_a_goal_if_it_has_two_nodes(side, loops, has_goal):
    assert bool(ends(RandomMaze(side, side, 1, loops, "prim").source())[1]) == has_goal
