"""A story as an animated GIF: in full with its captions, or as a short loop without them."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from warpmaze.engine.story import Story
from warpmaze.errors import InputError
from warpmaze.exports.films.canvas import Canvas
from warpmaze.exports.films.storyboard import Shot, in_full, short_loop
from warpmaze.exports.films.transition import Transition
from warpmaze.exports.posters import styles
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.slideshow import Job, Order, Slideshow
from warpmaze.plumbing.worker import Progress

ZOOM = 0.75  # Pixels for each unit of the poster.
MAX_FRAMES = 300
TICK = 80  # Milliseconds between the frames of a motion, at best.
MOTION_BYTES = 20_000_000  # The SVG to draw for all motions. A larger puzzle gets fewer frames.
_UNCHANGED = 255  # The transparent colour, through which the frame before shows.
_IS_ZERO = [255] + [0] * 255


def job(story: Story, order: Order) -> Job:
    if (steps := story.timeline.length) > MAX_FRAMES and not order.short:
        raise InputError(
            f"A GIF holds at most {MAX_FRAMES} frames, and this has {steps:,} steps."
            " Choose a shorter range, or the short loop, which Share calls Clip."
        )
    return partial(_write, Slideshow.of(story, order), order.short)


def poster_of(show: Slideshow, short: bool) -> Poster:
    return Poster.whole(show, captioned=not short, pixel=1 / ZOOM)


def _write(show: Slideshow, short: bool, progress: Progress) -> bytes:
    poster, frames = poster_of(show, short), [*show.with_footprints()]
    shots = short_loop(frames, show.jumps) if short else in_full(frames)
    weight = 50_000 + sum(len(panel.drawing.body) for panel in show.panels)
    spare = min(MAX_FRAMES - len(shots), MOTION_BYTES // weight)
    tick = max(TICK, sum(shot.motion for shot in shots) / (spare or 1e-9))
    return _encode(_moments(poster, shots, tick, progress), show.theme)


def _moments(
    poster: Poster, shots: Sequence[Shot], tick: float, progress: Progress
) -> Iterator[tuple[Canvas, int]]:
    """The canvas at each frame of the GIF, with the time that it stays so."""
    canvas = Canvas(poster.box, ZOOM)
    canvas.draw("backdrop", poster.backdrop(), poster.box)
    done, total = 0, sum(int(shot.motion / tick) + 1 for shot in shots)
    for before, (frame, motion, hold) in pairwise([shots[0], *shots]):
        ticks = int(motion / tick)
        arriving = frame if ticks else frame.but(via=[], flights=[])
        transition = Transition(poster, canvas, before.frame if ticks else frame, arriving)
        for moment in range(1, ticks + 2):
            progress(done / total)
            transition.draw(moment / (ticks + 1))
            done += 1
            yield canvas, motion // ticks if moment <= ticks else hold


def _encode(moments: Iterator[tuple[Canvas, int]], theme: str) -> bytes:
    """Each frame holds only the pixels that differ from those before it."""
    palette, chunks, screen = _palette(theme), [], None
    for canvas, time in moments:
        area, image = canvas.changes()
        image = image.quantize(palette=palette, dither=Image.Dither.NONE)
        look = {"duration": time, "disposal": 1}
        if screen:
            same = ImageChops.difference(image, screen.crop(area)).point(_IS_ZERO, "1")
            screen.paste(image, area)
            image.paste(_UNCHANGED, mask=same)
            look["transparency"] = _UNCHANGED
        else:
            screen = image.copy()
            image.putpalette(bytes(palette.getpalette() or ()).ljust(3 * 256, b"\0"))
            chunks += GifImagePlugin.getheader(image, info={"loop": 0})[0]
        chunks += GifImagePlugin.getdata(image, area[:2], **look)
    return b"".join([*chunks, b";"])


def _palette(theme: str) -> Image.Image:
    """The theme's colours, and their tints on the paper. One for all frames keeps a GIF small."""
    colours = {name: ImageColor.getrgb(value) for name, value in styles.colours(theme).items()}
    # Pillow tells colours apart by their first six bits, so of any that share those, one is kept.
    rough = {tuple(value >> 2 for value in colour): colour for colour in reversed(colours.values())}
    full, card = [*rough.values()], colours["card"]
    steps = _UNCHANGED // len(full)
    tints = [
        tuple(round(a + (b - a) * step / steps) for a, b in zip(colour, card, strict=True))
        for colour in full
        for step in range(1, steps)
    ]
    # It would also take a tint that is nearly the card's for it.
    clear = (
        tint for tint in tints if max(abs(a - b) for a, b in zip(tint, card, strict=True)) > 20
    )
    chosen = [*full, *clear]
    palette = Image.new("P", (1, 1))
    palette.putpalette([value for colour in chosen for value in colour])
    return palette
