"""The entries of a person's own search, found in the maze."""

from typing import NamedTuple, Self

from warpmaze.maze.model.paths import corridor_marks
from warpmaze.maze.searching.coordinates import Coordinates
from warpmaze.maze.searching.own_search import Entry
from warpmaze.puzzles.maze.game import MazeGame


class Stop(NamedTuple):
    label: str  # As it was given.
    position: int
    node: str | None
    cell: int | None  # If the maze has cells.

    @classmethod
    def of(cls, entry: Entry, game: MazeGame, coordinates: Coordinates | None) -> Self:
        grid = game.maze.grid
        if isinstance(entry.place, str):
            if entry.place not in game.corridors:
                raise entry.error("is not the name of a node of this maze")
            return cls.at(game.maze.positions[entry.place][0], game)
        if not (grid and coordinates):
            raise entry.error("is a cell, but this maze was given without cells. Name its nodes")
        spot = coordinates.spot(*entry.place)
        if spot and (position := game.position_of(grid.cell(*spot))):
            return cls(str(entry), position, game.maze.node_at(position), grid.cell(*spot))
        if spot and 0 <= spot[0] < grid.height and 0 <= spot[1] < grid.width:
            raise entry.error("is a wall")
        rows, columns = (f"{edges[0]:,} to {edges[-1] - 1:,}" for edges in coordinates)
        raise entry.error(f"lies outside the maze, which has rows {rows} and columns {columns}")

    @classmethod
    def at(cls, position: int, game: MazeGame) -> Self:
        """In a corridor it has the cell of the maze's start or goal, if that is there."""
        node, grid = game.maze.node_at(position), game.maze.grid
        cell = game.cell_of(position) if grid else None
        for mark in corridor_marks(grid) if grid else ():
            cell = mark if mark and game.position_of(mark) == position else cell
        return cls(node or "", position, node, cell)

    @property
    def place(self) -> object:
        """Equal for two stops at one place, however each was given."""
        return self.node or self.cell
