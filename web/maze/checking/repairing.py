"""The one small edit that makes a wrong line right, if there is one.

Only edits at the places that `locating` leaves are tried. Nearly all of those fail on the line's
format or on a quick signature of its graph, so few are left for the full check.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import chain, islice, product, zip_longest
from typing import NamedTuple

from warpmaze.maze.model.line import LETTERS, SPACE, WALL, all_names
from warpmaze.maze.model.maze import Maze

from .locating import LineGraph, Witnesses

MAX_POSITIONS = 20_000  # A longer line is not searched.
EFFORT = 12_000_000  # Positions looked at.
FEW_EDITS, MAX_EDITS = 100, 100_000
ROUNDS = 12  # Of colouring. Each looks one edge further.

# With "w" for each warp: walls and spaces on the lattice, and beside a wall any space off it.
_FORMAT = re.compile(r"\|(?:w[| ]|(?<=\|) [| ]| \|)+(?<=\|)")
_GOOD_START = re.compile(r"(?:\|(?:w[| ]|(?<=\|) [| ]| \|)*)?")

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
    growth = len(maze.line) - len(spots)
    if abs(growth) > 2 or len(spots) > MAX_POSITIONS:
        return None
    # Where a loop is cut is the author's choice, so then only the degrees must be the same.
    rounds = 1 if {"cut", "ring"} & {*maze.kinds.values()} else ROUNDS
    wanted = list(_signature(maze.line.spots, rounds))
    witnesses, shape = Witnesses(spots, maze.line.spots, rounds), _shape(spots)
    if not _FORMAT.fullmatch(shape) and (good := _GOOD_START.match(shape)):
        witnesses.add(range(good.end() - 6, good.end() + 3))
    plain = all(n == 2 for spot, n in Counter(maze.line.spots).items() if spot[0] in LETTERS)
    edits = chain(
        _changes(spots, growth, witnesses, plain), () if growth else _swaps(spots, witnesses)
    )
    for changes in islice(_likeliest_first(edits, witnesses), EFFORT // (len(spots) + 1)):
        edited, new_shape = list(spots), shape
        for start, stop, new in reversed(changes):
            edited[start:stop] = new
            new_shape = new_shape[:start] + _shape(new) + new_shape[stop:]
        if not _FORMAT.fullmatch(new_shape):
            continue
        alike = all(a == b for a, b in zip(wanted, _signature(edited, rounds), strict=True))
        if alike and is_right("".join(edited)):
            return Repair(_advice(spots, changes), _columns(spots, changes))
    return None


def _changes(
    spots: Sequence[str], growth: int, witnesses: Witnesses, plain: bool
) -> Iterator[list[Change]]:
    """At one place. A warp or a wall may come or go with the space beside it.

    In a `plain` line each letter stands twice, so only one without a twin can be missing.
    """
    letters = Counter(spot for spot in spots if spot[0] in LETTERS)
    unpaired = [letter for letter, times in letters.items() if times == 1]
    unused = next(name for name in all_names() if name not in letters)
    pieces = [*(unpaired[:2] if plain else [*letters, unused][-len(LETTERS) :]), WALL]
    singles = [[piece] for piece in (*pieces, SPACE)]
    pairs = [pair for piece in pieces for pair in ([piece, SPACE], [SPACE, piece])]
    near = witnesses.of_position
    for new in {0: singles, 1: singles, 2: pairs}.get(growth, [[]]):
        size, by_name = len(new) - growth, sum(witnesses.of_node.get(spot, 0) for spot in new)
        for at in range(len(spots) - size + 1):
            answered = by_name | near[at] | near[at + max(size - 1, 0)]
            if answered == witnesses.all and list(spots[at : at + size]) != new:
                yield [(at, at + size, new)]


def _swaps(spots: Sequence[str], witnesses: Witnesses) -> Iterator[list[Change]]:
    """Those of two warps first, and the nearest first."""
    near, kinds = witnesses.of_position, set(witnesses.of_position)
    starts = [
        at for at in witnesses.suspects() if any(near[at] | kind == witnesses.all for kind in kinds)
    ]
    # Further apart than neighbours, only positions that are both on the lattice or both off it.
    for of_warps, apart in product((True, False), [1, *range(2, len(spots), 2)]):
        for at in sorted({*starts, *(start - apart for start in starts)}):
            if 0 <= at < len(spots) - apart and near[at] | near[at + apart] == witnesses.all:
                one, other = spots[at], spots[at + apart]
                if one != other and (one[0] in LETTERS and other[0] in LETTERS) == of_warps:
                    yield [(at, at + 1, [other]), (at + apart, at + apart + 1, [one])]


def _likeliest_first(edits: Iterator[list[Change]], witnesses: Witnesses) -> Iterator[list[Change]]:
    """After the first few, which keep their order since the smallest edit is the best advice."""
    yield from islice(edits, FEW_EDITS)
    distance = cache(witnesses.distance)
    yield from sorted(islice(edits, MAX_EDITS), key=lambda edit: sum(distance(c[0]) for c in edit))


def _shape(spots: Sequence[str]) -> str:
    return "".join(["w" if spot[0] in LETTERS else spot for spot in spots])


def _signature(spots: Sequence[str], rounds: int) -> Iterator[list[int]]:
    """What lines with the same graph share: their colours after each round."""
    return (sorted(colours.values()) for colours in islice(LineGraph(spots).colourings(), rounds))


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
