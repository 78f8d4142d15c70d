"""Turn a drawing into a maze, by winding its corridors through the cells that it leaves empty.

An empty cell is a *hole*. In a maze of thin walls it would be a sealed cell, and so a node. Two
kinds of move take up holes, shift them or give them back, and neither changes the graph:

    a corridor goes round the other side of a square      a node steps along a corridor
      a-b      a b      a-b      a .                        -J-k-      -j-K-
               | |        |      |                           |            |
      . .      d-c      . c      d-c                         s .        s-d
                                                             |          |

Moves are tried at random beside the holes, from a fixed seed, until none is left.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from random import Random

from warpmaze.maze.model.grid import SOLID, Grid

from .compaction import Drawing

CELLS_A_NODE = 25  # A maze is not made larger than this for the sake of its holes.
SIZES = 6  # How many are tried.
PATIENCE = 12_000  # So many moves may pass with no new low in the number of holes.
GIVING_BACK = 0.3  # The chance that a move is made if it leaves more holes.


def fill(drawing: Drawing, nodes: int) -> tuple[Grid, list[int]]:
    """The maze, and the cells of the drawing's first points, which are its nodes.

    If holes stay at every size, it is a maze of blocks, where they can be wall.
    """
    chance = Random(0)
    for height, width in _sizes(*drawing.size, nodes):
        floor = Floor(drawing.stretched(height, width), height, width, nodes)
        if floor.wind(chance):
            return floor.grid(), floor.cells()
    height, width = (2 * side + 1 for side in drawing.size)
    spots = {point: (2 * y + 1, 2 * x + 1) for point, (y, x) in drawing.spots.items()}
    floor = Floor(Drawing(spots, drawing.lines), height, width, nodes)
    return floor.grid(), floor.cells()


def _sizes(height: int, width: int, nodes: int) -> Iterator[tuple[int, int]]:
    """Growing sizes, since a tight drawing leaves its corridors no room to move."""
    yield height, width
    height = max(height, width // 2)
    for attempt in range(1, SIZES):
        if height < width and attempt % 2:
            height = ceil(height * 1.2)
        else:
            height, width = ceil(height * 1.1), ceil(width * 1.1)
        if height * width <= CELLS_A_NODE * nodes:
            yield height, width


class Floor:
    def __init__(self, drawing: Drawing, height: int, width: int, nodes: int) -> None:
        self.shut = shut = Grid.from_rows([bytes(width)] * height)
        cell_of = {point: shut.cell(*spot) for point, spot in drawing.spots.items()}
        self.nodes = {cell_of[node]: node for node in range(nodes)}
        self.joined: dict[int, set[int]] = {cell: set() for cell in self.nodes}
        self.holes = {cell for cell, ways in enumerate(shut.ways) if ways != SOLID} - {*self.nodes}
        for a, b in drawing.lines:
            first, last = sorted([cell_of[a], cell_of[b]])
            self.lay(range(first, last + 1, 1 if last - first < width else width + 2))

    def cells(self) -> list[int]:
        return sorted(self.nodes, key=self.nodes.__getitem__)

    def grid(self) -> Grid:
        ways, steps = bytearray([SOLID] * len(self.shut.ways)), self.shut.steps
        for cell, others in self.joined.items():
            ways[cell] = sum(1 << steps.index(other - cell) for other in others)
        return Grid(self.shut.width, self.shut.height, bytes(ways), blocks=bool(self.holes))

    def wind(self, chance: Random) -> bool:
        """Whether every hole could be taken up."""
        row = self.shut.width + 2
        near = [y * row + x for y in range(-2, 3) for x in range(-2, 3) if 0 < abs(y) + abs(x) < 4]
        turns = [(a, b) for a in self.shut.steps for b in self.shut.steps if abs(a) != abs(b)]
        fewest, patience = len(self.holes), PATIENCE
        while self.holes and patience > 0:
            for hole in sorted(self.holes):
                cell = hole + near[int(chance.random() * len(near))]
                if cell in self.joined:
                    ahead, aside = turns[int(chance.random() * len(turns))]
                    give_back = chance.random() < GIVING_BACK
                    if not (cell in self.nodes and self.step(cell, ahead, aside, give_back)):
                        self.go_round(cell, ahead, aside, give_back)
                patience -= 1
            if len(self.holes) < fewest:
                fewest, patience = len(self.holes), PATIENCE + 50 * len(self.holes)
        return not self.holes

    def go_round(self, cell: int, ahead: int, aside: int, give_back: bool) -> None:
        """The corridor that leaves this cell takes the other way round a square, if it can."""
        if cell + ahead not in self.joined[cell]:
            return
        square = [cell, cell + ahead, cell + ahead + aside, cell + aside, cell]
        for sides in (1, 2, 3) if give_back else (1, 2):
            if self.can_swap(old := square[: sides + 1], new := square[sides:]):
                self.swap(old, new)
                return

    def step(self, cell: int, ahead: int, aside: int, give_back: bool) -> bool:
        """The node moves one cell ahead, if it can. A junction takes its side ways along."""
        target, ways = cell + ahead, self.joined[cell]
        if len(ways) < 2 and target in self.holes:
            self.lay([cell, target])
        elif target in ways and target not in self.nodes and (give_back or len(ways) > 1):
            swaps = []
            for side in [s for s in (aside, -aside) if cell + s in ways][: max(len(ways) - 2, 0)]:
                arc = [cell, cell + side, target + side, target]
                sides = 1 if target + side in self.holes else 2
                if not (self.can_swap(arc[: sides + 1], arc[sides:]) and (give_back or sides == 1)):
                    return False
                swaps.append((arc[: sides + 1], arc[sides:]))
            for old, new in swaps:
                self.swap(old, new)
        else:
            return False
        self.nodes[target] = self.nodes.pop(cell)
        if len(ways) == 1:  # A dead end has drawn back, or a sealed cell has moved.
            self.lift([cell, target])
        return True

    def can_swap(self, old: Sequence[int], new: Sequence[int]) -> bool:
        """Whether the old way is a plain piece of corridor, and the new one is free."""
        return (
            self.holes.issuperset(new[1:-1])
            and all(b in self.joined[a] for a, b in pairwise(old))
            and self.nodes.keys().isdisjoint(old[1:-1])
            and new[1] not in self.joined[new[0]]
        )

    def swap(self, old: Sequence[int], new: Sequence[int]) -> None:
        self.lay(new)
        self.lift(old)

    def lay(self, cells: Sequence[int]) -> None:
        self.holes.difference_update(cells)
        for a, b in pairwise(cells):
            self.joined.setdefault(a, set()).add(b)
            self.joined.setdefault(b, set()).add(a)

    def lift(self, cells: Sequence[int]) -> None:
        for a, b in pairwise(cells):
            self.joined[a].remove(b)
            self.joined[b].remove(a)
        for cell in cells:
            if not self.joined[cell] and cell not in self.nodes:
                del self.joined[cell]
                self.holes.add(cell)
