"""A person's own path: which corridors it takes, where it is broken, and whether it is shortest."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from warpmaze.maze.model.grid import OPEN_SIDES, Grid
from warpmaze.maze.searching.algorithms import Way, visits, way_to
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.walker import Place
from warpmaze.text.wording import count

from .stops import Stop


class Judgement(NamedTuple):
    sentence: str
    corridors: set[int]  # The positions of those that lead from node to node of the path.
    broken: Sequence[Stop] = ()  # The two sides of its first gap.


def judge(game: MazeGame, first: Place, path: Sequence[Stop], squeezed: bool) -> Judgement:
    """A path of nodes goes by whole corridors. One that has other cells goes cell by cell."""
    by_nodes = all(stop.node for stop in path)
    hops = [(one, other) for one, other in pairwise(path) if one.place != other.place]
    corridors, gaps, length = set[int](), [], 0
    for one, other in hops:
        may_skip = by_nodes or one.node == one.label or other.node == other.label
        joining = (
            corridor
            for corridor in game.corridors.get(one.node or "", ())
            if corridor.end == other.node and (may_skip or corridor.length == 1)
        )
        if corridor := next(joining, None):
            corridors.update(corridor.positions)
            length += corridor.length
        elif (grid := game.maze.grid) and other.cell in _neighbours(grid, one.cell or 0):
            length += 1
        else:
            gaps.append((one, other))
    if gaps:
        (one, other), noun = gaps[0], "corridor" if by_nodes else "step"
        more = f" It has {count(len(gaps) - 1, 'more gap')}." * (len(gaps) > 1)
        sentence = f"Your path is broken: no {noun} leads from {one.label} to {other.label}.{more}"
        return Judgement(sentence, corridors, gaps[0])
    sentence = _length(game, path, length, len(hops) if by_nodes else None)
    sentence += " Wide blocks count as one, as they are drawn." * squeezed
    return Judgement(sentence + _missed_ends(game, first, path), corridors)


def judge_none(game: MazeGame, first: Place) -> Judgement:
    sentence = "Your search gave no path"
    if first.goal is not None:
        is_reachable = first.start in game.to_goal(first.goal)
        sentence += ", but a way leads to the goal" if is_reachable else ", and there is none"
    return Judgement(f"{sentence}.", set())


def _length(game: MazeGame, path: Sequence[Stop], length: int, corridors: int | None) -> str:
    start, end, grid = path[0], path[-1], game.maze.grid
    fewest = None if corridors is None else _breadth_first(game, start, end).corridors
    least = _distance(grid, start.cell or 0, end.cell or 0) if grid else fewest or 0
    size = count(length, "step" if grid else "corridor")
    lead = f"Your path from {start.label} to {end.label} takes {size}"
    if length == least:
        return f"{lead}: it is a shortest one."
    also = " It does have the fewest corridors." * (fewest is not None and corridors == fewest)
    return f"{lead}, and is not the shortest: that takes {least:,}.{also}"


def _missed_ends(game: MazeGame, first: Place, path: Sequence[Stop]) -> str:
    """A path may run either way."""
    if first.goal is None:
        return ""
    ends = {"start": first.start, "goal": first.goal}
    missed = [role for role, at in ends.items() if not is_among(game, at, [path[0], path[-1]])]
    return f" Neither of its ends is the {' or the '.join(missed)}." * bool(missed)


def is_among(game: MazeGame, position: int, stops: Sequence[Stop]) -> bool:
    """A dead end outside a gap in the rim is as good as reached from the cell within."""
    end, grid = Stop.at(position, game), game.maze.grid
    within = []
    if grid and end.cell:
        row, column = grid.spot(end.cell)
        if not (0 <= row < grid.height and 0 <= column < grid.width):
            within = _neighbours(grid, end.cell)
    return any(stop.place == end.place or stop.cell in within for stop in stops)


def _breadth_first(game: MazeGame, start: Stop, end: Stop) -> Way:
    return way_to([*visits(game.corridors, {}, "bfs", str(start.node), end.node)], end.node)[-1]


def _neighbours(grid: Grid, cell: int) -> list[int]:
    return [cell + grid.steps[side] for side in OPEN_SIDES[grid.ways[cell]]]


def _distance(grid: Grid, start: int, end: int) -> int:
    far, queue = {start: 0}, [start]
    for cell in queue:
        for neighbour in _neighbours(grid, cell):
            if neighbour not in far:
                far[neighbour] = far[cell] + 1
                queue.append(neighbour)
    return far[end]
