"""Refuse a table that looks like no maze: any table has a commonest value to take for its wall."""

import re
from collections.abc import Sequence

from warpmaze.maze.text_reading.blocks.solid import floor_of, has_rooms, plan_of
from warpmaze.maze.text_reading.blocks.walls import count_symbols, rim_of, wholeness
from warpmaze.maze.text_reading.request import PUNCTUATION
from warpmaze.text.rows import Row

_FORM = (
    "Give a matrix with a row for each line of blocks, such as “1 0 1”, "
    "or a list with a line for each passage, such as “4 5”."
)
_FIELD = re.compile(r"""[\d"')\]}] ?[,;:]|, ?\d|\d ?(?:<?-+>|-) ?\d""")
_DRAWN = re.compile(r"([^\w\s\[\]{}(),;])\1\1|([A-Za-z])\2\2|\d{5}")


def check_plausible(first: Row, lines: Sequence[str], wall: str, others: int) -> None:
    """`lines` has a symbol for each value, and `others` counts the tables beside it."""
    if cause := _cause(lines, wall, others):
        raise first.error(
            f"This table does not look like a maze: {cause}. {_FORM} "
            "If this is a matrix, choose its wall.",
            first.indent,
        )


def _cause(lines: Sequence[str], wall: str, others: int) -> str:
    height, width, rim = len(lines), len(lines[0]), rim_of(lines)
    if others > 1 and width <= 4:
        return f"it has three dimensions, with {width} values for each cell"
    counts = count_symbols(lines)
    if width > 2 and rim.count(wall) >= 0.75 * len(rim):
        return ""
    if height >= max(9, 2 * width) and len({line[:2] for line in lines}) == height:
        return "each row starts with another pair of numbers, as in a list of cells or edges"
    if len(counts) > 4 and height >= max(12, 4 * width) and len(set(lines)) > 0.8 * height:
        return "it is a long list of different rows, with no outer wall"
    if _is_adjacency(lines):
        return "it mirrors itself in an empty diagonal, as a graph's adjacency matrix does"
    marks = min(2, sum(n == 1 for n in counts.values()))
    rest = counts.total() - marks - sum(n for _, n in counts.most_common(2))
    varied = len(counts) - marks > 4 and 5 * rest > counts.total()
    if varied and (wall in "0123456789" or width < 4 or 8 * counts[wall] < counts.total()):
        corridors = not has_rooms(floor_of(plan_of(lines, wall))) and wholeness(lines, wall) > 0.9
        if width < 4 or not corridors:
            return f"it has {len(set().union(*lines))} different values, and no outer wall"
    if height * width >= 100 and all(wholeness(lines, s) < 0.25 for s, _ in counts.most_common(2)):
        return "it has no outer wall, and its floor falls into many small parts"
    return ""


def _is_adjacency(lines: Sequence[str]) -> bool:
    if not 5 <= len(lines) == len(lines[0]):
        return False
    if any(line[y] != "0" or not line.strip("0") for y, line in enumerate(lines)):
        return False
    return list(lines) == ["".join(column) for column in zip(*lines, strict=True)]


def check_drawn(rows: Sequence[Row]) -> None:
    """Refuse data that holds no matrix, before its digits and commas are taken for blocks."""
    filled = [row for row in rows[:1000] if row.text.strip(PUNCTUATION)]
    if sum(bool(_DRAWN.search(row.text)) for row in filled) >= max(2, len(filled) / 10):
        return
    fields = [row for row in filled if _FIELD.search(row.text)]
    if 2 * len(fields) > len(filled):
        raise fields[0].error(
            f"No maze found: this is a list of values, but in no form that is known. {_FORM}",
            fields[0].indent,
        )
