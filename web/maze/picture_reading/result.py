"""What tracing finds in a picture. A process can hold one without loading numpy."""

from dataclasses import dataclass

from warpmaze.maze.model.grid import Spot

Point = tuple[float, float]  # (x, y), as shares of the picture's width and height.
Size = tuple[int, int]  # Columns and rows, of cells or of blocks.


@dataclass(frozen=True)
class Tracing:
    text: str
    blocks: bool
    corners: list[Point]  # Of the rim, clockwise from the top left.
    xs: list[float]  # The middle of each column of the text, from 0 to 1 between the corners.
    ys: list[float]
    doubtful: list[Spot]  # Places in the text that could be wall or floor.
    doubts: list[str]
