"""`warpmaze export`. The player loads only when it is run, so that other commands start quickly."""

from pathlib import Path
from typing import Any, BinaryIO

import click

from ..text import decode
from .common import FILE
from .maze import reading_options

KINDS = ("html", "svg", "png", "gif", "md", "json")


@click.command()
@FILE
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"The file to write. Its ending says the kind: {', '.join(KINDS)}.",
)
@click.option("--puzzle", default="maze", help="maze, lights or hanoi.")
@click.option("--lesson", help="A lesson's name. A wrong one lists them.")
@click.option("--moves", help="The moves of a walk, such as '<<>', '0,0 1,2' or 'AC AB'.")
@click.option("--from", "start", help="Where the walk starts: a position, a node or a state.")
@click.option("--goal", help="Its goal.")
@click.option("--title", default="", help="The story's title.")
@click.option("--first", default="0", help="The first step to keep.")
@click.option("--last", help="The last step to keep.")
@click.option("--step", help="For svg and png: the step to show; else the last.")
@click.option("--view", "views", multiple=True, help="Keep only this view. May be repeated.")
@click.option("--sheet", is_flag=True, help="For html: a sheet to print, not a player.")
@reading_options
@click.option("--lit", help="For lights: the symbol of a lit cell.")
@click.option("--torus", is_flag=True, help="For lights: the edges wrap around.")
def export(file: BinaryIO, output: Path, sheet: bool, **choices: Any) -> None:
    """Write a walk, a lesson or a story file as a page, a picture, a film or a text.

    With neither --moves nor --lesson, a picture shows the start, and the rest the first lesson.
    """
    from .exporting import Choices, write

    kind = output.suffix.lower().removeprefix(".")
    if kind not in KINDS:
        raise click.UsageError(f"The output's name must end in one of .{', .'.join(KINDS)}.")
    if sheet and kind != "html":
        raise click.UsageError("A sheet is a web page, so the output's name must end in .html.")
    if choices["lesson"] and choices["moves"] is not None:
        raise click.UsageError("Give --lesson or --moves, not both.")
    if not output.parent.is_dir():
        raise click.UsageError(f"There is no folder {output.parent}.")
    given = Choices(**{name: _as_text(value) for name, value in choices.items()})
    data = write(decode(file.read()), "sheet" if sheet else kind, given)
    try:
        output.write_bytes(data)
    except OSError as error:
        raise click.FileError(str(output), error.strerror) from None


def _as_text(value: Any) -> Any:
    """An argument may hold bytes that are no UTF-8."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


COMMANDS = (export,)
