"""Flatten a maze: cut it into trails that use every corridor once, and lay them in one line.

A trail locks each door behind it. It goes on through a cell that has an odd number of doors left,
and ends in any other. So one trail ends at each node of odd degree, which is what flattening asks
for. The first trail to reach a junction leaves two doors over, and another trail is grown from
there in both directions. Only with loops can that one close on itself. It then becomes a *detour*
of the first, as in Hierholzer's algorithm.

That needs cells of four doors. A graph with a larger node, or with nodes of two ways that are to
stay, is cut by Hierholzer's algorithm in its plain form.
"""

import re
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain, compress, pairwise
from typing import NamedTuple

from .model.floor import Floor, PlanFloor
from .model.grid import OPEN_SIDES, SIDES, Grid
from .model.line import LETTERS, SPACE, WALL, Line, all_names
from .model.maze import NOWHERE, Maze
from .model.network import Network
from .model.plan import FloorPlan

Layout = tuple[Line, list[str], Sequence[int]]  # For each stop, the name and the cell of its node.


def flatten(grid: Grid, kept: Collection[int] = ()) -> Maze:
    """The cells `kept` are nodes even if they have two ways."""
    line, names, cells = lay_out(Network.from_grid(grid))
    if kept:
        line, names, cells = _lay_out_floor(grid, sorted({*kept, *cells} - {NOWHERE}))
    return Maze(line, names, grid, cells)


def flatten_plan(plan: FloorPlan) -> Maze:
    floor = PlanFloor(plan)
    line, names, cells = _lay_out_floor(floor, floor.nodes())
    return Maze(line, names, cells=cells, plan=plan)


def _lay_out_floor(floor: Floor, nodes: Sequence[int]) -> Layout:
    number = {cell: index for index, cell in enumerate(nodes)}
    edges = [(number[way[0]], number[way[-1]]) for way in floor.corridors(number)]
    line, names, stops = lay_out_graph(len(nodes), edges)
    return line, names, [NOWHERE if stop == NOWHERE else nodes[stop] for stop in stops]


def lay_out(network: Network, order: Sequence[int] = ()) -> Layout:
    """An `order` lists the cells of all nodes, to be named from A on."""
    return _written(trails(network), len(network.ways), order)


def lay_out_graph(nodes: int, edges: Sequence[tuple[int, int]]) -> Layout:
    """Any multigraph, whose nodes are numbered from 0. All of them stay."""
    ways, looped = Counter(chain.from_iterable(edges)), {u for u, v in edges if u == v}
    if all(n in (1, 3, 4) or (n == 2 and node in looped) for node, n in ways.items()):
        return lay_out(Network.from_edges(nodes, edges))
    return _written(_graph_trails(nodes, edges), nodes)


def _written(laid: "Trails", size: int, order: Sequence[int] = ()) -> Layout:
    cells, ends, visits = laid
    name_of = [""] * len(visits)
    for cell, name in zip(order or _naming_order(visits), all_names(), strict=False):
        name_of[cell] = name
    names = [name_of[cell] for cell in cells]
    spots = [WALL] + [SPACE] * (2 * len(cells))
    spots[1::2] = [name_of[cell] if visits[cell] == 2 else SPACE for cell in cells]
    for end in ends:
        spots[2 * end] = WALL
    if len(visits) > size:
        cells = [cell if cell < size else NOWHERE for cell in cells]
    return Line(spots), names, array("i", cells)


def _naming_order(visits: bytearray) -> Iterator[int]:
    """Reading order, but with the warps first if there are more nodes than letters."""
    cells = range(len(visits))
    if len(visits) - visits.count(0) <= len(LETTERS):
        return compress(cells, visits)
    warps, others = visits.replace(b"\1", b"\0"), visits.replace(b"\2", b"\0")
    return chain(compress(cells, warps), compress(cells, others))


class Trails(NamedTuple):
    stops: list[int]  # The cell of each node, trail after trail. Cuts come after the true cells.
    ends: list[int]  # For each trail, the number of stops up to its end.
    visits: bytearray  # For each cell: 2 if it is written as a letter, 1 as a space, 0 if no node.


def _cross_cell(ways: int, side: int) -> tuple[int, int]:
    """On coming in by `side`: the ways then left, and what to add to that door to go on, or 0."""
    ways &= ~(1 << side)
    if len(sides := OPEN_SIDES[ways]) % 2 == 0:
        return ways, 0
    onward = side ^ 1 if side ^ 1 in sides else sides[0]  # As in the challenge's own lines.
    return ways & ~(1 << onward), onward - side


_CROSSINGS = [[_cross_cell(ways, side) for side in SIDES] for ways in range(16)]


def trails(network: Network) -> Trails:
    """In linear time, and always in the same order."""
    leaps, period = network.leaps, len(network.leaps)
    left = bytearray(network.ways)
    stops, ends, visits = laid = Trails([], [], network.visits())
    waiting: list[int] = []  # Junctions that one trail has reached.
    detours: dict[int, list[int]] = {}

    def leave(cell: int, trail: list[int]) -> list[int]:
        """Go out by the first door that is left, and add the nodes met until the trail ends."""
        door = 4 * cell + OPEN_SIDES[ways := left[cell]][0]
        left[cell] = ways & ways - 1
        while True:
            door += leaps[door % period]
            cell = door >> 2
            ways, turn = _CROSSINGS[left[cell]][door & 3]
            left[cell] = ways
            if visits[cell]:
                trail.append(cell)
                if ways:
                    waiting.append(cell)
            if not turn:
                return trail
            door += turn

    def lay(trail: list[int]) -> None:
        """Lay it and all that branches from it. Depth first, so that twins lie close together."""
        stops.extend(trail)
        ends.append(len(stops))
        while waiting:
            if left[junction := waiting.pop()]:
                trail = leave(junction, [junction])
                if left[junction]:
                    trail.reverse()
                    stops.extend(leave(junction, trail))
                    ends.append(len(stops))
                else:
                    detours[junction] = trail[1:]

    for start in _cells_with(left, 1, 3):
        waiting.append(start)
        lay(leave(start, [start]))
    for cut, start in enumerate(_cells_with(left, 4), len(left)):  # No trail can end in this part.
        visits.append(2)
        lay([*leave(start, [cut]), cut])
    for start in _cells_with(left, 2):  # The first cell of a bare ring is made a node.
        visits[start] = 2
        lay(leave(start, [start]))
    for sealed in _cells_with(network.ways, 0):
        lay([sealed])
    return _with_detours(laid, detours) if detours else laid


def _cells_with(ways: bytes | bytearray, *doors: int) -> Iterator[int]:
    """The search is lazy, so it passes over the cells whose doors are locked meanwhile."""
    wanted = bytes(each for each in range(16) if each.bit_count() in doors)
    return (found.start() for found in re.finditer(b"[%b]" % re.escape(wanted), ways))


def _with_detours(laid: Trails, detours: dict[int, list[int]]) -> Trails:
    stops, ends, _ = whole = Trails([], [], laid.visits)
    for start, end in pairwise([0, *laid.ends]):
        ahead = laid.stops[start:end][::-1]
        while ahead:
            stops.append(stop := ahead.pop())
            if stop in detours:
                ahead += reversed(detours.pop(stop))
        ends.append(len(stops))
    return whole


def _graph_trails(nodes: int, edges: Sequence[tuple[int, int]]) -> Trails:
    doors: list[dict[int, int]] = [{} for _ in range(nodes)]  # Edge e has doors 2e and 2e + 1.
    for edge, (u, v) in reversed([*enumerate(edges)]):
        doors[u][2 * edge], doors[v][2 * edge + 1] = v, u
    stops, ends, visits = laid = Trails([], [], bytearray(1 + (len(out) > 1) for out in doors))
    sealed = [node for node in range(nodes) if not doors[node]]

    def walk(node: int) -> list[int]:
        """Until no door is left. From a node with an even number, that is back at this node."""
        trail = [node]
        while doors[node]:
            door, node = doors[node].popitem()
            del doors[node][door ^ 1]
            trail.append(node)
        return trail

    def with_detours(trail: list[int]) -> Iterator[int]:
        ahead = trail[::-1]
        while ahead:
            if doors[node := ahead.pop()]:
                ahead += reversed(walk(node))
            else:
                yield node

    def lay(trail: Iterable[int]) -> None:
        stops.extend(trail)
        ends.append(len(stops))

    for trail in [walk(node) for node in range(nodes) if len(doors[node]) % 2]:
        lay(with_detours(trail))
    for node in range(nodes):
        if doors[node]:  # No trail can end in this part, so one corridor is cut.
            closed = [*with_detours([node])]
            if len(closed) > 2:  # The node of a bare ring is its own cut.
                closed = [len(visits), *closed[:-1], len(visits)]
                visits.append(2)
            lay(closed)
    for node in sealed:
        lay([node])
    return laid
