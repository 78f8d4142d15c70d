"""Random mazes. Each algorithm yields the passages of a perfect maze, as (cell, side)."""

from collections.abc import Callable, Iterator
from random import Random

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import EAST, MAX_SIDE, SIDES, SOLID, SOUTH, Grid
from warpmaze.text.wording import count, listed, quoted

Passages = Iterator[tuple[int, int]]


def backtracker(grid: Grid, chance: Random) -> Passages:
    """Wander until stuck, then back up: long, winding corridors."""
    reached, steps = bytearray(grid.ways), grid.steps  # The solid margin counts as reached.
    path = [_any_cell(grid, chance)]
    while path:
        reached[cell := path[-1]] = True
        if sides := [side for side in SIDES if not reached[cell + steps[side]]]:
            yield cell, (side := chance.choice(sides))
            path.append(cell + steps[side])
        else:
            path.pop()


def prim(grid: Grid, chance: Random) -> Passages:
    """Grow outward from anywhere on the edge so far: many short dead ends."""
    reached, steps = bytearray(grid.ways), grid.steps
    reached[first := _any_cell(grid, chance)] = True
    edge = [(first, side) for side in SIDES]
    while edge:
        pick = chance.randrange(len(edge))
        edge[pick], edge[-1] = edge[-1], edge[pick]
        cell, side = edge.pop()
        if not reached[new := cell + steps[side]]:
            reached[new] = True
            yield cell, side
            edge += [(new, side) for side in SIDES if not reached[new + steps[side]]]


def division(grid: Grid, chance: Random) -> Passages:
    """Halve the room with a wall that has one door, and again: long, straight walls."""
    rooms = [(range(grid.height), range(grid.width))]
    while rooms:
        rows, columns = rooms.pop()
        if len(rows) > len(columns):
            cut = chance.randrange(1, len(rows))
            yield grid.cell(rows[cut - 1], chance.choice(columns)), SOUTH
            rooms += [(rows[:cut], columns), (rows[cut:], columns)]
        elif len(columns) > 1:
            cut = chance.randrange(1, len(columns))
            yield grid.cell(chance.choice(rows), columns[cut - 1]), EAST
            rooms += [(rows, columns[:cut]), (rows, columns[cut:])]


ALGORITHMS: dict[str, Callable[[Grid, Random], Passages]] = {
    algorithm.__name__: algorithm for algorithm in (backtracker, prim, division)
}


def generate(
    width: int,
    height: int,
    seed: int,
    loops: int = 0,
    algorithm: str = "backtracker",
    most: int = MAX_SIDE,
) -> Grid:
    """A closed, connected maze with exactly `loops` loops, and at most `most` cells a side."""
    if not (1 <= width <= most and 1 <= height <= most):
        raise InputError(f"Width and height go from 1 to {most:,}, not {width} × {height}.")
    if not 0 <= loops <= (room := (width - 1) * (height - 1)):
        raise InputError(f"A {width} × {height} maze has 0 to {count(room, 'loop')}, not {loops}.")
    if algorithm not in ALGORITHMS:
        raise InputError(f"No algorithm is {quoted(algorithm)}: try {listed([*ALGORITHMS])}.")
    chance, shut = Random(seed), Grid.from_rows([bytes(width)] * height)
    grid = shut.opened(ALGORITHMS[algorithm](shut, chance))
    if not loops:
        return grid
    walls = [
        (cell, side)
        for cell, ways in enumerate(grid.ways)
        for side in (SOUTH, EAST)
        if not ways & (SOLID | 1 << side) and grid.ways[cell + grid.steps[side]] != SOLID
    ]
    return grid.opened(chance.sample(walls, loops))


def _any_cell(grid: Grid, chance: Random) -> int:
    return grid.cell(chance.randrange(grid.height), chance.randrange(grid.width))
