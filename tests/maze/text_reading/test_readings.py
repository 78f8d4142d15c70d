"""Start and goal, outlines, the choice of wall, and what a reading says about itself."""

import pytest

import warpmaze
from tests.maze.text_reading import writers as write
from tests.maze.text_reading.writers import ends, floor, read, ways
from tests.mazes import EXAMPLE, lattice


@pytest.mark.parametrize(
    ("text", "start", "goal"),
    [
        ("+-+-+\n|G S|\n+-+-+", (0, 1), (0, 0)),
        ("+ +-+\n|   |\n+-+ +", (-1, 0), (1, 1)),
        ("+-+-+\n|\n+-+-+", (0, 2), None),
        ("+-+-+\n   S|\n+-+-+", (0, 1), (0, -1)),
        ("+E+-+\n|   S\n+-+-+", (0, 2), (-1, 0)),
        ("+ + +\n|   |\n+-+ +", None, None),
        ("    +-+ +\n    |   |\n    +-+ +\nIN->    |\n    +-+-+", (1, -1), (-1, 1)),
        ("  exit\n+-+ +\n|   |\n+ +-+\n start", (1, 0), (-1, 1)),
        ("#####\n#B A#\n#####", (1, 3), (1, 1)),
        ("#  ####\n#     #\n# ### #\n##### #", (0, 1), (3, 5)),
        ("#####\n      <-- ENTRANCE\n#####", (1, 4), (1, 0)),
        ("%%%%%%\n%.G P%\n%%%%%%", (1, 4), (1, 1)),
        ("🧱🧱🧱🧱🧱\n🧱🧀  🐭🧱\n🧱🧱🧱🧱🧱", (1, 3), (1, 1)),
        ("1 1 1 1 1 1\n1 3 0 0 2 1\n1 1 1 1 1 1", (1, 4), (1, 1)),
        ("D13\nD6E\n\n2,1\n0,0", (1, 2), (0, 0)),
        ("height 3\nwidth 4\nmap\n@@@@\n@SG@\n@@@@", None, None),
    ],
)
def test_start_and_goal(text, start, goal):
    assert ends(read(text)) == (start, goal)


def test_a_clean_maze_needs_no_remarks():
    reading = read(write.blocks(EXAMPLE, "##", "  "))
    assert reading.description == "blocks with # for walls, 2 wide"
    assert reading.notes == reading.doubts == ()


@pytest.mark.parametrize("route", "*.+xo#")
def test_a_drawn_solution_is_floor(route):
    solved = "+---+---+\n| *   * |\n+---+ * +\n| *   * |\n+---+---+".replace("*", route)
    assert read(solved).grid.rows() == ways("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+")


@pytest.mark.parametrize(
    "text",
    [
        "+---+\n|   |\n+-+ |\n|   |\n+---+",
        "-----\n|   |\n|-- |\n|   |\n-----",
        "╔═══╗\n║   ║\n╠══ ║\n║   ║\n╚═══╝",
        "┌─┐\n├╴│\n└─┘",
        ".__.__.\n|__.  |\n|__.__|",
        " _______\n|       |\n|___    |\n|       |\n|_______|",
        "+---+---+\n| *---* |\n+---+ | +\n| *---* |\n+---+---+",
        "13 3\n13 6",
        'maze = """+-+-+\n|   |\n+-+ +\n|   |\n+-+-+"""',
        "+-+-+\n    |   |\n    +-+ +\n    |   |\n    +-+-+",
        "+-+-+\n\n|   |\n\n+-+ +\n\n|   |\n\n+-+-+",
    ],
)
def test_other_ways_to_draw_thin_walls(text):
    assert read(text).grid.rows() == ways("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+")


@pytest.mark.parametrize(
    "text",
    [
        "+---+\n|   |\n|## |\n|   |\n|# #|\n+---+",
        "#####\n#...#\n###.#\n#...#\n##.##\n#####",
        "  01234\n0 #####\n1 #   #\n2 ### #\n3 #   #\n4 ## ##\n5 #####",
        "### Level ###\n#####\n#***#\n###*#\n#  *#\n## ##\n#####",
        "m = [1 1 1 1 1; 1 0 0 0 1; 1 1 1 0 1; 1 0 0 0 1; 1 1 0 1 1; 1 1 1 1 1];",
        "█▀▀▀█\n█▀▀ █\n██▄██",
        ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1\n3,1,0,0,0,1\n4,1,1,0,1,1\n5,1,1,1,1,1",
        "11111\n10001\n\n11101\n10001\n11011\n11111",
        "6 5\n1 1\n11111\n10001\n11101\n10001\n11011\n11111",
        "#,#,#,#,#\n#,,,,#\n#,#,#,,#\n#,,,,#\n#,#,,#,#\n#,#,#,#,#",
        'print("#####\\n#   #\\n### #\\n#   #\\n## ##\\n#####")',
    ],
)
def test_other_ways_to_draw_blocks(text):
    assert floor(read(text).grid) == ["#####", "#   #", "### #", "#   #", "## ##", "#####"]


def test_space_outside_a_ragged_outline_is_not_floor():
    reading = read("  ###  ###\n  # #  # #\n### #### #\n#        #\n#### #####\n   ###")
    assert floor(reading.grid) == [
        "##########",
        "### #### #",
        "### #### #",
        "#        #",
        "#### #####",
        "##########",
    ]
    assert ends(reading) == (None, None)


def test_a_room_is_not_squeezed_to_a_sealed_cell():
    room = ["#####", "#   #", "#   #", "#####"]
    reading = read("\n".join(room))
    assert floor(reading.grid) == room
    assert reading.notes == ("The maze has open areas, and each of their blocks is a place.",)


def test_a_matrix_without_a_rim_is_doubted_and_the_wall_can_be_chosen():
    text = "0 1 0 0\n0 1 0 1\n0 0 0 1\n1 1 0 0"
    assert floor(read(text).grid) == [" #  ", " # #", "   #", "##  "]
    assert read(text).doubts == ("The walls may be 0 and not 1. If so, choose 0 as the wall.",)
    assert floor(read(text, wall="0").grid) == ["# ##", "# # ", "### ", "  ##"]
    assert read(text, wall="0").doubts == ()


def test_a_lattice_can_be_read_as_blocks():
    assert floor(read(EXAMPLE, "blocks").grid) == write.blocks(EXAMPLE).splitlines()


@pytest.mark.parametrize("writer", [str, write.blocks, write.underscores, write.box])
@pytest.mark.parametrize("between", ["\n\n", "\nSolution:\n"])
def test_a_second_maze_is_not_passed_over_in_silence(writer, between):
    maze = writer(lattice(4, 4)).rstrip()
    assert len(read(maze + between + maze).doubts) == 1


@pytest.mark.parametrize(("wall", "rim"), [("#", True), ("X", True), ("#", False)])
@pytest.mark.filterwarnings("ignore:Doubt")
def test_a_wide_hall_with_few_walls_is_not_taken_for_a_wall_of_dots(wall, rim):
    rows = ["." * at + wall + "." * (99 - at) for at in range(2, 98, 2)]
    if rim:
        rows = [wall * 102, *(wall + row + wall for row in rows), wall * 102]
    assert len(warpmaze.maze.graph("\n".join(rows))) > 4000
