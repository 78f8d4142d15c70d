"""Whether two multigraphs are isomorphic, and if not, where they differ.

Both are taken as one graph: first the *left* one's nodes, then as many for the *right*. Trees are
matched by their shapes, in near-linear time. What remains when all branches are cut off is the
*core*, which is matched by colour refinement with backtracking. The general matcher of networkx
can hang on two trees that differ by one edge.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from .branches import LOOPED, Branches


class Undecided(Exception):
    """The time ran out."""


class Different(Exception):
    """The graphs differ. The surroundings of `nodes`, if any, are more common on their side."""

    def __init__(self, nodes: Iterable[int] = ()) -> None:
        self.nodes = list(nodes)


def match(graph: Branches, seconds: float) -> dict[int, int]:
    """For each left node, its right one. Raises Different or Undecided."""
    half = len(graph.darts) // 2
    around = [graph.around(node) for node in range(2 * half)]
    if Counter(around[:half]) != Counter(around[half:]):
        raise Different
    core, roots = [], defaultdict(list)
    for part in _parts(graph):
        if looped := [node for node in part if around[node].count(LOOPED) > 1]:
            core.append(looped)
        else:
            root = min(part, key=around.__getitem__)
            roots[around[root]].append(root)
    pairs = _Colouring(graph, core, around, time.monotonic() + seconds).search()
    for alike in roots.values():
        pairs.update(zip(alike[: len(alike) // 2], alike[len(alike) // 2 :], strict=True))
    for pair in list(pairs.items()):
        ones, others = (sorted(graph.darts[node], key=graph.shape.__getitem__) for node in pair)
        for one, other in zip(ones, others, strict=True):
            if graph.shape[one] != LOOPED:
                pairs.update(zip(graph.nodes(one), graph.nodes(other), strict=True))
    return pairs


def _parts(graph: Branches) -> Iterator[list[int]]:
    seen = bytearray(len(graph.darts))
    for first in range(len(seen)):
        if not seen[first]:
            seen[first], part = 1, [first]
            for node in part:
                for dart in graph.darts[node]:
                    if not seen[other := graph.head[dart]]:
                        seen[other] = 1
                        part.append(other)
            yield part


class _Colouring:
    """Colours of the core's nodes, such that only nodes of one colour can be paired.

    Each colour has as many left nodes as right ones, or else the graphs differ.
    """

    def __init__(
        self, graph: Branches, core: list[list[int]], around: Sequence[object], deadline: float
    ) -> None:
        self.half, self.deadline = len(graph.darts) // 2, deadline
        self.left_parts = [part for part in core if part[0] < self.half]
        self.neighbours = {
            node: [graph.head[dart] for dart in graph.darts[node] if graph.shape[dart] == LOOPED]
            for part in core
            for node in part
        }
        self.colour = dict.fromkeys(self.neighbours, 0)
        self.rights: dict[int, set[int]] = defaultdict(set)
        self.rights[0] = {node for node in self.colour if node >= self.half}
        self.fresh = count(1)
        self.history: list[tuple[int, int]] = []  # Each change, as a node and its old colour.
        groups = defaultdict(list)
        for node, others in self.neighbours.items():
            groups[around[node], others.count(node)].append(node)
        self.refine(list(groups.values()))

    def search(self) -> dict[int, int]:
        # A part that is wholly paired can stay so, whatever becomes of the others.
        for part in self.left_parts:
            self.pair_part(part)
        return {n: min(self.rights[self.colour[n]]) for part in self.left_parts for n in part}

    def pair_part(self, part: list[int]) -> None:
        """Guess a partner for each node that has a choice; on a contradiction, guess again."""
        guesses: list[tuple[int, int, Iterator[int]]] = []
        at = 0
        while at < len(part):
            if len(self.rights[self.colour[part[at]]]) > 1:
                guesses.append((at, len(self.history), self.partners(part[at])))
                while not self.try_next(part[guesses[-1][0]], *guesses[-1][1:]):
                    guesses.pop()
                    if not guesses:
                        raise Different
                at = guesses[-1][0]
            at += 1

    def partners(self, node: int) -> Iterator[int]:
        """The first guess is nearly always right, so the others are listed only if need be."""
        yield (first := next(iter(self.rights[self.colour[node]])))
        yield from sorted(self.rights[self.colour[node]] - {first})

    def try_next(self, node: int, changes: int, partners: Iterator[int]) -> bool:
        while True:
            while len(self.history) > changes:
                self.paint(*self.history.pop())
            if (partner := next(partners, None)) is None:
                return False
            try:
                self.refine([[node, partner]])
            except Different:
                continue
            return True

    def refine(self, groups: list[list[int]]) -> None:
        """Give each group a new colour, then split colours whose nodes see different ones."""
        while groups:
            if time.monotonic() > self.deadline:
                raise Undecided
            for group in sorted(groups, key=len):
                rights = [node for node in group if node >= self.half]
                if 2 * len(rights) != len(group):
                    raise Different(group)
                colour = next(self.fresh)
                for node in group:
                    self.history.append((node, self.colour[node]))
                    self.paint(node, colour)
            touched = {other for group in groups for n in group for other in self.neighbours[n]}
            groups = list(self.splits(touched))

    def splits(self, touched: set[int]) -> Iterator[list[int]]:
        """The groups that must leave their colour. Untouched nodes keep it, or else the most."""
        found: dict[int, dict[tuple[int, ...], list[int]]] = defaultdict(lambda: defaultdict(list))
        for node in touched:
            seen = tuple(sorted([self.colour[other] for other in self.neighbours[node]]))
            found[self.colour[node]][seen].append(node)
        for colour, by_sight in found.items():
            groups = sorted(by_sight.values(), key=len)
            yield from (
                groups[:-1] if sum(map(len, groups)) == 2 * len(self.rights[colour]) else groups
            )

    def paint(self, node: int, colour: int) -> None:
        if node >= self.half:
            self.rights[self.colour[node]].remove(node)
            self.rights[colour].add(node)
            if not self.rights[self.colour[node]]:
                del self.rights[self.colour[node]]
        self.colour[node] = colour
