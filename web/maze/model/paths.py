"""Where the line runs in the 2D maze: a path of points for each open lattice point."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from .floor import Floor
from .maze import NOWHERE, Maze

Point = tuple[float, float]  # (row, column)


@dataclass(frozen=True)
class CorridorPaths:
    points: dict[int, list[Point]]  # From the corridor's left stop to its right one.
    spots: dict[str, Point]  # Where each node lies.
    positions: dict[int, int]  # For each cell, the position that stands for it.
    cells: dict[int, Sequence[int]]  # Those of each of `Maze.runs`, by its first lattice point.


def find_paths(maze: Maze, floor: Floor) -> CorridorPaths:
    """Match each corridor of the line with one of the floor that joins the same two nodes.

    Raises LookupError if the line and its pairing do not fit the floor.
    """
    stops = zip(maze.line.stops, maze.cells, strict=True)
    positions = {cell: stop for stop, cell in reversed(list(stops)) if cell != NOWHERE}
    spots: dict[str, Point] = {maze.names[s // 2]: floor.spot(c) for c, s in positions.items()}
    unused = defaultdict(list)
    for cells in floor.corridors(positions):
        unused[cells[0], cells[-1]].append(cells)
    paths, along = {}, dict[int, Sequence[int]]()
    for run in maze.runs():
        first, last = maze.cells[run[0][0] // 2], maze.cells[run[-1][1] // 2]
        cells = unused[min(first, last), max(first, last)].pop()
        if first > last:
            cells.reverse()
        along[sum(run[0]) // 2] = cells
        pieces = _divide([*map(floor.spot, cells)], len(run))
        for (here, there), piece in zip(run, pieces, strict=True):
            paths[(here + there) // 2] = piece if here < there else piece[::-1]
            spots.setdefault(maze.names[there // 2], piece[-1])
        for index, cell in enumerate(cells[1:-1], 1):
            positions[cell] = sum(run[index * len(run) // (len(cells) - 1)]) // 2
    return CorridorPaths(paths, spots, positions, along)


def _divide(points: list[Point], pieces: int) -> list[list[Point]]:
    """Pieces of a path, each with an equal share of its steps."""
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
    if (floor := maze.floor) is None:
        return 1, None
    marks = [cell for cell in (floor.start, floor.goal) if cell is not None]
    if all(cell in maze.cells for cell in marks):
        positions = {cell: 2 * maze.cells.index(cell) + 1 for cell in marks}
    else:
        positions = find_paths(maze, floor).positions
    return positions.get(floor.start or 0, 1), positions.get(floor.goal or 0)


def end_nodes(maze: Maze) -> tuple[str, str | None]:
    """The nodes of the start and the goal. A mark in a corridor gives its nearer end."""
    first = next(name for name in maze.names if maze.kinds[name] != "cut")
    if (floor := maze.floor) is None:
        return first, None
    name_at = dict(zip(maze.cells, maze.names, strict=True))

    def nearest(cell: int) -> str:
        if cell in name_at:
            return name_at[cell]
        return min(
            (floor.length(way[: far + 1]), name_at[at])
            for way in map(list, floor.ways_from(cell))
            for far, at in enumerate(way)
            if at in name_at
        )[1]

    start, goal = (None if cell is None else nearest(cell) for cell in (floor.start, floor.goal))
    return start or first, goal


def corridor_marks(floor: Floor) -> tuple[int | None, int | None]:
    """The cells of the start and the goal, for each that stands in a corridor and on no node."""
    start, goal = (
        cell if cell is not None and floor.is_corridor(cell) else None
        for cell in (floor.start, floor.goal)
    )
    return start, goal
