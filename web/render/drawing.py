"""A drawing: one view as SVG, drawn once from a template and painted with any frame."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NamedTuple

import jinja2
import msgspec
from jinja2.utils import htmlsafe_json_dumps
from lxml import etree
from markupsafe import Markup

from warpmaze.plumbing.folders import TEMPLATES
from warpmaze.plumbing.priority import give_way

from .detail import STROKES, Detail
from .frame import NODE, Frame, unpack
from .geometry import Box, Point, number, path
from .hooks import Element as Element
from .hooks import hooks_in
from .labels import NAMED, add_labels

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_INTERACTIVE = ("data-move", "aria-label", "role", "tabindex")


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Drawing:
    body: str  # What goes inside the <svg> element.
    box: Box
    places: Mapping[str, Point] = field(default_factory=dict)
    note: str = ""  # Anything the reader should know, such as that a layout was given up.
    temporary: bool = False  # A makeshift, which is not to be cached.
    ceiling: float | None = None  # If given, a token rises to this height on its way.
    # Where a walker stops on these tracks, as a share of each, in place of halfway.
    middles: Mapping[str, float] = field(default_factory=dict)
    jumps: tuple[str, ...] = ()  # What the ids begin with of tracks that are leapt, not walked.
    detail: Detail | None = None  # If it has names.
    data: Mapping[str, Any] = field(default_factory=dict)  # More for the page's scripts.
    # Draws it again for a file, to suit a card of so many pixels across and down.
    fit: Callable[[float, float], "Drawing"] | None = None
    overview: "Drawing | None" = None  # The whole, small, for a drawing that is too long to fit.

    def painted(
        self, frame: Frame, scale: float = 1, window: Box | None = None, still: bool = False
    ) -> Element:
        """The body at this frame and scale. In a still, nothing claims to be a button."""
        give_way()
        root = etree.fromstring(f"<g>{self.body}</g>", etree.XMLParser(huge_tree=True))
        hooks = hooks_in(root)
        _mark(root, frame, bool(hooks["data-footprints"]))
        for layer in hooks["data-cells"]:
            _draw_cells(layer, frame)
        for element in hooks["data-text"]:
            element.text = xml_safe(frame.texts.get(element.attrib["data-text"], ""))
        for token in hooks["data-token"]:
            if place := self.point_of(token.attrib["data-token"], frame):
                token.set("transform", f"translate({' '.join(map(number, place))})")
            else:
                token.set("display", "none")
        if self.detail:
            walker, window = self.point_of("walker", frame), window or self.box
            safe = {key: xml_safe(text) for key, text in frame.texts.items()}
            add_labels(root, hooks, frame.but(texts=safe), self.detail, scale, window, walker)
            root.set("class", _looks(frame, self.detail, scale))
        if still:
            etree.strip_attributes(root, *_INTERACTIVE)
        return root

    @property
    def room(self) -> tuple[int, int]:
        """The pixels that a figure gives it, if there is the width. A graph can adapt to any."""
        width, height = self.box.width, self.box.height
        if "graph" in self.data:
            width = height = (width * height) ** 0.5
        scale = min(1.15, 460 / height, 900 / width)
        return round(width * scale), round(height * scale)

    def markup(self, frame: Frame, window: Box, still: bool = False) -> Markup:
        """For a page, until its script knows the true scale."""
        scale = 1 if window.is_low and window.height < 200 else 440 / max(window[2:])
        return Markup(etree.tostring(self.painted(frame, scale, window, still), encoding="unicode"))

    def point_of(self, token: str, frame: Frame) -> Point | None:
        """A place such as "goal@4" is where that one token stands at place "4"."""
        place = frame.tokens.get(token, "")
        return self.places.get(f"{token}@{place}") or self.places.get(place)

    def centre(self, frame: Frame) -> Point | None:
        """The point to keep in sight."""
        return self.point_of("walker", frame) or self.places.get(frame.focus)

    def window(self, frame: Frame, width: float, height: float) -> Box:
        """At most this much of the drawing, around the walker."""
        box = self.box
        x, y = self.centre(frame) or box[:2]
        width, height = min(width, box.width), min(height, box.height)
        left = min(max(x - width / 2, box.x), box.x + box.width - width)
        top = min(max(y - height / 2, box.y), box.y + box.height - height)
        return Box(left, top, width, height)

    def json(self) -> Markup:
        """What the page's scripts need, fit for an attribute in single quotes."""
        fields: dict[str, Any] = {"box": self.box, "places": self.places, "ceiling": self.ceiling}
        fields |= {"detail": self.detail, "strokes": STROKES, "middles": self.middles}
        fields |= {"jumps": self.jumps, **self.data}
        return htmlsafe_json_dumps(fields, lambda value: msgspec.json.encode(value).decode())

    def size(self) -> int:
        """Roughly the bytes it takes in memory."""
        return len(self.body) + 500 * len(self.places)


class Panel(NamedTuple):
    """A view, drawn."""

    name: str
    title: str
    drawing: Drawing
    strip: bool = False
    layouts: Mapping[str, str] = {}  # Titles by name.
    layout: str = ""
    labelled: bool = False


def _looks(frame: Frame, detail: Detail, scale: float) -> str:
    """The classes of a whole drawing. A walk has begun once it has visited more than a node."""
    looks = {
        "named" if detail.is_named(scale) else "dotted": True,
        "far": detail.is_far(scale),
        "walking": not all(key.startswith(NODE) for key in frame.visits),
        "uncoloured": bool(frame.marks.get("plain")),
    }
    return " ".join(look for look, applies in looks.items() if applies)


def _mark(root: Element, frame: Frame, footprints: bool) -> None:
    marks = defaultdict(list)
    for mark, keys in frame.marks.items():
        for key in unpack(keys):
            marks[key].append(mark)
    visited = set(unpack(frame.visits))
    # In the brief form of a large drawing, nodes are the only parts that can be told apart.
    names = [key.removeprefix(NODE) for key in marks if key.startswith(NODE)]
    without_ids = root.xpath(f"({NAMED})[not(@data-part)]", names=f" {' '.join(names)} ")
    for element in [*root.xpath("descendant::*/@data-part/.."), *without_ids]:
        keys = element.get("data-part", "").split() or [NODE(element.get("data-node"))]
        if not marks.keys().isdisjoint(keys):
            element.set("data-mark", " ".join(mark for key in keys for mark in marks.get(key, ())))
        if keys[0] in visited and footprints:
            element.set("class", f"{element.get('class')} visited")


def _draw_cells(layer: Element, frame: Frame) -> None:
    """One path of squares for each mark. The cells' grid has a margin of one."""
    prefix, *numbers = layer.attrib["data-cells"].split()
    columns, size = map(int, numbers)
    for mark, keys in frame.marks.items():
        cells = unpack(key for key in keys if key.startswith(f"{prefix}#"))
        spots = (divmod(int(cell.removeprefix(prefix)), columns) for cell in cells)
        if shape := "".join(f"M{(x - 1) * size},{y * size - size // 2}h{size}" for y, x in spots):
            etree.SubElement(layer, "path", {"d": shape, "data-mark": mark})


# Views hold only numbers and names that we made or checked, and escaping would double their cost.
# Anything that a person wrote comes in through `painted`, or is escaped where it is put.
_views = jinja2.Environment(
    loader=templates.loader, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def render(template: str, parts: ModuleType, **context: object) -> str:
    """A view's body. Its template knows the names in the puzzle's module of `parts`."""
    give_way()
    body = _views.get_template(f"puzzles/{template}.svg").render(vars(parts) | context)
    give_way()
    return body


def xml_safe(text: str) -> str:
    """XML forbids control characters even when they are escaped."""
    return _NOT_XML.sub("\ufffd", text)


templates.policies["json.dumps_kwargs"] = {"sort_keys": True, "separators": (",", ":")}
templates.filters.update(n=number, xml=xml_safe)
_views.filters.update(n=number, path=path)
