"""Every node is a dot. This gives some a label, as static/js/view/labels.js does in the page.

A label is a copy of one of the drawing's `[data-shape]`. A *featured* node has one at any scale.
"""

from copy import deepcopy
from itertools import pairwise
from math import dist
from typing import Any

from lxml import etree

from .detail import LABEL, Detail, set_apart
from .frame import NODE, Frame
from .geometry import Box, Point, arrowhead, number, path, points_of
from .hooks import Element, Hooks

FEATURED = ("last", "before", "hint", "wrong")  # Marks, with the most important first.
MAX_FEATURED = 12  # A mark on more nodes than this features none of them.
# XPath, since there can be many thousand nodes. The first test is rough, and quicker.
NAMED = "descendant::g/@data-node[contains($names, .)][contains($names, concat(' ', ., ' '))]/.."
_CORRIDORS = "g[@class = 'corridors']/path/@d[contains(., $at)]"  # Only a graph's run aslant.
_DIRECTED = "descendant::path[contains(@data-mark, 'directed')]"
_IN_SIGHT = "@data-node and *[1][@cx > $left and @cx < $right and @cy > $top and @cy < $bottom]"


def point_of(node: Element) -> Point:
    return float(node[0].attrib["cx"]), float(node[0].attrib["cy"])


def add_labels(
    root: Element,
    hooks: Hooks,
    frame: Frame,
    detail: Detail,
    scale: float,
    window: Box,
    walker: Point | None,
) -> None:
    shapes = {shape.get("data-shape"): shape for shape in hooks["data-shape"]}
    x, y, width, height = window
    sight: dict[str, Any] = {"left": x - LABEL, "right": x + width + LABEL, "top": y - LABEL}
    sight["bottom"] = y + height + LABEL
    named, names = detail.is_named(scale), f" {' '.join(frame.names())} "
    wanted = "descendant::g" if named else f"descendant::g/@data-mark/.. | {NAMED}"
    nodes = root.xpath(f"({wanted})[{_IN_SIGHT}]", names=names, **sight)
    featured = _featured(nodes, frame)
    spots = [point_of(node) for node in featured]
    if not named:
        spots = set_apart(spots, walker, 1.15 * LABEL * detail.growth(scale), window)
    labelled = {node: point_of(node) for node in nodes if named}
    labelled |= dict(zip(featured, spots, strict=True))
    _perch(hooks["data-token"], [at for node, at in labelled.items() if _shape(node) == "junction"])
    for layer in root.xpath("g[@class = 'arrows'] | g/g[@class = 'arrows']"):
        layer.extend(map(_arrow_on, root.xpath(_DIRECTED) if "directed" in frame.marks else ()))
    for flag in hooks["data-corner"]:
        _clear_of_corridors(flag, root)
    for node, spot in labelled.items():
        _label(node, spot, deepcopy(shapes[_shape(node)]))
        if figure := frame.texts.get(NODE(node.get("data-node"))):
            node[-1].append(_figure(figure, above=_shape(node) == "end"))
    for node in featured:  # For the page's script, which puts it back.
        node.set("data-index", str(int(node.xpath("count(preceding-sibling::*)"))))
    for layer in hooks["data-featured"]:
        layer.extend(reversed(featured))


def _featured(nodes: list[Element], frame: Frame) -> list[Element]:
    marked = [(node, node.attrib["data-mark"].split()) for node in nodes if node.get("data-mark")]
    groups = [[node for node, marks in marked if mark in marks] for mark in FEATURED]
    names = frame.names()
    groups = [group for group in groups if len(group) <= MAX_FEATURED]
    groups.append([node for node in nodes if node.get("data-node") in names])
    return list(dict.fromkeys(node for group in groups for node in group))


def _shape(node: Element) -> str:
    classes = node.attrib["class"].split()
    return next((shape for shape in ("flipped", "end") if shape in classes), "junction")


def _perch(tokens: list[Element], letters: list[Point]) -> None:
    """A token that would cover a letter sits on its rim."""
    for token in tokens:
        points = points_of(token.get("transform", ""))
        if any(dist(point, letter) < 1 for point in points for letter in letters):
            token.set("class", f"{token.get('class')} perched")


def _clear_of_corridors(flag: Element, root: Element) -> None:
    """A flag is mirrored if a corridor runs through its own corner, and none through the other."""
    for x, y in points_of(flag.get("transform", "")):
        corners = set()
        for shape in root.xpath(_CORRIDORS, at=f"{number(x)},{number(y)}"):
            points = points_of(shape)
            for end, onward in (points[:2], points[:-3:-1]):
                if end == (x, y):
                    corners.add(f"{_sign(onward[0] - x)} {_sign(onward[1] - y)}")
        if flag.get("data-corner") in corners and "-1 -1" not in corners:
            flag.set("class", f"{flag.get('class')} mirrored")


def _arrow_on(corridor: Element) -> Element:
    """In its colour. On a long one it is past the middle, where edges cross."""
    points = points_of(corridor.attrib["d"])
    straight = max(pairwise(points), key=lambda leg: dist(*leg))
    points = [*straight] if dist(*straight) > LABEL else points  # Off any corner.
    shape = path(arrowhead(points, 2, 0.64 if dist(points[0], points[-1]) > 4 * LABEL else 0.5))
    return etree.Element("path", {"class": corridor.attrib["class"].split()[1], "d": shape})


def _sign(value: float) -> int:
    return (value > 0) - (value < 0)


def _figure(text: str, above: bool) -> Element:
    """At a node's lower right, or `above` on its left if a name is there."""
    x, y = (-13, -23) if above else (13, 8)
    badge, width = etree.Element("g", {"class": "tally"}), 8 * len(text) + 7
    box = {
        "x": number(x - width / 2),
        "y": str(y),
        "width": str(width),
        "height": "15",
        "rx": "7.5",
    }
    etree.SubElement(badge, "rect", box)
    etree.SubElement(badge, "text", x=str(x), y=str(y + 12)).text = text
    return badge


def _label(node: Element, spot: Point, label: Element) -> None:
    name = node.attrib["data-node"]
    text = node.get("data-label", name)
    label.attrib.clear()
    label.set("class", f"label w{min(len(text), 4)}")
    label.set("transform", f"translate({number(spot[0])} {number(spot[1])})")
    *_, written, note = label
    written.text, note.text = text, node.get("data-note")
    note.attrib.update(dict(zip("xy", node.get("data-note-at", "").split(), strict=False)))
    if not note.text:
        label.remove(note)
    if spot != point_of(node):
        etree.SubElement(node, "path", {"class": "leader", "d": path([point_of(node), spot])})
    node.append(label)
