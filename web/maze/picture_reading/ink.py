"""A picture as *ink*: a grey image in which walls are bright and all else is dark.

Which colour the walls have is not known, so there are several inks, the likeliest first.
"""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from .decoding import bands
from .regions import Array

_FAINTEST = 0.06  # Less contrast than this is no drawing.
_BAND = 128  # Rows that are worked on at once. As floats, a whole picture would take 200 MB.
_MANY = 8_000_000  # Pixels. Only a bitmap has more, and it has no use for the later inks.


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
    centre = width // 4, height // 4, width - width // 4, height - height // 4
    middle = np.asarray(picture.crop(centre).convert("L").reduce(max(1, min(width, height) // 400)))
    is_dark = np.mean(middle > split(middle)) < 0.4  # Walls take less room than the floor.
    is_huge, first = width * height > _MANY, None
    # Evening a light that is flat would hollow out thick walls, and take a filled cell for paper.
    if is_huge or picture.getcolors(2):
        evenings = [False]
    else:
        evenings = [False, True] if _is_flat(picture) else [True, False]
    for inverted, evened in product((is_dark, not is_dark), evenings):
        if colours := _from_paper(ImageChops.invert(picture) if inverted else picture, evened):
            walls = _of_main_colour(colours)
            if is_huge:  # With a palette it takes a quarter of the room.
                colours = colours.convert("P", dither=Image.Dither.NONE)
            yield Ink(walls, colours)
            first = first or colours
    if is_huge:
        return
    if first:
        yield Ink(_of_any_colour(first), first)
        yield Ink(_of_second_colour(first), first)
    # A plot's two colours may both differ from the page, as yellow walls and a purple floor do.
    palette = picture.crop(centre).quantize(2, Image.Quantize.FASTOCTREE).getpalette()
    if len(two := np.array(palette, np.float32).reshape(-1, 3)) == 2:
        for wall, floor in two, two[::-1]:
            yield Ink(_of_colour(picture, wall, floor), ImageChops.invert(picture))


def _is_flat(picture: Image.Image) -> bool:
    """Whether most of it is paper of just one shade."""
    shades = _sample(picture.convert("L"))
    return bool(np.mean(abs(shades - np.median(shades)) < 3) > 0.7)


def split(values: Array) -> float:
    """The level that best parts values from 0 to 255 into two kinds: Otsu's threshold."""
    counts = np.array(Image.fromarray(values.astype(np.uint8).reshape(1, -1)).histogram())
    below, sums = np.cumsum(counts), np.cumsum(counts * np.arange(256))
    spread = (sums[-1] * below.astype(float) - sums * float(below[-1])) ** 2
    spread /= np.maximum(below * (below[-1] - below), 1)
    return float(np.flatnonzero(spread >= spread.max() * 0.999).mean()) + 0.5


def _from_paper(picture: Image.Image, evened: bool) -> Image.Image | None:
    """Shadows and a dark table count as paper when the light is `evened`."""

    def darkness(pixels: Array, light: Array) -> Array:
        shares: Array = 1 - (pixels + 16) / (light + 16)
        return shares * 255

    if evened:
        colours = _mapped(darkness, "RGB", picture, _light(picture))
    else:
        sample = np.concatenate([np.asarray(band)[::3, ::3].copy() for band in bands(picture, 96)])
        paper = np.percentile(sample, 99, (0, 1)).astype(np.float32)
        colours = _mapped(lambda pixels: darkness(pixels, paper), "RGB", picture)
    return colours if np.max(colours.getextrema()) >= int(255 * _FAINTEST) else None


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
    sample = _sample(colours)[0]
    total = sample.sum(1)
    main = np.median(sample[total >= 0.7 * _near_greatest(total)], axis=0) + 1

    def ink(pixels: Array) -> Array:
        shares = [pixels[..., i] / its for i, its in enumerate(main) if its > 0.4 * max(main)]
        least, most = np.minimum.reduce(shares), np.maximum.reduce(shares)
        return np.asarray(least - (most - least) / 2)

    return _stretched(ink, colours)


def _of_any_colour(colours: Image.Image) -> Image.Image:
    """For walls of many colours, or that fade with distance."""
    grey = colours.convert("L")
    near = _greatest_near(np.asarray(grey), 25).resize(grey.size, Image.Resampling.BILINEAR)
    least = np.asarray(grey).max() / 4 + 1
    return _stretched(lambda shades, greatest: shades / greatest.clip(least), grey, near)


def _of_second_colour(colours: Image.Image) -> Image.Image:
    """A bold solution may outweigh hairline walls."""
    main = _of_main_colour(colours).point(lambda level: 255 * (level > 200))
    rest = ImageChops.subtract(colours, main.filter(ImageFilter.MaxFilter(3)).convert("RGB"))
    return _of_main_colour(rest)


def _of_colour(picture: Image.Image, wall: Array, floor: Array) -> Image.Image:
    apart = max(np.linalg.norm(wall - floor), 1)
    return _stretched(lambda rgb: 1 - 1.5 * np.linalg.norm(rgb - wall, axis=2) / apart, picture)


def _stretched(ink: Callable[..., Array], *pictures: Image.Image) -> Image.Image:
    """What `ink` makes of the pictures' pixels, with its strongest at 255."""
    scale = 255 / max(_near_greatest(ink(*map(_sample, pictures))), 1e-3)
    return _mapped(lambda *pixels: ink(*pixels) * scale, "L", *pictures)


def _mapped(levels: Callable[..., Array], mode: str, *pictures: Image.Image) -> Image.Image:
    result = Image.new(mode, pictures[0].size)
    for index, parts in enumerate(zip(*(bands(each, _BAND) for each in pictures), strict=True)):
        band = levels(*(np.asarray(part, np.float32) for part in parts))
        result.paste(Image.fromarray(band.clip(0, 255).astype(np.uint8)), (0, index * _BAND))
    return result


def _sample(picture: Image.Image) -> Array:
    """One row of some 100,000 pixels from all over it."""
    step, parts = 1 + picture.width * picture.height // 100_000 | 1, []
    for index, band in enumerate(bands(picture, _BAND)):
        pixels = np.asarray(band).reshape(band.width * band.height, -1)
        parts.append(pixels[-index * _BAND * band.width % step :: step].astype(np.float32))
    return np.concatenate(parts)[None]


def _near_greatest(values: Array) -> float:
    return float(np.percentile(values, 99.8))
