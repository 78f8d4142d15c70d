"""A timeline: steps that can be played by number. A walk, a lesson and a story are each one."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from warpmaze.errors import InputError
from warpmaze.render.drawing import Panel
from warpmaze.text.wording import listed, quoted

from .definition import Lesson, Listing, Step, Steps, View
from .footprints import Footprints
from .puzzle import Puzzle

MAX_DIGITS = 400  # A tower of 1,000 disks has steps of 302.
MAX_FOOTPRINT_STEPS = 100_001  # Those of the longest walk. A longer lesson leaves no more.


@dataclass(frozen=True)
class Timeline:
    title: str
    puzzle: Puzzle
    views: Sequence[View[Any]]
    layouts: Mapping[str, str]
    length: int
    steps: Callable[[range], Sequence[Step]]
    # The visits of these steps, if there is a quicker way to them than through their frames.
    visits: Callable[[range], Iterable[list[str]]] | None = None

    @classmethod
    def of_walk(cls, puzzle: Puzzle, length: int, steps: Callable[[range], Sequence[Step]]) -> Self:
        return cls(puzzle.definition.title, puzzle, puzzle.views(), {}, length, steps)

    @classmethod
    def of_lesson(cls, puzzle: Puzzle, name: str, first: object) -> Self:
        """The lesson about a walk that begins in the state `first`."""
        lesson = puzzle.lesson(name)
        return cls._of_steps(puzzle, lesson, puzzle.steps(lesson, first))

    @classmethod
    def of_own(
        cls,
        puzzle: Puzzle,
        given: object,
        first: object,
        visits: object,
        path: object = None,
        race: str | None = None,
    ) -> Self:
        """A person's own algorithm, which ran on the puzzle as it was `given`."""
        if not (searches := puzzle.definition.searches):
            raise InputError(f"{puzzle.definition.label} takes no visits or path. Give its moves.")
        lesson = searches.own_lesson(given, puzzle.source, visits, path, race)
        return cls._of_steps(puzzle, lesson, lesson.steps(puzzle.game, first))

    @classmethod
    def _of_steps(cls, puzzle: Puzzle, lesson: Lesson[Any], steps: Steps) -> Self:
        views, (length, step) = puzzle.views(lesson.views), steps
        return cls(lesson.title, puzzle, views, {}, length, lambda numbers: [*map(step, numbers)])

    def panels(self) -> list[Panel]:
        return self.puzzle.panels(self.views, self.layouts)

    def undrawn(self) -> Listing | None:
        """What is shown in place of the views, if it has none."""
        large = self.puzzle.definition.large_games
        return large.undrawn(self.puzzle.game) if large and not self.views else None

    def offered(self) -> list[View[Any]]:
        """Its own views, and the extra ones."""
        return self.puzzle.views([view.name for view in (*self.views, *self.puzzle.extra_views())])

    def check_view(self, name: str) -> None:
        if name not in (offered := [view.name for view in self.offered()]):
            raise InputError(f"There is no view {quoted(name)} here, only {listed(offered)}.")

    def step(self, number: int) -> Step:
        return self.steps(range(number, number + 1))[0]

    def is_staged(self, step: Step) -> bool:
        """Whether its pieces or lights are not as in its state, so that no walk goes on from it."""
        shown, real = step.frame, self.puzzle.game.describe(step.state)
        marked_alike = all(
            {*real.marks.get(mark, ())} <= {*shown.marks.get(mark, ())}
            for mark in self.puzzle.definition.walking.state_marks
        )
        # A lesson need not have the tokens of views that it does not show.
        same = [real.tokens[name] == at for name, at in shown.tokens.items() if name in real.tokens]
        return not marked_alike or not all(same) or bool(real.tokens and not same)

    def nearest(self, written: str) -> int:
        """The step for a link that was cut or mistyped, or that took in a sentence's full stop."""
        digits = re.search(r"^\s*([0-9]+)", written[:MAX_DIGITS])
        return min(int(digits[1]), self.length - 1) if digits else 0

    def footprints(self, stop: int = MAX_FOOTPRINT_STEPS) -> Footprints:
        """Of the steps before `stop`."""
        if not self.puzzle.definition.walking.footprints(self.puzzle.game):
            return Footprints.of([])
        numbers = range(min(stop, self.length, MAX_FOOTPRINT_STEPS))
        if self.visits:
            return Footprints.of(self.visits(numbers))
        return Footprints.of(step.frame.visits for step in self.steps(numbers))

    def number(self, written: int | str) -> int:
        """The step that a person asked for. It may be written as text, since it may be huge."""
        text = str(written)
        if text.isascii() and text.isdigit() and len(text) < MAX_DIGITS and int(text) < self.length:
            return int(text)
        raise InputError(
            f"There is no step {quoted(text)}: they run from 0 to {self.length - 1:,}."
        )
