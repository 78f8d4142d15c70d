"""A picture as *ink*: a grey image in which walls are bright and all else is dark.

Which colour the walls have is not known, so there are several inks, the likeliest first.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from .regions import Array

_FAINTEST = 0.06  # Less contrast than this is no drawing.


class Ink(NamedTuple):
    walls: Image.Image
    colours: Image.Image  # How far each channel is from the paper, whatever the light.


def inks(picture: Image.Image) -> Iterator[Ink]:
    grey = np.asarray(picture.convert("L").reduce(max(1, min(picture.size) // 400)))
    middle = grey[len(grey) // 4 :, grey.shape[1] // 4 :][
        : len(grey) // 2 + 1, : grey.shape[1] // 2 + 1
    ]
    likely, other = picture, ImageChops.invert(picture)
    if np.mean(middle > split(middle)) < 0.4:  # Walls take less room than the floor.
        likely, other = other, likely
    tried = []
    for side, evened in (likely, True), (likely, False), (other, True), (other, False):
        if colours := _from_paper(side, evened=evened):
            yield Ink(_of_main_colour(colours), colours)
            tried.append(colours)
    for colours in tried[:1]:  # For walls of many colours.
        yield Ink(_stretched(np.asarray(colours.convert("L"), np.float32)), colours)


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
    step = max(2, max(fine.shape) // 50)
    for axis in (0, 1):
        fine = np.maximum.reduceat(fine, range(0, fine.shape[axis], step), axis)
    closed = Image.fromarray(fine).filter(ImageFilter.MaxFilter(3)).filter(ImageFilter.MinFilter(3))
    return closed.resize(picture.size, Image.Resampling.BILINEAR)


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
