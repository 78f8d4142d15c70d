"""Drawings of thin walls, and how they become a grid.

In a drawing, a *dash* (-) is a wall across, a *bar* (|) is an upright wall, and a *post* (+) is
where they meet. The *pitch* is the distance from one post to the next.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import gcd
from typing import Self

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import Grid, Spot
from warpmaze.maze.text_reading.marks import (
    NAME,
    Sign,
    beside,
    find_labels,
    find_marks,
    moved,
    repeated,
    with_ends,
)
from warpmaze.maze.text_reading.masks import columns_with, first_difference, table, ways_between
from warpmaze.maze.text_reading.request import COLLAPSED, ParsedGrid, Request, padded, shortened
from warpmaze.maze.text_reading.source_map import SourceMap
from warpmaze.text.rows import Row


@dataclass(frozen=True)
class Drawing:
    """The rectangle of text that the maze fills."""

    rows: Sequence[Row]
    left: int
    text: list[str]
    lines: list[bytes]  # The same with one byte for each character.

    @classmethod
    def of(cls, rows: Sequence[Row], left: int, width: int) -> Self:
        text = padded(rows, left, width)
        return cls(rows, left, text, [line.encode("ascii", "replace") for line in text])

    @property
    def width(self) -> int:
        return len(self.lines[0])

    def error(self, message: str, y: int, x: int) -> InputError:
        return self.rows[y].error(message, self.left + x)

    def off_pitch(self, pitch: int, y: int, x: int) -> InputError:
        advice = f"upright walls stand {pitch} columns apart, counting from the rim"
        return self.error(f"This wall is off the lattice: {advice}.", y, x)

    def stray_bar(self, pitch: int) -> InputError | None:
        """The error for the first bar that does not stand in line with the posts."""
        for y, line in enumerate(self.lines):
            if b"|" in line and line.count(b"|") != line[::pitch].count(b"|"):
                x = next(x for x, byte in enumerate(line) if byte == ord("|") and x % pitch)
                return self.off_pitch(pitch, y, x)
        return None

    def broken_dash(self, pitch: int, ys: range, offsets: Sequence[int]) -> InputError | None:
        """The error for the first wall whose dashes differ at these offsets from its post."""
        for y in ys if offsets[1:] else ():
            dashes = self.lines[y].translate(table(b"-"))
            first, *others = (dashes[offset::pitch] for offset in offsets)
            for other in others:
                if other != first:
                    x = pitch * first_difference(first, other) + 1
                    return self.error("This wall does not reach from one post to the next.", y, x)
        return None

    def bars(self, y: int, pitch: int) -> bytes:
        """The mask of openings between the cells of a line."""
        return self.lines[y][::pitch].translate(table(b"|", 0, 1))

    def dashes(self, y: int, pitch: int) -> bytes:
        """The mask of openings through a line."""
        return self.lines[y][pitch // 2 :: pitch].translate(table(b"-", 0, 1))


def missing_wall(row: Row, side: str, index: int = 0) -> InputError:
    return row.error(f"The {side} wall is missing: the maze seems to be cut off.", index)


def divisors(length: int) -> list[int]:
    """The pitches that fit `length`, the widest first."""
    return [pitch for pitch in range(min(length, 24), 1, -1) if length % pitch == 0]


def likely_pitches(drawing: Drawing, posts: Iterable[int] = ()) -> list[int]:
    """The pitches that fit the bars and the columns of these posts, the likeliest first."""
    columns = {0, drawing.width - 1, *posts, *columns_with(b"|", drawing.lines, drawing.width)}
    pitches = divisors(gcd(*columns))
    if len(columns) == 2:  # With nothing between the sides, the usual widths are likelier.
        pitches.sort(key=lambda pitch: pitch > 4)
    return pitches


def check_spaces(request: Request, rows: Sequence[Row], width: int) -> list[str]:
    """Refuse a drawing whose spaces were collapsed, or doubt one that may just have gaps."""
    short = shortened(rows, width)
    uneven_posts = any(row.text.endswith(("+", "-")) for row in short)
    if len(short) > 1 and (uneven_posts or (short[2:] and not request.insist)):
        raise short[0].error(COLLAPSED, len(short[0].text))
    if len(short) > 1 and not request.insist:
        return [
            "Short rows were read as gaps in the right wall. If runs of spaces were collapsed "
            "in copying, copy the maze again from the raw file."
        ]
    return []


def closed(reading: ParsedGrid, marks: Sequence[Sign], labels: Sequence[Sign] = ()) -> ParsedGrid:
    """The reading of thin walls, with its start and goal."""
    gaps = [[reading.grid.spot(cell)] for cell in reading.grid.gaps()]
    if len(gaps) > 2:
        reading = reading.with_remarks([f"The rim has {len(gaps):,} gaps."])
    return with_ends(reading, gaps, marks, labels)


def assemble(
    request: Request,
    drawing: Drawing,
    pitches: tuple[int, int],
    openings: tuple[Sequence[bytes], Sequence[bytes]],
    names: tuple[str, str],
) -> ParsedGrid:
    """The reading of a drawing, given its openings across and upright."""
    grid = Grid.from_rows(ways_between(*openings))
    wide, tall = pitches

    def inside(y: int, x: int) -> Spot:
        return min(max(y - 1, 0) // tall, grid.height - 1), min(x // wide, grid.width - 1)

    def place(y: int, x: int) -> Spot:
        """The cell of a character, or the spot outside if it stands in a gap."""
        row, column = inside(y, x)
        if x <= 0 or x >= drawing.width - 1:
            spot = row, -1 if x <= 0 else grid.width
        elif y <= 0 or y >= len(drawing.lines) - 1:
            spot = -1 if y <= 0 else grid.height, column
        else:
            return row, column
        return spot if grid.cell(*spot) in gaps else (row, max(column, 0))

    gaps = set(grid.gaps())
    span = drawing.left, drawing.left + drawing.width
    text = list(drawing.text)
    for y in 0, -1:  # A word in the rim is a label, and its letters are no marks.
        if NAME.search(drawing.rows[y].text, max(span[0] - 1, 0), span[1] + 1):
            text[y] = " " * drawing.width
    marks = moved(find_marks(text), place)
    labels = moved(find_labels(request.rows, drawing.rows, *span), place)
    ys = [y * tall + side for y in range(grid.height + 1) for side in (0, 1)]
    xs = [drawing.left + x * wide + side for x in range(grid.width + 1) for side in (0, 1)]
    source_map = SourceMap(drawing.rows, ys, xs, {mark.role: mark.text for mark in marks})
    reading = closed(ParsedGrid(grid, *names, source_map=source_map), marks, labels)
    doubts = repeated(marks, drawing.rows, text, (tall, wide))
    reading = reading.with_remarks(beside(drawing.rows, *span), doubts)
    return request.noting_ignored(drawing.rows, reading)
