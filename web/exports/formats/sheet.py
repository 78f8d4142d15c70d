"""A story as one page to print."""

from functools import partial

from markupsafe import Markup

from warpmaze.engine.story import Story
from warpmaze.errors import InputError
from warpmaze.exports.posters.layout import SHAPES, WIDTH
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.slideshow import Job, Order, Slideshow
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.plumbing.worker import Progress
from warpmaze.render.drawing import templates

MAX_BYTES = 32 * MEGABYTE
# A picture is 180 mm wide on A4 and Letter, and the 10 pixels of a name are to be 7 points there.
PIXEL = 0.7 * WIDTH / (180 / 25.4 * 72)


def job(story: Story, order: Order) -> Job:
    return partial(_write, Slideshow.of(story, order))


def _write(show: Slideshow, progress: Progress) -> bytes:
    pixel = PIXEL * max(*SHAPES.get(show.shape, (0, 0)), WIDTH) / WIDTH
    poster, pictures, size = Poster.whole(show, titled=False, captioned=False, pixel=pixel), [], 0
    for step, frame in enumerate(show.with_footprints()):
        progress(step / len(show.frames))
        pictures.append(Markup(poster.svg(frame, tag=f"{step}-")))
        size += len(pictures[-1])
        if size > MAX_BYTES:
            raise InputError(
                f"A sheet holds at most {MAX_BYTES // MEGABYTE} MB, which here is"
                f" {step:,} steps. Choose a shorter range."
            )
    return (
        templates.get_template("exports/sheet.html").render(show=show, pictures=pictures).encode()
    )
