"""What a search has done so far, as the marks of a frame. Each part has one look.

A frame is whole by itself, so that any step can be shown or cut out. As sets of bits, the marks of
the largest drawn maze stay under a story's limit.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from warpmaze.maze.model.corridors import Corridor
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.parts import CELL, CORRIDOR, NUMBERED

MAX_SINGLE = 60  # Visits. A longer search goes in waves, with colours in place of numbers.
WAVES = 10
BANDS = ("band0", "band1", "band2", "band3", "band4", "band5")  # Colours, from near to far.

Marks = dict[str, list[str]]


def band(distance: float, farthest: float) -> str:
    return BANDS[min(int(distance * len(BANDS) / (farthest or 1)), len(BANDS) - 1)]


class Marker:
    def __init__(self, game: MazeGame) -> None:
        self._numbers = {name: number for number, name in enumerate(game.maze.positions)}
        self._shows_cells = game.shows_cells
        self._nodes = (1 << len(self._numbers)) - 1
        self._corridors = sum(1 << at for at in game.line.corridors)

    def marks(
        self,
        nodes: Mapping[str, str],
        corridors: Mapping[int, str],
        cells: Mapping[int, str] = {},
        ways: Iterable[tuple[Corridor, str]] = (),
    ) -> Marks:
        """Given the mark of each that has one. All other nodes and corridors are `unreached`.

        Before the first visit none are, so that a search opens on the maze in its own colours.
        Of `ways`, the later ones win. A corridor of which they have only parts is also `split`, so
        that the 2D maze can show the parts' cells in its place.
        """
        corridors, along, split = {**corridors}, dict[int, str](), 0
        for way, mark in ways:
            corridors |= dict.fromkeys(way.positions, mark)
            if way.is_part and any(map(self._shows_cells, way.positions)):
                along |= dict.fromkeys(way.cells, mark)
                split |= sum(1 << at for at in {*way.positions})
        cells = along | {**cells}
        begun = {*nodes.values(), *corridors.values(), *cells.values()} - {"frontier"}
        numbered = {self._numbers[name]: mark for name, mark in nodes.items()}
        marks: Marks = {"split": CORRIDOR.bitset(split)} if split else {}
        for prefix, marked, every in (
            (NUMBERED, numbered, self._nodes),
            (CORRIDOR, corridors, self._corridors),
            (CELL, cells, 0),
        ):
            sets: dict[str, int] = defaultdict(int)
            for number, mark in marked.items():
                sets[mark] |= 1 << number
            sets["unreached"] = every & ~sum(sets.values()) if begun else 0
            for mark, bits in sets.items():
                marks.setdefault(mark, []).extend(prefix.bitset(bits))
        return marks
