"""What a graph's edges weigh. A search adds that up, in place of the cells that are drawn."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from warpmaze.text.wording import quoted

MAX_WEIGHT = 1e15
ONE_WAY = "Each arrow was taken as a corridor that goes both ways."


class Weights(NamedTuple):
    # Whole corridors by the names of their nodes or, in a graph of cells, steps by their cells.
    edges: list[tuple[str | int, str | int, float]]
    attribute: str = ""  # Such as "weight". Without one, each edge that was given counts as 1.
    fault: str = ""  # Why no search can use them. The maze can still be flattened and walked.

    @property
    def by_cells(self) -> bool:
        return any(isinstance(end, int) for end, _, _ in self.edges[:1])


class GivenWeights(NamedTuple):
    """Those of a graph as it was given: one for each edge, or None where it has none."""

    attribute: str = ""
    values: Sequence[object] = ()

    def notes(self) -> list[str]:
        if not self.attribute:
            return []
        rest = ", or 1 where it has none" * any(value is None for value in self.values)
        return [f"An edge's length is its {quoted(self.attribute)}{rest}."]

    def joined(
        self, edges: Sequence[tuple[Any, Any]], kept: Mapping[Any, str] | Mapping[Any, int]
    ) -> Weights:
        """Between the nodes that are `kept`, by their new names. Edges that are joined add up."""
        values = self.values or [None] * len(edges)
        numbers = [1 if value is None else number(value) for value in values]
        faults = (
            f"The edge from {quoted(str(u))} to {quoted(str(v))} has the {self.attribute}"
            f" {quoted(str(value))}, and a search needs a number from 0 to 10^15."
            for (u, v), value, weight in zip(edges, values, numbers, strict=True)
            if weight is None or weight < 0
        )
        sums = [
            (kept[u], kept[v], total(numbers[edge] or 0 for edge in chain))
            for u, v, chain in _chains(edges, kept)
        ]
        return Weights([*sums], self.attribute, next(faults, ""))


UNWEIGHTED = GivenWeights()


def number(value: Any) -> float | None:
    with suppress(TypeError, ValueError, OverflowError):
        if abs(weight := float(value)) <= MAX_WEIGHT:
            return weight
    return None


def total(lengths: Iterable[float]) -> float:
    """An int if it is whole, and without the noise of binary fractions: 0.1 and 0.2 make 0.3."""
    found = sum(lengths)
    found = float(f"{found:.14g}") if found % 1 else found
    return found if found % 1 else int(found)


def written(length: float) -> str:
    return f"{length:.6g}" if length % 1 else f"{length:.0f}"


def _chains(
    edges: Sequence[tuple[Any, Any]], kept: Mapping[Any, object]
) -> Iterable[tuple[Hashable, Hashable, list[int]]]:
    """The numbers of the edges from each node that is kept to the next. Others have two edges."""
    around, passed = defaultdict(list), set[int]()
    for edge, (u, v) in enumerate(edges):
        around[u].append((edge, v))
        around[v].append((edge, u))
    for first in kept:
        for edge, node in around[first]:
            if edge in passed:
                continue
            chain, last = [edge], node
            while last not in kept:
                onward, last = next(way for way in around[last] if way[0] != chain[-1])
                chain.append(onward)
            passed.update(chain)
            yield first, last, chain
