"""Layers of SVG as pixels. The cost of drawing goes by pixels, so only what changed is drawn."""

from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

from lxml.etree import tostring
from PIL import Image, ImageOps

from warpmaze.exports.posters.rasterizing import pixels
from warpmaze.render.drawing import Element
from warpmaze.render.geometry import Box

Rectangle = tuple[int, int, int, int]  # Left, top, right and bottom, in pixels.
BLEED = 2  # Pixels that are drawn and cut off, since resvg smears thin lines at an edge.


class Layer(NamedTuple):
    svg: str
    area: Rectangle
    image: Image.Image


class Canvas:
    def __init__(self, box: Box, zoom: float) -> None:
        self.size, self._zoom = (round(box.width * zoom), round(box.height * zoom)), zoom
        self._layers: dict[str, Layer] = {}
        self._changed: list[Rectangle] = []

    def draw(self, name: str, element: Element, box: Box, changed: Box | None = None) -> None:
        """Replace a layer, or lay a new one on top. Outside `changed` it is as it was."""
        svg, old = tostring(element, encoding="unicode"), self._layers.get(name)
        if old and old.svg == svg:
            return
        if old and changed:
            left, top, *_ = area = self._area(changed)
            old.image.paste(self._pixels(svg, area), (left - old.area[0], top - old.area[1]))
            self._layers[name] = old._replace(svg=svg)
        else:
            area = self._area(box)
            self._layers[name] = Layer(svg, area, self._pixels(svg, area))
            self._changed += [old.area] if old else []
        self._changed.append(area)

    def erase(self, name: str) -> None:
        if old := self._layers.pop(name, None):
            self._changed.append(old.area)

    def changes(self) -> tuple[Rectangle, Image.Image]:
        """The area that has changed since this was last asked, and how it looks now."""
        left, top, right, bottom = area = _around(self._changed or [(0, 0, 1, 1)])
        image, self._changed = Image.new("RGB", (right - left, bottom - top)), []
        for _, (x, y, *_), layer in self._layers.values():
            image.paste(layer, (x - left, y - top), layer)
        return area, image

    def _area(self, box: Box) -> Rectangle:
        """The pixels that the box touches. If it lies outside the canvas, one at its edge."""
        (width, height), zoom = self.size, self._zoom
        left = min(max(floor(box.x * zoom), 0), width - 1)
        top = min(max(floor(box.y * zoom), 0), height - 1)
        right, bottom = min(ceil(box.right * zoom), width), min(ceil(box.bottom * zoom), height)
        return left, top, max(right, left + 1), max(bottom, top + 1)

    def _pixels(self, svg: str, area: Rectangle) -> Image.Image:
        left, top, right, bottom = area
        width, height = right - left + 2 * BLEED, bottom - top + 2 * BLEED
        window = f"{left - BLEED} {top - BLEED} {width} {height}"
        whole = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{window}">'
        image = pixels(f'{whole}<g transform="scale({self._zoom})">{svg}</g></svg>', width)
        return ImageOps.crop(image, BLEED)


def _around(areas: Iterable[Rectangle]) -> Rectangle:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
