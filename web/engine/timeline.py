"""A reel: steps that can be played by number. A walk, a lesson and a story are each one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from ..errors import InputError
from ..render.panel import Panel, View
from ..text.wording import listed, quoted
from .puzzle import Step
from .registry import Opened

MAX_DIGITS = 400  # A tower of 1,000 disks has steps of 302.


@dataclass(frozen=True)
class Reel:
    title: str
    opened: Opened
    views: Sequence[View]
    layouts: Mapping[str, str]
    length: int
    steps: Callable[[range], Sequence[Step]]

    @classmethod
    def of_walk(cls, opened: Opened, length: int, steps: Callable[[range], Sequence[Step]]) -> Self:
        return cls(opened.puzzle.title, opened, opened.views(), {}, length, steps)

    @classmethod
    def of_lesson(cls, opened: Opened, name: str, first: object) -> Self:
        """The lesson about a walk that begins in the state `first`."""
        titles = opened.puzzle.lessons()
        if name not in titles:
            offer = f"only {listed(list(titles))}" if titles else "nor any other"
            raise InputError(f"This puzzle has no lesson {quoted(name)}, {offer}.")
        lesson = opened.lesson(name, first)
        views = [view for view in opened.puzzle.views() if view.name in lesson.views]
        return cls(titles[name], opened, views, {}, lesson.length, lambda n: [*map(lesson.step, n)])

    def panels(self) -> list[Panel]:
        return self.opened.panels(self.views, self.layouts)

    def check_view(self, name: str) -> None:
        if name not in (offered := [view.name for view in self.views]):
            raise InputError(f"There is no view {quoted(name)} here, only {listed(offered)}.")

    def step(self, number: int) -> Step:
        return self.steps(range(number, number + 1))[0]

    def number(self, written: int | str) -> int:
        """The step that a person asked for. It may be written as text, since it may be huge."""
        text = str(written)
        if text.isascii() and text.isdigit() and len(text) < MAX_DIGITS and int(text) < self.length:
            return int(text)
        raise InputError(
            f"There is no step {quoted(text)}: they run from 0 to {self.length - 1:,}."
        )
