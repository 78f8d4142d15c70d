"""`warpmaze article`. The player loads only when it is run, so other commands start quickly."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import click

from warpmaze.errors import InputError
from warpmaze.plumbing.disk import check_folder
from warpmaze.plumbing.terminal import FILE, draw_to, note
from warpmaze.text.files import picture_format
from warpmaze.text.rows import decode

ENDINGS = ("html", "md", "pdf")

# What a site's generator reads at the top of a page, in YAML or TOML.
_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)\r?\n[\w-]+ *[:=].*?\n\1[ \t]*\r?$", re.DOTALL | re.M)


@click.command()
@FILE
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: html for one page, md for a static site, or pdf for slides.",
)
def article(file: BinaryIO, output: Path) -> None:
    """Write an article, which is Markdown with figures, as a page, for a site, or as slides.

    A fence named warpmaze is a figure. The files that it names lie in or under FILE's folder.
    """
    from warpmaze.articles import site
    from warpmaze.articles.article import build
    from warpmaze.articles.files import KINDS
    from warpmaze.standalone.folder import Folder
    from warpmaze.standalone.subject import registry

    if (ending := output.suffix.lower().removeprefix(".")) not in ENDINGS:
        raise InputError(f"The output's name must end in one of .{', .'.join(ENDINGS)}.")
    check_folder(output)
    folder, text = Folder(Path(getattr(file, "name", "-")).parent), _markdown(file.read())
    if ending != "md":  # Its lines stay, so that mistakes have their numbers.
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    made = build(text, registry(), folder.puzzle)
    pictures, mistakes = ({}, []) if ending == "md" else folder.pictures(made)
    _check_apart(output, file, folder.used)
    if mistakes := sorted([*made.mistakes, *mistakes], key=lambda each: each.line or 0):
        note(*(f"Error: {mistake}" for mistake in mistakes), "Nothing was written.")
        raise click.exceptions.Exit(2)
    if ending != "md":
        draw_to(output, KINDS[ending].job(made, pictures), slow=KINDS[ending].slow)
        return
    script = site.script(registry())
    written = site.markdown(made, script.name).encode()
    if made.exhibits:
        draw_to(output.with_name(script.name), lambda progress: script.code, slow=False)
        note(f"Its figures need {output.with_name(script.name)}. Publish that beside it.")
    draw_to(output, lambda progress: written, slow=False)


def _markdown(data: bytes) -> str:
    if picture_format(data) or data.startswith((b"%PDF-", b"PK\3\4", b"{\\rtf", b"\xd0\xcf\x11")):
        raise InputError("This file is not Markdown. Save the article as plain text.")
    if not (text := decode(data)).strip():
        raise InputError("The article is empty.")
    return text


def _check_apart(output: Path, source: BinaryIO, used: Iterable[Path]) -> None:
    """By the files themselves, since they may have other names or come as standard input."""
    with suppress(OSError):  # Then there is no such output yet, or the source is no file.
        there = output.stat()
        if any(os.path.samestat(there, path.stat()) for path in used) or os.path.samestat(
            there, os.fstat(source.fileno())
        ):
            raise InputError(f"The article is made from {output}. Give the output another name.")
