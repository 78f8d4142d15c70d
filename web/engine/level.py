"""A level: a puzzle to be won by the player's own moves, and the stars that a win earns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import msgspec

from warpmaze.plumbing.dice import Dice
from warpmaze.render.frame import Frame

from .definition import Blocked, Definition, Ends, Level, Levels, Recipe, Source
from .puzzle import Puzzle
from .registry import digest

MAX_DIGITS = 9
LAST_LEVEL = 10**MAX_DIGITS - 1


def level_at(levels: Levels, number: int) -> Level:
    if number <= len(levels.table):
        return levels.table[number - 1]
    return _generated(*_turn(levels, number), number)


def level_title(levels: Levels, number: int) -> str:
    """This generates nothing, so a list of titles is cheap."""
    if number <= len(levels.table):
        return levels.table[number - 1].title
    return _turn(levels, number)[0].title


def level_id(definition: Definition[Any], number: int) -> str:
    """Walks and stars are kept under this. A level of the table keeps it if it is moved."""
    assert definition.levels
    table = definition.levels.table
    return (
        _hash(table[number - 1].source) if number <= len(table) else f"{definition.name}/{number}"
    )


def level_number(definition: Definition[Any], key: str) -> int | None:
    """The inverse of `level_id`, or None if that is of no level of this puzzle."""
    name, _, number = key.partition("/")
    if name == definition.name:
        return int(number)
    table = definition.levels.table if definition.levels else ()
    return next((n for n, level in enumerate(table, 1) if _hash(level.source) == key), None)


def _turn(levels: Levels, number: int) -> tuple[Recipe, int]:
    lap, turn = divmod(number - len(levels.table) - 1, len(levels.recipes))
    return levels.recipes[turn], lap


@lru_cache(maxsize=256, typed=True)
def _generated(recipe: Recipe, lap: int, number: int) -> Level:
    return recipe.level(lap, Dice(number))


@cache
def _hash(source: Source) -> str:
    return digest(msgspec.json.encode(source))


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
        return level_at(self._levels, self.number)

    @property
    def id(self) -> str:
        return level_id(self.puzzle.definition, self.number)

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
