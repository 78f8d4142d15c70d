"""What is shown, by the options of a command, a notebook or a fence: a walk or a lesson."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from warpmaze.errors import InputError

from .definition import Blocked, Ends, Game, Step
from .puzzle import Puzzle
from .registry import Registry
from .timeline import Timeline

Options = Mapping[str, Any]  # Those that were given, by name.

STEP_OPTIONS = ("lesson", "moves", "visits", "path", "start", "goal")
_MOVE = re.compile(r"[<>]|\d+ *, *\d+|[^\s<>,;]+")


def puzzle_of(thing: object, options: Options, registry: Registry) -> Puzzle:
    definition = registry.definition(options.get("puzzle") or next(iter(registry.definitions)))
    fields = {**options, "puzzle": definition.name, "text": thing if isinstance(thing, str) else ""}
    source = msgspec.convert(fields, definition.source)
    visits, path = options.get("visits"), options.get("path")
    if definition.searches and not (visits is None and path is None):
        source = definition.searches.own_source(thing, source, visits, path)
    return registry.read(source) if isinstance(thing, str) else registry.read_object(thing, source)


def timeline_on(puzzle: Puzzle, options: Options, given: object) -> Timeline:
    """Without a lesson, moves or visits, it has only the start. `given` was read as the puzzle."""
    lesson, moves, visits, path = map(options.get, ("lesson", "moves", "visits", "path"))
    is_own = visits is not None or path is not None
    if moves is not None and (lesson or is_own):
        raise InputError("Give a lesson, moves or visits, not two of them.")
    first = puzzle.game.first(msgspec.convert(options, Ends))
    if is_own:
        return Timeline.of_own(puzzle, given, first, visits, path, lesson)
    if lesson:
        return Timeline.of_lesson(puzzle, lesson, first)
    steps = list(_walk(puzzle.game, first, moves or ""))
    return Timeline.of_walk(puzzle, len(steps), lambda numbers: steps[numbers.start : numbers.stop])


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
