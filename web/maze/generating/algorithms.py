"""Random mazes. Each algorithm yields the passages of a perfect maze, as (cell, side)."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import TypeVar

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import EAST, MAX_SIDE, SOLID, SOUTH, Grid
from warpmaze.maze.model.plan import Cells, FloorPlan
from warpmaze.maze.text_reading.svg_plan import write_svg
from warpmaze.maze.writing import write
from warpmaze.text.wording import count, listed, quoted

from .floor_plans import floor_plan
from .shapes import SHAPES, tiling

T = TypeVar("T")
Passages = Iterator[tuple[int, int]]
Steps = Callable[[int], Sequence[int]]  # What to add to a cell to reach the neighbour on each side.
Pick = Callable[[int], int]  # A random number below this one.


def backtracker(first: int, steps_from: Steps, reached: bytearray, pick: Pick) -> Passages:
    """Wander until stuck, then back up: long, winding corridors."""
    path = [first]
    while path:
        reached[cell := path[-1]] = True
        steps = steps_from(cell)
        if onward := [step for step in steps if not reached[cell + step]]:
            yield cell, steps.index(step := onward[pick(len(onward))])
            path.append(cell + step)
        else:
            path.pop()


def prim(first: int, steps_from: Steps, reached: bytearray, pick: Pick) -> Passages:
    """Grow outward from anywhere on the edge so far: many short dead ends."""
    reached[first] = True
    edge = [(first, step) for step in steps_from(first)]
    while edge:
        cell, step = _drawn(edge, pick)
        if not reached[new := cell + step]:
            reached[new] = True
            yield cell, steps_from(cell).index(step)
            edge += [(new, step) for step in steps_from(new) if not reached[new + step]]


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


FOR_ANY_CELLS = {"backtracker": backtracker, "prim": prim}
ALGORITHMS = (*FOR_ANY_CELLS, "division")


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
    _check(f"{width} × {height}", loops, (width - 1) * (height - 1), algorithm)
    chance, shut = Random(seed), Grid.from_rows([bytes(width)] * height)
    if carve := FOR_ANY_CELLS.get(algorithm):
        first, steps = shut.cell(chance.randrange(height), chance.randrange(width)), shut.steps
        # The solid margin counts as reached.
        grid = shut.opened(carve(first, lambda _: steps, bytearray(shut.ways), chance.randrange))
    else:
        grid = shut.opened(division(shut, chance))
    if not loops:
        return grid
    walls = [
        (cell, side)
        for cell, ways in enumerate(grid.ways)
        for side in (SOUTH, EAST)
        if not ways & (SOLID | 1 << side) and grid.ways[cell + grid.steps[side]] != SOLID
    ]
    return grid.opened(chance.sample(walls, loops))


def generate_plan(
    shape: str, width: int, height: int, seed: int, loops: int = 0, algorithm: str = "backtracker"
) -> FloorPlan:
    """A connected maze of one of the `SHAPES`, with exactly `loops` loops and a way in."""
    tiles, adjective = tiling(shape, width, height), SHAPES[shape].adjective
    size = len(tiles.cells)
    _check(f"{width} × {height} {adjective}", loops, len(tiles.inner) - size + 1, algorithm)
    if not (carve := FOR_ANY_CELLS.get(algorithm)):
        raise InputError(
            f"The algorithm {algorithm} makes only square mazes. "
            f"For a {adjective} one, try {listed([*FOR_ANY_CELLS])}."
        )
    chance = Random(seed)

    def pick(below: int) -> int:
        """Only of `random` does Python promise the same numbers in every version."""
        return int(chance.random() * below)

    steps: list[list[int]] = [[] for _ in range(size)]
    for low, high in tiles.inner:
        steps[low].append(high - low)
        steps[high].append(low - high)
    carved = carve(0, steps.__getitem__, bytearray(size), pick)
    pairs = [(cell, cell + steps[cell][side]) for cell, side in carved]
    opened = {(min(pair), max(pair)) for pair in pairs}
    walls = [pair for pair in tiles.inner if pair not in opened]
    opened |= {_drawn(walls, pick) for _ in range(loops)}
    gaps = [[*tiles.porches][gap] for gap in SHAPES[shape].gaps]
    opened |= {(tiles.porches[porch], porch) for porch in gaps}
    start, goal, *_ = *gaps, 0
    return floor_plan(Cells(shape, width, height, sorted(opened)), start, goal)


def generate_text(
    shape: str, width: int, height: int, seed: int, loops: int, algorithm: str
) -> str:
    """In the challenge's format, or off the square grid as an SVG."""
    if shape == "square":
        return write(generate(width, height, seed, loops, algorithm))
    return write_svg(generate_plan(shape, width, height, seed, loops, algorithm))


def _check(kind: str, loops: int, most_loops: int, algorithm: str) -> None:
    if not 0 <= loops <= most_loops:
        raise InputError(f"A {kind} maze has 0 to {count(most_loops, 'loop')}, not {loops}.")
    if algorithm not in ALGORITHMS:
        raise InputError(f"No algorithm is {quoted(algorithm)}: try {listed([*ALGORITHMS])}.")


def _drawn(bag: list[T], pick: Pick) -> T:
    """Any one, which leaves the bag."""
    index = pick(len(bag))
    bag[index], bag[-1] = bag[-1], bag[index]
    return bag.pop()
