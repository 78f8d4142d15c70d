"""From a list of edges to a maze: a 2D one if they join neighbouring cells, and else a graph."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from warpmaze.errors import InputError
from warpmaze.maze.flattening import lay_out_graph
from warpmaze.maze.model.grid import EAST, NORTH, SOLID, SOUTH, WEST, Grid, Spot
from warpmaze.maze.model.line import LETTERS, Line, all_names
from warpmaze.maze.model.maze import MAX_OWN_NAME, NOWHERE, Maze
from warpmaze.maze.model.weights import UNWEIGHTED, GivenWeights
from warpmaze.text.wording import clipped, count, listed, quoted

N = TypeVar("N", bound=Hashable)

_SIDE_OF = {(0, -1): WEST, (-1, 0): NORTH, (1, 0): SOUTH, (0, 1): EAST}


def side_between(one: Spot, other: Spot) -> int | None:
    """None unless they are neighbours."""
    return _SIDE_OF.get((other[0] - one[0], other[1] - one[1]))


def grid_of(
    cells: Collection[Spot],
    passages: Collection[tuple[Spot, Spot]],
    most: int,
    start: Spot | None = None,
    goal: Spot | None = None,
) -> Grid:
    """The grid whose floor is the set `cells`. Each passage joins two that are neighbours.

    It is made of blocks if only missing cells part its floor. Cells keep their numbers if they
    can, and row and column -1 may hold the dead ends outside the rim's gaps.
    """
    rows, columns = zip(*cells, strict=True)
    top, left, side = min(rows), min(columns), 2 * most + 1
    entrances = [out for out, back in map(sorted, passages) if min(out) < 0 <= min(back)]
    outside = sum(min(cell) < 0 for cell in cells)
    only_entrances = outside == len(entrances) == sum(min(min(pair)) < 0 for pair in passages)
    if only_entrances and max(*rows, *columns) < side:
        top = left = 0
    height, width = max(rows) - top + 1, max(columns) - left + 1
    if max(width, height) > side:
        limit = f"the limit is {side:,} a side"
        raise InputError(f"These cells span {width:,} × {height:,} places, and {limit}.")

    def index(spot: Spot) -> int:
        return int((spot[0] - top + 1) * (width + 2) + spot[1] - left + 1)

    ways = bytearray([SOLID]) * ((width + 2) * (height + 2))
    for cell in cells:
        ways[index(cell)] = 0
    doors = {(index(a), _SIDE_OF[b[0] - a[0], b[1] - a[1]]) for a, b in map(sorted, passages)}
    touching = sum(((r + 1, c) in cells) + ((r, c + 1) in cells) for r, c in cells)
    blocks = len(doors) == touching and len(cells) < width * height and not entrances
    ends = (end and index(end) for end in (start, goal))
    return Grid(width, height, bytes(ways), blocks, *ends).opened(doors)


class GraphMaze(NamedTuple):
    maze: Maze
    notes: list[str]  # On what was changed to make it a maze.
    simplified: bool  # Whether nodes were left out that `exact` would keep.


def maze_of(
    nodes: Sequence[N],
    edges: Sequence[tuple[N, N]],
    weights: GivenWeights = UNWEIGHTED,
    exact: bool = False,
    pins: Mapping[N, tuple[float, float]] = {},
) -> GraphMaze:
    """`pins` say where nodes are drawn. They count only if each node has its own."""
    kept, joined = _without_corridor_nodes(nodes, edges, exact)
    simplified, passed = len(kept) < len(nodes), count(len(nodes) - len(kept), "node")
    notes = [f"{passed} with two edges became part of a corridor."] * simplified
    line, names, stops = lay_out_graph(len(kept), joined)
    labels = [str(node) for node in kept]
    given = {name: labels[node] for name, node in zip(names, stops, strict=True) if node != NOWHERE}
    renamed: dict[str, str] = {}
    if len(set(names)) <= len(LETTERS) and len(set(labels) & set(LETTERS)) == len(labels):
        spare = (name for name in all_names() if name not in labels)
        own = {name: given.get(name) or next(spare) for name in dict.fromkeys(names)}
        spots = [own.get(spot, spot) for spot in line.spots]
        line, names = Line(spots), [own[name] for name in names]
    else:
        renamed = {new: old for new, old in given.items() if old != new}
        pairs = [f"{quoted(old)} is {new}" for new, old in renamed.items()]
        notes += [f"Nodes were renamed: {listed(pairs, 5)}."] * bool(pairs)
    named = {kept[node]: name for name, node in zip(names, stops, strict=True) if node != NOWHERE}
    sums = weights.joined(edges, named) if weights.attribute or simplified else None
    own_names = {name: _legible(old) for name, old in renamed.items()}
    placed = {name: pins[node] for node, name in named.items() if node in pins}
    placed = placed if len({*placed.values()}) == len(named) else {}
    maze = Maze(line, names, weights=sums, own_names=own_names, pins=placed)
    return GraphMaze(maze, notes + weights.notes(), simplified)


def _legible(name: str) -> str:
    return clipped(
        " ".join("".join(c if c.isprintable() else " " for c in name).split()), MAX_OWN_NAME
    )


def _without_corridor_nodes(
    nodes: Sequence[N], edges: Iterable[tuple[N, N]], exact: bool
) -> tuple[list[N], list[tuple[int, int]]]:
    """Unless `exact`, join the edges of each node that has just two. A bare ring keeps one node.

    The edges that are left come as places in the list of the nodes that are left.
    """
    around: dict[N, list[N]] = {node: [] for node in nodes}
    for u, v in edges:
        around[u].append(v)
        around[v].append(u)
    for node in () if exact else reversed(nodes):
        if len(around[node]) == 2 and node not in around[node]:
            a, b = around.pop(node)
            around[a][around[a].index(node)] = b
            around[b][around[b].index(node)] = a
    place = {node: index for index, node in enumerate(around)}
    order = {node: (str(node), index) for node, index in place.items()}
    joined = [(u, v) for u, others in around.items() for v in others if order[u] < order[v]]
    joined += [(u, u) for u, others in around.items() for _ in range(others.count(u) // 2)]
    return list(around), [(place[u], place[v]) for u, v in joined]
