import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.registry import REGISTRY, lesson_of, picture_of, puzzle_of
from tests.walking import ApiWalk
from warpmaze import lights
from warpmaze.lights.board import generate
from warpmaze.puzzles.lights.moves import Turn
from warpmaze.render.frame import unpack

WORKED = "100\n010\n001\n000"
FULL = "11111\n" * 5
CORNER = "10000\n" + "00000\n" * 4


def marked(frame, mark, prefix):
    marks = frame["marks"] if isinstance(frame, dict) else frame.marks
    return {int(key[1:]) for key in unpack(marks.get(mark, [])) if key[0] == prefix}


def lesson(text, name, torus=False):
    puzzle = puzzle_of("lights", text, torus=torus)
    timeline = lesson_of(puzzle, name)
    return [step.frame for step in timeline.steps(range(timeline.length))]


def test_the_worked_example_is_played_and_undone(client):
    walk = ApiWalk(client, WORKED, "lights")
    assert marked(walk.move("1,0"), "on", "l") == {3, 6, 8}
    assert "4 presses: the fewest possible" in walk.move("2,0", "3,1", "3,2")["caption"]
    assert (walk.frame["solved"], walk.move("undo")["solved"]) == (True, False)


def test_a_press_off_the_board_changes_nothing(client):
    walk = ApiWalk(client, WORKED, "lights")
    assert "no switch at 0,3" in walk.move("0,3")["caption"]
    assert walk.now["version"] == 0
    assert walk.post("up").status_code == 400


def test_hints_lead_out_from_wherever_the_player_is(client):
    walk = ApiWalk(client, FULL, "lights", torus=False)
    walk.move("0,2", "4,4")
    for _ in range(25):
        if hint := walk.move("hint").get("hint"):
            walk.move(hint)
    assert walk.frame["solved"]


def test_solve_shows_the_map_and_redo_plays_it(client):
    walk = ApiWalk(client, FULL, "lights")
    assert len(marked(walk.move("solve"), "chosen", "x")) == 15
    assert (walk.now["step"], walk.now["steps"]) == (1, 16)
    assert walk.move("seek:16")["solved"]


def test_all_solutions_and_quiet_patterns_can_be_browsed(client):
    walk, board = ApiWalk(client, FULL, "lights"), puzzle_of("lights", FULL).game.board
    for move, mark, total, lit in (("solution", "chosen", 4, 0), ("quiet", "quiet", 3, board.lit)):
        shown = {frozenset(marked(walk.move(move), mark, "x")) for _ in range(6)}
        assert len(shown) == total
        assert {board.pressed(sum(1 << cell for cell in each)).lit for each in shown} == {lit}


def test_an_unsolvable_board_shows_its_proof(client):
    walk = ApiWalk(client, CORNER, "lights")
    assert "no solution" in walk.move("hint")["caption"]
    assert 0 in marked(walk.move("solve"), "quiet", "l")
    for frame in lesson(CORNER, "proof"):
        assert len(marked(frame, "on", "l") & marked(frame, "quiet", "l")) % 2
    assert "0 = 1" in lesson(CORNER, "elimination")[-2].caption


@pytest.mark.parametrize(
    ("title", "solutions", "presses"),
    [
        ("Warm-up", 1, 4),
        ("Classic", 4, 15),
        ("Many ways", 16, None),
        ("Impossible", 0, None),
        ("Torus", 16, None),
        ("Large", 65536, None),
    ],
)
def test_each_preset_is_what_it_claims(title, solutions, presses):
    [(_, idea, source, _)] = [
        each for each in REGISTRY.definition("lights").examples if each.title == title
    ]
    rows = [[int(cell) for cell in row] for row in source.text.split()]
    assert {0: "no solution", 1: "one solution"}.get(solutions, f"{solutions:,} solutions") in idea
    if not solutions:
        with pytest.raises(lights.Unsolvable):
            lights.solve(rows)
        return
    found = lights.solve(rows, torus=source.torus)
    assert found.solutions == solutions
    assert presses is None or (len(found.presses) == presses and f"{presses} presses" in idea)


def test_the_equations_are_written_out_as_in_the_rules():
    board = picture_of(puzzle_of("lights", "000\n000\n000"), "board").body
    assert '"a1 = x1 + x2 + x4"' in board
    assert '"a5 = x2 + x4 + x5 + x6 + x8"' in board


@given(st.integers(1, 6), st.integers(1, 6), st.booleans(), st.integers(0, 999))
def test_on_a_random_board_each_lesson_ends_in_the_dark(rows, columns, torus, seed):
    board = generate(rows, columns, torus, seed, 50)
    for name, mark in (("chasing", "done"), ("elimination", "chosen")):
        last = lesson(board.text(), name, torus)[-1]
        assert not marked(last, "on", "l")
        assert board.pressed(sum(1 << cell for cell in marked(last, mark, "x"))).lit == 0


def test_the_page_takes_50_by_50_and_no_more(client):
    assert ApiWalk(client, ("1" * 50 + "\n") * 50, "lights").move("solve")["caption"]
    refused = client.post("/api/walks", json={"puzzle": "lights", "text": "1\n" * 51})
    assert "at most 50" in refused.json["error"]["message"]


@pytest.mark.parametrize(("rows", "name"), [(20, "23"), (21, "23 (row 2, column 3)")])
def test_a_switch_that_shows_no_number_is_named_by_its_place_too(client, rows, name):
    walk = ApiWalk(client, ("0" * 20 + "\n") * rows, "lights")
    assert walk.move("1,2")["caption"].startswith(f"Switch {name} toggled")
    assert walk.move("hint")["caption"].startswith(f"Press switch {name}. ")


def test_browsing_adds_no_step_and_loses_none(client):
    walk = ApiWalk(client, FULL, "lights")
    pressed = walk.move("0,0", "1,1", "undo")
    assert "Solution 2 of 4" in walk.move("quiet", "solution", "solution")["caption"]
    assert (walk.now["step"], walk.now["steps"]) == (1, 2)
    assert walk.move("unmark") == pressed
    assert walk.move("redo")["caption"].startswith("Switch 7")


def test_hint_and_solve_follow_the_marked_solution(client):
    walk = ApiWalk(client, "1111\n" * 4, "lights")
    chosen = marked(walk.move("solution", "solution"), "chosen", "x")
    hint = walk.move("hint")
    assert "the marked solution takes 8 presses, and the best takes 4" in hint["caption"]
    assert marked(hint, "hint", "x") < chosen
    assert marked(walk.move(hint["hint"], "solve", "seek:8"), "done", "x") == chosen


@pytest.mark.parametrize(
    "moves",
    [
        ["solve", "seek:5"],
        ["solution", "1,0", "2,0", "3,1", "3,2"],
        ["solve", "seek:4", "unmark", "3,2"],
    ],
)
def test_a_player_who_was_shown_the_way_is_not_praised(client, moves):
    caption = ApiWalk(client, WORKED, "lights").move(*moves)["caption"]
    assert caption.endswith("All are out, in 4 presses. You were shown the way.")


def test_elimination_names_every_press_and_chooses_free_unknowns_before_using_them():
    frames = lesson(FULL, "elimination")
    named = re.findall(r"\d+", frames[-1].caption.partition(", and all")[0])
    assert {int(number) - 1 for number in named} == marked(frames[-1], "chosen", "x")
    told = " ".join(frame.caption for frame in frames)
    assert told.index("x25 is free, to be 0 or 1. We choose 0") < told.index("x25 = 0 (our choice)")
    assert not re.search(r"\d more|…", told)


def test_the_proof_says_which_lights_it_counts():
    counts = [frame for frame in lesson(CORNER, "proof") if "That leaves" in frame.caption]
    assert counts
    for frame in counts:
        on = marked(frame, "on", "l") & marked(frame, "quiet", "l")
        assert f"That leaves {len(on)} marked light" in frame.caption


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("stray", range(0, 16, 3))
def test_after_an_interrupted_solve_the_hints_still_take_the_fewest(seed, stray):
    game = puzzle_of("lights", generate(4, 4, False, seed, 50).text()).game
    turn = game.press(game.play(Turn(), "solve")[0], stray)
    fewest = game.presses_left(turn)
    assert len(marked(game.describe(turn), "chosen", "x")) == fewest
    for _ in range(fewest):
        [turn] = game.play(turn, game.hint(turn).facts["hint"])
    assert not game.now(turn).lit


def test_solve_gives_the_proof_once_however_often_it_is_pressed(client):
    walk = ApiWalk(client, CORNER, "lights")
    for before, steps in ([], 1), (["2,2"], 3):
        assert "an odd number" in walk.move(*before, "solve", "solve", "solve")["caption"]
        assert walk.now["steps"] == steps


@given(st.sampled_from([(4, 4), (5, 5), (2, 3), (3, 5)]), st.booleans(), st.integers(0, 999))
def test_no_lesson_passes_off_a_longer_solution_as_the_answer(shape, torus, seed):
    text = generate(*shape, torus, seed, 50).text()
    fewest = puzzle_of("lights", text, torus=torus).game.presses_left(Turn())
    assert len(marked(lesson(text, "chasing", torus)[-1], "done", "x")) == fewest
    last = lesson(text, "elimination", torus)[-1]
    assert len(marked(last, "chosen", "x")) == fewest or f"takes {fewest} press" in last.caption
