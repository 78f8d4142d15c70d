"""Refuse by name the drawings that would pass for a maze of square cells, and be misread."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from warpmaze.text.rows import Row

from .marks import LABEL
from .prose import has_words

_LETTER = re.compile(r"[A-Za-z]")
_MAX_LETTERS = 5_000  # More are walls or prose.
_SLASHES = {"/", "\\"}
_SUDOKU_ROW = re.compile(r"""[A-I]?[0-9._\s|│┃║!:,;\[\]"']{4,80}""")


def check_other_puzzles(rows: Sequence[Row]) -> None:
    _check_portals(rows)
    _check_hexagons(rows)
    _check_sudoku(rows)


def _check_portals(rows: Sequence[Row]) -> None:
    seen: dict[str, Row] = {}
    for name, row, x in _named_gaps(rows):
        if name in seen and not LABEL.fullmatch(name):
            raise row.error(
                f"This maze has portals: {name} names a gap here and another in line "
                f"{seen[name].line}. Portals cannot be read. To walk it without them, delete "
                "their letters.",
                x,
            )
        seen[name] = row


def _named_gaps(rows: Sequence[Row]) -> Iterator[tuple[str, Row, int]]:
    """Each pair of letters, across or down, that stands in the open and leads to a gap."""

    def at(y: int, x: int) -> str:
        return rows[y].text[x] if 0 <= y < len(rows) and 0 <= x < len(rows[y].text) else " "

    # Few rows have a letter, and changing case tells so far quicker than a search does.
    lettered = (y for y, row in enumerate(rows) if row.text.upper() != row.text.lower())
    letters = ((y, found.start()) for y in lettered for found in _LETTER.finditer(rows[y].text))
    for (y, x), (v, u) in product(islice(letters, _MAX_LETTERS), [(0, 1), (1, 0)]):
        if not at(y + v, x + u).isalpha():
            continue
        spots = [(y + step * v, x + step * u) for step in range(-1, 3)]
        along = "".join(at(*spot) for spot in spots)
        sides = [at(b - u, a - v) + at(b + u, a + v) for b, a in spots]
        apart = not (along[::3].strip(". ") or (sides[1] + sides[2]).strip())
        if apart and any(pair[0] == pair[1] not in ". " for pair in sides[::3]):
            yield along[1:3], rows[y], x


def _check_hexagons(rows: Sequence[Row]) -> None:
    """Their left rim zigzags. A route or a banner may have slashes too, but in fewer rows."""
    if not {row.text.lstrip()[:1] for row in rows} >= _SLASHES:
        return
    drawn = [row for row in rows if row.text and not has_words(row.text)]
    slanted = [row for row in drawn if _SLASHES & {row.text[row.indent], row.text[-1]}]
    slashes = sum(row.text.count(slash) for row in slanted for slash in _SLASHES)
    if slashes > 4 and 5 * len(slanted) >= 2 * len(drawn):
        raise slanted[0].error(
            "These walls slant, as those of hexagonal cells do. "
            "Only square cells can be read from text.",
            slanted[0].indent,
        )


def _check_sudoku(rows: Sequence[Row]) -> None:
    """A square of digits and blanks, in which no row or column has a digit twice."""
    table = [
        (row, re.sub(r"[^0-9._]", "", row.text))
        for row in rows[:100]
        if _SUDOKU_ROW.fullmatch(row.text)
    ]
    for side, blanks in (9, "._0"), (6, "._"), (4, "._"):
        square = [(row, cells) for row, cells in table if len(cells) == side][-side:]
        lines = [cells for _, cells in square]
        given = [
            [cell for cell in line if cell not in blanks]
            for line in (*lines, *zip(*lines, strict=True))
        ]
        digits = {digit for line in given for digit in line}
        varied = side / 2 < len(digits) and digits <= set("123456789"[:side])
        filled = sum(map(len, given[:side]))
        distinct = all(len(set(line)) == len(line) for line in given)
        if len(square) == side and varied and distinct and side < filled < side**2:
            first = square[0][0]
            raise first.error("This looks like a Sudoku, and not like a maze.", first.indent)
