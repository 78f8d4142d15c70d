"""A maze's graph, in flat arrays so that millions of nodes fit.

Node `n` has four *doors*, numbered `4n` to `4n + 3`. In a maze they are its four sides. Each open
door leads along a corridor to another door, which may belong to the same node.
"""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Self

from .grid import ONWARD, OPEN_SIDES, SOLID, Grid

SHUT = -1

_IS_NODE = bytes(ways != SOLID and len(sides) != 2 for ways, sides in enumerate(OPEN_SIDES))
_IS_CORRIDOR = bytes(len(sides) == 2 for sides in OPEN_SIDES)


@dataclass(frozen=True)
class Network:
    ways: bytes  # For each node, one bit for each open door.
    across: Sequence[int]  # For each door, the door at its corridor's other end, or SHUT.

    @classmethod
    def from_edges(cls, nodes: int, edges: Iterable[tuple[int, int]]) -> Self:
        """The network of a multigraph in which no node has more than four edges."""
        used = bytearray(nodes)
        across = array("i", [SHUT]) * (4 * nodes)

        def open_door(node: int) -> int:
            used[node] += 1
            return 4 * node + used[node] - 1

        for u, v in edges:
            one, other = open_door(u), open_door(v)
            across[one], across[other] = other, one
        return cls(bytes((1 << doors) - 1 for doors in used), across)

    def __len__(self) -> int:
        return len(self.ways)

    def edges(self) -> Iterator[tuple[int, int]]:
        return ((door >> 2, far >> 2) for door, far in enumerate(self.across) if door < far)


def count_nodes(grid: Grid) -> int:
    """Without those of bare rings."""
    return grid.ways.translate(_IS_NODE.ljust(256)).count(1)


def survey(grid: Grid) -> tuple[Network, Sequence[int]]:
    """The grid's network, and the cell of each node in reading order.

    A bare ring has neither dead end nor junction, so its first cell is made a node.
    """
    is_node = bytearray(grid.ways.translate(_IS_NODE.ljust(256)))
    network, cells, unseen = _follow_corridors(grid, is_node)
    first = unseen.find(1)
    if first < 0:
        return network, cells
    while first >= 0:
        is_node[first] = 1
        for cell in grid.corridor(first, OPEN_SIDES[grid.ways[first]][0]):
            unseen[cell] = 0
        first = unseen.find(1, first)
    return _follow_corridors(grid, is_node)[:2]


def _follow_corridors(grid: Grid, is_node: bytearray) -> tuple[Network, Sequence[int], bytearray]:
    """Walk each corridor once. Also gives the corridor cells that no walk came to."""
    ways, steps = grid.ways, grid.steps
    unseen = bytearray(ways.translate(_IS_CORRIDOR.ljust(256)))
    cells = array("i", compress(range(len(ways)), is_node))
    first_door = array("i", [SHUT]) * len(ways)
    for node, cell in enumerate(cells):
        first_door[cell] = 4 * node
    across = array("i", [SHUT]) * (4 * len(cells))
    for home in cells:
        doors = first_door[home]
        for side in OPEN_SIDES[ways[home]]:
            door = doors + side
            if across[door] != SHUT:
                continue
            cell = home + steps[side]
            while not is_node[cell]:  # Grid.corridor, written out: this is the hottest loop.
                unseen[cell] = 0
                side = ONWARD[ways[cell]][side]
                cell += steps[side]
            across[door] = far = first_door[cell] + 3 - side
            across[far] = door
    return Network(bytes(compress(ways, is_node)), across), cells, unseen
