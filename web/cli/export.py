"""`warpmaze export`. The player loads only when it is run, so that other commands start quickly."""

import os
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import click

from ..puzzles import PUZZLES, collect
from ..terminal import FILE
from ..text.rows import decode

_NAMES = [puzzle.rpartition(".")[2] for puzzle in PUZZLES]


@click.command()
@FILE
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write. Its ending says the kind, such as html, svg, png or gif.",
)
@click.option("--puzzle", help=f"One of {', '.join(_NAMES)}; else {_NAMES[0]}.")
@click.option("--lesson", help="A lesson's name. A wrong one lists them.")
@click.option("--moves", help="The moves of a walk, such as '<<>', '0,0 1,2' or 'AC AB'.")
@click.option("--from", "start", help="Where the walk starts: a position, a node or a state.")
@click.option("--goal", help="Its goal.")
@click.option("--title", default="", help="The story's title.")
@click.option("--first", help="The first step to keep.")
@click.option("--last", help="The last step to keep.")
@click.option("--step", help="For svg and png: the step to show; else the last.")
@click.option("--view", "views", multiple=True, help="Keep only this view. May be repeated.")
@click.option("--sheet", is_flag=True, help="For html: a sheet to print, not a player.")
def export(file: BinaryIO, output: Path, sheet: bool, **options: Any) -> None:
    """Write a walk, a lesson or a story file as a page, a picture, a film or a text.

    With neither --moves nor --lesson, a picture shows the start, and the rest the first lesson.
    """
    from ..exports.kinds import BY_ENDING
    from .exporting import write

    kind = output.suffix.lower().removeprefix(".")
    if kind not in BY_ENDING:
        raise click.UsageError(f"The output's name must end in one of .{', .'.join(BY_ENDING)}.")
    if sheet and kind != "html":
        raise click.UsageError("A sheet is a web page, so the output's name must end in .html.")
    if not os.path.isdir(output.parent):  # noqa: PTH112 - Path's raises on a name too long.
        raise click.UsageError(f"There is no folder {output.parent}.")
    given = {name: _as_text(value) for name, value in options.items() if value is not None}
    _save(output, write(decode(file.read()), "sheet" if sheet else kind, given))


def _save(output: Path, data: bytes) -> None:
    """Whole or not at all, since the file that it replaces may be the only copy of a story."""
    draft = output.with_name(f".warpmaze-{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(output)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise click.ClickException(f"Could not write {output}: {error.strerror}.") from None


def _as_text(value: Any) -> Any:
    """An argument may hold bytes that are no UTF-8."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


export.params += chain(*collect("commands", "READING_OPTIONS"))
