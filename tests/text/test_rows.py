from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from warpmaze.text.rows import Row, decode, split_rows
from warpmaze.text.unwrapping import tidy, unstring


def placed(rows):
    return [(row.text, row.line, row.column) for row in rows]


BOX = "┌───┐\n│   │\n└───┘"
SMALL = ["███\n█ █\n███", "1,0\n0,1", "+-+-+\n|   |\n+-+-+\n", "#####\n#S G#\n#####", "█░░\n░██\n"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp437"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", [BOX, *SMALL])
def test_a_file_is_decoded(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", [text for text in SMALL if text.isascii()])
def test_ascii_in_utf_16_needs_no_mark(text, encoding):
    assert split_rows(decode(text.encode(encoding))) == split_rows(text)


@pytest.mark.parametrize("side", [1, 20, 100])
def test_a_plain_lattice_is_not_taken_for_utf_16(side):
    text = f"{'+-' * side}+\n{'| ' * side}|\n" * side + f"{'+-' * side}+\n"
    assert decode(text.encode()) == text


@given(st.binary(max_size=40))
@example(bytes(range(256)))
@example(b"\x81\x8d#")  # Neither Unicode nor code page 1252.
@example(b"\xff\xfe#")  # The mark of UTF-16, and half a character.
def test_any_bytes_are_read_whole_in_one_of_the_encodings(data):
    readings = set()
    for encoding in [*ENCODINGS, "cp1252"]:
        with suppress(UnicodeDecodeError):
            readings.add(data.decode(encoding))
    assert decode(data) in readings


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


@pytest.mark.parametrize("text", ["■..\n.■■", "█", "●○\n○●", "é", "┌┐\n└┘", "💡.", "", "\ufeff■□"])
def test_valid_utf_8_is_never_taken_for_a_code_page(text):
    assert decode(text.encode()) == text.removeprefix("\ufeff")
