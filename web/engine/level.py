"""A level: a puzzle to be won by the player's own moves, and the stars that a win earns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import msgspec

from warpmaze.render.frame import Frame

from .definition import Blocked, Definition, Ends, Level, Levels, Source
from .puzzle import Puzzle
from .registry import digest


@cache
def level_id(source: Source) -> str:
    """Progress is kept under this, so it stays with a level that gets another number."""
    return digest(msgspec.json.encode(source))


def level_numbers(definition: Definition[Any]) -> dict[str, int]:
    """By id, from 1."""
    table = definition.levels.table if definition.levels else ()
    return {level_id(level.source): n for n, level in enumerate(table, 1)}


@dataclass(frozen=True)
class LevelRules:
    """The rules of a level's game, with no shortcuts. Its frames tell whether it is solved."""

    puzzle: Puzzle
    number: int

    @property
    def _levels(self) -> Levels:
        assert self.puzzle.definition.levels
        return self.puzzle.definition.levels

    @property
    def level(self) -> Level:
        return self._levels.table[self.number - 1]

    @property
    def id(self) -> str:
        return level_id(self.level.source)

    @property
    def first(self) -> Any:
        return self.puzzle.game.first(Ends())

    @property
    def fewest(self) -> int:
        return self._levels.moves_left(self.puzzle.game, self.first)

    @property
    def near(self) -> int:
        """The most moves that count as near the fewest."""
        return self.fewest + max(self.fewest // 4, 2)

    def is_solved(self, state: object) -> bool:
        return self._levels.moves_left(self.puzzle.game, state) == 0

    def stars(self, state: object, moves: int, hinted: bool) -> int:
        if not self.is_solved(state):
            return 0
        return 1 + (moves <= self.near) + (moves == self.fewest and not hinted)

    def play(self, state: object, move: str) -> Sequence[Any]:
        if self.is_solved(state):
            raise Blocked("This level is solved. Restart it to play again.")
        definition, states = self.puzzle.definition, self.puzzle.game.play(state, move)
        if move in definition.walking.in_place or len(states) > 1 or self._levels.is_led(states[0]):
            raise Blocked("In a level you go one move at a time.")
        return states

    def describe(self, state: object) -> Frame:
        return self._judged(self.puzzle.game.describe(state), state)

    def hint(self, state: object) -> Frame:
        return self._judged(self.puzzle.game.hint(state), state)

    def _judged(self, frame: Frame, state: object) -> Frame:
        facts = {"solved": self.is_solved(state), "fewest": self.fewest}
        return frame.but(facts=frame.facts | facts)
