"""What is shown: a walk or a lesson of a puzzle, or a story file."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import click
import msgspec

from warpmaze.engine import story
from warpmaze.engine.definition import Blocked, Ends, Game, Step
from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.registry import Registry
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.plumbing.worker import Pool
from warpmaze.puzzles import collect
from warpmaze.text.files import text_of

from .options import SUBJECT_OPTIONS, Options

_MOVE = re.compile(r"[<>]|\d+ *, *\d+|[^\s<>,;]+")


@cache
def _registry() -> Registry:
    return Registry(collect("definition", "DEFINITION"), Pool(1))


def is_story(thing: object) -> bool:
    return isinstance(thing, str) and story.is_story(thing)


def timeline_of(thing: object, options: Options, still: bool = False) -> Timeline:
    """Unless the options say more, a `still` gets the start, and other files the first lesson."""
    if is_story(thing):
        if any(map(options.get, ["path", *(str(option.name) for option in SUBJECT_OPTIONS)])):
            raise InputError("A story file has its own puzzle and steps: give no options for them.")
        return story.read(str(thing), _registry()).timeline
    lesson, moves = options.get("lesson"), options.get("moves")
    visits, path = options.get("visits"), options.get("path")
    is_own = visits is not None or path is not None
    if bool(lesson) + (moves is not None) + is_own > 1:
        raise InputError("Give a lesson, moves or visits, not two of them.")
    puzzle = _puzzle(thing, options)
    first, lessons = puzzle.game.first(msgspec.convert(options, Ends)), puzzle.lessons()
    if is_own:
        return Timeline.of_own(puzzle, thing, first, _text_if_file(visits), _text_if_file(path))
    if lesson or (lessons and moves is None and not still):
        return Timeline.of_lesson(puzzle, lesson or lessons[0].name, first)
    steps = list(_walk(puzzle.game, first, moves or ""))
    return Timeline.of_walk(puzzle, len(steps), lambda numbers: steps[numbers.start : numbers.stop])


def _puzzle(thing: object, options: Options) -> Puzzle:
    registry = _registry()
    definition = registry.definition(options.get("puzzle") or next(iter(registry.definitions)))
    fields = {**options, "puzzle": definition.name, "text": thing if isinstance(thing, str) else ""}
    source = msgspec.convert(fields, definition.source)
    return registry.read(source) if isinstance(thing, str) else registry.read_object(thing, source)


def _text_if_file(entries: object) -> object:
    if not isinstance(entries, Path):
        return entries
    with click.open_file(entries, "rb") as file:
        return text_of(file.read())


def _walk(game: Game[Any], state: object, moves: str) -> Iterator[Step]:
    """A blocked move is a step too: its sentence says what blocked it."""
    yield Step(game.describe(state), state)
    for move in _MOVE.findall(moves):
        if move in ("undo", "redo", "restart", "hint"):
            raise InputError(f"The moves are the walk as it is shown, so it has no {move}.")
        try:
            states = game.play(state, move)
        except Blocked as blocked:
            yield Step(game.describe(state).saying(str(blocked)), state)
        else:
            yield from (Step(game.describe(each), each) for each in states)
            state = states[-1]
