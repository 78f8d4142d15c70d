"""Read a 2D maze from text."""

from dataclasses import dataclass

from ...errors import InputError
from ...text import Row
from ..grid import MAX_SIDE, E, Grid, N, S, W

DIALECTS = ("lattice",)


@dataclass(frozen=True)
class Reading:
    grid: Grid
    dialect: str
    description: str = "a lattice"  # Completes "Read as …", and names the wall character.
    notes: tuple[str, ...] = ()  # Whole sentences: what was ignored, squeezed or taken as a mark.
    doubts: tuple[str, ...] = ()  # Whole sentences: other readings that are as likely.


def read_grid(
    rows: list[Row], read_as: str | None = None, wall: str | None = None, most: int = MAX_SIDE
) -> Reading:
    """The `+-+` maze in `rows`, of at most `most` cells a side."""
    filled = [index for index, row in enumerate(rows) if row.text]
    rows = rows[filled[0] : filled[-1] + 1]
    if not rows[0].text.startswith("+"):
        raise rows[0].error("No maze found. A maze begins with a top wall such as +-+-+.")
    width = len(rows[0].text)
    if max(width, len(rows)) > 2 * most + 1:
        raise InputError(f"The limit is {most:,} × {most:,} cells.", 1, 1)
    for y, row in enumerate(rows):
        for x, char in enumerate(row.text.ljust(width)):
            allowed = ["+", "- ", "| ", " "][2 * (y % 2) + x % 2] if x < width else ""
            if char not in allowed:
                raise row.error(f"Expected one of {allowed!r} here, not {char!r}.", x)
    if len(rows) % 2 == 0 or len(rows) < 3 or width < 3 or width % 2 == 0:
        raise rows[-1].error("The maze's bottom wall is missing.")
    text = [row.text.ljust(width) for row in rows]
    ways = [
        bytes(
            (text[y][x - 1] == " ") * W
            + (text[y - 1][x] == " ") * N
            + (text[y + 1][x] == " ") * S
            + (text[y][x + 1] == " ") * E
            for x in range(1, width, 2)
        )
        for y in range(1, len(text), 2)
    ]
    grid = Grid.from_rows(ways)
    gaps = [grid.spot(cell) for cell in grid.gaps()]
    return Reading(Grid.from_rows(ways, start=gaps[0] if gaps else None), "lattice")
