import re

import pytest

from warpmaze.text.rows import split_rows
from warpmaze.text.tables import Source, Syntax

SYNTAX = Syntax(",;", re.compile("//.*"), lambda word: word.strip("'"), str.isdigit, empty="_")


def source(text):
    return Source.of(split_rows(text), SYNTAX).without_comments()


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("101", ["1", "0", "1"]),
        ("10, 1;0 // 7", ["10", "1", "0"]),
        ("'#', ',', ' '", ["#", ",", " "]),
        (',1,,"0"', ["_", "1", "_", "0"]),
        ("1\t\t0", ["1", "_", "0"]),
    ],
)
def test_the_values_of_a_row(text, values):
    assert [list(row.values) for row in source(text).lines()] == [values]


def test_a_list_may_span_lines_and_its_values_keep_their_place():
    _, last = source("m = [(1, 0),  // top\n     (0,\n      7)]").lists()
    error = last.error("Odd.", last.span(1)[0])
    assert (last.values, error.line, error.column) == ("07", 3, 7)
