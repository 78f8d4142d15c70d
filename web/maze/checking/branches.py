"""The shapes of a graph's branches.

A *branch* is what lies beyond an edge, seen from one end, if that holds no loop. Its *shape* is a
number that two branches share exactly when they are isomorphic: the number given to the sorted
shapes of the branches that go on from its first node. Edge `e` can be taken in two directions,
the *darts* `2e` and `2e + 1`, and each dart has at most one branch.
"""

from collections.abc import Iterator, Sequence

LOOPED = -1  # The shape of a dart that leads to a loop.


class Branches:
    def __init__(self, nodes: int, edges: Sequence[tuple[int, int]]) -> None:
        self.head = [end for u, v in edges for end in (v, u)]
        self.darts: list[list[int]] = [[] for _ in range(nodes)]  # Those that leave each node.
        for dart, node in enumerate(self.head):
            self.darts[node].append(dart ^ 1)
        self.shape = [LOOPED] * len(self.head)
        self.sizes: list[int] = []  # The number of nodes in each shape.
        self._numbers: dict[tuple[int, ...], int] = {}
        self._find_shapes()

    def around(self, node: int) -> tuple[int, ...]:
        """The shapes seen from a node. In a tree they tell the whole of it."""
        return tuple(sorted([self.shape[dart] for dart in self.darts[node]]))

    def onward(self, dart: int) -> list[int]:
        """The darts that go on from this one, in order of shape."""
        darts = [other for other in self.darts[self.head[dart]] if other != dart ^ 1]
        return sorted(darts, key=self.shape.__getitem__)

    def nodes(self, dart: int) -> Iterator[int]:
        """The nodes of a branch, in an order that depends on its shape alone."""
        darts = [dart]
        for each in darts:
            yield self.head[each]
            darts += self.onward(each)

    def _find_shapes(self) -> None:
        """From the dead ends inward and out again: a dart is ready once all beyond it are."""
        head, darts, shape = self.head, self.darts, self.shape
        unknown = list(map(len, darts))
        ready = [leaving[0] ^ 1 for leaving in darts if len(leaving) == 1]
        known: dict[tuple[int, int], int] = {}  # Darts into a hub from like branches are alike.
        for dart in ready:
            if (key := (head[dart], shape[dart ^ 1])) not in known:
                beyond = tuple(sorted([shape[d] for d in darts[head[dart]] if d != dart ^ 1]))
                known[key] = self._numbers.setdefault(beyond, len(self.sizes))
                if known[key] == len(self.sizes):
                    self.sizes.append(1 + sum(self.sizes[each] for each in beyond))
            shape[dart] = known[key]
            tail = head[dart ^ 1]
            unknown[tail] -= 1
            if unknown[tail] == 1:
                ready += [d ^ 1 for d in darts[tail] if shape[d] == LOOPED]
            elif unknown[tail] == 0:
                ready += [d ^ 1 for d in darts[tail] if d != dart]
