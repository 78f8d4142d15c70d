"""An SVG written anew as its bare shapes, which resvg can draw safely.

Only what is named here is copied, because resvg would read any local file that an <image> names.
Each reference gets its own copy of its target, so cycles, depth and size show before it draws.
A *layer* is a picture that resvg draws apart: for a clip, a mask, or a group's opacity.
"""

import io
import re
from collections.abc import Iterator
from itertools import islice
from math import prod, sqrt
from typing import NamedTuple
from xml.sax.saxutils import quoteattr

import numpy as np
import resvg_py
from lxml.etree import _Element as Element
from PIL import Image

from warpmaze.errors import InputError

from .css import Cascade, Style, colour, lowered, substituted

MAX_DEPTH = 100  # resvg overflows its stack at about 200.
MAX_ELEMENTS = 150_000
MAX_LAYERS = 2  # Within each other. Deeper clips and masks are left out.
_MAX_CHARACTERS = 16_000_000
_MAX_NUMBERS = 450_000  # In one shape. resvg takes up to 650 bytes for each.
_MAX_DASHES = 100_000  # A shape that may have more is drawn solid.

_SHAPES = {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}
_DRAWN = _SHAPES | {"svg", "g", "a", "switch", "use"}
_KEPT = re.compile(
    r"[cr]?[xy][12]?|[dr]|points|width|height|viewBox|preserveAspectRatio|transform(-origin)?"
    r"|(fill|stroke|stop)(-[a-z]+)?|color|opacity|display|visibility|overflow|paint-order"
    r"|clip-(path|rule)|mask(-type)?|(clipPath|mask|maskContent)Units|offset|font-size"
    r"|vector-effect|shape-rendering|systemLanguage|required(Features|Extensions)"
)
_INHERITED = {"color", "stroke-width", "stroke-dasharray", "fill-opacity", "stroke-opacity"}
_GEOMETRY = "d", "points", "x1", "y1", "x2", "y2", "width", "height", "r", "rx", "ry"
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_URL = re.compile(r"""url\(\s*["']?#?(.*?)["']?\s*\)\s*(.*)""")
_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "em": 16, "in": 96, "cm": 37.795, "mm": 3.7795}
_SHARES = {"": 1, "%": 0.01}


class _Context(NamedTuple):
    """What an element takes from those round it."""

    path: tuple[Element, ...] = ()
    inherited: Style = {}  # noqa: RUF012
    scale: float = 1  # Pixels on a screen for each unit.
    opacity: float = 1  # That which no layer has taken.
    layers: int = 0


class Shapes:
    def __init__(self, root: Element, size: tuple[float, float] | None) -> None:
        """The `size` is in pixels on a screen. A drawing that has none gets no layers."""
        self._cascade = Cascade(root)
        self._by_id = {each.get("id"): each for each in reversed(root.findall(".//*[@id]"))}
        self._defs: list[str] = []
        self._means: dict[Element, str] = {}
        self._elements = self._characters = 0
        self.has_layers = False
        style = self._cascade.declared(root)
        paper = style.get("background-color") or style.get("background", "")
        self.background = colour(substituted(paper, style)) or None
        self._variables = {name: style[name] for name in style if name.startswith("--")}
        given = {"overflow": "visible", "x": "0", "y": "0"}
        given |= {"width": str(size[0]), "height": str(size[1])} if size else {}
        copy = self._copy(root, _Context(layers=0 if size else MAX_LAYERS), given)
        self.svg = f"{copy.removesuffix('</svg>')}<defs>{''.join(self._defs)}</defs></svg>"

    def _copy(self, element: Element, outer: _Context, given: Style | None = None) -> str:
        tag, context = _tag(element), _entered(element, outer)
        style, context = self._styled(element, context)
        style |= given or {}
        context = context._replace(scale=context.scale * _scale(style))
        context = self._layered(tag, style, context)
        if tag in _SHAPES:
            _finish_shape(style, context)
        elif tag == "use" and (target := self._target(element)) is not None:
            size: Style = {name: style[name] for name in ("width", "height") if name in style}
            if (kind := _tag(target)) in _DRAWN | {"symbol"}:
                is_viewport = kind in ("svg", "symbol")
                style["href"] = self._defined(target, context, size if is_viewport else {})
        start = f"<{tag}{''.join(f' {name}={quoteattr(style[name])}' for name in style)}>"
        self._count(start)
        inside = "".join(self._copy(each, context) for each in element if _tag(each) in _DRAWN)
        return f"{start}{inside}</{tag}>"

    def _styled(self, element: Element, context: _Context) -> tuple[Style, _Context]:
        """Its own properties as plain values, and the context with those that it passes on."""
        declared, style = self._cascade.declared(element), {}
        known = context.inherited | {k: v for k, v in declared.items() if k.startswith("--")}
        for name in sorted(filter(_KEPT.fullmatch, declared)):  # `color` comes before its uses.
            value = substituted(declared[name], known).strip()
            if name in ("color", "fill", "stroke", "stop-color"):
                value = self._paint(value, known.get("color", "black"), context)
            elif name == "transform":
                value = re.sub("px|deg", "", value)
            elif "calc(" in value:
                value = lowered("stroke-width", value)
            if value and value != "inherit" and (name, value) != ("color", "currentColor"):
                style[name] = value
                if name in _INHERITED:
                    known[name] = value
        return style, context._replace(inherited=known)

    def _layered(self, tag: str, style: Style, context: _Context) -> _Context:
        """Mends the style, so that the element takes a layer only where there is room for one."""
        if tag in ("svg", "symbol") and style.get("overflow") not in ("visible", "auto"):
            if context.layers < MAX_LAYERS:
                context, self.has_layers = context._replace(layers=context.layers + 1), True
            else:
                style["overflow"] = "visible"
        opacity, layer = _amount(style.pop("opacity", ""), _SHARES, 1), {}
        for name, kind in ("clip-path", "clipPath"), ("mask", "mask"):
            link = _URL.match(style.pop(name, ""))
            if link and (target := self._by_id.get(link[1])) is not None and _tag(target) == kind:
                apart = _Context(context.path, self._variables, context.scale, layers=MAX_LAYERS)
                layer[name] = f"url({self._defined(target, apart, {})})"
        if context.layers >= MAX_LAYERS or not (layer or (opacity < 1 and tag not in _SHAPES)):
            return context._replace(opacity=context.opacity * opacity)
        style |= layer | {"opacity": str(opacity)}
        self.has_layers = True
        return context._replace(layers=context.layers + 1)

    def _paint(self, value: str, current: str, context: _Context) -> str:
        if link := _URL.match(value):
            server = self._by_id.get(link[1])
            if server is not None and _tag(server).endswith(("Gradient", "pattern")):
                if server not in self._means:
                    self._means[server] = self._mean_colour(server, context)
                return self._means[server]
            value = link[2] or "none"
        # resvg knows these, and takes the current colour where the paint is used.
        words = {"none": "none", "currentcolor": "currentColor"}
        return words.get(value.lower()) or colour(value, current)

    def _mean_colour(self, server: Element, outer: _Context) -> str:
        """One colour for a gradient or a pattern, since only a wall's contrast matters."""
        context = _entered(server, _Context(outer.path, self._variables, layers=MAX_LAYERS))
        style, context = self._styled(server, context)
        if not len(server) and (model := self._target(server)) is not None:
            return self._mean_colour(model, context)
        before = len(self._defs)
        parts = "".join(self._copy(p, context) for p in server if _tag(p) in _DRAWN | {"stop"})
        if _tag(server) == "pattern":
            width, height = (length(style.get(name, "")) or 1 for name in ("width", "height"))
            box = style.get("viewBox", f"0 0 {width} {height}")
            parts += f"<defs>{''.join(self._defs[before:])}</defs>"
        else:
            box = "0 0 1 1"
            parts = f'<linearGradient id="g">{parts}</linearGradient>'
            parts += '<rect width="1" height="1" fill="url(#g)"/>'
        tile = f'<svg width="32" height="32" preserveAspectRatio="none" viewBox={quoteattr(box)}>'
        red, green, blue, alpha = np.asarray(rendered(f"{tile}{parts}</svg>").reduce(32)).ravel()
        return f"rgba({red},{green},{blue},{alpha / 255:.3f})"

    def _target(self, element: Element) -> Element | None:
        link = element.get("href") or element.get("{http://www.w3.org/1999/xlink}href", "")
        return self._by_id.get(link.strip().removeprefix("#"))

    def _defined(self, target: Element, context: _Context, given: Style) -> str:
        """The address of a new copy."""
        self._elements += 1
        name = f"n{self._elements}"
        self._defs.append(self._copy(target, context, given | {"id": name}))
        return f"#{name}"

    def _count(self, written: str) -> None:
        self._elements += 1
        self._characters += len(written)
        if self._elements > MAX_ELEMENTS or self._characters > _MAX_CHARACTERS:
            raise too_many_shapes()


def rendered(svg: str, side: int | None = None, background: str | None = None) -> Image.Image:
    """At its own size, or fitted into a square."""
    svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
    try:
        png = resvg_py.svg_to_bytes(
            svg, width=side, height=side, background=background, dpi=96, skip_system_fonts=True
        )
    except ValueError as error:
        raise InputError(f"This SVG file cannot be drawn: {error}.") from None
    return Image.open(io.BytesIO(bytes(png)))


def too_many_shapes() -> InputError:
    return InputError(
        f"This SVG file has too many shapes: the limit is {MAX_ELEMENTS:,}, or"
        f" {_MAX_CHARACTERS // 10**6} MB of them, with every copy counted. Save it as PNG."
    )


def too_deep() -> InputError:
    return InputError(f"This SVG file is nested over {MAX_DEPTH} deep, which is the limit.")


def length(value: str) -> float:
    """In pixels, or 0 if it is not absolute."""
    return _amount(value, _PIXELS, 0)


def view_size(value: str) -> tuple[float, float] | None:
    """The width and height of a viewBox."""
    box = [*_numbers(value)]
    return (box[2], box[3]) if len(box) == 4 and min(box[2:]) > 0 else None


def _amount(value: str, units: dict[str, float], default: float) -> float:
    found = re.fullmatch(rf"\s*({_NUMBER})(\S*)\s*", value)
    return float(found[1]) * units[found[2]] if found and found[2] in units else default


def _tag(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _entered(element: Element, context: _Context) -> _Context:
    if element in context.path:
        name = f'{_tag(element)} "{element.get("id", "")[:40]}"'
        raise InputError(f"This SVG file has a cycle: its {name} refers back to itself.")
    if len(context.path) >= MAX_DEPTH:
        raise too_deep()
    return context._replace(path=(*context.path, element))


def _scale(style: Style) -> float:
    """How much an element enlarges what is in it, taken over both directions."""
    areas = []
    for kind, inside in re.findall(r"(scale|matrix)\s*\(([^)]*)", style.get("transform", "")):
        values = [*_numbers(inside)]
        if kind == "scale" and values:
            areas.append(values[0] * values[-1])
        elif len(values) == 6:
            areas.append(values[0] * values[3] - values[1] * values[2])
    if box := view_size(style.get("viewBox", "")):
        zooms = [length(style.get("width", "")) / box[0], length(style.get("height", "")) / box[1]]
        zoom = min(filter(None, zooms), default=1)
        areas.append(zoom * zoom)
    return sqrt(abs(prod(areas))) or 1


def _numbers(text: str) -> Iterator[float]:
    return (float(number[0]) for number in re.finditer(_NUMBER, text))


def _finish_shape(style: Style, context: _Context) -> None:
    geometry = " ".join(style.get(name, "") for name in _GEOMETRY)
    if len(geometry) > _MAX_NUMBERS and [
        *islice(_numbers(geometry), _MAX_NUMBERS, _MAX_NUMBERS + 1)
    ]:
        raise InputError(
            f"This SVG file has a path of over {_MAX_NUMBERS:,} numbers. Save it as PNG."
        )
    if dashes := [*_numbers(pattern := context.inherited.get("stroke-dasharray", ""))]:
        longest = 4 * sum(map(abs, _numbers(geometry)))  # No outline is much longer than this.
        if "%" in geometry + pattern or longest > _MAX_DASHES * 2 * sum(dashes) / len(dashes):
            style["stroke-dasharray"] = "none"
    if style.pop("vector-effect", "") == "non-scaling-stroke":
        width = _amount(context.inherited.get("stroke-width", ""), _PIXELS, 1)
        style["stroke-width"] = str(width / (context.scale or 1))
    if context.opacity < 1:
        for name in "fill-opacity", "stroke-opacity":
            own = _amount(context.inherited.get(name, ""), _SHARES, 1)
            style[name] = str(context.opacity * own)
