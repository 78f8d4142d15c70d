"""What every reader is asked and what it answers, and the complaints that they share."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import Grid, Spot
from warpmaze.text.rows import Row
from warpmaze.text.wording import count, quoted

from .source_map import SourceMap

T = TypeVar("T", bound=Hashable)

PUNCTUATION = " \t[]{}(),;"  # A line of nothing else only closes or opens a list.
COLLAPSED = (
    "This row is too short, and no row has two spaces together: runs of spaces were collapsed, "
    "as happens when text is copied from a web page. Copy it again from the raw file or from a "
    "code block."
)


@dataclass(frozen=True)
class ParsedGrid:
    grid: Grid
    dialect: str
    description: str  # Completes "Read as …", and names the wall character.
    notes: tuple[str, ...] = ()  # Whole sentences: what was ignored, squeezed or taken as a mark.
    doubts: tuple[str, ...] = ()  # Whole sentences: other readings that are as likely.
    source_map: SourceMap | None = None
    origin: Spot = (0, 0)  # In a list: the row and column that it gives the first cell.
    squeezed: bool = False  # Whether blocks were left out that `exact` would keep.

    def with_remarks(self, notes: Iterable[str] = (), doubts: Iterable[str] = ()) -> "ParsedGrid":
        return replace(self, notes=(*notes, *self.notes), doubts=(*doubts, *self.doubts))


@dataclass(frozen=True)
class Request:
    rows: list[Row]
    most: int  # The limit in cells a side.
    wall: str = ""
    insist: bool = False  # Whether the dialect was chosen, so that unlikely text is read too.
    exact: bool = False  # Whether each block stays, however wide the corridors are.

    def check_cells(self, first: Row, width: int, height: int) -> None:
        if max(width, height) > self.most:
            raise first.error(
                f"This maze has {width:,} × {height:,} cells, "
                f"and the limit is {self.most:,} × {self.most:,}."
            )

    def check_blocks(self, first: Row, width: int, height: int) -> None:
        if max(width, height) > (side := 2 * self.most + 1):
            raise first.error(
                f"This maze has {width:,} × {height:,} blocks, and the limit is "
                f"{self.most:,} × {self.most:,} cells, or {side:,} blocks a side."
            )

    def noting_ignored(self, body: Sequence[Row], reading: ParsedGrid) -> ParsedGrid:
        """The reading, with a note on the text above and below `body`."""
        first, last = body[0].line, body[-1].line
        others = [row for row in outside(self.rows, first, last) if row.text.strip(PUNCTUATION)]
        if not others:
            return reading
        rest = f" and {count(len(others) - 1, 'more line')}" if others[1:] else ""
        note = f"Ignored {quoted(others[0].text.strip())}{rest}."
        drawn = [row.text for row in self.rows if first <= row.line <= last][:20]
        symbols = set("".join(drawn)) | {" "}
        # A second copy may have a solution drawn in it, so a few other symbols are allowed.
        alike = [
            row
            for row in others[:100]
            if len(row.text) > 2
            and (
                len(set(row.text) - symbols) < len(set(row.text) & symbols) / 2
                or len(row.text) == len(body[0].text)
            )
        ]
        loose = [row for row in others if '":' not in row.text]  # Other fields of JSON are no maze.
        most = len(loose) > last - first + 1 and size_of(loose) > size_of(body)
        doubt = (
            f"Only lines {first} to {last} were read. If you meant other lines, give them alone."
        )
        return reading.with_remarks(
            [note], [doubt] if most or len(alike) >= min(3, len(body)) else []
        )


def outside(rows: Iterable[Row], first: int, last: int) -> list[Row]:
    """The rows above line `first` and below line `last`."""
    return [row for row in rows if not first <= row.line <= last]


def size_of(rows: Iterable[Row]) -> int:
    return sum(len(row.text) for row in rows)


def commonest(items: Iterable[T]) -> T:
    return Counter(items).most_common(1)[0][0]


def padded(rows: Sequence[Row], left: int, width: int) -> list[str]:
    """`width` characters of each row, with trimmed spaces restored."""
    # One long row among many short ones must not cost their product.
    if width * len(rows) > 1_000_000 + 20 * size_of(rows):
        longest = max(rows, key=lambda row: len(row.text))
        raise longest.error("This row is far longer than the others.", len(longest.text) - 1)
    return [row.text[left : left + width].ljust(width) for row in rows]


def shortened(rows: Sequence[Row], width: int) -> list[Row]:
    """The rows that may have lost runs of spaces. There are none if any run is left."""
    short = [row for row in rows if len(row.text) + row.trailing < width and " " in row.text]
    return [] if not short or any("  " in row.text.lstrip() for row in rows) else short


def uneven(row: Row, found: int, usual: int, unit: str, index: int) -> InputError:
    """The error for a row of `found` units among rows of `usual` ones."""
    fault = "short" if found < usual else "long"
    return row.error(f"This row is too {fault}: it has {count(found, unit)}, not {usual:,}.", index)
