"""A story as an animated GIF."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PIL import Image, ImageColor

from ..engine.story import Story
from ..errors import InputError
from ..render.frame import Frame
from ..worker import Progress
from . import styles
from .fonts import rasterize
from .poster import Poster
from .scene import WIDTH
from .slideshow import Job, Order, Slideshow

GIF_WIDTH = 900
MAX_FRAMES = 300
MAX_PIXELS = 260_000_000  # Of all frames, which are in memory together at a byte a pixel.
TICK = 80  # Milliseconds between the frames of a motion, at best.
MOTION_BYTES = 20_000_000  # The SVG to draw for all motions. A larger puzzle gets fewer frames.
WALKING, FLYING = 400, 1440  # How long a motion lasts.


def job(story: Story, _: Order) -> Job:
    if (steps := story.timeline.length) > MAX_FRAMES:
        raise InputError(
            f"A GIF holds at most {MAX_FRAMES} frames, and this has {steps:,} steps."
            " Choose a shorter range."
        )
    return partial(_write, Slideshow.of(story))


def _write(show: Slideshow, progress: Progress) -> bytes:
    poster, palette = Poster.whole(show, pixel=WIDTH / GIF_WIDTH), _palette()
    most = min(MAX_FRAMES, int(MAX_PIXELS * poster.box.width / poster.box.height / GIF_WIDTH**2))
    if len(show.frames) > most:
        raise InputError(f"With so long a caption, a GIF holds at most {most} frames.")
    moments, images = list(_moments(show, most)), []
    for done, (frame, old, share, _) in enumerate(moments):
        progress(done / len(moments))
        image = Image.open(io.BytesIO(rasterize(poster.svg(frame, old, share), GIF_WIDTH)))
        images.append(image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE))
    file, times = io.BytesIO(), [time for *_, time in moments]
    images[0].save(
        file, "GIF", save_all=True, append_images=images[1:], duration=times, loop=0, optimize=False
    )
    return file.getvalue()


def _moments(show: Slideshow, most: int) -> Iterator[tuple[Frame, Frame | None, float, int]]:
    """Each step is held long enough to read. The frames left over go to the motions between."""
    motions = [0, *(_motion(old, new) for old, new in pairwise(show.frames))]
    frames = list(show.with_trails())
    weight = 50_000 + sum(len(panel.picture.body) for panel in show.panels)
    spare = min(most - len(show.frames), MOTION_BYTES // weight)
    tick = max(TICK, sum(motions) / spare) if spare else float("inf")
    for index, (frame, time) in enumerate(zip(frames, motions, strict=True)):
        ticks = int(time / tick)
        for moment in range(1, ticks + 1):
            yield frame, frames[index - 1], moment / (ticks + 1), time // ticks
        yield frame, None, 1, min(700 + 22 * len(frame.caption), 6000)


def _motion(old: Frame, new: Frame) -> int:
    moved = any(old.tokens.get(name, place) != place for name, place in new.tokens.items())
    return FLYING if new.flights else WALKING if moved or new.via else 0


def _palette() -> Image.Image:
    """The theme's colours and their tints. One palette for all frames keeps a GIF small."""
    full = list(dict.fromkeys(ImageColor.getrgb(colour) for colour in styles.colours().values()))
    steps = 256 // len(full)
    tints = [
        tuple(round(value + (255 - value) * step / steps) for value in colour)
        for colour in full
        for step in range(1, steps)
    ]
    # Pillow matches colours roughly, and would take a tint that is nearly white for white.
    chosen = [*full, *(tint for tint in tints if min(tint) < 235)]
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for colour in chosen for value in colour])
    return palette
