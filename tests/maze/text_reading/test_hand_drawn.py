"""Drawings with the slips and company that people give them read as the clean ones do."""

from itertools import product, zip_longest

import pytest

from tests.maze.text_reading import writers as write
from tests.maze.text_reading.writers import ends, floor, read
from tests.mazes import lattice
from warpmaze.errors import InputError

MAZE = lattice(6, 5, seed=3)
BLOCKS = write.blocks(MAZE)
DRAWN = {
    "lattice": str,
    "wide lattice": lambda maze: write.stretched(maze, 3),
    "no posts": lambda maze: maze.replace("+", " "),
    "box": lambda maze: write.box(maze, wide=3),
    "compact box": lambda maze: write.box(maze, compact=True),
    "underscores": write.underscores,
    "wide underscores": lambda maze: write.underscores(maze, 2),
    "blocks": write.blocks,
    "dot floor": lambda maze: write.blocks(maze, "#", "."),
    "wide blocks": lambda maze: write.blocks(maze, "██", "  "),
    "spaced out": lambda maze: write.blocks(maze, "# ", ". "),
    "letters": lambda maze: write.blocks(maze, "X"),
}


def edited(text, y, change):
    rows = text.splitlines()
    rows[y] = change(rows[y])
    return "\n".join(rows)


def moved(row, x, by):
    """The row with the post or bar at `x` moved sideways, and its dashes following."""
    if by > 0:
        return row[:x] + row[x - 1] * by + row[x] + row[x + 1 + by :]
    return row[: x + by] + row[x] + row[x + 1] * -by + row[x + 1 :]


@pytest.mark.parametrize(
    ("wide", "by"), [(2, 1), (2, -1), (3, 1), (3, -1), (3, 2), (3, -2), (5, 2), (5, 3)]
)
@pytest.mark.parametrize("writer", [write.stretched, lambda m, wide: write.box(m, wide=wide)])
def test_a_wall_off_the_grid_is_snapped(writer, wide, by):
    clean = writer(MAZE, wide)
    rows, pitch = clean.splitlines(), wide + 1
    bars = [
        (y, x)
        for y in range(1, 10, 2)
        for x in range(pitch, 6 * pitch, pitch)
        if rows[y][x] in "|│"
    ]
    refusals = []
    for y, x in bars:
        text = "\n".join(moved(r, x, by) if abs(v - y) < 2 else r for v, r in enumerate(rows))
        try:
            reading = read(text)
        except InputError as error:  # Halfway, and without posts, it may belong to either side.
            refusals.append((2 * abs(by), "+" in clean, "off the lattice" in str(error)))
            continue
        assert reading.grid == read(clean).grid, text
        assert "Snapped" in reading.notes[0]
        assert str(y + 1) in reading.notes[0]
    assert set(refusals) <= {(pitch, False, True)}
    assert 2 * len(refusals) < len(bars)


def test_cells_of_uneven_width_are_one_cell_each():
    rows = [row[:6] + row[6] * 2 + row[6:] for row in write.stretched(MAZE, 3).splitlines()]
    reading = read("\n".join(rows))
    assert reading.grid == read(MAZE).grid
    assert "differ in width" in reading.notes[0]


def test_a_mark_keeps_its_side_of_a_snapped_wall():
    text = "+---+---+---+\n|    S|   G |\n+   +-+     +\n|           |\n+---+---+---+"
    assert ends(read(text)) == ((0, 1), (0, 2))


@pytest.mark.parametrize("gutter", [" ", "  ", "   ", " " * 7])
@pytest.mark.parametrize("other", [lattice(6, 5, 1), lattice(4, 3), lattice(7, 8)])
@pytest.mark.parametrize("style", DRAWN)
def test_of_mazes_side_by_side_one_is_read_with_a_doubt(style, other, gutter):
    left, right = (DRAWN[style](maze).splitlines() for maze in (MAZE, other))
    width = max(map(len, left))
    rows = [a.ljust(width) + gutter + b for a, b in zip_longest(left, right, fillvalue="")]
    reading = read("\n".join(["Before:    After:", *rows]))
    assert reading.grid == read("\n".join(left)).grid
    assert "side by side" in reading.doubts[0]


@pytest.mark.parametrize(
    ("style", "gutter"),
    [
        *product(DRAWN, ["\t"]),
        *product(["lattice", "box", "blocks", "dot floor"], ["  ->  ", "   |   "]),
    ],
)
def test_a_gutter_may_be_a_tab_or_hold_arrows(style, gutter):
    rows = DRAWN[style](MAZE).splitlines()
    width = max(map(len, rows))
    reading = read("\n".join(row.ljust(width) + gutter + row for row in rows))
    assert reading.grid == read("\n".join(rows)).grid
    assert "side by side" in reading.doubts[0]


@pytest.mark.parametrize(
    ("between", "space", "gutter"),
    [(" ", 0, "    "), (",", 0, "  "), (", ", 0, "\t"), (",", "", ",,,"), (" ", 0, " 0 0 0 ")],
)
def test_matrices_side_by_side(between, space, gutter):
    left, right = (write.table(m, between, 1, space).splitlines() for m in (MAZE, lattice(4, 5)))
    reading = read("\n".join(map(gutter.join, zip(left, right, strict=True))))
    assert reading.grid == read(BLOCKS).grid
    assert "side by side" in reading.doubts[0]


def test_a_gutter_as_wide_as_a_cell_parts_mazes_that_each_have_two_gaps():
    rows = write.stretched(MAZE, 3).splitlines()
    rows[1], rows[-2] = f" {rows[1][1:]}", f"{rows[-2][:-1]} "
    assert read("\n".join(f"{row}   {row}" for row in rows)).grid == read("\n".join(rows)).grid


@pytest.mark.parametrize("style", DRAWN)
def test_a_straight_way_from_gap_to_gap_parts_nothing(style):
    shaft = "+-+-+ +-+-+\n|   | |   |\n+ + + + + +\n| |     | |\n+-+-+ +-+-+"
    assert not any("side by side" in doubt for doubt in read(DRAWN[style](shaft)).doubts)


@pytest.mark.parametrize(
    "text",
    [
        "#####\n#S..#\n#.#.#   #E###\n#.#.#####.#.#\n#...........#\n#############",
        "#####   #####\n#...#   #...#\n#.#.E   #.#.#\n#.#.#####.#.#\n#S..........#\n#############",
        "  #####\n  S...#\n###.#.#\n#...#.###\n#.###...#\n#.# ###.#\n###   #E#",
        "#########\n#.......#\n#.#####.#\n#.#   #.#\n#.#####.#\n#S......#\n#########",
    ],
)
def test_blanks_are_no_floor_where_the_floor_is_dots(text):
    rows = text.splitlines()
    width = max(map(len, rows))
    drawn = ["".join(" " if c in ".SE" else "#" for c in row.ljust(width)) for row in rows]
    assert floor(read(text).grid) == drawn


def test_blanks_beside_a_dotted_route_are_floor():
    text = "#.#####\n#.#   #\n#.# # #\n#...# #\n###.###\n###...#\n#####.#"
    assert floor(read(text).grid) == text.replace(".", " ").splitlines()


@pytest.mark.parametrize("space", " .")
@pytest.mark.parametrize("y", range(11))
def test_a_slip_in_a_block_maze_is_doubted_by_its_line(y, space):
    clean = write.blocks(MAZE, "#", space)
    for x in 0, 1, 6, 12:
        doubts = read(edited(clean, y, lambda row, x=x: f"{row[:x]} {row[x:]}")).doubts
        assert f"Line {y + 1} is long" in doubts[0]
    for blank in ("\n", "\n\n", " \n") if y else ():
        reading = read(edited(clean, y, blank.__add__))
        assert reading.grid == read(clean).grid
        assert f"Line {y + 1} is empty" in reading.doubts[0]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("space", " .")
def test_a_missing_row_of_the_rim_is_doubted(seed, space):
    rows = write.blocks(lattice(5, 4, seed), "#", space).splitlines()
    assert "Line 8 is no bottom wall" in read("\n".join(rows[:-1])).doubts[0]
    assert "Line 1 is no top wall" in read("\n".join(rows[1:])).doubts[0]


@pytest.mark.parametrize("clean", [MAZE, BLOCKS])
def test_a_second_start_is_doubted(clean):
    once = edited(clean, 1, lambda row: row[0] + "S" + row[2:])
    reading = read(edited(once, 5, lambda row: row[0] + "S" + row[2:]))
    assert reading.grid == read(once).grid
    assert reading.doubts == ("Line 6 has a second mark “S”. The first, in line 2, is the start.",)


@pytest.mark.parametrize("pair", ["pg", "OX", "ox", "PG", "cE", "Sz", "OE", "IO", "*E", "S*"])
def test_neither_of_two_marks_is_dropped(pair):
    start, goal = pair
    assert ends(read(f"+-+-+\n|{goal} {start}|\n+-+-+")) == ((0, 1), (0, 0))
    assert ends(read(f"#####\n#{goal} {start}#\n#####")) == ((1, 3), (1, 1))


def test_two_unusual_marks_are_taken_in_reading_order():
    assert ends(read("#####\n#R C#\n#####")) == ((1, 1), (1, 3))


def with_tabs(row, size):
    """As an editor saves it."""
    chunks = [row[x : x + size] for x in range(0, len(row), size)]
    return "".join(c.rstrip() + "\t" if len(c) == size and c.endswith("  ") else c for c in chunks)


@pytest.mark.parametrize("margin", ["", "    "])
@pytest.mark.parametrize("size", [2, 4, 8])
@pytest.mark.parametrize(
    "style", ["blocks", "letters", "wide blocks", "wide lattice", "wide underscores"]
)
def test_tabs_stand_for_the_spaces_that_line_the_rows_up(style, size, margin):
    clean = DRAWN[style](lattice(9, 6))
    rows = [margin + row for row in clean.splitlines()]
    assert read("\n".join(with_tabs(row, size) for row in rows)).grid == read(clean).grid
    assert read(clean.replace(" " * size, "\t")).grid == read(clean).grid


def test_a_tab_that_fits_no_width_is_refused():
    with pytest.raises(InputError, match="Line 2, column 2: A tab"):
        read("#" * 15 + "\n#\t#\n# ########### #\n" + "#" * 15)


@pytest.mark.parametrize("label", ["OUT", "START", "Maze 12", " <- start", "(level one)"])
@pytest.mark.parametrize("style", DRAWN)
def test_a_label_may_touch_the_top_wall(style, label):
    clean = DRAWN[style](MAZE)
    assert read(edited(clean, 0, lambda row: row.rstrip() + label)).grid == read(clean).grid
    rows = [" " * len(label) + row for row in clean.splitlines()]
    rows[0] = label + rows[0][len(label) :]
    assert read("\n".join(rows)).grid == read(clean).grid


def test_a_label_in_a_gap_names_it():
    assert ends(read("+---+OUT+\n|       |\n+IN +---+")) == ((1, 0), (-1, 1))


@pytest.mark.parametrize(
    "heading",
    [
        "### Puzzle 1: walk from the top left corner to the bottom right corner\n",
        "## Day 3 - a long way round, with no way back | part two ##\n\n",
        "###### The maze that my class drew on Tuesday, and its solution\n```\n",
        "A very long heading that is underlined\n" + "=" * 38 + "\n",
        "A very long heading that is underlined\n" + "-" * 38 + "\n",
        "# Mazes\n\n### The first one, which is rather small\n#### Can you find the way?\n",
    ],
)
@pytest.mark.parametrize("style", DRAWN)
def test_a_long_heading_is_ignored(style, heading):
    clean = DRAWN[style](lattice(3, 3))
    assert read(heading + clean).grid == read(clean).grid


@pytest.mark.parametrize(
    "text",
    [
        "############\n# Settings #\n# for users #\n############\nport = 80",
        "/***********\n * Copyright *\n * the team  *\n ***********/\nint x;",
        "+------+-----+\n| name | age |\n+------+-----+\n| Anne | 31  |\n+------+-----+",
        "┌──────┬─────┐\n│ name │ age │\n├──────┼─────┤\n│ Anne │ 31  │\n└──────┴─────┘",
        "| Part | Forms |\n|---|---|\n| Rows | many |\n| Lights | few |",
        "def f(first_one):\n    x = _a - 1\n    return left | right | other\n    y = more | less",
    ],
)
def test_writing_is_no_maze(text):
    with pytest.raises(InputError, match="No maze found"):
        read(text)
