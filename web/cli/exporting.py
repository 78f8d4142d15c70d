"""From a text and the options of `warpmaze export` to the bytes of a file."""

import re
import sys
from collections.abc import Iterator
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


def write(text: str, name: str, given: dict[str, Any]) -> bytes:
    """`given` has the options by name. Those not taken out here are about the puzzle."""
    kind, registry = KINDS[name], Registry(collect("definition", "DEFINITION"), Pool(1))
    title, views = given.pop("title"), given.pop("views")
    first, last, step = (given.pop(option, None) for option in ("first", "last", "step"))
    if step and not kind.still:
        raise click.UsageError("--step is for svg and png. Use --first and --last.")
    if kind.still and (first or last):
        raise click.UsageError("A picture shows one step. Use --step.")
    if not story.is_story(text):
        timeline = _timeline(text, given, registry, kind.still)
    elif any(given.values()):
        raise click.UsageError(
            "A story file has its own puzzle and steps: give no options for them."
        )
    else:
        timeline = story.read(text, registry).timeline
    if not kind.suits(timeline):
        raise click.ClickException("This puzzle is too large to draw. Export it as md or json.")
    if kind.still:
        first = last = step or timeline.length - 1
    draft = story.Draft(title, {}, first or 0, last, [*views] or None)
    made = story.make(timeline, draft)
    make = kind.job(made, order_of(made, name, view=views[0] if len(views) == 1 else ""))
    if kind.pixels and needs_other_fonts(made.words()):
        note("Some of its letters show only if this machine has a font for them.")
    with click.progressbar(
        length=100, label="Drawing", file=sys.stderr, hidden=not kind.slow
    ) as bar:
        data = make(progress=lambda share: bar.update(int(100 * share) - bar.pos))
        bar.update(100 - bar.pos)
    return data


def _timeline(text: str, given: dict[str, Any], registry: Registry, still: bool) -> Timeline:
    lesson, moves = given.get("lesson"), given.get("moves")
    if lesson and moves is not None:
        raise click.UsageError("Give --lesson or --moves, not both.")
    definition = registry.definition(given.get("puzzle") or next(iter(registry.definitions)))
    fields = given | {"puzzle": definition.name, "text": text}
    puzzle = registry.read(msgspec.convert(fields, definition.source))
    note(*puzzle.game.summary(), *puzzle.game.doubts)
    first, lessons = puzzle.game.first(msgspec.convert(given, Ends)), puzzle.lessons()
    if lesson or (lessons and moves is None and not still):
        return Timeline.of_lesson(puzzle, lesson or lessons[0].name, first)
    steps = list(_walk(puzzle.game, first, moves or ""))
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
