"""The page's style sheets, written into an SVG's attributes.

Slide programs know few selectors and no `var()`, so exports carry literal values on each element.
For that, the sheets of the views keep to selectors on tags, classes and `data-mark`.
"""

import json
import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import cssselect2
import tinycss2
from lxml import etree
from PIL import ImageColor

from warpmaze.plumbing.folders import stylesheets
from warpmaze.render.detail import LEGIBLE, Detail
from warpmaze.render.drawing import Element

# All that a selector may ask of an element: its tag, class and marks, and whether it has a text.
Trait = tuple[str, str, str, bool]

THEMES = ("light", "dark")

_FOR_SCREENS = {"pointer-events", "cursor", "transition"}
_KEPT_HOOKS = {"data-view", "data-node", "data-mark"}


@cache
def colours(theme: str) -> dict[str, str]:
    """Beside the THEMES there is "grey", for printing."""
    if theme == "grey":
        greys = {name: ImageColor.getcolor(value, "L") for name, value in colours("light").items()}
        return {name: "#" + f"{grey:02x}" * 3 for name, grey in greys.items()}
    _, declarations = next(_rules(stylesheets("theme")))
    found = {name[2:]: re.findall(r"#\w+", value) for name, value in declarations}
    return {name: pair[-1 if theme == "dark" else 0] for name, pair in found.items() if pair}


def inline(
    element: Element,
    sheets: tuple[Path, ...],
    theme: str,
    above: tuple[Trait, ...] = (),
    sizes: str = "",
) -> None:
    """Style the element and all within it, and drop what is not displayed.

    A view has the values of its own variables in `data-sizes`, as JSON.
    """
    sizes = element.get("data-sizes", sizes)
    classes, marks = element.get("class", ""), element.get("data-mark", "")
    chain = (*above, (str(element.tag), classes, marks, bool(element.text)))
    own = {
        name: value
        for name, value in element.attrib.items()
        if name in _KEPT_HOOKS or not name.startswith(("data-", "class"))
    }
    element.attrib.clear()
    style = _style(sheets, theme, chain, sizes)
    if "r" in style:  # A sheet may resize a circle.
        own.pop("r", None)
    element.attrib.update(style | own)
    for child in list(element):
        inline(child, sheets, theme, chain, sizes)
        if child.get("display") == "none":
            element.remove(child)


def sizes_at(scale: float, detail: Detail | None = None) -> str:
    sizes = (detail or Detail(LEGIBLE)).sizes(scale)
    return json.dumps({name: round(size, 3) for name, size in sizes.items()})


@lru_cache(4096)
def _style(
    sheets: tuple[Path, ...], theme: str, chain: tuple[Trait, ...], sizes: str
) -> dict[str, str]:
    variables = colours(theme) | json.loads(sizes or sizes_at(1))
    literal = {name: _literal(value, variables) for name, value in _declared(sheets, chain).items()}
    return {name: value for name, value in literal.items() if value not in ("inherit", "scale(1)")}


@lru_cache(4096)
def _declared(sheets: tuple[Path, ...], chain: tuple[Trait, ...]) -> dict[str, str]:
    """The style of the last element of a chain of ancestors. Few chains differ, so this is kept."""
    root = element = etree.Element("root")
    for tag, classes, marks, has_text in chain:
        element = etree.SubElement(element, tag, {"class": classes})
        if marks:
            element.set("data-mark", marks)
        element.text = "text" * has_text
    *_, wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    return {name: value for *_, rule in _matcher(sheets).match(wrapped) for name, value in rule}


@cache
def _matcher(sheets: tuple[Path, ...]) -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()
    for prelude, declarations in _rules([*sheets, *stylesheets("exports/poster")]):
        kept = [(name, value) for name, value in declarations if name not in _FOR_SCREENS]
        for selector in cssselect2.compile_selector_list(prelude):
            matcher.add_selector(selector, kept)
    return matcher


def _rules(sheets: Iterable[Path]) -> Iterator[tuple[object, list[tuple[str, str]]]]:
    """The selectors and declarations of each rule. Those inside `@media` are for screens."""
    skip = {"skip_comments": True, "skip_whitespace": True}
    for sheet in sheets:
        for rule in tinycss2.parse_stylesheet(sheet.read_text(encoding="utf-8"), **skip):
            if rule.type == "qualified-rule":
                found = tinycss2.parse_blocks_contents(rule.content, **skip)
                yield rule.prelude, [(d.name, tinycss2.serialize(d.value).strip()) for d in found]


def _literal(value: str, variables: dict[str, object]) -> str:
    literal = re.sub(r"var\(--([\w-]+)\)", lambda found: str(variables[found[1]]), value)
    return literal.removesuffix("px")
