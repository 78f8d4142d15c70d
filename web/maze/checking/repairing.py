"""The one small edit that makes a wrong line right, if there is one.

Every such edit is tried. Nearly all fail on the line's format or on a quick signature of its
graph, so few are left for the full check.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice, product, zip_longest
from typing import NamedTuple

from warpmaze.maze.model.line import LETTERS, SPACE, WALL
from warpmaze.maze.model.maze import Maze

EFFORT = 6_000_000  # Positions looked at. That tries every edit of a line of 300.
ROUNDS = 4  # Of the signature. Each looks one edge further.

# With "w" for each warp: walls and spaces on the lattice, and beside a wall any space off it.
_FORMAT = re.compile(r"\|(?:w[| ]|(?<=\|) [| ]| \|)+(?<=\|)")

Change = tuple[int, int, list[str]]  # The positions from and up to, and what replaces them.


class Repair(NamedTuple):
    advice: str
    columns: list[tuple[str, str]]  # The two lines aligned. One that lacks a position has "".

    @property
    def line(self) -> str:
        return "".join(new for _, new in self.columns)

    def positions(self, side: int) -> list[int]:
        """Those that differ, in the given line (side 0) or in the mended one (side 1)."""
        present = [column for column in self.columns if column[side]]
        return [at for at, (old, new) in enumerate(present) if old != new]

    def aligned(self, side: int) -> Iterator[tuple[str, bool]]:
        """Each position as wide as its counterpart, and whether they differ."""
        for column in self.columns:
            yield column[side].ljust(max(map(len, column)), "·"), column[0] != column[1]


def find_repair(maze: Maze, spots: Sequence[str], is_right: Callable[[str], bool]) -> Repair | None:
    # Where a loop is cut is the author's choice, so then only the degrees must be the same.
    rounds = 1 if {"cut", "ring"} & {*maze.kinds.values()} else ROUNDS
    wanted = list(_signature(maze.line.spots, rounds))
    unpaired = [s for s, n in Counter(spots).items() if s[0] in LETTERS and n == 1]
    for changes in islice(_edits(spots, unpaired), EFFORT // (len(spots) + 1)):
        edited = list(spots)
        for start, stop, new in reversed(changes):
            edited[start:stop] = new
        if len(edited) != len(maze.line) or not _is_well_formed(edited):
            continue
        alike = all(a == b for a, b in zip(wanted, _signature(edited, rounds), strict=True))
        if alike and is_right("".join(edited)):
            return Repair(_advice(spots, changes), _columns(spots, changes))
    return None


def _edits(spots: Sequence[str], unpaired: Sequence[str]) -> Iterator[list[Change]]:
    """The smallest first. A warp or a wall may come or go with the space beside it."""
    pieces = [*unpaired[:2], WALL]
    for new in ([piece] for piece in (*pieces, SPACE)):
        yield from ([(at, at + 1, new)] for at, old in enumerate(spots) if [old] != new)
    for size in (1, 2):
        yield from ([(at, at + size, list[str]())] for at in range(len(spots) - size + 1))
    pairs = chain.from_iterable(([piece, SPACE], [SPACE, piece]) for piece in pieces)
    for new in (*([piece] for piece in (*pieces, SPACE)), *pairs):
        yield from ([(at, at, new)] for at in range(len(spots) + 1))
    # Further apart than neighbours, only positions that are both on the lattice or both off it.
    for of_warps, apart in product((True, False), [1, *range(2, len(spots), 2)]):
        for at, (one, other) in enumerate(zip(spots, spots[apart:], strict=False)):
            if one != other and (one[0] in LETTERS and other[0] in LETTERS) == of_warps:
                yield [(at, at + 1, [other]), (at + apart, at + apart + 1, [one])]


def _is_well_formed(spots: Sequence[str]) -> bool:
    shape = "".join(["w" if spot[0] in LETTERS else spot for spot in spots])
    return bool(_FORMAT.fullmatch(shape))


def _signature(spots: Sequence[str], rounds: int) -> Iterator[list[int]]:
    """What lines with the same graph share: a hash of each node's surroundings, ever wider."""
    nodes: list[object] = [at if spot == SPACE else spot for at, spot in enumerate(spots[1::2])]
    edges = [(nodes[n], nodes[n + 1]) for n, spot in enumerate(spots[2:-1:2]) if spot == SPACE]
    colours = dict.fromkeys(nodes, 1)
    for _ in range(rounds):
        seen = dict.fromkeys(nodes, 0)
        for one, other in edges:
            seen[one] += colours[other]
            seen[other] += colours[one]
        colours = {node: hash((total, 1)) for node, total in seen.items()}
        yield sorted(colours.values())


def _advice(spots: Sequence[str], changes: list[Change]) -> str:
    (start, stop, new), *second = changes
    old = f"{_named(spots[start:stop], 'the')} at position {start}"
    if second:
        return f"Swap {old} with {_named(new, 'the')} at position {second[0][0]}."
    if start == stop:
        return f"Add {_named(new, 'a')} at position {start}."
    return f"Change {old} to {_named(new, 'a')}." if new else f"Drop {old}."


def _named(spots: Sequence[str], article: str) -> str:
    words = {WALL: f"{article} wall", SPACE: f"{article} space"}
    if list(spots) == [SPACE, SPACE]:
        return "two spaces"
    return " and ".join(
        words.get(spot) or (f"warp {spot}" if spot[0] in LETTERS else f"“{spot}”") for spot in spots
    )


def _columns(spots: Sequence[str], changes: list[Change]) -> list[tuple[str, str]]:
    columns = [(spot, spot) for spot in spots]
    for start, stop, new in reversed(changes):
        columns[start:stop] = zip_longest(spots[start:stop], new, fillvalue="")
    return columns
