import json
from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from tests import mazes
from tests.registry import REGISTRY, puzzle_of
from tests.walking import ApiWalk
from warpmaze.engine.definition import Ends
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.views.maze_and_graph import draw_maze


def test_hints_lead_to_the_goal_in_the_fewest_moves(client):
    walk = ApiWalk(client, goal="J")
    while move := walk.move("hint").get("hint"):
        arrived = walk.move(move)
    assert arrived["caption"].endswith("You reached the goal in 8 moves: the fewest possible.")


def test_a_detour_is_held_against_the_fewest(client):
    frame = ApiWalk(client, goal="D").move(*"><>>")
    assert frame["caption"].endswith("in 4 moves: the fewest is 2.")


def test_a_goal_in_another_part_is_out_of_reach(client):
    walk = ApiWalk(client, mazes.EIGHT, goal="A")
    assert "out of reach" in walk.frame["caption"]
    assert "out of reach" in walk.move("hint")["caption"]


def test_marks_in_mid_corridor_stand_for_its_lattice_point(client):
    frame = ApiWalk(client, "+-+-+-+-+\n|  S   G|\n+-+-+-+-+").frame
    assert (frame["position"], frame["last"], frame["goal"]) == (2, None, 3)


@given(st.integers(0, 30), st.data())
def test_any_marked_cell_has_its_flag_after_the_maze_is_stored(seed, data):
    grid = generate(4, 4, seed, seed % 4)
    spots = data.draw(st.permutations([(y, x) for y in range(4) for x in range(4)]))[:2]
    text = write(replace(grid, start=grid.cell(*spots[0]), goal=grid.cell(*spots[1])))
    game = MazeGame.load(json.loads(puzzle_of("maze", text).record)["saved"], REGISTRY.workers)
    frame, picture = game.describe(game.first(Ends())), draw_maze(game)
    for token, (row, column) in zip(("start", "goal"), spots, strict=True):
        assert picture.point_of(token, frame) == (48 * column + 24, 48 * row + 24)
