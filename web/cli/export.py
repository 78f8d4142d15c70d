"""`warpmaze export`. The player loads only when it is run, so that other commands start quickly."""

from pathlib import Path
from typing import Any, BinaryIO

import click

from warpmaze.plumbing.terminal import FILE, draw_to, note
from warpmaze.puzzles.maze.commands import text_for_reading
from warpmaze.standalone.options import OPTIONS
from warpmaze.text.files import text_of


@click.command()
@FILE
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write. Its ending says the kind, such as html, svg, png, gif or pdf.",
)
def export(file: BinaryIO, output: Path, **given: Any) -> None:
    """Write a walk, a lesson or a story file as a page, a picture, a film or a text.

    With neither --moves nor --lesson, a picture shows the start, and the rest the first lesson.
    """
    from warpmaze.exports.posters.fonts import needs_other_fonts
    from warpmaze.standalone.export import Export, kind_for
    from warpmaze.standalone.subject import is_story

    options = {name: _as_text(value) for name, value in given.items() if value is not None}
    name = kind_for(output, options)
    text = (text_for_reading if options.get("puzzle", "maze") == "maze" else text_of)(file.read())
    kind, story, job = Export.of(text, name, options)
    if not is_story(text):
        note(*story.timeline.puzzle.game.summary(), *story.timeline.puzzle.game.doubts)
    if kind.pixels and needs_other_fonts(story.words()):
        note("Some of its letters show only if this machine has a font for them.")
    draw_to(output, job, slow=kind.slow)


def _as_text(value: Any) -> Any:
    """An argument may hold bytes that are no UTF-8."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


export.params += OPTIONS
