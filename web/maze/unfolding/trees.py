"""From a tree back to a 2D maze: a perfect, closed rectangle with every cell used.

Each branch of the tree gets a *room*: a rectangle that is entered at a corner. A dead end fills
its room with a snake. A junction stands near the entrance, and its branches' rooms hang side by
side from corridors along the top:

    three-way, J at the entrance      four-way, reached by a zigzag (z)
      J - - a a a                       z z z + - - a a
      b b b a a a                       z z z J b b a a
      b b b a a a                       c c c c b b a a

Room b hangs one row lower than a, and c two. A room can be turned or mirrored, and a larger one
does as well as a smaller. So first find the smallest rooms of each branch, from the dead ends
inward, and then hand out space from the middle outward.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, permutations
from typing import NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import SOUTH, Grid
from warpmaze.maze.model.maze import Maze

Sizes = tuple[tuple[int, int], ...]  # The smallest rooms as (height, width), lowest first.

MAX_SIZES = 12  # Of those no higher than wide. Keeping more gains little, and takes longer.
TOO_WIDE = 10**9


class Room(NamedTuple):
    node: str
    corner: int  # The cell by which it is entered.
    across: int  # What to add to a cell to go along its width,
    down: int  # and along its height.
    width: int
    height: int

    def cell(self, x: int, y: int) -> int:
        return self.corner + x * self.across + y * self.down

    def turned(self) -> "Room":
        return Room(self.node, self.corner, self.down, self.across, self.height, self.width)

    def snake(self) -> list[int]:
        """Every cell: down the first column, up the second, and so on."""
        rows = range(self.height)
        return [self.cell(x, y) for x in range(self.width) for y in rows[:: -1 if x % 2 else 1]]


def unfold_tree(maze: Maze, most: int) -> tuple[Grid, dict[str, int]]:
    """The maze, and the cell of each node. Raises InputError if a side would pass `most`."""
    branches, middle = _branches(maze)
    combine = cache(_smallest_rooms)  # Small branches have the same few shapes.
    sizes: dict[str, Sizes] = {}
    for node, children in branches.items():
        sizes[node] = combine(tuple(sorted(sizes[child] for child in children)))
    height, widths = _choose_rectangle([sizes[node] for node in middle], most)
    return _carve(branches, sizes, middle, height, widths)


def _branches(maze: Maze) -> tuple[dict[str, list[str]], list[str]]:
    """Each node's children, from the dead ends inward, and the two nodes that are left last."""
    around: dict[str, list[str]] = {n: [] for n, kind in maze.kinds.items() if kind != "cut"}
    for left, right in maze.true_edges():
        around[left].append(right)
        around[right].append(left)
    branches: dict[str, list[str]] = {}
    left_over = {node: len(others) for node, others in around.items()}
    order = [node for node, edges in left_over.items() if edges <= 1]
    for index, node in enumerate(order):
        done = order[-2:] if index >= len(around) - 2 else []
        branches[node] = [
            other for other in around[node] if other in branches and other not in done
        ]
        for other in around[node]:
            left_over[other] -= 1
            if left_over[other] == 1:
                order.append(other)
    return branches, order[-2:]


def _width(sizes: Sizes, height: int) -> int:
    """How wide a room of this height must be."""
    index = bisect_right(sizes, (height, TOO_WIDE))
    return sizes[index - 1][1] if index else TOO_WIDE


def _widths(rooms: Sequence[Sizes], height: int) -> list[int]:
    """The widths of rooms a, b and c. The zigzag ends beside J only if that of c is even."""
    widths = [_width(sizes, height - drop) for drop, sizes in enumerate(rooms)]
    return [width + width % 2 if drop == 2 else width for drop, width in enumerate(widths)]


def _smallest_rooms(children: tuple[Sizes, ...]) -> Sizes:
    if not children:
        return ((1, 1),)
    orders = set(permutations(children))
    heights = {h + drop for sizes in children for h, _ in sizes for drop in range(len(children))}
    found = ((h, min(sum(_widths(order, h)) for order in orders)) for h in heights)
    low: list[tuple[int, int]] = []
    for height, width in sorted((min(size), max(size)) for size in found):
        if width < (low[-1][1] if low else TOO_WIDE):
            low.append((height, width))
    while len(low) > MAX_SIZES:  # Drop the one that is most like its neighbours.
        del low[min(range(1, len(low) - 1), key=lambda i: low[i + 1][0] / low[i - 1][0])]
    return tuple(sorted({*low, *((width, height) for height, width in low)}))


def _choose_rectangle(halves: list[Sizes], most: int) -> tuple[int, list[int]]:
    """The height, and the widths of the rooms that stand back to back: small, and squarish."""

    def cost(height: int) -> tuple[bool, float]:
        short, long = sorted([height, sum(_width(sizes, height) for sizes in halves)])
        return long > most, long * max(short, long / 1.5)

    height = min(sorted({height for sizes in halves for height, _ in sizes}), key=cost)
    if cost(height)[0]:
        raise InputError(f"Unfolded, this would pass the limit of {most:,} × {most:,} cells.", 1, 1)
    return height, [_width(sizes, height) for sizes in halves]


def _carve(
    branches: dict[str, list[str]],
    sizes: dict[str, Sizes],
    middle: list[str],
    height: int,
    widths: list[int],
) -> tuple[Grid, dict[str, int]]:
    shut = Grid.from_rows([bytes(sum(widths))] * height)
    side_of = {step: side for side, step in enumerate(shut.steps)}
    cell_of = {}

    def corridors() -> Iterator[list[int]]:
        rooms = [
            Room(
                node,
                shut.cell(0, widths[0] - 1 + half),
                2 * half - 1,
                shut.steps[SOUTH],
                width,
                height,
            )
            for half, (node, width) in enumerate(zip(middle, widths, strict=True))
        ]
        yield [room.corner for room in rooms]
        while rooms:
            room = rooms.pop()
            way_in, onward = _furnish(room, branches[room.node], sizes)
            cell_of[room.node] = way_in[-1]
            yield way_in
            for corridor, child in onward:
                yield [way_in[-1], *corridor, child.corner]
                rooms.append(child)

    grid = shut.opened((a, side_of[b - a]) for cells in corridors() for a, b in pairwise(cells))
    return grid, cell_of


def _furnish(
    room: Room, children: list[str], sizes: dict[str, Sizes]
) -> tuple[list[int], list[tuple[list[int], Room]]]:
    """The way from the entrance to the room's node, and the way on to each child's room."""
    if not children:
        return room.snake(), []
    room, order, widths = next(_arrangements(room, children, sizes))
    edge = room.width - widths[0]  # Where room a begins.
    c = widths[2] if len(order) == 3 else 0

    def child(drop: int, x: int, across: int) -> Room:
        corner = room.cell(x, drop)
        return Room(order[drop], corner, across, room.down, widths[drop], room.height - drop)

    top = [room.cell(x, 0) for x in range(c - 1 if c else 1, edge)]
    onward = [(top, child(0, edge, room.across)), ([], child(1, c, room.across))]
    if not c:
        return [room.corner], onward
    zigzag = room._replace(width=c - 1, height=2).snake()
    return [*zigzag, room.cell(c - 1, 1)], [*onward, ([], child(2, c - 1, -room.across))]


def _arrangements(
    room: Room, children: list[str], sizes: dict[str, Sizes]
) -> Iterator[tuple[Room, Sequence[str], list[int]]]:
    """The ways in which the children fit. Room a gets the width that is left over."""
    for turned in (room, room.turned()):
        for order in permutations(children):
            first, *rest = _widths([sizes[child] for child in order], turned.height)
            if first + sum(rest) <= turned.width:
                yield turned, order, [turned.width - sum(rest), *rest]
