"""Pairs of node numbers: a 2D maze if they count a grid's cells row by row, or else a graph."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from warpmaze.maze.model.grid import Spot
from warpmaze.maze.text_reading.edges import side_between
from warpmaze.maze.text_reading.matrices.wall_bits import best_layout, is_likely
from warpmaze.maze.text_reading.request import ParsedGrid, Request

from .passages import as_grid
from .records import check_records, find_list, noting_ignored, whole

Pair = tuple[int, int]


class ParsedGraph(NamedTuple):
    edges: list[Pair]
    notes: tuple[str, ...]
    doubts: tuple[str, ...]


class Numbering(NamedTuple):
    width: int
    first: int

    def spot(self, node: int) -> Spot:
        return divmod(node - self.first, self.width)

    def strays(self, pairs: Sequence[Pair]) -> list[int]:
        """The places of the pairs that are not neighbours."""
        sides = (side_between(self.spot(u), self.spot(v)) for u, v in pairs)
        return [at for at, side in enumerate(sides) if side is None]


def read(request: Request) -> ParsedGrid | ParsedGraph | None:
    body = find_list(request, 2)
    pairs = [(u, v) for u, v in whole(body, 2)]
    if not pairs or not (request.insist or _is_likely(pairs)):
        return None
    check_records(body, 2)
    notes = []
    if _starts_with_size(pairs):
        notes.append("Took the first pair, {} and {}, as the size.".format(*pairs[0]))
        body, pairs = body[1:], pairs[1:]
    numbering = _numbering(pairs)
    strays = numbering.strays(pairs) if numbering else []
    if numbering and not strays:
        description = "pairs of cells, numbered from {1} in rows of {0}".format(*numbering)
        passages = [(numbering.spot(u), numbering.spot(v)) for u, v in pairs]
        reading = as_grid(request, body[0], passages, description).with_remarks(notes)
        return noting_ignored(request, body[0].located(), body[-1], reading)
    doubts = []
    if numbering and len(pairs) > 10 * len(strays):
        doubts.append(
            f"The pair in line {body[strays[0]].located().line} is no pair of neighbours in rows "
            f"of {numbering.width}, as most are. If this is a 2D maze, mend or remove it."
        )
    return ParsedGraph(_edges(pairs), tuple(notes), tuple(doubts))


def _is_likely(pairs: Sequence[Pair]) -> bool:
    """Whether they are no narrow table of blocks or wall bits, and no route from cell to cell."""
    if all(0 <= node < 16 for node in chain(*pairs)):
        layout = best_layout(cells := list(map(bytes, pairs)))
        if not (layout.clashes or layout.gaps) and is_likely(cells, layout):
            return False
    loops = sum(u == v for u, v in pairs)
    route = loops and all(side_between(*step) is not None for step in pairwise(pairs))
    varied = len(set(chain(*pairs))) > 2 and 2 * len(set(pairs)) > len(pairs)
    return varied and 3 * loops <= len(pairs) and not route


def _starts_with_size(pairs: Sequence[Pair]) -> bool:
    """Whether the first pair counts the nodes and edges, or the rows and columns."""
    (one, other), *rest = pairs
    if len(rest) < 2:
        return False
    nodes = set(chain(*rest))
    if other == len(rest) and max(nodes) <= one and (len(nodes) == one or one not in nodes):
        # The last node of a bare list has such an edge too, but then the count is one short.
        return len(nodes) == one or one > other + 1 or one < other
    numbering = _numbering(rest)
    if not numbering or numbering.width not in (one, other) or numbering.strays(rest):
        return False
    filled = max(nodes) - numbering.first + 1 == one * other
    return filled and (
        len(rest) >= len(nodes) - 1 == one * other - 1 or bool(numbering.strays(pairs))
    )


def _numbering(pairs: Sequence[Pair]) -> Numbering | None:
    """The grid that fits best, if the nodes fill enough of one."""
    nodes = set(chain(*pairs))
    steps = Counter(abs(u - v) for u, v in pairs if abs(u - v) > 1)
    if not steps or min(nodes) < 0:
        return None
    [(width, _)] = steps.most_common(1)
    options = [Numbering(width, first) for first in (1, 0) if first <= min(nodes)]
    best = min(options, key=lambda numbering: len(numbering.strays(pairs)))
    cells = width * (best.spot(max(nodes))[0] + 1)
    return best if len(nodes) == cells or (len(nodes) > 8 and 3 * len(nodes) > cells) else None


def _edges(pairs: Sequence[Pair]) -> list[Pair]:
    """One edge for each pair, or for each two if all are listed in both directions."""
    both_ways = Counter(pairs) == Counter((v, u) for u, v in pairs)
    return [(u, v) for u, v in pairs if u <= v or not both_ways]
