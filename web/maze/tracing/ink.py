"""A picture as *ink*: a grey image in which walls are bright and all else is dark.

Which colour the walls have is not known, so there are several inks, the likeliest first.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from .regions import Array

_FAINTEST = 0.06  # Less contrast than this is no drawing.


class Ink(NamedTuple):
    walls: Image.Image
    colours: Image.Image  # How far each channel is from the paper, whatever the light.

    def sample(self) -> Array:
        return np.asarray(self.walls)[::3, ::3].astype(np.int16)

    def is_negative_of(self, other: "Ink") -> bool:
        """Whether its walls are the other's floor."""
        mine = self.sample()
        return bool(np.sum((mine - mine.mean()) * other.sample()) < 0)


def inks(picture: Image.Image) -> Iterator[Ink]:
    """Each differs from those before it. In a clean drawing, several guesses come to the same."""
    seen: list[Array] = []
    for ink in _guesses(picture):
        sample = ink.sample()
        if all(np.mean(abs(sample - other) > 24) > 0.002 for other in seen):
            seen.append(sample)
            yield ink


def _guesses(picture: Image.Image) -> Iterator[Ink]:
    width, height = picture.size
    centre = picture.crop((width // 4, height // 4, width - width // 4, height - height // 4))
    middle = np.asarray(centre.convert("L").reduce(max(1, min(picture.size) // 400)))
    likely, other = picture, ImageChops.invert(picture)
    if np.mean(middle > split(middle)) < 0.4:  # Walls take less room than the floor.
        likely, other = other, likely
    tried = []
    # Two colours mean flat light, and evening it would hollow out thick walls.
    evenings = [False] if picture.getcolors(2) else [True, False]
    for side, evened in product((likely, other), evenings):
        if colours := _from_paper(side, evened=evened):
            yield Ink(_of_main_colour(colours), colours)
            tried.append(colours)
    for colours in tried[:1]:  # For walls of many colours, or that fade with distance.
        grey = np.asarray(colours.convert("L"))
        near = _greatest_near(grey, 25).resize(picture.size, Image.Resampling.BILINEAR)
        yield Ink(_stretched(grey / np.asarray(near, np.float32).clip(grey.max() / 4 + 1)), colours)
        # A bold solution may outweigh hairline walls.
        main = _of_main_colour(colours).point(lambda level: 255 * (level > 200))
        rest = ImageChops.subtract(colours, main.filter(ImageFilter.MaxFilter(3)).convert("RGB"))
        yield Ink(_of_main_colour(rest), colours)
    # A plot's two colours may both differ from the page, as yellow walls and a purple floor do.
    two = np.array(centre.quantize(2, Image.Quantize.FASTOCTREE).getpalette(), np.float32)
    for wall in two.reshape(-1, 3) if len(two) == 6 else ():
        far = np.linalg.norm(np.asarray(picture, np.float32) - wall, axis=2)
        walls = _stretched(1 - 1.5 * far / max(np.linalg.norm(two[:3] - two[3:]), 1))
        yield Ink(walls, ImageChops.invert(picture))


def split(values: Array) -> float:
    """The level that best parts values from 0 to 255 into two kinds: Otsu's threshold."""
    counts = np.bincount(values.astype(np.uint8).ravel(), minlength=256)
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    spread = (sums[-1] * below.astype(float) - sums * float(below[-1])) ** 2
    spread /= np.maximum(below * (below[-1] - below), 1)
    return float(np.flatnonzero(spread >= spread.max() * 0.999).mean()) + 0.5


def _from_paper(picture: Image.Image, *, evened: bool) -> Image.Image | None:
    """Shadows and a dark table count as paper when the light is `evened`."""
    pixels = np.asarray(picture, np.float32)
    light = np.asarray(_light(picture)) if evened else np.percentile(pixels[::3, ::3], 99, (0, 1))
    darkness = 1 - (pixels + 16) / (light.astype(np.float32) + 16)
    if darkness.max() < _FAINTEST:
        return None
    return Image.fromarray((darkness.clip(0, 1) * 255).astype(np.uint8))


def _light(picture: Image.Image) -> Image.Image:
    """The picture without its dark details: a morphological closing, on a coarse copy."""
    fine = np.asarray(picture.reduce(max(1, max(picture.size) // 500)))
    closed = _greatest_near(fine, 50).filter(ImageFilter.MaxFilter(3))
    closed = closed.filter(ImageFilter.MinFilter(3))
    return closed.resize(picture.size, Image.Resampling.BILINEAR)


def _greatest_near(pixels: Array, tiles: int) -> Image.Image:
    """One pixel for each tile, with so many along the longer side."""
    step = max(2, max(pixels.shape) // tiles)
    for axis in (0, 1):
        pixels = np.maximum.reduceat(pixels, range(0, pixels.shape[axis], step), axis)
    return Image.fromarray(pixels)


def _of_main_colour(colours: Image.Image) -> Image.Image:
    """Only ink of the commonest colour, so that a drawn solution and marks are left out."""
    channels = [np.asarray(channel, np.float32) for channel in colours.split()]
    total = sum(channels[1:], channels[0])
    strong = np.flatnonzero(total >= 0.7 * _near_greatest(total))
    main = np.array([np.median(c.flat[strong[:: len(strong) // 9999 + 1]]) for c in channels]) + 1
    shares = [channels[i] / np.float32(its) for i, its in enumerate(main) if its > 0.4 * max(main)]
    least, most = np.minimum.reduce(shares), np.maximum.reduce(shares)
    return _stretched(least - (most - least) / 2)


def _stretched(ink: Array) -> Image.Image:
    scale = 255 / max(_near_greatest(ink), 1e-3)
    return Image.fromarray((ink * scale).clip(0, 255).astype(np.uint8))


def _near_greatest(values: Array) -> float:
    return float(np.percentile(values.flat[:: 1 + values.size // 100_000 | 1], 99.8))
