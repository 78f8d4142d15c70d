"""A click changes the person's own text, and no more of it than it must."""

import pytest

from tests.walking import boot_of
from warpmaze.maze.text_reading import read
from warpmaze.plumbing.folders import STATIC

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
