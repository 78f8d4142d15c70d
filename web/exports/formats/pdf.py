"""A story as a PDF with a page for each step: vectors, and text that can be searched."""

import io
import json
from collections.abc import Iterable, Iterator, Mapping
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
#for svg in json(bytes(sys.inputs.data)) { page(image(bytes(svg), format: "svg")) }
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
    return join(title, pages_of(svgs), count, progress)


def pages_of(svgs: Iterable[str]) -> Iterator[bytes]:
    """PDFs of a few pages each."""
    waiting = map(with_runs_apart, svgs)
    while batch := list(islice(waiting, BATCH)):
        yield typeset(_PAGES, batch, fonts_with(the_machine_s=any(map(needs_other_fonts, batch))))


def join(title: str, parts: Iterable[bytes], count: int, progress: Progress) -> bytes:
    """These PDFs, of about `count` pages in all, as one."""
    import pypdf  # Late, since every other kind of file would wait for it to load.

    book, size = pypdf.PdfWriter(), 0
    progress(0)
    for part in parts:
        if (size := size + len(part)) > MAX_BYTES:
            raise InputError(
                f"A PDF holds at most {MAX_BYTES // MEGABYTE} MB, which here is"
                f" {len(book.pages):,} pages. Choose a shorter range."
            )
        book.append(io.BytesIO(part))
        if len(book.pages) < count:
            progress(len(book.pages) / count)
    book.add_metadata({"/Title": title, "/Producer": "Warpmaze"})
    book.write(file := io.BytesIO())
    return file.getvalue()


def typeset(
    source: bytes, data: object, fonts: "Fonts", files: Mapping[str, bytes] | None = None
) -> bytes:
    """Our `source` finds the `data` as JSON in `sys.inputs.data`, and can read only the `files`."""
    from typst import Compiler

    with TemporaryDirectory() as root:
        for name, content in (files or {}).items():
            Path(root, name).write_bytes(content)
        compiler = Compiler(root=root, font_paths=fonts, sys_inputs={"data": json.dumps(data)})
        return cast(bytes, compiler.compile(source, pdf_tags=False))


@cache
def fonts_with(*, the_machine_s: bool, monospace: bool = False) -> "Fonts":
    from typst import Fonts

    return Fonts(the_machine_s, monospace, [Path(REGULAR).parent])
