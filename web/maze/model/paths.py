"""Where the line runs in the 2D maze: a path of points for each open lattice point."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import pairwise

from .grid import OPEN_SIDES, Grid
from .maze import NOWHERE, Maze

Point = tuple[float, float]  # (row, column)


@dataclass(frozen=True)
class CorridorPaths:
    points: dict[int, list[Point]]  # From the corridor's left stop to its right one.
    spots: dict[str, Point]  # Where each node lies.
    positions: dict[int, int]  # For each cell, the position that stands for it.


def find_paths(maze: Maze, grid: Grid) -> CorridorPaths:
    """Match each corridor of the line with one of the grid that joins the same two nodes.

    Raises LookupError if the line and its pairing do not fit the grid.
    """
    stops = zip(maze.line.stops, maze.cells, strict=True)
    positions = {cell: stop for stop, cell in reversed(list(stops)) if cell != NOWHERE}
    spots: dict[str, Point] = {maze.names[s // 2]: grid.spot(c) for c, s in positions.items()}
    unused = defaultdict(list)
    for cells in corridor_cells(grid, positions):
        unused[cells[0], cells[-1]].append(cells)
    paths = {}
    for run in maze.runs():
        first, last = maze.cells[run[0][0] // 2], maze.cells[run[-1][1] // 2]
        cells = unused[min(first, last), max(first, last)].pop()
        if first > last:
            cells.reverse()
        pieces = _divide([grid.spot(cell) for cell in cells], len(run))
        for (here, there), piece in zip(run, pieces, strict=True):
            paths[(here + there) // 2] = piece if here < there else piece[::-1]
            spots.setdefault(maze.names[there // 2], piece[-1])
        for index, cell in enumerate(cells[1:-1], 1):
            positions[cell] = sum(run[index * len(run) // (len(cells) - 1)]) // 2
    return CorridorPaths(paths, spots, positions)


def corridor_cells(grid: Grid, nodes: Collection[int]) -> Iterator[list[int]]:
    """The cells of each corridor, from the end that comes first in reading order."""
    steps, far_ends = grid.steps, set[tuple[int, int]]()
    two_way = {node for node in nodes if grid.ways[node].bit_count() == 2}
    for node in sorted(nodes):
        for side in OPEN_SIDES[grid.ways[node]]:
            if (start := (node, node + steps[side])) not in far_ends:
                cells = []
                for cell in grid.corridor(node, side):
                    cells.append(cell)
                    if cell in two_way and len(cells) > 1:
                        break
                if start < (end := (cells[-1], cells[-2])):
                    far_ends.add(end)
                    yield cells


def _divide(points: list[Point], pieces: int) -> list[list[Point]]:
    """Equal pieces of a path whose points lie one unit apart."""
    if pieces == 1:
        return [points]
    length = len(points) - 1

    def at(distance: float) -> Point:
        index = min(int(distance), length - 1)
        (r0, c0), (r1, c1), part = points[index], points[index + 1], distance - index
        return r0 + (r1 - r0) * part, c0 + (c1 - c0) * part

    cuts = pairwise(length * piece / pieces for piece in range(pieces + 1))
    return [[at(a), *points[int(a) + 1 : int(b) + 1], at(b)] for a, b in cuts]


def start_and_goal(maze: Maze) -> tuple[int, int | None]:
    """The positions that stand for the maze's marks. Without a start mark, a walk starts at 1."""
    grid = maze.grid
    if grid is None:
        return 1, None
    marks = [cell for cell in (grid.start, grid.goal) if cell is not None]
    if all(cell in maze.cells for cell in marks):
        positions = {cell: 2 * maze.cells.index(cell) + 1 for cell in marks}
    else:
        positions = find_paths(maze, grid).positions
    return positions.get(grid.start or 0, 1), positions.get(grid.goal or 0)


def end_nodes(maze: Maze) -> tuple[str, str | None]:
    """The nodes of the start and the goal. A mark in a corridor gives its nearer end."""
    first = next(name for name in maze.names if maze.kinds[name] != "cut")
    if (grid := maze.grid) is None:
        return first, None
    name_at = dict(zip(maze.cells, maze.names, strict=True))

    def nearest(cell: int) -> str:
        if cell in name_at:
            return name_at[cell]
        ways = (enumerate(grid.corridor(cell, side)) for side in OPEN_SIDES[grid.ways[cell]])
        return min((far, name_at[at]) for way in ways for far, at in way if at in name_at)[1]

    start, goal = (None if cell is None else nearest(cell) for cell in (grid.start, grid.goal))
    return start or first, goal


def corridor_marks(grid: Grid) -> tuple[int | None, int | None]:
    """The cells of the start and the goal, for each that stands in a corridor and on no node."""
    start, goal = (
        cell if cell is not None and grid.ways[cell].bit_count() == 2 else None
        for cell in (grid.start, grid.goal)
    )
    return start, goal
