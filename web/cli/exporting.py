"""From a text and the options of `warpmaze export` to the bytes of a file."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

import click

from ..engine import registry as shelf
from ..engine import story
from ..engine.puzzle import Blocked, Ends, Source, Step
from ..engine.timeline import Reel
from ..exports.fonts import needs_other_fonts
from ..exports.kinds import SLOW, STILLS, Order, job
from ..terminal import note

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
    read_as: str | None
    wall: str | None
    lit: str | None
    torus: bool


def write(text: str, kind: str, given: Choices) -> bytes:
    still = kind in STILLS
    if given.step and not still:
        raise click.UsageError("--step is for svg and png. Use --first and --last.")
    if still and (given.first or given.last):
        raise click.UsageError("A picture shows one step. Use --step.")
    reel = _story(text, given) if story.is_story(text) else _reel(text, given, still)
    if not reel.views and (still or kind in SLOW):
        raise click.ClickException("This puzzle is too large to draw. Export it as md or json.")
    first, last = given.first or "0", given.last
    if still:
        first = last = given.step or str(reel.length - 1)
    draft = story.Draft(given.title, {}, first, last, [*given.views] or None)
    told = story.tell(reel, draft)
    make = job(told, Order.of(told, kind, view=given.views[0] if len(given.views) == 1 else ""))
    if kind in ("png", "gif") and needs_other_fonts(told.words()):
        note("Some of its letters show only if this machine has a font for them.")
    slow = kind in SLOW
    with click.progressbar(length=100, label="Drawing", file=sys.stderr, hidden=not slow) as bar:
        data = make(progress=lambda share: bar.update(int(100 * share) - bar.pos))
        bar.update(100 - bar.pos)
    return data


def _story(text: str, given: Choices) -> Reel:
    about = given.puzzle, given.lesson, given.moves, given.start, given.goal
    if any((*about, given.read_as, given.wall, given.lit, given.torus)):
        raise click.UsageError(
            "A story file has its own puzzle and steps: give no options for them."
        )
    return story.read(text).reel


def _reel(text: str, given: Choices, still: bool) -> Reel:
    if given.lesson and given.moves is not None:
        raise click.UsageError("Give --lesson or --moves, not both.")
    reading = {"read_as": given.read_as or "", "wall": given.wall or "", "lit": given.lit or ""}
    opened = shelf.read(Source(given.puzzle or "maze", text, torus=given.torus, **reading))
    for remark in (*opened.puzzle.summary(), *opened.puzzle.doubts()):
        note(remark)
    first = opened.puzzle.first(Ends(given.start, given.goal))
    lessons = opened.puzzle.lessons()
    if given.lesson or (lessons and given.moves is None and not still):
        return Reel.of_lesson(opened, given.lesson or next(iter(lessons)), first)
    steps = list(_walk(opened, first, given.moves or ""))
    return Reel.of_walk(opened, len(steps), lambda numbers: steps[numbers.start : numbers.stop])


def _walk(opened: shelf.Opened, state: object, moves: str) -> Iterator[Step]:
    """A blocked move is a step too: its sentence says what blocked it."""
    puzzle = opened.puzzle
    yield Step(puzzle.describe(state), state)
    for move in _MOVE.findall(moves):
        if move in ("undo", "redo", "restart", "hint"):
            raise click.UsageError(f"--moves is the walk as it is shown, so it has no {move}.")
        try:
            states = puzzle.play(state, move)
        except Blocked as blocked:
            yield Step(puzzle.describe(state).saying(str(blocked)), state)
        else:
            yield from (Step(puzzle.describe(each), each) for each in states)
            state = states[-1]
