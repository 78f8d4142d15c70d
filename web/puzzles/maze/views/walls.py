"""The walls of a 2D maze as path data, from a square grid or from a floor plan."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from warpmaze.maze.model.floor import PlanFloor
from warpmaze.maze.model.grid import SOLID, E, Grid, N, S, W
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.plan import FloorPlan
from warpmaze.render.geometry import Point, corners, path, spacing

CELL = 48  # Lengths are in units of which a node is 28 across.
BLOCK = 36
TILE = 8 * CELL
NODE_ROOM = 32  # A plan is drawn larger if its nodes would lie closer than this,
MAX_SIZE = 64  # but its corridors get no wider than this.

Stroke = tuple[float, float, str]  # Where it starts, and its path data.


class Walls(NamedTuple):
    size: float  # From one corridor to the next.
    room: float  # From a node to the nearest.
    width: float
    height: float
    thin: list[str]
    solid: list[str]
    lattice: tuple[int, int] | None = None  # A square grid's columns and rows.

    def centre(self, spot: Point) -> Point:
        return (spot[1] + 0.5) * self.size, (spot[0] + 0.5) * self.size


def walls_of(maze: Maze) -> Walls:
    if grid := maze.grid:
        size = BLOCK if grid.blocks else CELL
        drawn = ([], ["".join(_blocks(grid))]) if grid.blocks else (_tiled(_thin_walls(grid)), [])
        lattice = grid.width, grid.height
        return Walls(size, size, grid.width * size, grid.height * size, *drawn, lattice)
    assert maze.plan
    return _planned(maze.plan)


def cell_at(maze: Maze, point: Point) -> int | None:
    """The cell under a point of the drawing. A gap in the rim leads to one just outside."""
    if isinstance(floor := maze.floor, PlanFloor):
        size = walls_of(maze).size
        return floor.nearest((point[0] / size, point[1] / size))
    if not (grid := maze.grid):
        return None
    column, row = (int(length // (BLOCK if grid.blocks else CELL)) for length in point)
    inside = -1 <= row <= grid.height and -1 <= column <= grid.width
    return grid.cell(row, column) if inside else None


def _planned(plan: FloorPlan) -> Walls:
    gap = min(max(spacing(plan.nodes), NODE_ROOM / MAX_SIZE), 1)
    size = max(CELL, round(NODE_ROOM / gap))

    def stroke(line: list[Point]) -> Stroke:
        points = [(x * size, y * size) for x, y in line]
        return *points[0], path(corners(points))

    thin = _tiled(map(stroke, plan.walls))
    solid = ["".join(f"{stroke(outline)[2]}z" for outline in plan.solids)] * bool(plan.solids)
    return Walls(size, gap * size, plan.width * size, plan.height * size, thin, solid)


def _runs(flags: Iterator[bool]) -> Iterator[tuple[int, int]]:
    """The start and length of each run of true flags."""
    return ((run.start(), len(run[0])) for run in re.finditer(b"\1+", bytes(flags)))


def _tiled(strokes: Iterable[Stroke]) -> list[str]:
    """A path for each tile of the drawing. One long path is stroked whole whenever a bit shows."""
    tiles = defaultdict(list)
    for x, y, data in strokes:
        tiles[x // TILE, y // TILE].append(data)
    return ["".join(tile) for tile in tiles.values()]


def _thin_walls(grid: Grid) -> Iterator[Stroke]:
    rows = grid.rows()
    columns = [bytes(column) for column in zip(*rows, strict=True)]
    for y, (row, way) in enumerate([*((row, N) for row in rows), (rows[-1], S)]):
        for x, length in _runs(not ways & way for ways in row):
            yield x * CELL, y * CELL, f"M{x * CELL},{y * CELL}h{length * CELL}"
    for x, (column, way) in enumerate([*((c, W) for c in columns), (columns[-1], E)]):
        for y, length in _runs(not ways & way for ways in column):
            yield x * CELL, y * CELL, f"M{x * CELL},{y * CELL}v{length * CELL}"


def _blocks(grid: Grid) -> Iterator[str]:
    for y, row in enumerate(grid.rows()):
        for x, length in _runs(ways == SOLID for ways in row):
            yield f"M{x * BLOCK},{y * BLOCK}h{length * BLOCK}v{BLOCK}h-{length * BLOCK}z"
