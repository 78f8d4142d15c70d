"""A story as one page to print."""

from functools import partial

from markupsafe import Markup

from ..cache import MEGABYTE
from ..engine.story import Story
from ..errors import InputError
from ..render.picture import templates
from ..worker import Progress
from .arranging import SHAPES, WIDTH
from .poster import Poster
from .slideshow import Job, Order, Slideshow

MAX_BYTES = 32 * MEGABYTE
# A picture is 180 mm wide on A4 and Letter, and the 10 pixels of a name are to be 7 points there.
PIXEL = 0.7 * WIDTH / (180 / 25.4 * 72)


def job(story: Story, order: Order) -> Job:
    return partial(_write, Slideshow.of(story, order))


def _write(show: Slideshow, progress: Progress) -> bytes:
    pixel = PIXEL * max(*SHAPES.get(show.shape, (0, 0)), WIDTH) / WIDTH
    poster, pictures, size = Poster.whole(show, titled=False, captioned=False, pixel=pixel), [], 0
    for step, frame in enumerate(show.with_trails()):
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
