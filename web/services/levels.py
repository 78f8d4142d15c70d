"""Levels: finding one, a visitor's walk of it, and their stars."""

from contextlib import suppress
from typing import Any, NamedTuple

from werkzeug.exceptions import NotFound

from warpmaze.engine.definition import Definition
from warpmaze.engine.level import LevelRules, level_numbers
from warpmaze.engine.registry import Registry
from warpmaze.store import progress
from warpmaze.store.database import Database
from warpmaze.text.wording import quoted

from .walks import Walk, Walks


class Score(NamedTuple):
    """How far a visitor has come in one puzzle."""

    stars: list[int]  # For each level.
    upcoming: LevelRules  # The first that is unsolved, or else the first with the fewest stars.


class Levels:
    def __init__(self, database: Database, registry: Registry, walks: Walks) -> None:
        self._database, self._registry, self._walks = database, registry, walks

    def find(self, puzzle: str, number: int | str) -> LevelRules:
        definition = self._registry.definitions.get(puzzle)
        if not (definition and definition.levels):
            raise NotFound(f"There are no levels of {quoted(puzzle)}.")
        if str(number) not in map(str, level_numbers(definition).values()):
            raise NotFound(
                f"{definition.label} has no level {quoted(str(number))}:"
                f" they run from 1 to {len(definition.levels.table)}."
            )
        source = definition.levels.table[int(number) - 1].source
        return LevelRules(self._registry.read(source), int(number))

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
        latest = progress.of(self._database, owner).get(level.id)
        walk = self.own(level, latest.walk_id, owner) if latest else None
        return None if walk and walk.stars else walk

    def scores(self, owner: str) -> list[Score]:
        """For each puzzle that has levels."""
        made = progress.of(self._database, owner)

        def score(definition: Definition[Any]) -> Score:
            stars = [made.get(key, progress.Progress()).stars for key in level_numbers(definition)]
            return Score(stars, self.find(definition.name, stars.index(min(stars)) + 1))

        return [score(each) for each in self._registry.definitions.values() if each.levels]
