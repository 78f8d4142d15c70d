"""A click changes the person's own text, and no more of it than it must."""

from math import dist

import pytest
from msgspec.structs import replace

from tests.walking import boot_of
from warpmaze.maze.generating.algorithms import generate_plan
from warpmaze.maze.generating.shapes import SHAPES, tiling
from warpmaze.maze.model.paths import find_paths
from warpmaze.maze.text_reading import read
from warpmaze.maze.text_reading.svg_plan import read_svg, write_svg
from warpmaze.plumbing.folders import STATIC
from warpmaze.puzzles.maze.views.walls import walls_of

BLOCKS = "My maze:\n#######\n#S    #\n# ### #\n#  E# #\n#######\n"
WIDE = "+---+---+---+\n| S     |   |\n+---+   +   +\n| E         |\n+---+---+---+\n"
MATRIX = "1 1 1 1 1\n1 0 0 0 1\n1 1 1 0 1\n1 0 0 0 1\n1 1 1 1 1\n"


def edit(client, route, source, **change):
    """The source of the walk to which the edit leads, or the refusal."""
    source = {"puzzle": "maze", "text": source} if isinstance(source, str) else source
    shown = client.post("/api/walks", json=source).json["id"]
    page = client.post(f"/_/maze/{route}", data={"from": shown, **change}, follow_redirects=True)
    return page.json or boot_of(page)["source"]


def frame(client, source):
    return client.post("/api/walks", json=source).json["frame"]


@pytest.mark.parametrize(
    ("text", "row", "column", "old", "new"),
    [
        (BLOCKS, 3, 4, "#  E# #", "#  E  #"),
        (BLOCKS.replace("#", "X"), 1, 3, "XS    X", "XS X  X"),
        (BLOCKS[9:].replace(" ", "."), 3, 4, "#..E#.#", "#..E..#"),
        (WIDE, 2, 1, "+---+   +   +", "+   +   +   +"),
        (WIDE, 1, 2, "| S     |", "| S |   |"),
        (WIDE, 3, 6, "| E         |", "| E          "),
        (WIDE, 4, 5, "|\n+---+---+---+", "|\n+---+---+   +"),
    ],
)
def test_a_wall_is_toggled_in_place_and_back(client, text, row, column, old, new):
    changed = edit(client, "edit", text, row=row, column=column)
    assert changed == {"puzzle": "maze", "text": text.replace(old, new)}
    assert edit(client, "edit", changed, row=row, column=column)["text"] == text


def test_no_block_is_built_on_a_mark(client):
    refusal = edit(client, "edit", BLOCKS, row=1, column=1)["error"]
    assert "The start is on this block" in refusal["message"]


def test_the_text_s_own_mark_moves(client):
    moved = BLOCKS.replace("#  E# #", "#   #E#")
    assert edit(client, "ends", BLOCKS, goal="B") == {"puzzle": "maze", "text": moved}


@pytest.mark.parametrize(
    "text", [BLOCKS, WIDE, MATRIX, "|  D|  D E|G E F|  F  |  G  |", "+ +-+\n|   |\n+-+ +"]
)
@pytest.mark.parametrize("role", ["start", "goal"])
def test_every_position_can_be_an_end_and_the_other_end_stays(client, text, role):
    source = {"puzzle": "maze", "text": text}
    ends = {name: frame(client, source)[name] for name in ("start", "goal")}
    wanted = {1, 2, 3} - {ends["goal"] if role == "start" else None}
    for position in range(1, 30):
        if "error" not in (changed := edit(client, "ends", source, **{role: str(position)})):
            source, ends[role] = changed, position
            assert frame(client, source).items() >= ends.items()
            wanted.discard(position)
    assert not wanted


def test_an_end_beside_the_text_survives_a_wall_edit(client):
    source = edit(client, "ends", MATRIX, goal="B")
    assert source == {"puzzle": "maze", "text": MATRIX, "goal_at": "4,2"}
    changed = edit(client, "edit", source, row=2, column=1)
    assert changed["text"] == "#####\n#   #\n# # #\n#G  #\n#####\n"


def test_the_start_is_not_moved_onto_the_goal(client):
    source = edit(client, "ends", BLOCKS, goal="B")
    assert "The goal is there" in edit(client, "ends", source, start="B")["error"]["message"]


def test_a_field_says_that_it_overrules_a_mark(client):
    for text, words in (BLOCKS, "“2,4” instead."), (MATRIX, "“2,4”."):
        page = client.post(
            "/_/walks",
            follow_redirects=True,
            data={"puzzle": "maze", "text": text, "start_at": "2,4"},
        )
        assert f"puts the start at {words}" in page.text


def test_an_end_that_does_not_fit_is_left_out(client):
    page = client.post(
        "/_/walks", follow_redirects=True, data={"puzzle": "maze", "text": MATRIX, "goal_at": "9,9"}
    )
    assert "Left out the field Goal" in page.text


def test_a_hint_in_an_undrawn_maze_names_no_button(client):
    text = "+-" * 101 + "+\n|" + " " * 201 + "|\n" + "+-" * 101 + "+"
    walk = client.post("/api/walks", json={"puzzle": "maze", "text": text}).json
    hint = client.post(f"/api/walks/{walk['id']}/moves", json={"move": "hint", "version": 0})
    assert "write G on a cell" in hint.json["frame"]["caption"]


def test_an_edit_changes_one_block_and_nothing_is_squeezed(client):
    def solid(source):
        options = source.get("read_as"), source.get("wall")
        grid = read(source["text"], *options, exact=source.get("exact", False)).maze.grid
        return {grid.spot(cell) for cell, ways in enumerate(grid.ways) if ways == 16}, grid.start

    source = {"puzzle": "maze", "text": (STATIC / "examples" / "blocks.txt").read_text()}
    before, start = solid(source)
    rows = source["text"].splitlines()
    for row in range(1, len(rows) - 1):
        for column in range(1, len(rows[0]) - 1):
            if "error" not in (changed := edit(client, "edit", source, row=row, column=column)):
                assert solid(changed) == (before ^ {(row, column)}, start)


@pytest.mark.parametrize(
    ("role", "column", "row"),
    [("goal", 3, "#S E  #"), ("goal", 5, "#S   E#"), ("start", 2, "# S   #")],
)
def test_an_end_goes_to_the_cell_that_was_clicked(client, role, column, row):
    text = "#######\n#S    #\n##### #\n#E    #\n#######\n"
    click = {role: "2", "view": "maze", "x": 36 * column + 30, "y": 40}
    assert edit(client, "ends", text, **click)["text"].splitlines()[1] == row


@pytest.mark.parametrize("shape", SHAPES)
def test_a_wall_of_any_shape_is_toggled_and_back(client, shape):
    plan, sides = generate_plan(shape, 5, 5, 1), [*tiling(shape, 5, 5).sides]
    assert len(client.get(f"/_/maze/sides/{shape}/5/5").json) == len(sides)
    gap = sides.index(max(plan.cells.opened, key=lambda pair: pair[1]))
    for side in (0, len(sides) // 2, gap):
        changed = edit(client, "sides", write_svg(plan), side=side)
        assert {*read_svg(changed["text"]).cells.opened} ^ {*plan.cells.opened} == {sides[side]}
        back = read_svg(edit(client, "sides", changed, side=side)["text"])
        assert (back.walls, back.passages) == (plan.walls, plan.passages)
        assert dist(back.start, plan.start) < 1.1 > dist(back.goal, plan.goal)


@pytest.mark.parametrize(
    ("change", "side", "cause"),
    [
        ({}, -1, "No wall can stand there"),
        ({}, 999, "No wall can stand there"),
        ({"shape": "star"}, 0, "No shape is"),
        ({"width": 10**6}, 0, "go from 2 to 70"),
        ({"opened": [(0, 999)]}, 0, "does not fit its shape"),
    ],
)
def test_a_side_that_is_not_there_is_refused(client, change, side, cause):
    plan = generate_plan("hex", 3, 3, 1)
    text = write_svg(replace(plan, cells=replace(plan.cells, **change)))
    assert cause in edit(client, "sides", text, side=side)["error"]["message"]


def test_a_traced_maze_has_ends_to_move_but_no_walls_to_edit(client):
    plan = replace(generate_plan("round", 7, 7, 5), cells=None)
    text = write_svg(plan)
    shown = client.post("/api/walks", json={"puzzle": "maze", "text": text}).json
    page = client.get(f"/w/{shown['id']}").text
    assert ("Move start" in page, "Edit walls" in page) == (True, False)
    assert "not made of cells" in edit(client, "sides", text, side=0)["error"]["message"]

    maze = read(text).maze
    points = max((passage.points for passage in plan.passages), key=len)
    clicked, size = points[len(points) // 4], walls_of(maze).size
    position = find_paths(maze, maze.floor).positions[maze.floor.nearest(clicked)]
    click = {"view": "maze", "x": clicked[0] * size, "y": clicked[1] * size}
    for role in ("start", "goal"):
        source = edit(client, "ends", text, **{role: position}, **click)
        assert source.keys() == {"puzzle", "text"}
        assert read_svg(source["text"]) == replace(plan, **{role: clicked})
