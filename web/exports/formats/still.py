"""One step of a story, as an SVG or a PNG."""

from functools import partial
from itertools import islice

from warpmaze.engine.story import Story
from warpmaze.exports.posters.layout import SHAPES, WIDTH
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.posters.rasterizing import rasterize
from warpmaze.exports.slideshow import Job, Order, Slideshow
from warpmaze.plumbing.worker import Progress
from warpmaze.render.frame import Frame

PNG_SIDE = 2400  # Pixels along the longer side; twice that for a picture that is larger itself.
THUMBNAIL_WIDTH = 720


def svg(story: Story, order: Order) -> Job:
    return partial(_svg, *_poster(story, order))


def png(story: Story, order: Order) -> Job:
    return partial(_png, *_poster(story, order))


def thumbnail(story: Story) -> bytes:
    """A small PNG of the last step."""
    poster, frame = _poster(story, Order("png", step=story.timeline.length - 1))
    return rasterize(poster.svg(frame), THUMBNAIL_WIDTH)


def poster_of(show: Slideshow, order: Order) -> Poster:
    show = show._replace(frames=[show.frames[order.step]])
    return Poster.of_one(show, order.view) if order.view else Poster.whole(show)


def _poster(story: Story, order: Order) -> tuple[Poster, Frame]:
    show = Slideshow.of(story, order)
    return poster_of(show, order), next(islice(show.with_footprints(), order.step, None))


def _svg(poster: Poster, frame: Frame, progress: Progress) -> bytes:
    return poster.svg(frame).encode()


def _png(poster: Poster, frame: Frame, progress: Progress) -> bytes:
    side = max(poster.box.width, poster.box.height)
    pixels = (
        PNG_SIDE if side <= (max(SHAPES["wide"]) if poster.show.shape else WIDTH) else 2 * PNG_SIDE
    )
    return rasterize(poster.svg(frame), round(pixels * poster.box.width / side))
