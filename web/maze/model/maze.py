"""A maze as the rest of the program sees it: a line, and what each of its stops stands for."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal, NamedTuple, Self

from .floor import Floor, PlanFloor
from .grid import Grid
from .line import SPACE, WALL, Line, all_names
from .plan import FloorPlan
from .weights import Weights

NOWHERE = -1  # The cell of a warp that only cuts a corridor in two.
MAX_OWN_NAME = 40  # Characters.
COLOURS = 8  # static/css/views.css defines them, as the classes k0 to k7.

Kind = Literal["sealed cell", "dead end", "two-way node", "junction", "ring", "cut"]


class Figures(NamedTuple):
    dead_ends: int
    junctions: int
    loops: int
    parts: int


@dataclass(frozen=True)
class Maze:
    line: Line
    names: Sequence[str]  # For each stop, the name of its node.
    grid: Grid | None = None
    cells: Sequence[int] = ()  # With a floor: for each stop, the cell of its node.
    weights: Weights | None = None
    own_names: Mapping[str, str] = field(default_factory=dict)  # What a graph called its nodes.
    pins: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # And where it put them.
    plan: FloorPlan | None = None  # In place of a grid.

    @cached_property
    def floor(self) -> Floor | None:
        """That of its 2D maze, if it has one."""
        return PlanFloor(self.plan) if self.plan else self.grid

    @classmethod
    def from_line(cls, line: Line) -> Self:
        """Warps keep their letters, and dead ends get the names that are left."""
        taken = set(line.spots)
        spare = (name for name in all_names() if name not in taken)
        return cls(line, [next(spare) if spot == SPACE else spot for spot in line.spots[1::2]])

    def unpacked(self) -> "Maze":
        """The form that is quickest for work on the whole maze. See packing.py."""
        return self

    def node_at(self, position: int) -> str | None:
        return self.names[position // 2] if position % 2 else None

    def titled(self, name: str) -> str:
        """A node with its own name, if it has one: "B (Kneiphof)"."""
        return f"{name} ({self.own_names[name]})" if name in self.own_names else name

    def ends(self, corridor: int) -> tuple[str, str]:
        """The nodes to the left and right of an open lattice point."""
        return self.names[corridor // 2 - 1], self.names[corridor // 2]

    def edges(self) -> Iterator[tuple[str, str]]:
        return map(self.ends, self.line.corridors)

    @cached_property
    def positions(self) -> Mapping[str, tuple[int, ...]]:
        """Where each node stands in the line: once for every two ways, rounded up."""
        found: dict[str, list[int]] = {}
        for position, name in zip(self.line.stops, self.names, strict=True):
            found.setdefault(name, []).append(position)
        return {name: tuple(places) for name, places in found.items()}

    def ways(self) -> Counter[str]:
        """How many lead out of each node."""
        return Counter(chain.from_iterable(self.edges()))

    @cached_property
    def parts(self) -> dict[str, str]:
        """For each node, one node that stands for its whole sealed part."""
        leader = {name: name for name in self.names}

        def find(name: str) -> str:
            while leader[name] != name:
                leader[name] = leader[leader[name]]
                name = leader[name]
            return name

        for left, right in self.edges():
            leader[find(right)] = find(left)
        return {name: find(name) for name in leader}

    @cached_property
    def kinds(self) -> dict[str, Kind]:
        """What each node is. A warp with two ways is a cut, unless it stands for a bare ring."""
        ways = self.ways()
        by_ways: list[Kind] = ["sealed cell", "dead end", "cut", "junction"]
        kinds = {name: by_ways[min(ways[name], 3)] for name in self.names}
        if "cut" in kinds.values():
            for name, places in Counter(self.names).items():
                if places == 1 and ways[name] == 2:
                    kinds[name] = "two-way node"
            has_node = {self.parts[name] for name, kind in kinds.items() if kind != "cut"}
            cells = self.cells or [0] * len(self.names)
            for name, cell in zip(self.names, cells, strict=True):
                if self.parts[name] not in has_node and cell != NOWHERE:
                    has_node.add(self.parts[name])
                    kinds[name] = "ring"
        return kinds

    @cached_property
    def colours(self) -> list[int]:
        return segment_colours(self.line)

    @cached_property
    def figures(self) -> Figures:
        kinds, parts = Counter(self.kinds.values()), len(set(self.parts.values()))
        loops = len(self.line.corridors) - len(self.kinds) + parts
        return Figures(kinds["dead end"], kinds["junction"], loops, parts)

    def true_edges(self) -> Iterator[tuple[str, str]]:
        """The edges of the maze's graph, in which cuts are no nodes."""
        if "cut" not in self.kinds.values():
            return self.edges()
        return ((self.names[run[0][0] // 2], self.names[run[-1][1] // 2]) for run in self.runs())

    def runs(self) -> Iterator[list[tuple[int, int]]]:
        """Each whole corridor from node to node, as the pieces into which cuts divide it.

        A piece is the stop that it leaves and the stop that it comes to. Most runs have one.
        """
        line, passed = self.line, set[int]()
        for stop in line.stops:
            if self.kinds[self.names[stop // 2]] == "cut":
                continue
            for first in (stop + 1, stop - 1):
                if line.spots[first] == WALL or first in passed:
                    continue
                run, here, corridor = [], stop, first
                while True:
                    passed.add(corridor)
                    run.append((here, there := 2 * corridor - here))
                    if self.kinds[name := self.names[there // 2]] != "cut":
                        break
                    here, corridor = next(
                        (twin, side)
                        for twin in self.positions[name]
                        for side in (twin - 1, twin + 1)
                        if line.spots[side] != WALL and side not in passed
                    )
                yield run


def segment_colours(line: Line) -> list[int]:
    """A colour for each segment of a line, such that segments that meet differ."""
    segment_at = {stop: n for n, segment in enumerate(line.segments) for stop in segment[::2]}
    meets: list[set[int]] = [set() for _ in line.segments]
    for warp, twin in line.twins.items():
        if segment_at[warp] != segment_at[twin]:
            meets[segment_at[warp]].add(segment_at[twin])
            meets[segment_at[twin]].add(segment_at[warp])
    colours: list[int] = []
    for segment, others in enumerate(meets):
        taken = {colours[other] for other in others if other < segment}
        if len(taken) == COLOURS:
            return _fewest_colours(meets)
        # Take turns, which uses the whole palette and sets neighbours in the line apart too.
        first = colours[-1] + 1 if colours else 0
        turns = (colour % COLOURS for colour in range(first, first + COLOURS))
        colours.append(next(colour for colour in turns if colour not in taken))
    return colours


def _fewest_colours(meets: list[set[int]]) -> list[int]:
    """For tangles. Only nine or more segments that each meet eight others can defeat this."""
    import networkx as nx

    colours = nx.greedy_color(nx.from_dict_of_lists(dict(enumerate(meets))), "smallest_last")
    return [colours[segment] % COLOURS for segment in range(len(meets))]
