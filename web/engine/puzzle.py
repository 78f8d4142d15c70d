"""A puzzle: one game with its definition, and the views and lessons that apply to it."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from warpmaze.errors import InputError
from warpmaze.plumbing.cache import Cache
from warpmaze.render.drawing import Panel
from warpmaze.text.wording import listed, quoted

from .definition import Definition, Game, Lesson, Source, Steps, View


@dataclass(frozen=True)
class Puzzle:
    definition: Definition[Any]
    source: Source
    game: Game[Any]
    record: str  # The JSON that is stored.
    id: str  # The record's hash.
    drawn: Cache[Panel]
    lesson_steps: Cache[tuple[Steps, int]]  # With their size.

    def views(self, names: Sequence[str] | None = None) -> list[View[Any]]:
        """Those with these names, or else those that a walk shows."""
        return [
            view
            for view in self.definition.views
            if (view.in_walks if names is None else view.name in names) and view.applies(self.game)
        ]

    def extra_views(self) -> list[View[Any]]:
        return self.views([view.name for view in self.definition.views if view.extra])

    def panels(self, views: Sequence[View[Any]], layouts: Mapping[str, str]) -> list[Panel]:
        """The other views are drawn while Graphviz, in its worker, lays out those that wait for it.

        Two threads that both draw would be slower than one.
        """
        laid_out = [view for view in views if view.waits_for_layout(self.game, layouts)]
        with ThreadPoolExecutor(1) as thread:
            waiting = {v.name: thread.submit(self._panel, v, layouts) for v in laid_out}
            drawn = {v.name: self._panel(v, layouts) for v in views if v.name not in waiting}
        return [drawn.get(view.name) or waiting[view.name].result() for view in views]

    def lessons(self) -> list[Lesson[Any]]:
        return [lesson for lesson in self.definition.lessons if lesson.applies(self.game)]

    def variants(self, name: str) -> list[Lesson[Any]]:
        """The choice on a lesson's page: all of its group, each with its own variants."""
        lessons = self.lessons()
        for lesson in lessons:
            if name in (each.name for each in (lesson, *lesson.variants)):
                group = [each for each in lessons if each.group == lesson.group]
                choice = [each for one in group for each in one.variants or [one]]
                offered = choice if lesson.group else lesson.variants
                return [each for each in offered if each.applies(self.game)]
        return []

    def lesson(self, name: str) -> Lesson[Any]:
        lessons = {
            each.name: each for one in self.lessons() for each in (one, *self.variants(one.name))
        }
        if name not in lessons:
            offer = f"only {listed(list(lessons), 20)}" if lessons else "nor any other"
            raise InputError(f"This puzzle has no lesson {quoted(name)}, {offer}.")
        return lessons[name]

    def steps(self, lesson: Lesson[Any], first: object) -> Steps:
        key, size = (self.id, lesson.name, first), 2 * self.size()
        return self.lesson_steps.get(key, lambda: (lesson.steps(self.game, first), size))[0]

    def size(self) -> int:
        large = self.definition.large_games
        return (large.weight(self.game) if large else 10) * len(self.record) + 250_000

    def _panel(self, view: View[Any], layouts: Mapping[str, str]) -> Panel:
        key = self.id, view.name, view.layout(self.game, layouts)
        panel = self.drawn.get(key, lambda: view.panel(self.game, layouts))
        if panel.drawing.temporary:
            self.drawn.forget(key)
        return panel
