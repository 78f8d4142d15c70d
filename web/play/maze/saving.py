"""A maze as walks and stories store it.

The line and its pairing with the grid are stored, not the way to find them, because a later
release may read the text or choose the line differently.
"""

import msgspec

from ...maze.grid import Grid
from ...maze.model import Maze
from ...maze.rules import read_line
from ...text import Row


class SavedGrid(msgspec.Struct):
    width: int
    height: int
    blocks: bool
    ways: bytes  # With the margin, as in Grid.
    cells: list[int]  # For each stop of the line, the cell of its node.


class Reading(msgspec.Struct, frozen=True):
    """How the text was read."""

    format: str
    description: str
    notes: tuple[str, ...]
    doubts: tuple[str, ...]


class Saved(msgspec.Struct):
    line: str
    names: str  # For each stop, the name of its node, separated by spaces.
    grid: SavedGrid | None
    ends: tuple[int, int | None]
    reading: Reading


def save(maze: Maze, ends: tuple[int, int | None], reading: Reading) -> Saved:
    g = maze.grid
    grid = SavedGrid(g.width, g.height, g.blocks, g.ways, list(maze.cells)) if g else None
    return Saved(str(maze.line), " ".join(maze.names), grid, ends, reading)


def restore(saved: Saved) -> Maze:
    line, names, g = read_line(Row(saved.line, 1)), saved.names.split(), saved.grid
    if g is None:
        return Maze(line, names)
    return Maze(line, names, Grid(g.width, g.height, g.ways, g.blocks), g.cells)
