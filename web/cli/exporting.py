"""From a text and the options of `warpmaze export` to the bytes of a file."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import click
import msgspec

from ..engine import story
from ..engine.definition import Blocked, Ends, Game, Step
from ..engine.registry import Registry
from ..engine.timeline import Timeline
from ..exports.fonts import needs_other_fonts
from ..exports.kinds import KINDS, order_of
from ..puzzles import collect
from ..terminal import note
from ..worker import Pool

_MOVE = re.compile(r"[<>]|\d+ *, *\d+|[^\s<>,;]+")


@dataclass(frozen=True)
class Choices:
    puzzle: str | None
    lesson: str | None
    moves: str | None
    start: str | None
    goal: str | None
    title: str
    first: str | None
    last: str | None
    step: str | None
    views: tuple[str, ...]
    reading: dict[str, object]  # The options of the puzzle's source that were given.


def write(text: str, name: str, given: Choices) -> bytes:
    kind, registry = KINDS[name], Registry(collect("definition", "DEFINITION"), Pool(1))
    still = kind.still
    if given.step and not still:
        raise click.UsageError("--step is for svg and png. Use --first and --last.")
    if still and (given.first or given.last):
        raise click.UsageError("A picture shows one step. Use --step.")
    timeline = (
        _story(text, given, registry)
        if story.is_story(text)
        else _timeline(text, given, registry, still)
    )
    if not timeline.views and (still or kind.slow):
        raise click.ClickException("This puzzle is too large to draw. Export it as md or json.")
    first, last = given.first or "0", given.last
    if still:
        first = last = given.step or str(timeline.length - 1)
    draft = story.Draft(given.title, {}, first, last, [*given.views] or None)
    made = story.make(timeline, draft)
    make = kind.job(
        made, order_of(made, name, view=given.views[0] if len(given.views) == 1 else "")
    )
    if kind.pixels and needs_other_fonts(made.words()):
        note("Some of its letters show only if this machine has a font for them.")
    with click.progressbar(
        length=100, label="Drawing", file=sys.stderr, hidden=not kind.slow
    ) as bar:
        data = make(progress=lambda share: bar.update(int(100 * share) - bar.pos))
        bar.update(100 - bar.pos)
    return data


def _story(text: str, given: Choices, registry: Registry) -> Timeline:
    about = given.puzzle, given.lesson, given.moves, given.start, given.goal
    if any(about) or given.reading:
        raise click.UsageError(
            "A story file has its own puzzle and steps: give no options for them."
        )
    return story.read(text, registry).timeline


def _timeline(text: str, given: Choices, registry: Registry, still: bool) -> Timeline:
    if given.lesson and given.moves is not None:
        raise click.UsageError("Give --lesson or --moves, not both.")
    definition = registry.definition(given.puzzle or next(iter(registry.definitions)))
    fields = {"puzzle": definition.name, "text": text, **given.reading}
    puzzle = registry.read(msgspec.convert(fields, definition.source))
    for remark in (*puzzle.game.summary(), *puzzle.game.doubts):
        note(remark)
    first = puzzle.game.first(Ends(given.start, given.goal))
    lessons = puzzle.lessons()
    if given.lesson or (lessons and given.moves is None and not still):
        return Timeline.of_lesson(puzzle, given.lesson or lessons[0].name, first)
    steps = list(_walk(puzzle.game, first, given.moves or ""))
    return Timeline.of_walk(puzzle, len(steps), lambda numbers: steps[numbers.start : numbers.stop])


def _walk(game: Game[Any], state: object, moves: str) -> Iterator[Step]:
    """A blocked move is a step too: its sentence says what blocked it."""
    yield Step(game.describe(state), state)
    for move in _MOVE.findall(moves):
        if move in ("undo", "redo", "restart", "hint"):
            raise click.UsageError(f"--moves is the walk as it is shown, so it has no {move}.")
        try:
            states = game.play(state, move)
        except Blocked as blocked:
            yield Step(game.describe(state).saying(str(blocked)), state)
        else:
            yield from (Step(game.describe(each), each) for each in states)
            state = states[-1]
