"""Generated boards. A number's level must stay the same, so no throw here may change."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple
from zlib import crc32

from warpmaze.engine.definition import Level
from warpmaze.lights.board import Board
from warpmaze.lights.solving import analyse
from warpmaze.plumbing.dice import Dice

from .game import LightsSource
from .levels import OUT

TRIES = 16
PILES = 8  # Boards are dealt into piles, and each lap draws from the next. So none comes back soon.


class Boards(NamedTuple):
    title: str
    side: int
    most_presses: int
    image: Callable[[int, int, int], tuple[int, int]]  # Of a row and a column, given the last one.
    clue: str = ""

    def level(self, lap: int, dice: Dice) -> Level:
        """At first a few presses can be read off the board. Later ones hide each other."""
        grown = max(5, self.side) + lap // 2
        presses = min(grown, self.most_presses) + (lap + self.side) % 2  # Up and down by turns.

        def dullness(found: tuple[Board, int]) -> tuple[int, int]:
            board, fewest = found
            return abs(fewest - presses), abs(_whole_crosses(board) - max(1, 3 - lap // 2))

        board, _ = min(islice(self._boards(presses, lap % PILES, dice), TRIES), key=dullness)
        source = LightsSource("lights", board.text())
        return Level(self.title, f"{OUT}{self.clue}.", source, "chasing", ["board"])

    def _boards(self, presses: int, pile: int, dice: Dice) -> Iterator[tuple[Board, int]]:
        """Each with its fewest presses, which may be fewer than those that made it."""
        dark = Board(self.side, self.side, 0)
        while True:
            switches = 0
            while switches.bit_count() < presses:
                cell = dice.below(dark.size)
                row, column = self.image(*divmod(cell, self.side), self.side - 1)
                switches |= 1 << cell | 1 << row * self.side + column
            board = dark.pressed(switches)
            if crc32(board.text().encode()) % PILES != pile:
                continue
            if (fewest := (analyse(board).presses or 0).bit_count()) >= 5:
                yield board, fewest


def _whole_crosses(board: Board) -> int:
    """The switches whose lights are all on, which a player tries first."""
    return sum(not board.toggles(cell) & ~board.lit for cell in range(board.size))


# No two neighbours have the same side. Seven lights across are still wide enough for a finger.
RECIPES = (
    Boards("Mirror", 5, 12, lambda y, x, last: (y, last - x), ": left and right are alike"),
    Boards("Close up", 4, 6, lambda y, x, _: (y, x)),
    Boards(
        "Pinwheel", 6, 12, lambda y, x, last: (last - y, last - x), ": it is the same upside down"
    ),
    Boards("Scatter", 5, 10, lambda y, x, _: (y, x)),
    Boards("Butterfly", 7, 14, lambda y, x, last: (y, last - x), ": left and right are alike"),
    Boards("Diagonal", 6, 11, lambda y, x, _: (x, y), ": one diagonal is a mirror"),
)
