"""A picture: one view as SVG, drawn once from a template and painted with any frame."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import jinja2
import msgspec
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup, escape

from ..assets import TEMPLATES
from .frame import Frame, unpack
from .geometry import Box, Point, number, path

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_PART = ' data-part="'
_HOOK = re.compile(r'data-t(?:oken="([^"]*)"|ext="([^"]*)">)')
_INTERACTIVE = re.compile(r' (?:data-move|aria-label|role|tabindex)="[^"]*"')

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


@dataclass(frozen=True)
class Picture:
    body: str  # What goes inside the <svg> element.
    box: Box
    places: Mapping[str, Point] = field(default_factory=dict)
    note: str = ""  # Anything the reader should know, such as that a layout was given up.
    passing: bool = False  # A makeshift, which is not to be kept.
    ceiling: float | None = None  # If given, a token rises to this height on its way.

    def paint(self, frame: Frame) -> Markup:
        """The body as it looks at this frame."""

        def fill(hook: re.Match[str]) -> str:
            token, text = hook.groups()
            if token is None:
                return f"{hook[0]}{xml_text(frame.texts.get(text, ''))}"
            if place := self.places.get(frame.tokens.get(token, "")):
                return f'{hook[0]} transform="translate({" ".join(map(number, place))})"'
            return f'{hook[0]} display="none"'

        return Markup(_HOOK.sub(fill, _marked(self.body, frame)))

    def still(self, frame: Frame) -> Markup:
        """The same, with nothing in it that claims to be a button."""
        return Markup(_INTERACTIVE.sub("", self.paint(frame)))

    def centre(self, frame: Frame) -> Point | None:
        """The point to keep in sight."""
        return self.places.get(frame.tokens.get("walker", "")) or self.places.get(frame.focus)

    def window(self, frame: Frame, width: float, height: float) -> Box:
        """At most this much of the picture, around the walker."""
        box = self.box
        x, y = self.centre(frame) or box[:2]
        width, height = min(width, box.width), min(height, box.height)
        left = min(max(x - width / 2, box.x), box.x + box.width - width)
        top = min(max(y - height / 2, box.y), box.y + box.height - height)
        return Box(left, top, width, height)

    def places_json(self) -> Markup:
        """Fit for an attribute in single quotes."""
        return htmlsafe_json_dumps(self.places, lambda places: msgspec.json.encode(places).decode())

    def size(self) -> int:
        """Roughly the bytes it takes in memory."""
        return len(self.body) + 200 * len(self.places)


def _marked(body: str, frame: Frame) -> str:
    marks = defaultdict(list)
    for mark, keys in frame.marks.items():
        for key in unpack(keys):
            marks[key].append(mark)
    pieces, is_plain = body.split(_PART), marks.keys().isdisjoint
    for index, piece in enumerate(pieces[1:], 1):
        names, _, rest = piece.partition('"')
        if not is_plain(names.split()):
            found = " ".join(mark for key in names.split() for mark in marks.get(key, ()))
            pieces[index] = f'{names}" data-mark="{xml_text(found)}"{rest}'
    return _PART.join(pieces)


# Views hold only numbers and names that we made or checked, and escaping would double their cost.
# Anything that a person wrote comes in through `paint`.
_views = jinja2.Environment(
    loader=templates.loader, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


def render(template: str, **context: object) -> str:
    return _views.get_template(f"puzzles/{template}.svg").render(context)


def xml_text(text: str) -> Markup:
    """Text made safe for XML, which forbids control characters even when escaped."""
    return escape(_NOT_XML.sub("\ufffd", text))


templates.filters.update(n=number, xml=xml_text)
_views.filters.update(n=number, path=path)
