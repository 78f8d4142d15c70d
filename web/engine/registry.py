"""The puzzles that are open: read or loaded once, drawn once, and kept while there is room."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import msgspec

from ..cache import Cache
from ..errors import InputError
from ..puzzles.hanoi.definition import HanoiPuzzle
from ..puzzles.lights.definition import LightsPuzzle
from ..puzzles.maze.game import MazePuzzle
from ..render.panel import Panel, View
from ..render.picture import Picture
from ..text.wording import listed, quoted
from .puzzle import Lesson, Puzzle, Source

PUZZLES: dict[str, type[Puzzle[Any]]] = {
    "maze": MazePuzzle,
    "lights": LightsPuzzle,
    "hanoi": HanoiPuzzle,
}


class Record(msgspec.Struct):
    """A puzzle as it is stored."""

    source: Source
    saved: Any


@dataclass(frozen=True)
class Opened:
    source: Source
    puzzle: Puzzle[Any]
    record: str  # The JSON of its Record.
    id: str  # The record's hash.

    def _panel(self, view: View, layouts: Mapping[str, str]) -> Panel:
        layout = view.layout_among(layouts)
        key = self.id, view.name, layout
        picture = _pictures.get(key, lambda: self.puzzle.draw(view.name, layout))
        if picture.passing:
            _pictures.forget(key)
        return Panel(view, layout, picture)

    def panels(self, views: Sequence[View], layouts: Mapping[str, str]) -> list[Panel]:
        """The other views are drawn while Graphviz, in its worker, lays out those with layouts."""
        with ThreadPoolExecutor(1) as aside:
            laid = {v.name: aside.submit(self._panel, v, layouts) for v in views if v.layouts}
            drawn = {v.name: self._panel(v, layouts) for v in views if not v.layouts}
        return [drawn.get(view.name) or laid[view.name].result() for view in views]

    def views(self) -> list[View]:
        """Those that a walk shows."""
        return [view for view in self.puzzle.views() if not view.extra]

    def lesson(self, name: str, first: object) -> Lesson:
        key = self.id, name, first
        return _lessons.get(key, lambda: (self.puzzle.lesson(name, first), self.size()))[0]

    def size(self) -> int:
        """An open maze takes up to about 40 bytes for each of its record; others, far less."""
        return 40 * len(self.record) + 250_000


_opened = Cache[Opened](384, Opened.size)
_lessons = Cache[tuple[Lesson, int]](96, lambda kept: 2 * kept[1])  # With its puzzle's size.
_pictures = Cache[Picture](96, Picture.size)


def kind_of(name: str) -> type[Puzzle[Any]]:
    if name not in PUZZLES:
        raise InputError(f"There is no puzzle {quoted(name)}, only {listed(list(PUZZLES))}.")
    return PUZZLES[name]


def example(name: str) -> Source:
    return kind_of(name).examples[0].source


def read(source: Source) -> Opened:
    def make() -> Opened:
        puzzle = kind_of(source.puzzle).read(source)
        record = msgspec.json.encode(Record(source, puzzle.save()))
        opened = Opened(source, puzzle, record.decode(), digest(record))
        return _opened.get(opened.id, lambda: opened)

    return _opened.get(("source", digest(msgspec.json.encode(source))), make)


def load(puzzle_id: str, fetch: Callable[[str], str]) -> Opened:
    """The stored puzzle with this id. `fetch` gets its record, if it is not open already."""

    def make() -> Opened:
        text = fetch(puzzle_id)
        record = msgspec.json.decode(text, type=Record)
        puzzle = kind_of(record.source.puzzle).load(record.saved)
        return Opened(record.source, puzzle, text, puzzle_id)

    return _opened.get(puzzle_id, make)


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
