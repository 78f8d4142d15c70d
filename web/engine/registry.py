"""The puzzles that one app knows. Each is read or loaded once, and kept while there is room."""

import hashlib
from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

import msgspec

from warpmaze.errors import InputError
from warpmaze.plumbing.cache import Cache
from warpmaze.plumbing.worker import Pool
from warpmaze.render.drawing import Panel
from warpmaze.text.wording import listed, quoted

from .definition import Definition, Game, Source, Steps
from .puzzle import Puzzle


class Record(msgspec.Struct):
    """A puzzle as it is stored."""

    source: Any
    saved: Any


class Registry:
    def __init__(self, definitions: Iterable[Definition[Any]], workers: Pool) -> None:
        self.definitions = {definition.name: definition for definition in definitions}
        self.workers = workers
        self._puzzles = Cache[Puzzle](384, Puzzle.size)
        self._ids = Cache[str](1, lambda _: 300)  # By the hash of a source.
        self._derived = (
            Cache[Panel](96, lambda panel: panel.drawing.size()),
            Cache[tuple[Steps, int]](96, itemgetter(1)),
        )

    def definition(self, name: str) -> Definition[Any]:
        if name not in self.definitions:
            raise InputError(
                f"There is no puzzle {quoted(name)}, only {listed([*self.definitions])}."
            )
        return self.definitions[name]

    def example(self, name: str) -> Puzzle:
        return self.read(self.definition(name).examples[0].source)

    def read(self, source: Source) -> Puzzle:
        def make() -> Puzzle:
            return self._keep(source, self.definition(source.puzzle).read(source, self.workers))

        puzzle_id = self._ids.get(digest(msgspec.json.encode(source)), lambda: make().id)
        return self._puzzles.get(puzzle_id, make)

    def read_object(self, thing: object, choices: Source) -> Puzzle:
        """The puzzle in a program's object. `choices` is a source without a text."""
        text, game = self.definition(choices.puzzle).from_object(thing, choices, self.workers)
        source = msgspec.structs.replace(choices, text=text)
        return self._keep(source, game) if game else self.read(source)

    def load(self, puzzle_id: str, fetch: Callable[[str], str]) -> Puzzle:
        """The stored puzzle with this id. `fetch` gets its record, unless it is loaded already."""

        def make() -> Puzzle:
            text = fetch(puzzle_id)
            record = msgspec.json.decode(text, type=Record)
            definition = self.definition(msgspec.convert(record.source, Source).puzzle)
            source = msgspec.convert(record.source, definition.source)
            game = definition.load(record.saved, self.workers)
            return Puzzle(definition, source, game, text, puzzle_id, *self._derived)

        return self._puzzles.get(puzzle_id, make)

    def _keep(self, source: Source, game: Game[Any]) -> Puzzle:
        definition = self.definition(source.puzzle)
        data = msgspec.json.encode(Record(source, game.save()))
        puzzle = Puzzle(definition, source, game, data.decode(), digest(data), *self._derived)
        return self._puzzles.get(puzzle.id, lambda: puzzle)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
