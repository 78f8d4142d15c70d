import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from warpmaze import InputError
from warpmaze.lights.reading import read_board

ROWS = [[1, 0, 0], [0, 1, 1], [0, 0, 0], [1, 0, 1]]
BARE = "100\n011\n000\n101\n"


def written(rows, dark="0", lit="1", between="", line="{}\n"):
    return "".join(line.format(between.join((dark, lit)[x] for x in row)) for row in rows)


WRITERS = [
    written,
    json.dumps,
    lambda rows: json.dumps({"board": [[bool(x) for x in row] for row in rows]}, indent=2),
    lambda rows: json.dumps(written(rows).split(), indent=2),
    lambda rows: f"board = {[[float(x) for x in row] for row in rows]}",
    lambda rows: written(rows, between=" "),
    lambda rows: written(rows, between=";", line="{};\r\n"),
    lambda rows: written(rows, ".", "#"),
    lambda rows: written(rows, "-", "*", line="    {}\r"),
    lambda rows: written(rows, "off", "on", "\t"),
    lambda rows: f"Puzzle 1\n\n```\n{written(rows, '.', 'X')}```\nGood luck!",
]
boards = st.integers(1, 6).flatmap(
    lambda n: st.lists(st.lists(st.integers(0, 1), min_size=n, max_size=n), min_size=1, max_size=6)
)


@given(boards, st.sampled_from(WRITERS))
def test_any_board_is_read_back(rows, write):
    assert read_board(write(rows)).board.text() == written(rows)


@pytest.mark.parametrize(
    "text",
    [
        "100 / 011 / 000 / 101",
        "100 011 000 101",
        json.dumps(BARE.split()),
        r'"100\n011\n000\n101"',
        "[1 0 0; 0 1 1; 0 0 0; 1 0 1]",
        "((1, 0, 0), (0, 1, 1), (0, 0, 0), (1, 0, 1))",
        "b = np.array([[1, 0, 0],  # top row\n [0, 1, 1],\n [0, 0, 0],\n [1, 0, 1]], dtype=int)",
        "[[1. 0. 0.]\n [0. 1. 1.]\n [0. 0. 0.]\n [1. 0. 1.]]",
        "int b[4][3] = {{1,0,0},{0,1,1},{0,0,0},{1,0,1}};",
        "4 3\n" + BARE,
        "3x4\n" + BARE,
        f"No. 5\nrows = 4\n{BARE}(c) 2020",
        json.dumps([[" X"[x] for x in row] for row in ROWS]),
        "Level 1\n=======\n" + BARE,
        "\ufeff> " + BARE.replace("\n", "\n> "),
        BARE.replace("\n", "\n\n"),
        ",0,1,2\n0,1,0,0\n1,0,1,1\n2,0,0,0\n3,1,0,1\n",
        "  A B C\n1 # . .\n2 . # #\n3 . . .\n4 # . #\n",
        "| a | b | c |\n|---|---|---|\n" + written(ROWS, between=" | ", line="| {} |\n"),
        "+---+\n" + written(ROWS, ".", "*", line="|{}|\n") + "+---+",
        written(ROWS, "[ ]", "[X]"),
        written(ROWS, '"0"', '"1"', ","),
        written(ROWS, "0E+00", "1.00e+00", ","),
        written(ROWS, "０", "１"),
        written(ROWS, "□", "■", " "),
        "# Lights Out\n" + written(ROWS, ".", "#"),
    ],
)
def test_a_board_as_people_write_it(text):
    read = read_board(text)
    assert (read.board.text(), read.doubts) == (BARE, ())


@pytest.mark.parametrize(
    ("text", "symbol", "sure"),
    [
        ("01", "1", True),
        ("O.", "O", True),
        ("[false, true]", "true", True),
        ("OX", "X", False),
        ("ab", "b", False),
        ("02", "2", False),
        ("1O", "1", False),
    ],
)
def test_the_lit_symbol_is_named_and_a_guess_is_admitted(text, symbol, sure):
    read = read_board(text)
    assert (read.symbol, not read.doubts) == (symbol, sure)


def test_the_lit_symbol_can_be_chosen():
    read = read_board("XO\nOO", lit="O", torus=True)
    assert (read.board.text(), read.doubts, read.board.torus) == ("01\n11\n", (), True)
    assert read_board("OO", lit="X").board.lit == 0
    with pytest.raises(InputError, match="“#” cannot be the lit symbol"):
        read_board("XO", lit="#")


def test_what_is_ignored_is_noted():
    assert read_board(f"My board\n{BARE}").notes == ("“My board” was ignored.",)


@pytest.mark.parametrize(
    "text",
    ["10\n01\n\n11\n00", "* *\n* *", "Easy\n----\nX--X", "1,0,\n0,1,", "[1,0,1,0,1,0,1,0,1]"],
)
def test_a_layout_with_two_readings_is_doubted(text):
    assert read_board(text).doubts


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ("", 1, 1, "no board"),
        ("Only some words", 1, 1, "no board"),
        ("101\n01\n101", 2, 3, "2 lights"),
        ("Title\n\n  1 0 1\n  0 1 0 1\n  1 0 1", 4, 9, "4 lights"),
        ("10\n010\n101", 1, 3, "2 lights"),
        ("101\n021\n101", 2, 2, "third symbol"),
        ("1O1\n001\n101", 1, 2, "third symbol"),
        ("XOXQO\nOOXXO\nXXOOX", 1, 4, "third symbol"),
        ("[[1, 0],\n [0, 7]]", 2, 6, "third symbol"),
        ("1,0,1\n0,1,0\n1,0,null", 3, 5, "not one light"),
        ("1 0 1 <- top row\n0 1 0", 1, 7, "not one light"),
        ("101\n010\n12", 3, 2, "third symbol"),
        ("a: b: /", 1, 1, "not one light"),
        ("Board: 101\n010\n101", 1, 1, "not one light"),
        ("101\nsome words\n101", 2, 1, "not one light"),
        ("1,,1\n1,,1", 1, 3, "empty"),
        ("1,0;0,0\n0,0;1,0", 1, 4, "commas and semicolons"),
        ("* *\n *\n* *", 2, 3, "blank"),
        ("1\n" * 51, 51, 1, "at most 50 rows"),
        ("1\n" * 500, 51, 1, "at most 50 rows"),
        ("1" * 51, 1, 51, "at most 50 columns"),
    ],
)
def test_a_refusal_gives_its_cause_and_place(text, line, column, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_board(text, most=50)
    assert (caught.value.line, caught.value.column) == (line, column)


@given(st.text("01012#.XOab \n\n,;/|[]{}()\"'-+:=\\\t", max_size=30))
def test_any_text_is_read_or_refused_at_a_place(text):
    try:
        place = read_board(text).board.size
    except InputError as error:
        place = error.line and error.column
    assert place >= 1


def test_the_documented_examples_are_one_board():
    page = (Path(__file__).parents[2] / "docs" / "formats.md").read_text(encoding="utf-8")
    examples = re.findall(r"```lights\n(.*?)```", page, re.DOTALL)
    assert len({read_board(example).board for example in examples}) == 1 < len(examples)
