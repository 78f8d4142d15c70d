"""A story as a PDF with a page for each step: vectors, and text that can be searched."""

import io
from collections.abc import Iterable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from ..cache import MEGABYTE
from ..engine.story import Story
from ..errors import InputError
from ..worker import Progress
from .fonts import BOLD, REGULAR, needs_other_fonts
from .poster import Poster
from .rasterizing import with_runs_apart
from .slideshow import Job, Order, Slideshow

if TYPE_CHECKING:
    from svg2pdf_py import FontDatabase

MAX_BYTES = 32 * MEGABYTE
POINTS = 0.75  # For each unit of a poster, which makes a wide page the usual slide's size.


def job(story: Story, order: Order) -> Job:
    return partial(_write, Slideshow.of(story, order))


def poster_of(show: Slideshow) -> Poster:
    return Poster.whole(show._replace(shape=show.shape or "wide"))


def _write(show: Slideshow, progress: Progress) -> bytes:
    poster = poster_of(show)
    pages = (poster.svg(frame, zoom=POINTS) for frame in show.with_trails())
    return bind(show.title, pages, len(show.frames), progress)


def bind(title: str, svgs: Iterable[str], count: int, progress: Progress) -> bytes:
    """One page for each of these `count` pictures, whose sizes are taken as points."""
    import pypdf  # Late, since every other kind of file would wait for it to load.
    from svg2pdf_py import svg_to_pdf

    book, size = pypdf.PdfWriter(), 0
    for done, svg in enumerate(svgs):
        progress(done / count)
        page = svg_to_pdf(with_runs_apart(svg), _fonts(needs_other_fonts(svg)))
        if (size := size + len(page)) > MAX_BYTES:
            raise InputError(
                f"A PDF holds at most {MAX_BYTES // MEGABYTE} MB, which here is {done:,} pages."
                " Choose a shorter range."
            )
        book.add_page(_with_sorted_fonts(pypdf.PdfReader(io.BytesIO(page)).pages[0]))
    book.add_metadata({"/Title": title, "/Producer": "Warpmaze"})
    book.compress_identical_objects()
    book.write(file := io.BytesIO())
    return file.getvalue()


def _with_sorted_fonts(page: Any) -> Any:
    """svg2pdf lists them in a random order, and one set of worksheets should be one file."""
    fonts = page["/Resources"].get("/Font", {})
    for name in sorted(fonts):
        fonts[name] = fonts.pop(name)
    return page


@cache
def _fonts(of_the_machine: bool) -> "FontDatabase":
    from svg2pdf_py import FontDatabase

    fonts = FontDatabase()
    fonts.load_font_file(REGULAR)
    fonts.load_font_file(BOLD)
    if of_the_machine:
        fonts.load_system_fonts()
    return fonts
