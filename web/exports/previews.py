"""One step of a file that is still to be made, laid out as that file will have it."""

from collections.abc import Callable
from itertools import islice

from warpmaze.engine.story import Story

from .films.storyboard import short_loop
from .formats import gif, pdf, sheet, still
from .posters.poster import Poster
from .slideshow import Order, Slideshow

# Any other kind that shows pictures is a page, which arranges them to suit its reader's window.
_POSTERS: dict[str, Callable[[Slideshow, Order], Poster]] = {
    "gif": lambda show, order: gif.poster_of(show, order.short),
    "pdf": lambda show, _: pdf.poster_of(show),
    "sheet": lambda show, _: Poster.whole(show, pixel=sheet.PIXEL),
    "png": still.poster_of,
    "svg": still.poster_of,
}


def preview(story: Story, order: Order, step: int) -> str:
    """An SVG. A short loop chooses its own steps, so this is its first frame."""
    show = Slideshow.of(story, order)
    poster = _POSTERS.get(order.kind, _as_a_page)(show, order)
    if order.short:
        return poster.svg(short_loop([*show.with_footprints()], show.jumps)[0].frame)
    return poster.svg(next(islice(show.with_footprints(), step, None)))


def _as_a_page(show: Slideshow, _: Order) -> Poster:
    return Poster.whole(show._replace(shape="wide"))
