"""Where each position of the line lies, in a view in which each node stands once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import chain

from ...maze.model import Maze
from ...render.geometry import Point, along

Spots = Mapping[str, Point]  # Of nodes,
Paths = Mapping[int, list[Point]]  # and of corridors.


@dataclass(frozen=True)
class Places(Mapping[str, Point]):
    """Each is worked out when asked for, since a frame needs only a few of many thousands."""

    maze: Maze
    spots: Spots
    paths: Paths

    def __getitem__(self, place: str) -> Point:
        at = int(place) if place.isdecimal() and len(place) < 10 else 0
        if str(at) != place or not self.maze.line.is_open(at):
            raise KeyError(place)
        name = self.maze.node_at(at)
        return self.spots[name] if name else along(self.paths[at], 0.5)

    def __iter__(self) -> Iterator[str]:
        return map(str, chain(self.maze.line.stops, self.paths))

    def __len__(self) -> int:
        return len(self.maze.names) + len(self.paths)
