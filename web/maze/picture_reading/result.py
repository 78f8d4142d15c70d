"""What tracing finds in a picture. A process can hold one without loading numpy."""

from dataclasses import dataclass, field

from warpmaze.maze.model.grid import Spot

Point = tuple[float, float]  # (x, y), as shares of the picture's width and height.
Size = tuple[int, int]  # Columns and rows, of cells or of blocks.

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
    points: list[Point]
    wall: bool  # Whether it draws one. If not, it erases.


@dataclass(frozen=True)
class Hints:
    """What a person has said of a hard picture.

    Corners or a size ask for a square grid, and any of the others for the floor to be followed.
    """

    corners: list[Point] = field(default_factory=list)
    size: Size | None = None
    floor: bool = False
    strokes: list[Stroke] = field(default_factory=list)  # Later ones lie over earlier ones.
    start: Point | None = None
    goal: Point | None = None
