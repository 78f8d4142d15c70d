"""Levels: finding one, a visitor's walk of it, and their stars."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple

from werkzeug.exceptions import NotFound

from warpmaze.engine.definition import Definition
from warpmaze.engine.level import (
    LAST_LEVEL,
    MAX_DIGITS,
    LevelRules,
    level_at,
    level_number,
    level_title,
)
from warpmaze.engine.registry import Registry
from warpmaze.store import progress
from warpmaze.store.database import Database
from warpmaze.text.wording import quoted

from .walks import Walk, Walks

PAGE = 12  # Levels that the list shows at a time.


class Entry(NamedTuple):
    number: int
    title: str
    stars: int


class Score(NamedTuple):
    """How far a visitor has come in one puzzle."""

    stars: int
    upcoming: LevelRules  # The first that is not yet won.
    page: list[Entry]


class Levels:
    def __init__(self, database: Database, registry: Registry, walks: Walks) -> None:
        self._database, self._registry, self._walks = database, registry, walks

    def find(self, puzzle: str, number: int | str) -> LevelRules:
        definition = self._registry.definitions.get(puzzle)
        if not (definition and definition.levels):
            raise NotFound(f"There are no levels of {quoted(puzzle)}.")
        if not (found := _number(str(number))):
            raise NotFound(
                f"{definition.label} has no level {quoted(str(number))}:"
                f" a level is a number from 1, with at most {MAX_DIGITS} digits."
            )
        return LevelRules(self._registry.read(level_at(definition.levels, found).source), found)

    def begin(self, level: LevelRules, owner: str) -> Walk:
        return self._walks.begin(level.puzzle, level.first, owner, level.id)

    def own(self, level: LevelRules, walk_id: str, owner: str) -> Walk | None:
        """The walk with this id, if it is this visitor's and of this level."""
        with suppress(NotFound):
            walk = self._walks.get(walk_id)
            if (walk.row.owner, walk.row.level) == (owner, level.id):
                return walk
        return None

    def unfinished(self, level: LevelRules, owner: str) -> Walk | None:
        latest = progress.latest_walk(self._database, owner, level.id)
        walk = self.own(level, latest, owner) if latest else None
        return None if walk and walk.stars else walk

    def scores(self, owner: str, around: Mapping[str, str]) -> list[Score]:
        """For each puzzle that has levels. `around` may name a level whose page is wanted."""
        made = progress.stars(self._database, owner)

        def score(definition: Definition[Any]) -> Score:
            levels = definition.levels
            assert levels
            won = {n: stars for key, stars in made.items() if (n := level_number(definition, key))}
            upcoming = next(n for n in count(1) if n not in won)
            first = ((_number(around.get(definition.name, "")) or upcoming) - 1) // PAGE * PAGE + 1
            numbers = range(first, min(first + PAGE, LAST_LEVEL + 1))
            page = [Entry(n, level_title(levels, n), won.get(n, 0)) for n in numbers]
            return Score(sum(won.values()), self.find(definition.name, upcoming), page)

        return [score(each) for each in self._registry.definitions.values() if each.levels]


def _number(text: str) -> int | None:
    return int(text) if len(text) <= MAX_DIGITS and re.fullmatch("[1-9][0-9]*", text) else None
