"""Text that only resembles one maze is refused by name or doubted, and never misread in silence."""

import pytest

import warpmaze
from tests.maze.text_reading import writers as write
from tests.maze.text_reading.writers import floor, read
from tests.mazes import lattice
from warpmaze.errors import InputError

MAZE = lattice(4, 3, seed=1)
BLOCKS = write.blocks(MAZE)
DRAWN = {
    "lattice": str,
    "tall lattice": lambda maze: write.stretched(maze, 3, 2),
    "no posts": lambda maze: maze.replace("+", " "),
    "box": lambda maze: write.box(maze, wide=3),
    "underscores": write.underscores,
    "blocks": write.blocks,
    "dot floor": lambda maze: write.blocks(maze, "#", "."),
    "bare matrix": lambda maze: write.table(maze, ""),
    "matrix": lambda maze: write.table(maze, " "),
    "hex": write.hex_bits,
}


def typed(text, y, x, symbols):
    rows = text.splitlines()
    rows[y] = rows[y][:x] + symbols + rows[y][x + len(symbols) :]
    return "\n".join(rows)


def with_labels(side, top, left, right):
    """A maze with a pair of letters at a gap in each of three sides."""
    rows = [f"  {row}  " for row in write.blocks(lattice(side, side), "#", ".").splitlines()]
    text = "\n".join([f"     {top[0]}", f"     {top[1]}", *rows])
    return typed(typed(typed(text, 2, 5, "."), 3, 0, f"{left}."), 5, 2 * side + 2, f".{right}")


@pytest.mark.parametrize("side", [2, 5, 20])
@pytest.mark.parametrize("names", [("BC", "BC", "ZZ"), ("AA", "XQ", "XQ"), ("de", "aa", "de")])
def test_portals_are_refused_by_name(side, names):
    text = with_labels(side, *names)
    with pytest.raises(InputError, match=f"portals: {max(names, key=names.count)} names a gap"):
        read(text)
    assert read(text, "blocks").dialect == "blocks"


def test_a_portal_may_lead_into_a_hole():
    rows = ["#########", "#.......#", "#.#####.#", "..#   #.#", "#..KL #.#", "#.#   #.#"]
    rows += ["#.#####.#", "#.......#", "#########"]
    text = typed("\n".join(f"  {row}" for row in rows), 3, 0, "KL")
    with pytest.raises(InputError, match=r"Line 5, column 6: .*portals.* line 4"):
        read(text)


@pytest.mark.parametrize("names", [("AA", "ZZ", "BC"), ("AA", "IN", "IN")])
def test_letters_that_name_no_portal_are_not_the_maze(names):
    reading = read(with_labels(5, *names))
    assert (reading.dialect, reading.grid.height) == ("blocks", 11)


@pytest.mark.parametrize("title", ["", "My maze\n\n"])
@pytest.mark.parametrize(
    "rows",
    [
        [" __    __", "/  \\__/  \\", "\\__   \\  /", "/   __   \\", "\\__/  \\__/"],
        [" _   _", "/ \\_/ \\", "\\_   _/", "  \\_/"],
        [" / \\ / \\", "|   |   |", " \\   \\   \\", "  |       |", "   \\ / \\ /"],
        ["  +--+", " /    \\", "+      +--+", " \\         \\", "  +--+      +", "      \\    /"],
    ],
)
def test_hexagons_are_refused_by_name(rows, title):
    with pytest.raises(InputError, match="hexagon"):
        read(title + "\n".join(rows))


def test_slashes_in_a_banner_are_no_hexagons():
    banner = " /\\/\\  /\\\n/    \\/--\\\n\\/\\/\\/    \\\n\n"
    assert read(banner + MAZE).grid == read(MAZE).grid


@pytest.mark.parametrize("blank", ".0_")
@pytest.mark.parametrize(
    ("space", "bar", "rule"),
    [("", "", ""), (" ", " ", ""), (",", ",", ""), (" ", " | ", "+-------" * 3 + "+\n")],
)
def test_a_sudoku_is_refused_by_name(blank, space, bar, rule):
    text = rule
    for y in range(9):
        cells = [blank if (x * x + y) % 3 else str((3 * y + y // 3 + x) % 9 + 1) for x in range(9)]
        row = bar.join(space.join(cells[x : x + 3]) for x in (0, 3, 6))
        text += (f"| {row} |\n" if rule else f"{row}\n") + rule * (y % 3 == 2)
    with pytest.raises(InputError, match="Sudoku"):
        read(text)


def test_a_reading_that_leaves_out_most_of_the_text_is_doubted():
    assert read("Some words about it.\n" * 2 + MAZE).doubts == ()
    assert "Only lines 9 to 15" in read("Some words about it.\n" * 8 + MAZE).doubts[0]


@pytest.mark.parametrize("text", ["+ + +-+\n       \n+ +-+ +", "..#...\n#.....\n...##.\n.#...."])
def test_a_rim_that_is_mostly_gaps_is_doubted_until_the_dialect_is_chosen(text):
    reading = read(text)
    assert "mostly gaps" in reading.doubts[0]
    assert read(text, reading.dialect).doubts == ()


@pytest.mark.parametrize("between", ["\n\n", "\n\n\n", "\n \n", f"\n{' ' * 40}\n"])
@pytest.mark.parametrize(("floors", "gaps"), [(2, 0), (3, 0), (2, 2), (3, 2)])
@pytest.mark.parametrize("style", DRAWN)
def test_stacked_floors_are_several_mazes(style, floors, gaps, between):
    texts = [DRAWN[style](lattice(3, 2, seed, gaps=gaps)).rstrip("\n") for seed in range(floors)]
    reading = read(between.join(texts))
    assert reading.grid == read(texts[0]).grid
    assert "alone" in reading.doubts[0]


def test_a_trimmed_corridor_that_joins_two_halves_parts_nothing():
    text = "+-+-+\n|   |\n+ +-+\n{}\n+-+ +\n|   |\n+-+-+"
    assert read(text.format("")).grid == read(text.format(" " * 5)).grid
    assert read(text.format("")).grid.height == 3


@pytest.mark.parametrize("wall", "#█X%")
@pytest.mark.parametrize("length", [3, 8, 30])
@pytest.mark.parametrize(("above", "below"), [(1, 1), (1, 2), (2, 2), (2, 3), (3, 3), (4, 2)])
def test_a_trimmed_corridor_between_thick_walls(wall, length, above, below):
    row = wall * length + "\n"
    text = row * above + "\n" + row * below
    assert (
        floor(read(text).grid) == ["#" * length] * above + [" " * length] + ["#" * length] * below
    )
    assert len(warpmaze.maze.graph(text)) == 2


@pytest.mark.parametrize("aligned", [False, True])
@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ('var plan = @"', '";'),
        ('mazes["a"] = parse("""', '""")  # The first.'),
        ("maze = r'''", "\n'''"),
        ("const maze = `", '`.split("\\n");'),
        ('auto maze = R"x(', ')x";'),
        ('let maze: &str = r#"', '"#;'),
        ("local maze = [[", "]]"),
        ("$maze = '", "';"),
        ("maze = %q(", ")"),
        ('(def maze "', '")'),
        ('"', '"'),
    ],
)
@pytest.mark.parametrize("style", ["lattice", "box", "underscores", "dot floor", "bare matrix"])
def test_the_top_wall_may_follow_code_and_a_quote(style, opening, closing, aligned):
    clean = DRAWN[style](MAZE).rstrip("\n")
    reading = read(opening + clean.replace("\n", "\n" + " " * len(opening) * aligned) + closing)
    assert (reading.grid, reading.doubts) == (read(clean).grid, ())


def test_an_apostrophe_in_a_title_opens_no_string():
    clean = typed(BLOCKS, 3, 3, "'")
    assert read(f"Level 1: the dog's maze\n{clean}").grid == read(clean).grid


@pytest.mark.parametrize("letter", "qxH3")
@pytest.mark.parametrize("clean", [BLOCKS, write.blocks(MAZE, "#", ".")])
def test_a_stray_letter_is_doubted_in_a_wall_and_not_in_a_cell(clean, letter):
    for y, row in enumerate(clean.splitlines()):
        for x in (x for x, block in enumerate(row) if block == "#"):
            assert f"The {letter} in line {y + 1} " in read(typed(clean, y, x, letter)).doubts[-1]
    assert read(typed(clean, 3, 3, letter)).doubts == ()


def test_a_stray_letter_is_doubted_between_rooms():
    rooms = "########\n#..#...#\n#..#...#\n#......#\n########"
    assert "The k in line 2" in read(typed(rooms, 1, 3, "k")).doubts[0]
    assert read(typed(rooms, 2, 5, "k")).doubts == ()


@pytest.mark.parametrize("marks", ["SE", "AB", "sg"])
def test_marks_in_the_rim_are_no_slip(marks):
    assert read(typed(typed(BLOCKS, 0, 1, marks[0]), 6, 7, marks[1])).doubts == ()


@pytest.mark.parametrize(
    ("clean", "spot", "doubt"),
    [
        ("+-+-+-+\n|     |\n+-+ +-+\n|     |\n+-+-+-+", (2, 5), "Line 3 has an extra post"),
        ("+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+", (2, 5), "an extra post"),
        ("+-+-+-+\n| |   |\n+ + +-+\n|     |\n+-+-+-+", (1, 2), "Line 2 has an extra post"),
        (
            "+---+-------+\n|   |       |\n+   +   +---+\n|           |\n+-----------+",
            (4, 6),
            "The post in line 5, column 7",
        ),
    ],
)
def test_an_extra_post_is_doubted(clean, spot, doubt):
    assert read(clean).doubts == ()
    assert doubt in read(typed(clean, *spot, "+")).doubts[0]


def test_a_route_of_plus_signs_has_no_extra_post():
    reading = read("+-+-+\n|+++|\n+-+++\n|+++|\n+-+-+")
    assert (reading.grid, reading.doubts) == (read("+-+-+\n|   |\n+-+ +\n|   |\n+-+-+").grid, ())
