from itertools import pairwise

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import warpmaze
from tests.registry import lesson_of, picture_of, puzzle_of
from tests.telling import captions, tell
from tests.walking import ApiWalk
from warpmaze.engine.definition import Blocked, Ends
from warpmaze.hanoi.graph import all_edges
from warpmaze.render.frame import unpack


def test_a_game_counts_down_to_its_goal(client):
    walk = ApiWalk(client, "2", "hanoi")
    assert walk.move("AB")["caption"] == "Disk 1 moved from A to B. 2 moves remain."
    assert "3 moves: the fewest possible" in walk.move("AC", "BC")["caption"]
    assert walk.move("undo")["state"] == "BC"


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("AC", "never lies on a smaller"),
        ("BA", "no disk"),
        ("CC", "another peg"),
        ("AD", "no peg D"),
    ],
)
def test_an_illegal_move_says_its_rule_and_changes_nothing(client, move, rule):
    walk = ApiWalk(client, "CAA CCC", "hanoi")
    assert rule in walk.move(move)["caption"]
    assert (walk.now["version"], walk.frame["state"]) == (0, "CAA")


def test_hints_take_the_way_on_which_the_largest_disk_moves_twice(client):
    walk = ApiWalk(client, "BBA AAB", "hanoi")
    states = [walk.move(walk.move("hint")["hint"])["state"] for _ in range(5)]
    assert states == ["BBC", "CBC", "CAC", "AAC", "AAB"]
    assert list(unpack(walk.frame["marks"]["walked"])) == [*unpack(walk.frame["marks"]["shortest"])]


def test_any_step_of_64_disks_is_one_jump_away(client):
    walk = ApiWalk(client, "64", "hanoi")
    assert walk.frame["remaining"] == "18446744073709551615"
    assert walk.move(f"at:{2**63}")["state"] == "B" * 63 + "C"
    assert walk.frame["texts"]["w6"] == "disk 64"
    assert walk.move("shown:7")["step"] == str(2**63 + 1)
    assert "no step" in walk.move(f"at:{2**64}")["caption"]


def test_a_lesson_of_64_disks_is_shared_as_a_range(client):
    walk, middle = ApiWalk(client, "64", "hanoi"), 2**64 - 1
    url = tell(client, walk, lesson="recursion", first=str(middle), last=str(middle + 1))
    assert captions(client, url)[0].startswith(f"Move {2**63:,}: disk 64")


def test_no_disks_are_a_puzzle_too(client):
    walk = ApiWalk(client, "0", "hanoi")
    assert walk.frame["caption"] == "The disks are at the goal."
    assert client.get(walk.now["url"]).status_code == 200


@pytest.mark.parametrize("disks", [1, 2, 3])
def test_the_line_is_the_state_graph_with_three_entrances(disks):
    line = str(puzzle_of("hanoi", str(disks)).game.corridors.maze.line)
    states = nx.MultiGraph([*all_edges(disks), *((peg * disks, peg + "!") for peg in "ABC")])
    assert nx.is_isomorphic(warpmaze.maze.graph(line), states)


@pytest.mark.parametrize("disks", [1, 2, 3, 4, 5])
def test_the_letter_of_a_peg_names_its_entrance_and_no_warp(disks):
    corridors = puzzle_of("hanoi", str(disks)).game.corridors
    for peg in "ABC":
        [entrance] = corridors.maze.positions[peg]
        assert corridors.state_at(entrance) == peg * disks


@pytest.mark.parametrize("disks", [1, 2, 3, 4, 5])
def test_the_first_press_of_forward_lifts_a_disk(client, disks):
    assert "disk 1 is between A and" in ApiWalk(client, str(disks), "hanoi").move(">")["caption"]


moves = st.sampled_from(["<", ">", "<", ">", "AB", "AC", "BA", "BC", "CA", "CB", "to:1", "at:1"])


@given(st.integers(1, 5), st.lists(moves, max_size=60))
def test_the_walker_and_the_disks_move_together(disks, moves):
    game = puzzle_of("hanoi", str(disks)).game
    corridors, towers = game.corridors, [game.first(Ends())]
    for move in moves:
        try:
            towers += game.play(towers[-1], move)
        except Blocked:
            continue
    for old, new in pairwise(towers):
        assert game.revive(new) == new
        assert game.describe(new).caption
        step = tuple(sorted((old.pegs, new.pegs)))
        assert new.event == "jump" or old.pegs == new.pegs or step in all_edges(disks)
        if new.place.position in corridors.maze.line.twins:
            assert corridors.warps[new.pegs] == new.place.last


def test_the_recursion_shows_its_line_its_stack_and_its_tree():
    puzzle = puzzle_of("hanoi", "3")
    frame, tower = lesson_of(puzzle, "recursion").step(6)
    assert tower.pegs == "BBA"
    assert sorted(frame.marks["last"]) == ["b5", "code1", "stack2"]
    assert [frame.texts[f"stack{row}"] for row in range(3)] == [
        "move(3, A, C): moving aside",
        "move(2, A, B): moving back",
        "move(1, C, B)",
    ]
    assert frame.marks["done"] == ["b4"]


def test_a_story_file_cannot_bring_a_state_of_its_own(client):
    document = client.get(tell(client, ApiWalk(client, "1", "hanoi")) + ".json").json
    saved = document["puzzle"]["saved"]
    for name, more in (("line", " |"), ("names", " Z"), ("states", " <b>")):
        saved[name] += more
    assert "damaged" in client.post("/_/files", json=document).json["error"]["message"]


@pytest.mark.parametrize(
    ("text", "end", "words"),
    [("CCC BBB", "BBB", "To move 3 disks from C to B"), ("BBA AAB", "CCC", "The recursion is for")],
)
def test_the_recursion_moves_the_walk_s_own_tower_if_it_has_one(text, end, words):
    puzzle = puzzle_of("hanoi", text)
    timeline = lesson_of(puzzle, "recursion")
    assert timeline.step(0).frame.caption.startswith(words)
    assert timeline.step(timeline.length - 1).state.pegs == end


def test_solve_says_so_when_it_stops_halfway(client):
    walk = ApiWalk(client, "11", "hanoi")
    assert "Press Solve again" in walk.move("solve", "seek:1023")["caption"]


@pytest.mark.parametrize(
    "moves",
    [
        ["AB", "BA", "at:3"],
        ["at:2", "BC"],
        ["solve", "seek:3"],
        ["solve", "AC", "BC"],
        ["to:CC"],
        ["to:BC", "BC"],
    ],
)
def test_a_player_who_was_led_to_the_goal_is_not_praised(client, moves):
    frame = ApiWalk(client, "2", "hanoi").move(*moves)
    assert frame["remaining"] == "0"
    assert "the goal" in frame["caption"]
    assert "fewest" not in frame["caption"]


@pytest.mark.parametrize("before", [[], ["solve", "restart"], ["at:3", "at:0"]])
def test_choosing_each_next_state_is_a_game_of_one_s_own(client, before):
    frame = ApiWalk(client, "2", "hanoi").move(*before, "to:BA", "to:BC", "to:CC")
    assert "3 moves: the fewest possible" in frame["caption"]


@pytest.mark.parametrize("peg", "ABC")
def test_a_disk_in_the_air_is_nearest_to_its_own_peg(peg):
    puzzle = puzzle_of("hanoi", f"{peg}A CC")
    [tower] = puzzle.game.play(puzzle.game.first(Ends()), ">")
    places, tokens = picture_of(puzzle, "pegs").places, puzzle.game.describe(tower).tokens
    for disk, own in enumerate(tower.pegs, 1):
        assert abs(places[tokens[f"d{disk}"]][0] - places[f"{own}0"][0]) < 80
