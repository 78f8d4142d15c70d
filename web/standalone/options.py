"""The options of `warpmaze export`, which are also those of a shown story's `save`."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import click
from click import Option

from warpmaze.errors import InputError
from warpmaze.puzzles import PUZZLES, collect

Options = Mapping[str, Any]  # Those that were given, by name.

_NAMES = [puzzle.rpartition(".")[2] for puzzle in PUZZLES]

# What is shown. subject.py reads these.
SUBJECT_OPTIONS = [
    Option(["--puzzle"], help=f"One of {', '.join(_NAMES)}; else {_NAMES[0]}."),
    Option(["--lesson"], help="A lesson's name. A wrong one lists them."),
    Option(["--moves"], help="The moves of a walk, such as '<<>', '0,0 1,2' or 'AC AB'."),
    Option(
        ["--visits"],
        type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path),
        help="A file with the visits and path of your own search, as JSON or one entry a line.",
    ),
    Option(["--from", "start"], help="Where the walk starts: a position, a node or a state."),
    Option(["--goal"], help="Its goal."),
    *chain(*collect("commands", "READING_OPTIONS")),
]
# How it is written. files.py reads these.
FILE_OPTIONS = [
    Option(["--title"], help="The story's title."),
    Option(["--first"], help="The first step to keep."),
    Option(["--last"], help="The last step to keep."),
    Option(["--step"], help="For svg and png: the step to show; else the last."),
    Option(["--view", "views"], multiple=True, help="Keep only this view. May be repeated."),
    Option(["--theme"], help="For pictures and pages: light or dark."),
    Option(["--shape"], help="For pictures: wide, square or tall."),
    Option(["--short"], is_flag=True, help="For gif: a loop of the best motion, in 12 seconds."),
    Option(["--autoplay"], is_flag=True, help="For html: it plays by itself, while in sight."),
    Option(["--sheet"], is_flag=True, help="For html: a sheet to print, not a player."),
]
OPTIONS = SUBJECT_OPTIONS + FILE_OPTIONS


def from_keywords(keywords: Mapping[str, Any]) -> Options:
    """A program's options, checked as the command's are. `read_as=` stands for `--read-as`."""
    known = {
        name.lstrip("-").replace("-", "_"): option
        for option in OPTIONS
        for name in (*option.opts, str(option.name))
    }
    context, options = click.Context(click.Command("save")), {}
    for keyword, value in keywords.items():
        if not (option := known.get(keyword)):
            raise TypeError(f"There is no option {keyword!r}, only {', '.join(known)}.")
        if value is not None:
            values = [value] if option.multiple and isinstance(value, str) else value
            try:
                options[str(option.name)] = option.type_cast_value(context, values)
            except click.BadParameter as error:
                raise InputError(error.format_message()) from None
    return options
