"""Where in a wrong line the slip can be, so that a repair need not be tried everywhere.

A node's *colour* after r rounds is a hash of all that lies within r edges of it. A *witness* is a
node with a colour that no node of the maze has. Any edit that mends the line must change that
colour, and so must touch a node fewer than r edges from the witness.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from operator import or_
from statistics import fmean

from warpmaze.maze.model.line import SPACE, WALL

MAX_WITNESSES = 512  # The earliest tell most.
REACH = 3  # Positions. An edit changes the edges of no node that is further away.

Node = str | int  # A warp's name, or a dead end's position.


class LineGraph:
    """The graph of any line. It is read without counting positions, so a slip stays local."""

    def __init__(self, spots: Sequence[str]) -> None:
        padded = ["", *spots, ""]
        self.nodes: dict[int, Node] = {
            at: at if spot == SPACE else spot
            for at, (left, spot, right) in enumerate(zip(padded, spots, padded[2:], strict=False))
            if spot != WALL and (spot != SPACE or WALL in (left, right))
        }
        self.edges = [
            (node, self.nodes[at + 2])
            for at, node in self.nodes.items()
            if at + 2 in self.nodes and spots[at + 1] == SPACE
        ]

    def colourings(self) -> Iterator[dict[Node, int]]:
        """After each round, without end."""
        colours = dict.fromkeys(self.nodes.values(), 1)
        while True:
            seen = dict.fromkeys(colours, 0)
            for one, other in self.edges:
                seen[one] += colours[other]
                seen[other] += colours[one]
            # The hash of a tuple of numbers is nearly linear, so its sums would often agree.
            colours = {node: hash((total * total, 1)) for node, total in seen.items()}
            yield colours


class Witnesses:
    """A set of witnesses is an int, with a bit for each."""

    def __init__(self, spots: Sequence[str], right: Sequence[str], rounds: int) -> None:
        graph = LineGraph(spots)
        found: dict[Node, int] = {}  # With the round that showed it, from 0.
        both = zip(graph.colourings(), LineGraph(right).colourings(), strict=True)
        for turn, (colours, wanted) in enumerate(islice(both, rounds)):
            known = set(wanted.values())
            found |= {n: turn for n, c in colours.items() if c not in known and n not in found}
        witnesses = list(islice(found.items(), MAX_WITNESSES))
        near = dict.fromkeys(graph.nodes.values(), 0)
        for turn in reversed(range(rounds)):
            before = dict(near)
            for one, other in graph.edges:
                near[one] |= before[other]
                near[other] |= before[one]
            for bit, (node, shown) in enumerate(witnesses):
                near[node] |= (shown == turn) << bit
        at = [near[graph.nodes[n]] if n in graph.nodes else 0 for n in range(len(spots))]
        self._turns = {n: found.get(node, rounds) for n, node in graph.nodes.items()}
        self.all = (1 << len(witnesses)) - 1
        # Those that an edit can answer if it touches a node, or if it is made at a position.
        self.of_node = near
        self.of_position = [
            reduce(or_, at[max(n - REACH, 0) : n + REACH + 1], 0) for n in range(len(spots) + 1)
        ]

    def add(self, positions: range) -> None:
        """One more, which only an edit at these positions can answer."""
        bit = self.all + 1
        self.all |= bit
        for at in positions:
            if 0 <= at < len(self.of_position):
                self.of_position[at] |= bit

    def suspects(self) -> list[int]:
        """Positions of which a swap must have one: those that answer the first witness."""
        return [at for at, near in enumerate(self.of_position) if near & 1 or not self.all]

    def distance(self, position: int) -> float:
        """A guess at how far the slip is: the nodes that it touched are witnesses soonest."""
        turns = [self._turns[n] for n in range(position - 2, position + 3) if n in self._turns]
        return fmean(turns or [0])
