"""A start and a goal that are worth walking between, and the names of their cells."""

import re
from dataclasses import replace

from .grid import OPEN_SIDES, SOLID, Grid


def with_far_ends(grid: Grid) -> Grid:
    """The connected maze, with its start and goal on two dead ends that many junctions part.

    Where loops leave too few dead ends, other nodes serve. It takes two nodes to have ends.
    """
    nodes = [cell for cell, ways in enumerate(grid.ways) if len(OPEN_SIDES[ways]) not in (0, 2)]
    if len(nodes) < 2:
        return grid
    one = _farthest(grid, nodes[0])
    start, goal = sorted((one, _farthest(grid, one)))
    return replace(grid, start=start, goal=goal)


def cell_name(grid: Grid, cell: int) -> str:
    """Its row and column, from 1. A gap in the rim can lead to row or column 0."""
    row, column = grid.spot(cell)
    return f"{row + 1},{column + 1}"


def named_cell(grid: Grid, name: str) -> int | None:
    """The floor cell with this `cell_name`, if there is one."""
    if not (found := re.fullmatch(r"([0-9]{1,9}), *([0-9]{1,9})", name)):
        return None
    row, column = int(found[1]) - 1, int(found[2]) - 1
    cell = grid.cell(row, column)
    return (
        cell if row <= grid.height and column <= grid.width and grid.ways[cell] != SOLID else None
    )


def _farthest(grid: Grid, origin: int) -> int:
    """The dead end, or else the node, that is the most corridors away. Breadth-first search."""
    nodes, seen = [origin], {origin}
    for node in nodes:
        for side in OPEN_SIDES[grid.ways[node]]:
            *_, neighbour = grid.corridor(node, side)
            if neighbour not in seen:
                seen.add(neighbour)
                nodes.append(neighbour)
    return min(reversed(nodes[1:]), key=lambda node: len(OPEN_SIDES[grid.ways[node]]) > 1)
