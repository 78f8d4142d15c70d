"""A person's own path: which corridors it takes, where it is broken, and whether it is shortest."""

from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from math import isclose
from typing import NamedTuple

from warpmaze.maze.model.corridors import Corridor, SearchGraph
from warpmaze.maze.model.weights import total, written
from warpmaze.maze.searching.algorithms import best_way, visits
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.text.wording import count

from .stops import Stop

Ends = Mapping[str, Stop]  # By their roles, if the maze has a goal.


class Judgement(NamedTuple):
    sentence: str
    corridors: Sequence[Corridor] = ()  # Or parts of them, from each stop of the path to the next.
    broken: Sequence[Stop] = ()  # The two sides of its first gap.


def judge(game: MazeGame, ends: Ends, path: Sequence[Stop]) -> Judgement:
    """A path of nodes goes by whole corridors. One that has other cells goes cell by cell."""
    if not path:
        return Judgement(f"Your search gave no path{_reach(game, ends)}.")
    whole, by_nodes = game.search_graph, goes_by_nodes(path, ends)
    graph = with_stops(whole, path)
    hops = [(one, other) for one, other in pairwise(path) if one.place != other.place]
    taken, gaps = [], []
    for one, other in hops:
        may_skip = by_nodes or one.is_named or other.is_named
        joining = (
            corridor
            for corridor in chain(graph.corridors[one.place], whole.corridors.get(one.place, ()))
            if corridor.end == other.place and (may_skip or len(corridor.cells) == 2)
        )
        if corridor := next(joining, None):
            taken.append(corridor)
        else:
            gaps.append((one, other))
    if gaps:
        (one, other), noun = gaps[0], "corridor" if by_nodes else "step"
        more = f" It has {count(len(gaps) - 1, 'more gap')}." * (len(gaps) > 1)
        sentence = f"Your path is broken: no {noun} leads from {one.label} to {other.label}.{more}"
        return Judgement(sentence, taken, gaps[0])
    missed = [role for role, end in ends.items() if not is_among(game, end, [path[0], path[-1]])]
    remark = f" Neither of its ends is the {' or the '.join(missed)}." * bool(missed)
    return Judgement(_length(graph, path, taken) + remark, taken)


def goes_by_nodes(stops: Sequence[Stop], ends: Ends) -> bool:
    """The start and the goal count as nodes, wherever they lie."""
    marked = {end.place for end in ends.values()}
    return all(stop.node or stop.place in marked for stop in stops)


def with_stops(graph: SearchGraph, stops: Sequence[Stop]) -> SearchGraph:
    return graph.split({stop.cell: stop.place for stop in stops if stop.cell})


def takes(graph: SearchGraph, length: float) -> str:
    if not graph.unit:
        return f"has length {written(length)}"
    return f"takes {count(int(length), graph.unit.replace('cell', 'step'))}"


def is_among(game: MazeGame, end: Stop, stops: Sequence[Stop]) -> bool:
    """A dead end outside a gap in the rim is as good as reached from the cell within."""
    grid, within = game.maze.grid, []
    if grid and end.cell and end.node:
        row, column = grid.spot(end.cell)
        if not (0 <= row < grid.height and 0 <= column < grid.width):
            within = [corridor.cells[1] for corridor in game.search_graph.corridors[end.node]]
    return any(stop.place == end.place or stop.cell in within for stop in stops)


def _reach(game: MazeGame, ends: Ends) -> str:
    if not ends:
        return ""
    start, goal = ends["start"].place, ends["goal"].place
    *_, last = visits(with_stops(game.search_graph, [*ends.values()]), "bfs", start, goal)
    return ", but a way leads to the goal" if last.way.node == goal else ", and there is none"


def _length(graph: SearchGraph, path: Sequence[Stop], taken: Sequence[Corridor]) -> str:
    start, end = path[0], path[-1]
    length = total(corridor.length for corridor in taken)
    least = best_way(graph, "dijkstra", start.place, end.place).length
    lead = f"Your path from {start.label} to {end.label} {takes(graph, length)}"
    if isclose(length, least, rel_tol=1e-11):
        return f"{lead}: it is a shortest one."
    lead += f", and is not the shortest: that {'takes' if graph.unit else 'has'} {written(least)}."
    if any(stop.is_named for stop in path):
        fewest = best_way(graph, "bfs", start.place, end.place).corridors
        lead += " It does have the fewest corridors." * (len(taken) == fewest)
    return lead
