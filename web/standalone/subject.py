"""What a command or a notebook shows: a puzzle with its options, or a story file."""

from functools import cache
from pathlib import Path

import click

from warpmaze.engine import story
from warpmaze.engine.registry import Registry
from warpmaze.engine.subject import Options, puzzle_of, timeline_on
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.plumbing.worker import Pool
from warpmaze.puzzles import collect
from warpmaze.puzzles.maze.lessons.search.own import with_cells_as_ends
from warpmaze.text.files import text_of

from .options import SUBJECT_OPTIONS


@cache
def registry() -> Registry:
    return Registry(collect("definition", "DEFINITION"), Pool(1))


def is_story(thing: object) -> bool:
    return isinstance(thing, str) and story.is_story(thing)


def timeline_of(thing: object, options: Options, still: bool = False) -> Timeline:
    """Unless the options say more, a `still` gets the start, and other files the first lesson."""
    if is_story(thing):
        if any(map(options.get, ["path", *(str(option.name) for option in SUBJECT_OPTIONS)])):
            raise InputError("A story file has its own puzzle and steps: give no options for them.")
        return story.read(str(thing), registry()).timeline
    chosen = {**options, **{name: _text_if_file(options.get(name)) for name in ("visits", "path")}}
    if chosen.get("puzzle") in (None, "maze"):
        chosen = with_cells_as_ends(thing, chosen)
    puzzle = puzzle_of(thing, chosen, registry())
    has_steps = any(chosen.get(name) is not None for name in ("moves", "visits", "path"))
    if not (still or has_steps or chosen.get("lesson")) and (lessons := puzzle.lessons()):
        chosen["lesson"] = lessons[0].name
    return timeline_on(puzzle, chosen, thing)


def _text_if_file(entries: object) -> object:
    if not isinstance(entries, Path):
        return entries
    with click.open_file(entries, "rb") as file:
        return text_of(file.read())
