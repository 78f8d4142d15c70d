"""The floor plan of a maze made of cells: its walls, and smooth corridors down the middle.

A *door* is the middle of an open side. A corridor crosses each door at a right angle, and curves
from one door to the next.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import cache
from itertools import pairwise
from math import comb, dist
from operator import mul
from typing import TypeVar

from msgspec.structs import replace

from warpmaze.errors import InputError
from warpmaze.maze.model.plan import Cells, FloorPlan, Passage, Point

from .shapes import Pair, Tiling, tiling

T = TypeVar("T")

PORCH = 0.5  # How far outside a gap its dead end lies.
STEPS = 8  # Straight pieces to a curve,
FLAT = 0.006  # but a point that bends it by less than this is left out.


class Layout:
    """Where the parts of a tiling lie in its plan."""

    def __init__(self, shape: str, width: int, height: int) -> None:
        self.tiling: Tiling = tiling(shape, width, height)
        rim = [point for porch in self.tiling.porches.items() for point in self.wall(porch[::-1])]
        xs, ys = [point.real for point in rim], [point.imag for point in rim]
        self.origin = complex(min(xs), min(ys))
        self.size = self.point(complex(max(xs), max(ys)))

    def point(self, place: complex) -> Point:
        """In hundredths. The nudge keeps a half from rounding as a machine's last digit has it."""
        place += (1e-7 + 1e-7j) - self.origin
        return round(place.real, 2) + 0.0, round(place.imag, 2) + 0.0

    def points(self, places: list[complex]) -> list[Point]:
        kept = places[:1]
        for place, after in pairwise(places[1:]):
            chord = after - kept[-1]
            if abs(((place - kept[-1]) * chord.conjugate()).imag) > FLAT * abs(chord):
                kept.append(place)
        return [self.point(place) for place in (*kept, places[-1])]

    def wall(self, pair: Pair) -> list[complex]:
        """As the outer of the two cells bends it."""
        cell = self.tiling.cells[pair[0] if pair[1] in self.tiling.porches else pair[1]]
        ends = [cell.corners[corner] for corner in self.tiling.sides[pair]]
        return [*map(cell.bend, _curve(ends, 1 if cell.bend is complex else STEPS))]

    def hub(self, number: int, ways: Collection[int]) -> complex:
        """Where the ways out of a cell meet, or a porch's dead end."""
        if (inside := self.tiling.porches.get(number)) is None:
            return self.tiling.cells[number].bend(self._unbent_hub(number, ways))
        door, inward = self._door(inside, number)
        return self.tiling.cells[inside].bend(door - PORCH * inward / abs(inward))

    def crossing(
        self, number: int, ways: Collection[int], before: int | None, after: int | None
    ) -> list[complex]:
        """Through a cell, from one neighbour's door to another's. None stands for the hub."""
        if number in self.tiling.porches:
            return [self.hub(number, ways)]
        hub = self._unbent_hub(number, ways)

        def handles(other: int | None) -> list[complex]:
            if other is None:
                return [hub]
            door, inward = self._door(number, other)
            return [door, door + 0.7 * inward]

        controls = [*handles(before), *reversed(handles(after))]
        return [*map(self.tiling.cells[number].bend, _curve(controls, STEPS))]

    def _unbent_hub(self, number: int, ways: Collection[int]) -> complex:
        """The centre, or in a wide cell the place in front of its door."""
        centre = self.tiling.cells[number].centre
        shifts = [sum(self._door(number, other)) - centre for other in ways]
        aside = [shift for shift in shifts if abs(shift) > 1e-6]
        return centre + sum(aside) / max(1, len(aside))

    def _door(self, number: int, other: int) -> tuple[complex, complex]:
        """The door, and the step straight in from it until level with the centre."""
        cell, side = (
            self.tiling.cells[number],
            self.tiling.sides[min(number, other), max(number, other)],
        )
        first, last = cell.corners[side[0]], cell.corners[side[1]]
        door, along = (first + last) / 2, last - first
        return door, ((cell.centre - door) / along).imag * along * 1j


def floor_plan(cells: Cells, start: int | None = None, goal: int | None = None) -> FloorPlan:
    """Its nodes are in reading order. `start` and `goal` are cells or porches."""
    layout = Layout(cells.shape, cells.width, cells.height)
    sides, opened = layout.tiling.sides, set(cells.opened)
    ways = _neighbours(cells.opened, range(len(layout.tiling.cells)))
    runs = [*_runs(ways)]
    stops = {number for number in ways if len(ways[number]) != 2} | {run[0] for run in runs}
    places = {number: layout.point(layout.hub(number, ways[number])) for number in stops}
    order = sorted(stops, key=lambda number: (places[number][::-1], number))
    node = {number: index for index, number in enumerate(order)}

    def passage(run: list[int]) -> Passage:
        points: list[complex] = []
        for before, number, after in zip([None, *run], run, [*run[1:], None], strict=False):
            crossing = layout.crossing(number, ways[number], before, after)
            points += crossing[bool(points) and abs(crossing[0] - points[-1]) < FLAT :]
        return Passage(node[run[0]], node[run[-1]], layout.points(points))

    def end(number: int | None) -> Point | None:
        return None if number is None else layout.point(layout.hub(number, ways[number]))

    pieces = {}
    for pair, (first, last) in sides.items():
        if pair not in opened:
            pieces[first, last] = layout.wall(pair)
    walls = []
    for corners in _runs(_neighbours(pieces)):
        joined = [pieces.get((a, b)) or pieces[b, a][::-1] for a, b in pairwise(corners)]
        walls.append(layout.points([joined[0][0], *(at for piece in joined for at in piece[1:])]))
    return FloorPlan(
        *layout.size,
        nodes=[places[number] for number in order],
        passages=[passage(run) for run in runs],
        walls=walls,
        start=end(start),
        goal=end(goal),
        cells=cells,
    )


def wall_places(shape: str, width: int, height: int) -> list[list[Point]]:
    """Every side of every cell, in the order in which `toggled` counts them."""
    layout = Layout(shape, width, height)
    return [layout.points(layout.wall(pair)) for pair in layout.tiling.sides]


def toggled(plan: FloorPlan, side: int) -> FloorPlan:
    """With a wall built or taken away. An end in a cell beside it stays in that cell."""
    if not (cells := plan.cells):
        raise InputError("This maze is not made of cells, so its walls cannot be edited here.")
    layout, opened = Layout(cells.shape, cells.width, cells.height), {*cells.opened}
    tiles = layout.tiling
    if not opened <= tiles.sides.keys():
        raise InputError("This maze's list of cells does not fit its shape.")
    if not 0 <= side < len(tiles.sides):
        raise InputError("No wall can stand there.")
    pair = [*tiles.sides][side]
    ways = _neighbours(opened, range(len(tiles.cells)))
    hubs = {number: layout.point(layout.hub(number, ways[number])) for number in ways}

    def cell_beside(end: Point | None) -> int | None:
        if not end or (number := min(hubs, key=lambda each: dist(hubs[each], end))) not in pair:
            return None
        return tiles.porches.get(number, number)  # A porch goes with its gap.

    changed = replace(cells, opened=sorted(opened ^ {pair}))
    made = floor_plan(changed, cell_beside(plan.start), cell_beside(plan.goal))
    return replace(made, start=made.start or plan.start, goal=made.goal or plan.goal)


def _neighbours(pairs: Iterable[tuple[T, T]], alone: Iterable[T] = ()) -> dict[T, list[T]]:
    found: dict[T, list[T]] = {each: [] for each in alone}
    for first, last in pairs:
        found.setdefault(first, []).append(last)
        found.setdefault(last, []).append(first)
    return found


def _runs(ways: dict[T, list[T]]) -> Iterator[list[T]]:
    """Each way from one fork or end to the next, and then each bare ring."""
    used = set[tuple[T, T]]()
    for first in sorted(ways, key=lambda each: len(ways[each]) == 2):
        for second in ways[first]:
            if (first, second) in used:
                continue
            run = [first, second]
            while run[-1] != first and len(onward := ways[run[-1]]) == 2:
                run.append(onward[onward[0] == run[-2]])
            used.update(pairwise(run), pairwise(reversed(run)))
            yield run


def _curve(controls: list[complex], steps: int) -> list[complex]:
    """Points along the Bézier curve."""
    return [sum(map(mul, weights, controls)) for weights in _weights(len(controls) - 1, steps)]


@cache
def _weights(degree: int, steps: int) -> list[list[float]]:
    return [
        [
            comb(degree, k) * i**k * (steps - i) ** (degree - k) / steps**degree
            for k in range(degree + 1)
        ]
        for i in range(steps + 1)
    ]
