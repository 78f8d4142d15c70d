import pytest
from hypothesis import given

from tests import mazes
from warpmaze.engine.definition import Ends
from warpmaze.engine.registry import Registry
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.model.packing import packed
from warpmaze.maze.text_reading import read
from warpmaze.maze.writing import write
from warpmaze.plumbing.worker import Pool
from warpmaze.puzzles.maze.definition import DEFINITION
from warpmaze.puzzles.maze.game import MazeSource
from warpmaze.puzzles.maze.walker import Walker


@given(mazes.perfect_mazes)
def test_a_packed_maze_is_the_same_maze(text):
    maze = read(text).maze
    small = packed(maze)
    assert (str(small.line), list(small.names)) == (str(maze.line), maze.names)
    assert (small.line.spots[-1], small.line.spots[1::2]) == ("|", maze.line.spots[1::2])
    assert dict(small.line.twins) == maze.line.twins
    assert dict(small.positions) == maze.positions
    assert len(small.positions) == len(maze.positions)
    assert small.figures == maze.figures
    assert not any(name in small.positions for name in ("", "A0", "~"))


def test_a_packed_maze_is_walked_alike():
    maze = read(write(generate(20, 20, 1, 9, "prim"))).maze
    plain, small = Walker(maze), Walker(packed(maze))
    first, move = plain.begin(1, "B1"), "to:B1"
    places = plain.play(first, move)
    assert len(places) > 5
    assert small.play(first, move) == places
    assert [*map(small.hint, places)] == [*map(plain.hint, places)]


def test_the_largest_mazes_are_moved_in_turn_without_being_loaded_again():
    registry = Registry([DEFINITION], Pool(1))
    texts = [write(generate(500, 500, 1, 0, "prim"))] * 5
    ids = [registry.read(MazeSource("maze", text + "\n" * n)).id for n, text in enumerate(texts)]
    assert len(set(ids)) == 5
    for each in ids:
        game = registry.load(each, lambda _: pytest.fail("It was dropped.")).game
        assert game.play(game.first(Ends()), ">")[0].moves == 1
