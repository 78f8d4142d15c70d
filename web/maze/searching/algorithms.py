"""Breadth-first, depth-first, Dijkstra and A*: one loop, with four ways to order its frontier.

The *frontier* holds the nodes that have been found and wait for their visit, each with the best
way to it so far. A node is *visited* when it is taken from there.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from warpmaze.maze.model.corridors import Corridor, SearchGraph
from warpmaze.maze.model.weights import total

START, GOAL = "Start", "Goal"  # The names of ends that lie inside a corridor.


class Way(NamedTuple):
    """A way from the start to a node."""

    node: str
    corridors: int = 0
    length: float = 0
    estimate: float = 0  # Of the rest, from the node to the goal.
    parent: str = ""  # The node before, and the corridor from there.
    corridor: Corridor | None = None


# The frontier gives out the way of least rank, and of equals the oldest. So the first is a queue.
# The second is a stack, on which a node that is found again moves to the top, as in the recursion.
RANKS: dict[str, Callable[[Way], float]] = {
    "bfs": lambda way: way.corridors,
    "dfs": lambda way: -way.corridors,
    "dijkstra": lambda way: way.length,
    "astar": lambda way: total([way.length, way.estimate]),
}


class Visit(NamedTuple):
    way: Way
    added: list[Way]  # To the frontier, each in place of any worse way to its node.


def visits(graph: SearchGraph, method: str, start: str, goal: str | None) -> Iterator[Visit]:
    """Up to the goal, or else all that can be reached."""

    def estimate(node: str) -> float:
        return graph.estimate(node, goal) if method == "astar" else 0

    rank, age, visited = RANKS[method], count(), set[str]()
    best = {start: Way(start, estimate=estimate(start))}
    frontier = [(0.0, next(age), best[start])]
    while frontier:
        *_, way = heappop(frontier)
        if way.node in visited:
            continue
        visited.add(way.node)
        if way.node == goal:
            yield Visit(way, [])
            return
        added = []
        for corridor in graph.corridors[way.node]:
            end, length = corridor.end, total([way.length, corridor.length])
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


def best_way(graph: SearchGraph, method: str, start: str, goal: str) -> Way:
    """To a goal that is within reach."""
    *_, last = visits(graph, method, start, goal)
    return last.way


def between(
    graph: SearchGraph, start: str | int, goal: str | int | None
) -> tuple[SearchGraph, str, str | None]:
    """The graph with a node for each end, and their names. An end is a node's name or a cell."""
    ends = (goal, GOAL), (start, START)
    graph = graph.split({end: name for end, name in ends if isinstance(end, int)})
    first = graph.node_on[start] if isinstance(start, int) else start
    return graph, first, graph.node_on[goal] if isinstance(goal, int) else goal
