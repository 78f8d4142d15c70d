"""Finds a picture's *hooks*: the attributes, such as `data-token`, by which frames are painted."""

from collections import defaultdict

from lxml import etree

Element = etree._Element
Hooks = defaultdict[str, list[Element]]

# These layers hold parts and nothing else. They can hold many thousands, so they are not searched.
_OF_PARTS = ("corridors", "nodes")


def hooks_in(root: Element) -> Hooks:
    """For each attribute, the elements that have it, in the picture's order."""
    found: Hooks = defaultdict(list)
    waiting = [root]
    while waiting:
        element = waiting.pop()
        for attribute in element.attrib:
            found[str(attribute)].append(element)
        if element.get("class") not in _OF_PARTS:
            waiting.extend(reversed(element))
    return found
