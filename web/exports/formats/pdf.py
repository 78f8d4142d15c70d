"""A story as a PDF with a page for each step: vectors, and text that can be searched."""

import io
import json
from collections.abc import Iterable
from functools import cache, partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, cast

from warpmaze.engine.story import Story
from warpmaze.errors import InputError
from warpmaze.exports.posters.fonts import REGULAR, needs_other_fonts
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.posters.rasterizing import with_runs_apart
from warpmaze.exports.slideshow import Job, Order, Slideshow
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.plumbing.worker import Progress

if TYPE_CHECKING:
    from typst import Fonts

MAX_BYTES = 32 * MEGABYTE
BATCH = 5  # Typst keeps all the pages that it is given in memory, at up to 10 MB each.
# Users' words reach Typst as data, never as markup.
_PAGES = b"""
#set page(width: auto, height: auto, margin: 0pt)
#set text(font: "Roboto")
#for svg in json(bytes(sys.inputs.pages)) { page(image(bytes(svg), format: "svg")) }
"""


def job(story: Story, order: Order) -> Job:
    return partial(_write, Slideshow.of(story, order))


def poster_of(show: Slideshow) -> Poster:
    return Poster.whole(show._replace(shape=show.shape or "wide"))


def _write(show: Slideshow, progress: Progress) -> bytes:
    poster = poster_of(show)
    pages = (poster.svg(frame) for frame in show.with_footprints())
    return bind(show.title, pages, len(show.frames), progress)


def bind(title: str, svgs: Iterable[str], count: int, progress: Progress) -> bytes:
    """One page for each of these `count` pictures, as large as it says. A pixel is ¾ of a point."""
    import pypdf  # Late, since every other kind of file would wait for it to load.

    book, size, waiting = pypdf.PdfWriter(), 0, map(with_runs_apart, svgs)
    while batch := list(islice(waiting, BATCH)):
        progress(len(book.pages) / count)
        part = _typeset(batch)
        if (size := size + len(part)) > MAX_BYTES:
            raise InputError(
                f"A PDF holds at most {MAX_BYTES // MEGABYTE} MB, which here is"
                f" {len(book.pages):,} pages. Choose a shorter range."
            )
        book.append(io.BytesIO(part))
    book.add_metadata({"/Title": title, "/Producer": "Warpmaze"})
    book.write(file := io.BytesIO())
    return file.getvalue()


def _typeset(svgs: list[str]) -> bytes:
    from typst import Compiler

    fonts = _fonts(any(map(needs_other_fonts, svgs)))
    with TemporaryDirectory() as empty:  # Typst can read no file outside its root.
        compiler = Compiler(root=empty, font_paths=fonts, sys_inputs={"pages": json.dumps(svgs)})
        return cast(bytes, compiler.compile(_PAGES, pdf_tags=False))


@cache
def _fonts(of_the_machine: bool) -> "Fonts":
    from typst import Fonts

    return Fonts(of_the_machine, False, [Path(REGULAR).parent])
