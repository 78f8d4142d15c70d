"""The 1D maze: a row of positions, each a wall, a space or a warp.

Even positions are lattice points. Odd positions are *stops*: each is a letter or a dead end.
A letter that stands twice or more is a *warp*, and each place leads to the next: its *twin*.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from string import ascii_lowercase, ascii_uppercase

WALL, SPACE = "|", " "
LETTERS = ascii_uppercase + ascii_lowercase
_LAP = " ".join(f"{letter}#" for letter in LETTERS)


def all_names() -> Iterator[str]:
    """A to Z, a to z, A1 to z1, A2 and so on."""
    laps = chain([""], map(str, count(1)))
    return chain.from_iterable(_LAP.replace("#", lap).split() for lap in laps)


def name_order(name: str) -> tuple[int, str, int]:
    """A key that sorts names as they are given out."""
    return len(name), name[1:], LETTERS.find(name[0])


@dataclass(frozen=True)
class Line:
    spots: Sequence[str]

    def __str__(self) -> str:
        return "".join(self.spots)

    def __len__(self) -> int:
        return len(self.spots)

    @property
    def stops(self) -> range:
        return range(1, len(self), 2)

    @cached_property
    def twins(self) -> Mapping[int, int]:
        """For each place of a warp, the next one to the right. The last leads to the first."""
        latest: dict[str, int] = {}
        twins: dict[int, int] = {}
        for position in self.stops:
            if (name := self.spots[position]) != SPACE:
                if before := latest.get(name):
                    twins[position], twins[before] = twins.get(before, before), position
                latest[name] = position
        return twins

    @cached_property
    def entries(self) -> Mapping[int, int]:
        """For each place of a warp, the one that leads to it."""
        return {twin: position for position, twin in self.twins.items()}

    @cached_property
    def corridors(self) -> list[int]:
        """The open lattice points. Each joins the stop before it to the stop after it."""
        return [at for at in range(0, len(self), 2) if self.spots[at] == SPACE]

    @cached_property
    def segments(self) -> list[range]:
        """The positions between each wall and the next."""
        walls = [at for at in range(0, len(self), 2) if self.spots[at] == WALL]
        return list(map(range, (wall + 1 for wall in walls), walls[1:]))

    def is_open(self, position: int) -> bool:
        return 0 <= position < len(self) and self.spots[position] != WALL
