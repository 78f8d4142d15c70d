"""A floor plan: what is drawn of a 2D maze, whatever its shape.

Its unit is the distance between two corridors that run side by side: on a square grid, a cell.
"""

import msgspec

Point = tuple[float, float]  # (x, y), from the top left.


class Passage(msgspec.Struct, frozen=True, array_like=True):
    """A corridor of the plan. Its points run down its middle, from its first node to its last."""

    first: int
    last: int
    points: list[Point]


class Cells(msgspec.Struct, frozen=True):
    """What a maze was made from, so that its walls can be edited."""

    shape: str
    width: int
    height: int
    opened: list[tuple[int, int]]  # The neighbours that have no wall between them.


class FloorPlan(msgspec.Struct, frozen=True, omit_defaults=True):
    width: float
    height: float
    nodes: list[Point]  # Dead ends, junctions, sealed cells, and one point of each bare ring.
    passages: list[Passage]
    walls: list[list[Point]] = []  # Thin ones, as lines.
    solids: list[list[Point]] = []  # Thick ones, as outlines. One inside another is a hole.
    start: Point | None = None  # Each stands for the nearest place on a corridor.
    goal: Point | None = None
    cells: Cells | None = None
