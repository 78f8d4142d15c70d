"""Breadth-first, depth-first, Dijkstra and A*: one loop, with four ways to order its frontier.

The *frontier* holds the nodes that have been found and wait for their visit, each with the best
way to it so far. A node is *visited* when it is taken from there.
"""

from collections.abc import Callable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.model.corridors import Corridor, Corridors, corridors_of
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.paths import Point, end_nodes, find_paths
from warpmaze.text.wording import listed, quoted


class Way(NamedTuple):
    """A way from the start to a node."""

    node: str
    corridors: int = 0
    length: int = 0
    estimate: int = 0  # The grid distance from the node to the goal, which no way can beat.
    parent: str = ""  # The node before, and the corridor from there.
    corridor: Corridor | None = None


# The frontier gives out the way of least rank, and of equals the oldest. So the first is a queue.
# The second is a stack, on which a node that is found again moves to the top, as in the recursion.
RANKS: dict[str, Callable[[Way], int]] = {
    "bfs": lambda way: way.corridors,
    "dfs": lambda way: -way.corridors,
    "dijkstra": lambda way: way.length,
    "astar": lambda way: way.length + way.estimate,
}


class Visit(NamedTuple):
    way: Way
    added: list[Way]  # To the frontier, each in place of any worse way to its node.


def visits(
    corridors: Corridors, spots: Mapping[str, Point], method: str, start: str, goal: str | None
) -> Iterator[Visit]:
    """Up to the goal, or else all that can be reached."""

    def estimate(node: str) -> int:
        if not (spots and goal):
            return 0
        return int(abs(spots[node][0] - spots[goal][0]) + abs(spots[node][1] - spots[goal][1]))

    rank, age, visited = RANKS[method], count(), set[str]()
    best = {start: Way(start, estimate=estimate(start))}
    frontier = [(0, next(age), best[start])]
    while frontier:
        *_, way = heappop(frontier)
        if way.node in visited:
            continue
        visited.add(way.node)
        if way.node == goal:
            yield Visit(way, [])
            return
        added = []
        for corridor in corridors[way.node]:
            end, length = corridor.end, way.length + corridor.length
            onward = Way(end, way.corridors + 1, length, estimate(end), way.node, corridor)
            if end not in visited and (end not in best or rank(onward) < rank(best[end])):
                best[end] = onward
                heappush(frontier, (rank(onward), next(age), onward))
                added.append(onward)
        yield Visit(way, added)


def way_to(found: list[Visit], goal: str | None) -> list[Way]:
    """The ways to each node from the start to the goal, if that was visited."""
    ways = {way.node: way for way, _ in found}
    path = []
    while goal in ways:
        path.append(ways[goal])
        goal = ways[goal].parent
    return path[::-1]


class Search(NamedTuple):
    visits: list[str]
    path: list[str]


def search(maze: Maze, method: str, start: str | None, goal: str | None) -> Search:
    if method not in RANKS:
        raise InputError(f"There is no search {quoted(str(method))}, only {listed([*RANKS])}.")
    if method == "astar" and not maze.grid:
        raise InputError("A* needs the grid distance, and this maze has no cells. Use dijkstra.")
    paths = find_paths(maze, maze.grid) if maze.grid else None
    corridors, (own_start, own_goal) = corridors_of(maze, paths), end_nodes(maze)
    for role, name in ("start", start), ("goal", goal):
        if name is not None and not (isinstance(name, str) and name in corridors):
            raise InputError(f"The {role} {quoted(str(name))} is not the name of a node.")
    spots, goal = paths.spots if paths else {}, goal or own_goal
    found = list(visits(corridors, spots, method, start or own_start, goal))
    return Search([way.node for way, _ in found], [way.node for way in way_to(found, goal)])
