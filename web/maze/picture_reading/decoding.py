"""A picture file as upright RGB pixels, few enough to work with."""

import base64
import io
import warnings
from collections.abc import Iterator
from math import ceil

import numpy as np
from PIL import Image

from warpmaze.errors import InputError
from warpmaze.text.files import PICTURE_FORMATS, picture_format

from .metadata import upright_turn, without_metadata
from .svg import drawn

MAX_PIXELS = 50_000_000
_MAX_BYTES = 100_000_000  # Of a compressed file, which is copied twice.
_MAX_MEMORY = 410_000_000  # Bytes for a file and its decoder.
_PHOTO_SIDE = 2000  # A larger JPEG is decoded at a half or a quarter, but no smaller than this.
_SHOWN_SIDE = 1400
_MOST_SIDE, _BITMAP_SIDE = 2800, 4100  # Pixels to work with.
_LEAST_SIDE = 5
_BAND = 64  # Rows of the result that are made at once.


def opened(data: bytes) -> Image.Image:
    """Raises InputError for a damaged picture, and for a large one before it is decoded."""
    if (kind := picture_format(data)) == "SVG":
        return flat(drawn(data))
    if kind != "BMP" and len(data) > _MAX_BYTES:
        raise InputError(f"This {kind} file is over {_MAX_BYTES // 10**6} MB, which is the limit.")
    bare, exif = without_metadata(data, kind)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(bare), formats=[*map(str.upper, PICTURE_FORMATS[:-1])])
            picture.info.setdefault("exif", exif)
            _check_size(picture)
            if _memory(picture, len(data)) > _MAX_MEMORY:
                raise InputError(
                    f"This {kind} file of {picture.width:,} × {picture.height:,} pixels"
                    " would take too much memory to read. Make it smaller."
                )
            shrunk = min(_PHOTO_SIDE / max(picture.size), 1)
            picture.draft(None, (ceil(picture.width * shrunk), ceil(picture.height * shrunk)))
            return flat(picture)
    except Image.DecompressionBombError:
        raise _too_large() from None
    except InputError:
        raise
    except (OSError, SyntaxError, ValueError, EOFError):
        raise InputError(f"This {kind} file is damaged or cut short. Save it again.") from None


def flat(picture: Image.Image) -> Image.Image:
    """Reduced if it is large, turned as its camera says, and laid on a paper that shows it."""
    _check_size(picture)
    picture.load()
    small = _reduced(picture)
    if (turn := upright_turn(picture)) is not None:
        small = small.transpose(turn)
    if small.mode == "RGB":
        return small
    shades = small.convert("L").histogram(small.getchannel("A").point(lambda a: a // 128))
    dark, pale = sum(shades[:160]), sum(shades[160:])
    has_paper = min(dark, pale) > 0.05 * (dark + pale)
    paper = Image.new("RGB", small.size, "white" if (pale > dark) == has_paper else "black")
    paper.paste(small, mask=small)
    return paper


def least_reduction(picture: Image.Image) -> int:
    """A bitmap of a few colours may have one pixel for each block, so it stays larger."""
    is_bitmap = not _is_deep(picture) and picture.getcolors(8)
    return ceil(max(picture.size) / (_BITMAP_SIDE if is_bitmap else _MOST_SIDE))


def bands(picture: Image.Image, rows: int) -> Iterator[Image.Image]:
    for top in range(0, picture.height, rows):
        yield picture.crop((0, top, picture.width, min(top + rows, picture.height)))


def data_address(picture: Image.Image) -> str:
    """The picture, small enough for a page."""
    small, file = picture.reduce(ceil(max(picture.size) / _SHOWN_SIDE)), io.BytesIO()
    small.save(file, kind := "png" if small.getcolors() else "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


def _reduced(picture: Image.Image) -> Image.Image:
    """In RGB or RGBA, and without its metadata. No second copy of the whole is made."""
    factor, is_deep = least_reduction(picture), _is_deep(picture)
    mode = "RGBA" if picture.has_transparency_data and not is_deep else "RGB"
    small = Image.new(mode, (ceil(picture.width / factor), ceil(picture.height / factor)))
    white = max(np.asarray(band).max() for band in bands(picture, _BAND)) if is_deep else 255
    for index, band in enumerate(bands(picture, _BAND * factor)):
        if is_deep:
            shades = np.asarray(band, np.float32) * (255 / max(float(white), 1))
            band = Image.fromarray(shades.astype(np.uint8))
        small.paste(band.convert(mode).reduce(factor), (0, index * _BAND))
    return small


def _is_deep(picture: Image.Image) -> bool:
    """Whether it has more than 8 bits."""
    return picture.mode.startswith(("I", "F"))


def _memory(picture: Image.Image, file_size: int) -> int:
    """The most bytes that decoding takes."""
    pixels = picture.width * picture.height
    if picture.format == "BMP":
        return file_size + 5 * pixels
    if picture.format == "WEBP":  # Its decoder keeps four canvases.
        return 2 * file_size + 16 * pixels
    if picture.info.get("progressive"):  # All coefficients are kept to the end.
        return 2 * file_size + (2 * len(picture.getbands()) + 1) * pixels
    return 2 * file_size + 6 * pixels


def _check_size(picture: Image.Image) -> None:
    width, height = picture.size
    if width * height > MAX_PIXELS:
        raise _too_large()
    if not width * height:
        raise InputError("This picture has no pixels.")
    if min(width, height) < _LEAST_SIDE * ceil(max(width, height) / _BITMAP_SIDE):
        raise InputError(f"This picture of {width:,} × {height:,} pixels is too narrow for a maze.")


def _too_large() -> InputError:
    return InputError(
        f"This picture has over {MAX_PIXELS // 10**6} megapixels, which is the limit."
        " Make it smaller."
    )
