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

from collections.abc import Sequence
from itertools import cycle, islice, pairwise, product
from math import prod
from random import Random

from warpmaze.maze.model.grid import SOLID, Grid

from .compaction import Drawing

Turn = tuple[int, int]  # What to add to a cell to go ahead, and to go aside.

CELLS_A_NODE = 25  # A maze is not made larger than this for the sake of its holes.
SIZES = 4
TRIES = 6
FEW_CELLS = 30  # A smaller drawing is first tried as it is.
PATIENCE = 2500  # So many holes may be moved with no new low in their number.
LOOSENING = 0.5  # The chance that cells are given back beside a hole, before it is moved.


def fill(drawing: Drawing, nodes: int) -> tuple[Grid, list[int]]:
    """The maze, and the cells of the drawing's first points, which are its nodes.

    If holes stay at every size, it is a maze of blocks, where they can be wall.
    """
    chance, (rows, columns) = Random(0), drawing.size

    def spread_over(height: int, width: int) -> Floor:
        spread = drawing.moved(_spread(rows, height, chance), _spread(columns, width, chance))
        return Floor(spread, height, width, nodes)

    for sizes in islice(cycle(_sizes(rows, columns, nodes)), TRIES):
        floor = min((spread_over(*size) for size in sizes * 2), key=Floor.imbalance)
        if floor.wind(chance):
            return floor.grid(), floor.cells()
    height, width = 2 * rows + 1, 2 * columns + 1
    floor = Floor(drawing.moved(range(1, height, 2), range(1, width, 2)), height, width, nodes)
    return floor.grid(), floor.cells()


def _sizes(height: int, width: int, nodes: int) -> list[list[tuple[int, int]]]:
    """Growing sizes, in sets with odd and even sides.

    The drawing's own size leaves its corridors no room to wind, so it is first only if it is tiny.
    """
    tight, most, roomy = [(height, width)], CELLS_A_NODE * nodes, []
    tiny = height * width < FEW_CELLS
    height = max(height, min(width, most // width) // 2)
    for _ in range(SIZES):
        height, width = height + height // 10, width + width // 10
        around = product((height, height + 1), (width, width + 1))
        if allowed := [size for size in around if prod(size) <= most]:
            roomy.append(allowed)
        height, width = height + 1, width + 1
    return [tight, *roomy] if tiny else [*roomy, tight]


def _spread(used: int, places: int, chance: Random) -> list[int]:
    """Evenly, but a little differently each time."""
    shift = chance.randrange(places)
    return [(index * places + shift) // used for index in range(used)]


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

    def imbalance(self) -> int:
        """How many more holes have one colour of a chessboard. Only a node's step changes that."""
        return abs(sum((-1) ** sum(self.shut.spot(hole)) for hole in self.holes))

    def wind(self, chance: Random) -> bool:
        """Whether every hole could be taken up."""
        steps = self.shut.steps
        turns = [(ahead, aside) for ahead in steps for aside in steps if abs(ahead) != abs(aside)]
        near = [a * far + b * wide for a, b in turns for far in (1, 2) for wide in (0, 1)]
        fewest, left = len(self.holes), PATIENCE
        while self.holes and left > 0:
            left -= len(self.holes)
            for hole in sorted(self.holes):
                if (
                    chance.random() < LOOSENING
                    and (cell := hole + chance.choice(near)) in self.joined
                ):
                    self.loosen(cell, chance.sample(turns, len(turns)))
                if hole in self.holes:
                    first = chance.randrange(len(turns))
                    self.take_up(hole, turns[first:] + turns[:first])
            if len(self.holes) < fewest:
                fewest, left = len(self.holes), PATIENCE
        return not self.holes

    def take_up(self, hole: int, turns: Sequence[Turn]) -> bool:
        """Make the first move that covers the hole, though it may leave another."""
        return any(
            self.step(hole - ahead, ahead, aside)
            or (
                len(self.joined.get(hole - ahead - aside, ())) > 1
                and self.step(hole - ahead - aside, ahead, aside)
            )
            or self.go_round(hole - aside, ahead, aside, sides=1)
            or self.go_round(hole - aside, ahead, aside, sides=2)
            for ahead, aside in turns
        )

    def loosen(self, cell: int, turns: Sequence[Turn]) -> bool:
        """Make the first move that may give cells back, so that a stuck hole can get away."""
        return any(
            self.step(cell, ahead, aside) or self.go_round(cell, ahead, aside, sides=3)
            for ahead, aside in turns
        )

    def go_round(self, cell: int, ahead: int, aside: int, sides: int) -> bool:
        """A corridor along so many sides of a square takes the other sides, if it can."""
        if cell + ahead not in self.joined.get(cell, ()):
            return False
        square = [cell, cell + ahead, cell + ahead + aside, cell + aside, cell]
        if possible := self.can_swap(old := square[: sides + 1], new := square[sides:]):
            self.swap(old, new)
        return possible

    def step(self, cell: int, ahead: int, aside: int) -> bool:
        """The node moves one cell ahead, if it can. A junction takes its side ways along."""
        if cell not in self.nodes:
            return False
        target, ways = cell + ahead, self.joined[cell]
        if len(ways) < 2 and target in self.holes:
            self.lay([cell, target])
        elif target in ways and target not in self.nodes:
            swaps = []
            for side in [s for s in (aside, -aside) if cell + s in ways][: max(len(ways) - 2, 0)]:
                arc = [cell, cell + side, target + side, target]
                sides = 1 if target + side in self.holes else 2
                if not self.can_swap(arc[: sides + 1], arc[sides:]):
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
