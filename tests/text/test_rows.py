import pytest

from warpmaze.text.rows import Row, decode, split_rows
from warpmaze.text.unwrapping import tidy, unstring


def placed(rows):
    return [(row.text, row.line, row.column) for row in rows]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp437"]
)
@pytest.mark.parametrize("text", ["┌───┐\n│   │\n└───┘", "███\n█ █\n███", "1,0\n0,1"])
def test_a_file_is_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_western_windows_text_is_not_taken_for_box_drawing():
    text = "Größe: 3×3\n#\xa0·\xa0#"
    assert decode(text.encode("cp1252")) == text


def test_any_line_ending_ends_one_line():
    rows = split_rows("\ufeffa\r\nb\xa0c\r\r\nd  \re\n")
    assert rows == [Row("a", 1), Row("b c", 2), Row("d", 3, 1, 2), Row("e", 4), Row("", 5)]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("```text\n  ab\n   c\n```", [("ab", 2, 3), (" c", 3, 3)]),
        ("\n> > ab\n> >  c", [("ab", 2, 5), (" c", 3, 5)]),
        ("> | |", [("| |", 1, 3)]),
        ("##\n> #", [("##", 1, 1), ("> #", 2, 1)]),
        ("\tab\n    cd", [("ab", 1, 2), ("cd", 2, 5)]),
        ("\x1b[31m⬛\ufe0f⬜\x1b[0m", [("⬛⬜", 1, 1)]),
        (" \n", []),
    ],
)
def test_tidy_rows_remember_their_place(text, rows):
    assert placed(tidy(split_rows(text))) == rows


def test_strings_in_code_become_rows():
    rows = unstring(split_rows("m = ['###', '# #',\n     '###']"))
    assert placed(rows) == [("###", 1, 7), ("# #", 1, 14), ("###", 2, 7)]
