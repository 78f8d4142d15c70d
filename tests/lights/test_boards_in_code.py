"""Boards as they stand in markup, in source code and in a contest's input."""

import numpy as np
import pytest

from warpmaze import InputError
from warpmaze.lights.reading import read_board

ROWS = ["10010", "01100", "00000", "10111"]


def each(line, between="\n"):
    return between.join(line.format(row) for row in ROWS)


@pytest.mark.parametrize(
    "text",
    [
        f"<string>{each('{}', '|').translate(str.maketrans('01', '-x'))}</string>",
        f'<level id="10" name="First steps">{each("{}", ",")}</level>',
        f"<pre><code>{each('{}')}</code></pre>",
        f"[code]{each('{}')}[/code]",
        f"<p>{each('{}', '<br>')}</p>",
        f'<?xml version="1.0"?>\n<!-- level 1 -->\n<board>\n{each("  <row>{}</row>")}\n</board>',
        f"<board>{each('<row>{}</row>', '')}</board>",
        f'<board size="5" lights="{each("{}", " ")}"/>',
        "<table>\n" + "\n".join(f"<tr><td>{'</td><td>'.join(r)}</td></tr>" for r in ROWS),
        f"level1:\n{each('  db %{} ; a row')}",
        f"{each('  .byte #%{}')}",
        f"  db {each('{}b', ', ')}",
        f"const uint8_t level1[4] = {{\n{each('  0b{},  // row 1')}\n}};",
        f"byte level[] = {{{each('B{}', ', ')}}};",
        f"board = [{each('0b{}', ', ')}]",
        f"let board: [u8; 4] = [{each('0b{}u8', ', ')}];".replace("0b10", "0b1_0"),
        each("rows[1] = 5'b{};"),
        f"2\n{each('{}', ',')}\nX.,XX XX",
        f"4 5\n{each('{}', ' ')}",
        f"1\n{each('{}', '/')}\n0",
        f"Level 10\n4x5\n{each('{}', '|')}\npar 7",
        f"4 5\n{each('{}', '')}",
        f"4x5\n{','.join(each('{}', ''))}",
        f"5x4:{each('{}', ',')}",
        f"(list {each('#b{}', ' ')})",
        f"Level 1: {each('{}', ',')}",
        f"/* level 1\n   0 1 2 3 4 */\n{each('{}')}",
        "// level 1\n{\n" + "\n".join(f"{{{','.join(r)}}}, // 1" for r in ROWS) + "\n}",
    ],
)
def test_a_board_among_other_text(text):
    read = read_board(text)
    assert (read.board.text().split(), read.doubts) == (ROWS, ())


def test_the_lines_around_a_board_on_one_line_are_named():
    assert read_board(f"2\n{each('{}', ',')}").notes == ("“2” was ignored.",)


def test_slashes_and_stars_may_be_a_board():
    assert read_board("*0*/*0*/0**").board.text().split() == ["101", "101", "011"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{each('{}', ',')}\n{each('{}', ',')}", "a whole board. Give one"),
        ("[0b101, 0b1, 0b110]", "1 light, but others have 3"),
        ("db %101\ndb %121\ndb %110", "third symbol"),
        (str(np.eye(50, dtype=int)), "tolist"),
        (str(np.zeros((500, 3))), "tolist"),
    ],
)
def test_nothing_is_dropped_in_silence(text, cause):
    with pytest.raises(InputError, match=cause):
        read_board(text)
