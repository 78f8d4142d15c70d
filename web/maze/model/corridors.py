"""The maze as a search sees it: for each node, the whole corridors that lead from it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .line import name_order
from .maze import Maze
from .paths import CorridorPaths


class Corridor(NamedTuple):
    end: str  # The node that it leads to.
    length: int  # The cells that one steps onto. Without cells it is 1.
    pieces: Sequence[tuple[int, int]]  # In the line, as in `Maze.runs`.

    @property
    def positions(self) -> list[int]:
        return [(here + there) // 2 for here, there in self.pieces]


Corridors = Mapping[str, Sequence[Corridor]]


def corridors_of(maze: Maze, paths: CorridorPaths | None) -> Corridors:
    """Each node's corridors are in the order of their ends' names, and then the shortest first."""
    inner = Counter(paths.positions.values() if paths else ())
    found: dict[str, list[Corridor]] = {n: [] for n, kind in maze.kinds.items() if kind != "cut"}
    for run in maze.runs():
        first, last = maze.names[run[0][0] // 2], maze.names[run[-1][1] // 2]
        length = 1 + sum(inner[(here + there) // 2] for here, there in run)
        found[first].append(Corridor(last, length, run))
        found[last].append(Corridor(first, length, [(b, a) for a, b in reversed(run)]))
    for corridors in found.values():
        corridors.sort(key=lambda corridor: (name_order(corridor.end), corridor.length))
    return found
