"""Finds a drawing's *hooks*: the attributes, such as `data-token`, by which frames are painted."""

from collections import defaultdict

from lxml import etree

Element = etree._Element
Hooks = defaultdict[str, list[Element]]


def hooks_in(root: Element) -> Hooks:
    """For each attribute, the elements that have it, in the drawing's order.

    A layer with `data-only-parts` has no hooks inside. It can hold thousands, so it is skipped.
    """
    found: Hooks = defaultdict(list)
    waiting = [root]
    while waiting:
        element = waiting.pop()
        for attribute in element.attrib:
            found[str(attribute)].append(element)
        if "data-only-parts" not in element.attrib:
            waiting.extend(reversed(element))
    return found
