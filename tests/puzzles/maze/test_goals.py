from tests import mazes
from tests.walking import ApiWalk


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
