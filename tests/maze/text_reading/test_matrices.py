"""Matrices as programs and spreadsheets write them, and tables that are no maze."""

import json
import random

import numpy as np
import pytest

from tests.maze.text_reading.writers import ends, floor, read
from warpmaze.errors import InputError

WALLED = ["#########", "#   #   #", "### # # #", "#     # #", "# ##### #", "#   #   #", "#########"]
RIMLESS = ["       ", " ### # ", "   # # ", "## # ##", "   #   ", " ##### ", "     # "]
GRID = [[int(block == "#") for block in row] for row in WALLED]
FLAT = [value for row in GRID for value in row]
ROUTE = [[y, x] for y in range(8) for x in range(8)]
ABOUT = {"name": "The cellar", "author": "Ann", "algorithm": "prim", "url": "http://a.example/b"}


def named(wall, way, maze=WALLED):
    return [[wall if block == "#" else way for block in row] for row in maze]


def table(wall="1", way="0", between=", ", line="{}\n", maze=WALLED):
    return "".join(line.format(between.join(row)) for row in named(wall, way, maze))


@pytest.mark.parametrize("indent", [None, 0, 2, "\t"])
@pytest.mark.parametrize(
    "value",
    [
        GRID,
        named(True, False),
        named("#", " "),
        named("wall", "path"),
        {"grid": GRID},
        {**ABOUT, "start": [1, 1], "end": [5, 7], "maze": {"cells": GRID}, "seed": 7},
        {"solution": ROUTE, "maze": GRID},
        {"maze": GRID, "path": [{"row": y, "col": x} for y, x in ROUTE]},
        {"height": 7, "layers": [{"data": FLAT, "name": "walls"}], "tilewidth": 21, "width": 9},
        {**ABOUT, "rows": WALLED},
        {**ABOUT, "rows": [row.replace("#", "█") for row in WALLED]},
        named("█", " "),
        {**ABOUT, "maze": "\n".join(WALLED)},
    ],
)
def test_json(value, indent):
    reading = read(json.dumps(value, indent=indent))
    assert (floor(reading.grid), reading.doubts) == (WALLED, ())


@pytest.mark.parametrize("indent", [None, 2])
def test_a_second_matrix_in_an_object_is_not_passed_over_in_silence(indent):
    [doubt] = read(json.dumps({"easy": GRID, "hard": GRID}, indent=indent)).doubts
    assert "2 matrices" in doubt


@pytest.mark.parametrize(
    "text",
    [
        "enum {PATH, WALL};\nint m[7][9] = {\n" + table("WALL", "PATH", line="  {{{}}},\n") + "};",
        "#define WALL 1\n#define OPEN 0\nint m[] = {\n"
        + table("WALL", "OPEN", line="{},\n")
        + "};",
        "W, P = 1, 0\nmaze = [\n" + table("W", "P", line="    [{}],\n") + "]",
        "maze = [\n" + table("Tile.WALL", "Tile.EMPTY", line="    [{}],\n") + "]",
        table("Cell::Wall", "Cell::NoWall", line="vec![{}],\n"),
        table(":wall", ":open", line="[{}],\n"),
        table(".wall", ".floor", line="[{}],\n"),
        table("$wall", "$path", line="array({}),\n"),
        table("0xFF", "0x00", line="{},\n"),
        table(line="{{{}}}, -- a row\n"),
        table("X", " ", "\t"),
        table("X", "", ",").replace("X", "x", 11),
        table("X", " ", " | ", "| {} |\n").replace("\n", "\n" + "|---" * 9 + "|\n", 1),
        ",A,B,C,D,E,F,G,H,I\n"
        + "".join(f"{y},{row}\n" for y, row in enumerate(table("X", "", ",").split(), 1)),
        "".join(f"// {row}\n" for row in WALLED),
        table("WW", "__", line="{{{}}},\n"),
        table("MUR", "SOL", line="[{}],\n"),
        table("WALL", "0", line="[{}],\n"),
        table("wall", "path", " "),
        "a,b,c,d,e,f,g,h,ii\n" + table("wall", "floor", ","),
        "/* 0  1  2  3  4  5  6  7  8 */\n" + table(line="{},\n"),
        "/*\n * 1 = wall, 0 = way\n 1, 2, 3, 4, 5, 6, 7, 8, 9\n */\n" + table(),
        "m = {\n// 0  1  2  3  4  5  6  7  8\n" + table(line="/* row */ {{{}}}, // it's [1]\n"),
        table(line="// next row\n{},\n"),
        table(between=" ", line="{} // row\n"),
        table(line="{{{}}},\n").replace("0", "0 /* start */", 1),
        "".join(f"// {row}\n" for row in WALLED) + table(line="{{{}}},\n"),
        "".join(f"//{line}\n" for line in table("0", "1").splitlines()) + table(line="{{{}}},\n"),
        "m = [\n" + table(line="  # a row\n  [{}],  #1\n") + "]",
        "/*\n" + table() + "*/",
        "1 = wall, 0 = path\n" + table() + "2 start, 3 goal, 4 exit",
        table("1.0", "NaN", "  "),
    ],
)
def test_source_code(text):
    reading = read(text)
    assert (floor(reading.grid), reading.doubts) == (WALLED, ())


def test_indented_json_is_limited_by_its_blocks_and_not_by_its_lines():
    text = json.dumps([[1] * 121, *[[1, *[0] * 119, 1]] * 119, [1] * 121], indent=2)
    assert read(text, most=60).grid.width == 121
    with pytest.raises(InputError, match="121 × 121 blocks"):
        read(text, most=59)


def test_constants_name_the_walls_and_the_ends():
    text = table("WALL", "PATH").replace("PATH", "EXIT", 1).replace("PATH", "START", 1)
    reading = read(text.replace("WALL", "WALL_TOP", 9))
    assert (floor(reading.grid), ends(reading)) == (WALLED, ((1, 2), (1, 1)))


@pytest.mark.parametrize("maze", [WALLED, RIMLESS, RIMLESS[::-1]])
@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("wall", ["X", "1", "#", "█", "wall", '"x"'])
@pytest.mark.parametrize("title", ["", "My maze{0}{0}{0}\n"])
def test_a_spreadsheet_whose_floor_is_empty(maze, separator, wall, title):
    reading = read(title.format(separator) + table(wall, "", separator, "{}\r\n", maze))
    assert (floor(reading.grid), reading.doubts) == (maze, ())


@pytest.mark.parametrize(("spelling", "wall"), [(("1", "0", " "), "1"), (("#", ".", ""), None)])
def test_without_a_rim_a_column_of_floor_is_a_corridor(spelling, wall):
    maze = [" #     # ", " # # # # ", "   # #   ", "## # ### ", "         "]
    reading = read(table(*spelling, maze=maze), wall=wall)
    assert floor(reading.grid) == maze
    assert not any("side by side" in doubt for doubt in reading.doubts)


def test_empty_rows_that_pad_a_sheet_are_no_room():
    assert floor(read(table("X", "", ",", maze=RIMLESS) + ",,,,,,\n" * 3).grid) == RIMLESS


@pytest.mark.parametrize("separator", ",\t")
def test_a_sheet_loses_its_margins_and_its_numbering(separator):
    margin = separator * 10 + "\n"
    text = margin + table("X", "", separator, separator + "{}" + separator + "\n") + margin
    assert floor(read(text).grid) == WALLED
    rows = [["", *"0123456"], *([str(y), *r] for y, r in enumerate(named("X", "", RIMLESS)))]
    assert floor(read("\n".join(map(separator.join, rows))).grid) == RIMLESS


def printed(array, show=str):
    with np.printoptions(threshold=10):
        return show(np.array(array))


@pytest.mark.parametrize(
    "text",
    [
        printed(GRID),
        printed(GRID, repr),
        printed(GRID[:5]),
        printed(GRID, lambda array: np.array2string(array, separator="")),
        "[\n  [1, 1, 1, 1],\n  [1, 0, 0, 1],\n  ... 20 more items\n]",
        printed([row[:5] for row in GRID]),
        printed([row[:5] for row in GRID], repr),
        printed(named(1.0, 0.0)),
        printed(named(True, False), repr),
        printed(named("#", " ")),
        "tensor([[1, 1, 1,  ..., 1, 1, 1],\n        ...,\n        [1, 1, 1,  ..., 1, 1, 1]])",
        "    0   1   ...  39  40\n0    1   1  ...   1   1\n1    1   0  ...   0   1",
        "    0  1  2  3\n0   1  1  1  1\n1   1  0  0  1\n.. .. .. .. ..\n99  1  1  1  1\n",
    ],
)
def test_an_abridged_array_is_refused_with_the_way_to_print_it(text):
    with pytest.raises(InputError, match=r"“\.\.\.”.*tolist"):
        read(text)


def noise(values, width, height, between=" "):
    choose = random.Random(1).choices
    return "\n".join(between.join(map(str, choose(values, k=width))) for _ in range(height))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (noise(range(10), 9, 9), "10 different values"),
        (noise(range(40), 3, 12, ","), "list of cells or edges"),
        (noise((1, 10, 20, 30, 40, 50), 4, 20), "long list"),
        (noise((0, 1), 60, 60), "many small parts"),
        ("\n".join(f"{y} {x} {x % 2}" for y, x in ROUTE), "list of cells or edges"),
        (str([[int(abs(y - x) in (1, 3)) for x in range(8)] for y in range(8)]), "adjacency"),
        (json.dumps([[[v, 0, v] for v in row] for row in GRID]), "three dimensions"),
    ],
)
def test_a_table_that_is_no_maze_is_refused_unless_it_is_insisted_on(text, cause):
    with pytest.raises(InputError, match=f"{cause}.*choose its wall"):
        read(text)
    assert read(text, "matrix").dialect == read(text, wall="1").dialect == "matrix"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(FLAT),
        json.dumps(FLAT, indent=2),
        json.dumps([{"x": x, "y": y, "top": True} for y, x in ROUTE], indent=2),
        "\n".join(f"{y}:{x}=1;0;1;1" for y, x in ROUTE),
    ],
)
def test_data_is_not_taken_for_a_picture(text):
    with pytest.raises(InputError, match="list of values"):
        read(text)


@pytest.mark.parametrize(
    "text",
    [
        "0 1\n0 0",
        "[[0,0,0],[0,1,0],[0,0,0]]",
        "[[1,0,0,0],[0,0,0,0],[0,0,2,-1]]",
        "[[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0],[1,1,0,1,0],[0,0,0,0,0]]",
        "2 3 4 1 0\n1 1 5 1 0\n0 0 6 7 8\n0 1 1 1 9",
        noise((0, 0, 0, 1), 30, 30),
        noise((-1, -1, 1, 2, 3, 4, 5), 9, 9),
    ],
)
def test_small_open_and_weighted_grids_are_mazes(text):
    assert read(text).dialect == "matrix"
