"""Read a 2D maze from text, in whichever dialect it is written.

Each dialect's `read` returns None for text of another kind, and raises InputError for a broken
maze of its own kind. Lattices, boxes, underscores and hex digits give thin walls (see `thin`);
blocks, matrices and MovingAI maps give solid ones (see `solid`). A maze may also be listed, and
not drawn (see `lists`).
"""

from collections.abc import Callable, Sequence

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import MAX_SIDE, SOLID
from warpmaze.text.rows import SPARE_LINES, Row
from warpmaze.text.unwrapping import tidy, unstring
from warpmaze.text.wording import listed, quoted

from . import lists
from .blocks import blocks, movingai
from .lists import ParsedGraph
from .matrices import hexadecimal, matrix
from .matrices.body import with_lists_joined
from .matrices.spreadsheets import as_csv
from .other_puzzles import check_other_puzzles
from .request import ParsedGrid, Request
from .thin_walls import box, lattice, underscores

__all__ = ["DIALECTS", "ParsedGraph", "ParsedGrid", "read_dialect", "read_grid"]

DIALECTS = ("lattice", "blocks", "matrix", "underscores", "box", "hex", "movingai", "list")

# From the most particular to the least, each with what it looks for.
_READERS: dict[str, tuple[Callable[[Request], ParsedGrid | None], str]] = {
    "movingai": (movingai.read, "a header with its height and width, and then the word map"),
    "box": (box.read, "walls such as ┌─┬─┐"),
    "lattice": (lattice.read, "a top wall such as +-+-+"),
    "underscores": (underscores.read, "a top wall of _, and rows such as |_ _|"),
    "hex": (hexadecimal.read, "a hex digit or a number up to 15 for each cell"),
    "matrix": (matrix.read, "rows of numbers such as 1 0 1"),
    "blocks": (blocks.read, "rows in which a character such as # is a wall"),
}
_LIST_NEEDS = "A list needs a line for each cell or passage, or two matrices of walls."
_SOLID = ("movingai", "matrix", "blocks")


def read_grid(
    rows: Sequence[Row],
    read_as: str | None = None,
    wall: str | None = None,
    most: int = MAX_SIDE,
    exact: bool = False,
) -> ParsedGrid:
    """The maze in `rows`, of at most `most` cells a side, and how it was read.

    `read_as` names the dialect, and `wall` the characters or values of solid walls.

    >>> from warpmaze.text.rows import split_rows
    >>> read_grid(split_rows("#####\\n#S G#\\n#####")).description
    'blocks with # for walls'

    Raises InputError, with the line and column, if the text is no maze.
    """
    found = read_dialect(rows, read_as, wall, most, exact)
    if isinstance(found, ParsedGraph):
        raise rows[0].error("These pairs are a graph, and not the cells of a 2D maze.")
    return found


def read_dialect(
    rows: Sequence[Row], read_as: str | None, wall: str | None, most: int, exact: bool = False
) -> ParsedGrid | ParsedGraph:
    """As `read_grid`, but a list may also give a graph."""
    if read_as and read_as not in DIALECTS:
        raise InputError(f"There is no format {quoted(read_as)}, only {listed(DIALECTS)}.")
    # Lists come first: they may have far more lines than a drawing, and hold no picture in strings.
    guessing = not (read_as or wall)
    if read_as == "list" or guessing:
        lines = _single_spaced(tidy(rows))
        if lines and (found := lists.read(Request(lines, most, insist=bool(read_as)))):
            return found
        if read_as:
            raise rows[0].error(f"No maze found in this text. {_LIST_NEEDS}")
    room = SPARE_LINES + 8 * most
    if len(rows) > room and len(joined := with_lists_joined(rows)) <= room:
        rows = joined
    if len(rows) > room:
        limit = f"the limit is {most:,} × {most:,} cells"
        raise rows[-1].error(f"This text has {len(rows):,} lines, and {limit}.")
    rows = _single_spaced(tidy(unstring(as_csv(rows))))
    if not rows:
        raise InputError("There is no maze here: the text is empty.", 1, 1)
    if guessing:
        check_other_puzzles(rows)
    request = Request(rows, most, wall or "", bool(read_as), exact)
    for dialect in [read_as] if read_as else _SOLID if wall else _READERS:
        if reading := _READERS[dialect][0](request):
            return reading.with_remarks(doubts=_open_rim(reading) if guessing else ())
    if read_as:
        advice = f"To be read as {read_as}, it needs {_READERS[read_as][1]}."
    else:
        advice = "A maze is rows of walls, such as +-+-+, ##### or 1 0 1."
    raise rows[0].error(f"No maze found in this text. {advice}", rows[0].indent)


def _open_rim(reading: ParsedGrid) -> list[str]:
    """A doubt about a rim that is mostly gaps, unless there is a doubt already.

    A map's header shows that it is a maze without a rim, and so does a post on every other block.
    """
    grid = reading.grid
    rim = 2 * (grid.width + grid.height) - 4 * grid.blocks
    if reading.doubts or reading.dialect == "movingai" or 2 * len(grid.gaps()) <= rim:
        return []
    posts = b"".join(row[1::2] for row in grid.rows()[1::2])
    if posts.count(SOLID) == len(posts) > 3:
        return []
    return [f"The rim is mostly gaps. If this is the maze, choose to read it as {reading.dialect}."]


def _single_spaced(rows: list[Row]) -> list[Row]:
    """The rows without the empty one that a muddle of line endings puts after each."""
    doubled = len(rows) > 3 and not any(row.text or row.trailing for row in rows[1::2])
    # A lattice without upright walls has such empty rows too.
    if doubled and not all(row.text.startswith("+") for row in rows[::2]):
        return rows[::2]
    return rows
