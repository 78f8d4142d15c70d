"""The page's style sheets, written into an SVG's attributes.

Slide programs know few selectors and no `var()`, so exports carry literal values on each element.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from xml.etree.ElementTree import Element, SubElement

import cssselect2
import tinycss2

from ..assets import VIEW_SHEETS, sheet

Trait = tuple[str, str, str]  # All that a selector may ask of an element: tag, class and marks.

_FOR_SCREENS = {"pointer-events", "cursor", "transition"}
_KEPT_HOOKS = {"data-view", "data-node", "data-mark"}


@cache
def colours() -> dict[str, str]:
    """The light theme."""
    light = sheet("theme").partition("}")[0]
    return dict(re.findall(r"--([\w-]+): (#\w+);", light))


def inline(element: Element, above: tuple[Trait, ...] = ()) -> None:
    """Style the element and all within it, and drop what is not displayed."""
    chain = (*above, (element.tag, element.get("class", ""), element.get("data-mark", "")))
    own = {
        name: value
        for name, value in element.attrib.items()
        if name in _KEPT_HOOKS or not name.startswith(("data-", "class"))
    }
    element.attrib = _style(chain) | own
    for child in element:
        inline(child, chain)
    element[:] = [child for child in element if child.get("display") != "none"]


@lru_cache(4096)
def _style(chain: tuple[Trait, ...]) -> dict[str, str]:
    """The style of the last element of a chain of ancestors. Few chains differ, so this is kept."""
    root = element = Element("root")
    for tag, classes, marks in chain:
        element = SubElement(element, tag, {"class": classes, "data-mark": marks})
    *_, wrapped = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    style = {name: value for *_, rule in _matcher().match(wrapped) for name, value in rule}
    return {name: value for name, value in style.items() if value != "inherit"}


@cache
def _matcher() -> cssselect2.Matcher:
    matcher = cssselect2.Matcher()
    text = "".join(map(sheet, [*VIEW_SHEETS, "poster"]))
    for rule in tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            for selector in cssselect2.compile_selector_list(rule.prelude):
                matcher.add_selector(selector, list(_declarations(rule.content)))
    return matcher


def _declarations(content: object) -> Iterator[tuple[str, str]]:
    for found in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        value = tinycss2.serialize(found.value).strip().removesuffix("px")
        if found.name not in _FOR_SCREENS:
            yield found.name, re.sub(r"var\(--([\w-]+)\)", lambda m: colours()[m[1]], value)
