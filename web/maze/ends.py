"""A start and a goal that are worth walking between."""

from dataclasses import replace

from .grid import OPEN_SIDES, Grid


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
