"""Text to maze: tell a line from a 2D maze, read it, and say how it was read."""

from dataclasses import dataclass

from ..errors import InputError
from ..text import split_rows
from ..words import listed, quoted
from .dialects import DIALECTS, read_grid
from .grid import MAX_SIDE
from .line import read_line
from .model import Maze

FORMATS = (*DIALECTS, "line")


@dataclass(frozen=True)
class Read:
    maze: Maze
    format: str
    description: str
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()


def read(
    text: str, read_as: str | None = None, wall: str | None = None, most: int = MAX_SIDE
) -> Read:
    """The maze in `text`, of at most `most` cells a side."""
    if read_as and read_as not in FORMATS:
        raise InputError(f"There is no format {quoted(read_as)}, only {listed(FORMATS, 20)}.")
    rows = split_rows(text)
    filled = [row.stripped() for row in rows if row.text]
    if not filled:
        raise InputError("There is no maze here: the text is empty.", 1, 1)
    if read_as == "line" or (len(filled) == 1 and filled[0].text[0] == "|"):
        return Read(Maze.from_line(read_line(filled[0])), "line", "a line")
    found = read_grid(rows, read_as, wall, most)
    maze = Maze.from_grid(found.grid)
    return Read(maze, found.dialect, found.description, found.notes, found.doubts)
