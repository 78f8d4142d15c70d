"""A picture file as upright RGB pixels."""

import base64
import io
import warnings
from math import ceil

import numpy as np
import resvg_py
from lxml import etree
from PIL import Image, ImageOps

from ...errors import InputError
from ...text.files import PICTURE_FORMATS, picture_format

MAX_PIXELS = 50_000_000
_PHOTO_SIDE = 2000  # A larger JPEG is decoded at a half or a quarter, but no smaller than this.
_SHOWN_SIDE = 1400
_SVG_SIDE, _LONG_SVG = 1400, 100_000  # An SVG of more bytes is drawn twice as large.
# Nothing else is kept of an SVG. resvg would read any local file that an <image> names.
_SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
_SVG_TAGS = _SHAPES | {"svg", "g", "a", "switch", "defs", "symbol", "use", "style", "clipPath"}


def opened(data: bytes) -> Image.Image:
    """Raises InputError for a damaged picture, and for a large one before it is decoded."""
    if (kind := picture_format(data)) == "SVG":
        data = _drawn(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=[*map(str.upper, PICTURE_FORMATS[:-1])])
            _check_size(picture)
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
    """Turned as its camera says, and laid on a paper against which its lines show."""
    _check_size(picture)
    picture = ImageOps.exif_transpose(picture)
    if picture.mode.startswith(("I", "F")):  # Of more than 8 bits.
        pixels = np.asarray(picture, np.float32)
        picture = Image.fromarray((pixels * (255 / max(pixels.max(), 1))).astype(np.uint8))
    if not picture.has_transparency_data:
        return picture.convert("RGB")
    picture = picture.convert("RGBA")
    shades = picture.convert("L").histogram(picture.getchannel("A").point(lambda a: a // 128))
    dark, pale = sum(shades[:160]), sum(shades[160:])
    has_paper = min(dark, pale) > 0.05 * (dark + pale)
    paper = Image.new("RGB", picture.size, "white" if (pale > dark) == has_paper else "black")
    paper.paste(picture, mask=picture)
    return paper


def data_address(picture: Image.Image) -> str:
    """The picture, small enough for a page."""
    small, file = picture.reduce(ceil(max(picture.size) / _SHOWN_SIDE)), io.BytesIO()
    small.save(file, kind := "png" if small.getcolors() else "jpeg")
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


def _check_size(picture: Image.Image) -> None:
    if picture.width * picture.height > MAX_PIXELS:
        raise _too_large()
    if not picture.width * picture.height:
        raise InputError("This picture has no pixels.")


def _too_large() -> InputError:
    return InputError(
        f"This picture has over {MAX_PIXELS // 10**6} megapixels, which is the limit."
        " Make it smaller."
    )


def _drawn(svg: bytes) -> bytes:
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    side = _SVG_SIDE * (2 if len(svg) > _LONG_SVG else 1)
    try:
        root = etree.fromstring(svg.lstrip(), parser)
        tags = {etree.QName(each) for each in root.iter()}
        etree.strip_elements(root, *(tag for tag in tags if tag.localname not in _SVG_TAGS))
        if not etree.QName(root).namespace:  # As it is copied from a web page.
            root.set("xmlns", "http://www.w3.org/2000/svg")
        safe = etree.tostring(root, encoding="unicode")
        return bytes(
            resvg_py.svg_to_bytes(safe, width=side, height=side, dpi=96, skip_system_fonts=True)
        )
    except etree.XMLSyntaxError as error:
        raise InputError("This SVG file is damaged or cut short.", *error.position) from None
    except ValueError as error:
        raise InputError(f"This SVG file cannot be drawn: {error}.") from None
