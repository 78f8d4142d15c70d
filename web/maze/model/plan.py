"""A floor plan: what is drawn of a 2D maze, whatever its shape.

Its unit is the distance between two corridors that run side by side: on a square grid, a cell.
"""

import re
from collections.abc import Sequence
from itertools import chain, groupby
from math import dist

import msgspec

MAX_NODES = 5_000
MAX_POINTS = 400_000
MAX_SIZE = 2_000
MAX_LENGTH = 50_000  # Of all corridors together.
_MARGIN = 20  # How far outside its walls a point may lie.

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


def fault_in(plan: FloorPlan) -> str:
    """Why it cannot be used, if it cannot. A plan may come from anyone's text or story file."""
    lines = [*plan.walls, *plan.solids, *(passage.points for passage in plan.passages)]
    if len(plan.nodes) > MAX_NODES:
        return f"it has {len(plan.nodes):,} nodes, and the limit off the grid is {MAX_NODES:,}"
    if len(plan.passages) > 3 * MAX_NODES or sum(map(len, lines)) > MAX_POINTS:
        return f"it has over {3 * MAX_NODES:,} corridors or over {MAX_POINTS:,} points"
    if not (0 < plan.width <= MAX_SIZE and 0 < plan.height <= MAX_SIZE):
        return f"its width and height must be above 0, and at most {MAX_SIZE:,}"
    if not plan.nodes:
        return "it has no nodes"
    if not all([*plan.walls, *plan.solids]):
        return "a wall has no points"
    points = chain(plan.nodes, filter(None, (plan.start, plan.goal)), *lines)
    right, bottom = plan.width + _MARGIN, plan.height + _MARGIN
    if not all(-_MARGIN <= x <= right and -_MARGIN <= y <= bottom for x, y in points):
        return "a point lies far outside its walls"
    if not all(0 <= end < len(plan.nodes) for p in plan.passages for end in (p.first, p.last)):
        return "a corridor leads to a node that is not there"
    if sum(length_of(course(plan, passage)) for passage in plan.passages) > MAX_LENGTH:
        return f"its corridors together are over {MAX_LENGTH:,} times as long as they are wide"
    if plan.cells and not re.fullmatch("[a-z]{1,20}", plan.cells.shape):
        return "the name of its shape is no word"
    return ""


def course(plan: FloorPlan, passage: Passage) -> list[Point]:
    """Its points from the very middle of one node to that of the other, with none twice running."""
    points = plan.nodes[passage.first], *passage.points, plan.nodes[passage.last]
    return [point for point, _ in groupby(points)]


def length_of(points: Sequence[Point]) -> float:
    return sum(map(dist, points, points[1:]))
