"""What tracing finds in a picture. A process can hold one without loading numpy."""

from dataclasses import dataclass, field
from typing import Annotated

from msgspec import Meta

from warpmaze.maze.model.grid import MAX_SIDE, Spot

Share = Annotated[float, Meta(ge=0, le=1)]
Count = Annotated[int, Meta(ge=2, le=MAX_SIDE // 2 + 1)]
Point = tuple[Share, Share]  # (x, y), as shares of the picture's width and height.
Size = tuple[Count, Count]  # Columns and rows, of cells or of blocks.

ERASER = 0.7  # The width of a stroke that erases, in corridors.


@dataclass(frozen=True)
class Tracing:
    text: str
    blocks: bool
    corners: list[Point]  # Of the rim, clockwise from the top left.
    xs: list[float]  # The middle of each column of the text, from 0 to 1 between the corners.
    ys: list[float]
    doubtful: list[Spot]  # Places in the text that could be wall or floor.
    doubts: list[str]
    misfit: float = 0  # How unlike a well read maze it is. A perfect one has 0.
    is_whole: bool = True  # Whether it has one part, and a rim with few gaps.


@dataclass(frozen=True)
class FloorTracing:
    """A maze off the square grid. Its text is an SVG, and the rest is for laying on the picture."""

    text: str
    threads: list[list[Point]]  # Down the middle of each corridor.
    dead_ends: list[Point]  # With the sealed cells.
    junctions: list[Point]
    start: Point | None
    goal: Point | None
    corridor: float  # Its width, as a share of the picture's. A stroke erases `ERASER` of that.
    doubtful: list[Point]
    doubts: list[str]


@dataclass(frozen=True)
class Stroke:
    points: Annotated[list[Point], Meta(min_length=1, max_length=2000)]
    wall: bool  # Whether it draws one. If not, it erases.


@dataclass(frozen=True)
class Hints:
    """What a person has said of a hard picture.

    Corners or a size ask for a square grid, and any of the others for the floor to be followed.
    """

    corners: Annotated[list[Point], Meta(min_length=4, max_length=4)] = field(default_factory=list)
    size: Size | None = None
    floor: bool = False
    strokes: Annotated[list[Stroke], Meta(max_length=500)] = field(default_factory=list)
    start: Point | None = None
    goal: Point | None = None
