"""An SVG file as pixels."""

from math import ceil, inf

from lxml import etree
from PIL import Image

from warpmaze.errors import InputError

from .shapes import MAX_ELEMENTS, Shapes, length, rendered, too_deep, too_many_shapes, view_size

_SIDE, _LONG = 1400, 100_000  # An SVG of more bytes is drawn twice as large.
_WINDOW = 1000  # Pixels that a browser gives to an SVG with no size of its own.
_MAX_BYTES = 32_000_000
_BAND = 500_000  # Pixels drawn at once if there are layers. Each may be 25 times as large.


def drawn(svg: bytes) -> Image.Image:
    """In RGBA. Raises InputError for a file that is damaged, or that resvg would not survive."""
    side = _SIDE * (2 if len(svg) > _LONG else 1)
    text, size, has_layers, background = _plain(svg)
    if not size:
        return rendered(text, side, background)
    zoom = side / max(size)
    width, height = (max(round(each * zoom), 1) for each in size)
    picture = Image.new("RGBA", (width, height))
    rows = ceil(_BAND / width) if has_layers else height
    for top in range(0, height, rows):
        band = f'<svg width="{width}" height="{rows}">'
        band += f'<g transform="translate(0 {-top}) scale({zoom})">{text}</g></svg>'
        picture.paste(rendered(band, background=background), (0, top))
    return picture


def _plain(svg: bytes) -> tuple[str, tuple[float, float] | None, bool, str | None]:
    """Apart from the drawing, so that the file's tree is freed before that."""
    root = _parsed(svg)
    try:
        shapes = Shapes(root, size := _size(root))
    except RecursionError:
        raise InputError("The styles of this SVG file are nested too deep.") from None
    return shapes.svg, size, shapes.has_layers, shapes.background


def _parsed(svg: bytes) -> etree._Element:
    if len(svg) > _MAX_BYTES:
        raise InputError(f"This SVG file is over {_MAX_BYTES // 10**6} MB, which is the limit.")
    if svg.count(b"<") > 2 * MAX_ELEMENTS or svg.count(b"=") > 6 * MAX_ELEMENTS:
        raise too_many_shapes()
    parser = etree.XMLParser(resolve_entities="internal", remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(svg.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        if "Excessive depth" in error.msg:
            raise too_deep() from None
        raise InputError("This SVG file is damaged or cut short.", *error.position) from None


def _size(root: etree._Element) -> tuple[float, float] | None:
    """In pixels on a screen. None if only its shapes can tell."""
    width, height = length(root.get("width", "")), length(root.get("height", ""))
    if not (width and height) and (box := view_size(root.get("viewBox", ""))):
        zoom = width / box[0] or height / box[1] or _WINDOW / max(box)
        width, height = zoom * box[0], zoom * box[1]
    return (width, height) if 0 < width < inf and 0 < height < inf else None
