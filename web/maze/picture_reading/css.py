"""The styles of an SVG, worked out as a browser would and put in the older terms of resvg."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

import cssselect2
import lightningcss
import tinycss2
from lxml.etree import _Element as Element
from tinycss2.color4 import parse_color

from warpmaze.errors import InputError

Style = dict[str, str]

_MAX_CSS = 1_000_000  # Characters of a sheet. Its tokens take some 100 bytes for each.
_MAX_VALUE = 2000  # Variables can double each other, and lightningcss recurses on brackets.
_LIGHT_SCREEN = re.compile(r"(only|all|screen|and|\(prefers-color-scheme:light\))*")
_SYSTEM_COLOURS = {"canvas": "white", "canvastext": "black"}


class Cascade:
    def __init__(self, root: Element) -> None:
        sheet = "\n".join(style.text or "" for style in root.iter("{*}style"))
        sheet = re.sub(r"base64,[\w+/=]+", "", sheet)  # Fonts.
        matcher = cssselect2.Matcher()
        for rule in _rules(_bounded(sheet)):
            declarations = _declarations(tinycss2.serialize(rule.content))
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, declarations)
        elements = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree() if sheet else ()
        self._matched = {
            each.etree_element: [found for *_, pseudo, found in matcher.match(each) if not pseudo]
            for each in elements
        }

    def declared(self, element: Element) -> Style:
        """Its attributes, and over them what the sheets and its own `style` say."""
        style = dict(element.items())
        blocks = [*self._matched.get(element, ()), _declarations(style.pop("style", ""))]
        for importance in (0, 1):
            for block in blocks:
                style |= block[importance]
        return style


def _bounded(css: str) -> str:
    if len(css) > _MAX_CSS:
        raise InputError(f"This SVG file has over {_MAX_CSS:,} characters of styles.")
    return css


def _rules(sheet: Any) -> Iterator[Any]:
    """Those that hold on a screen with a light theme."""
    for rule in tinycss2.parse_stylesheet(sheet):
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule" and rule.content:
            query = "".join(tinycss2.serialize(rule.prelude).lower().split())
            holds = {
                "layer": True,
                "media": _LIGHT_SCREEN.fullmatch(query),
                "supports": not query.startswith("not"),
            }
            if holds.get(rule.lower_at_keyword):
                yield from _rules(rule.content)


@lru_cache(256)
def _declarations(block: str) -> tuple[Style, Style]:
    """The ordinary ones, and the important ones."""
    found: tuple[Style, Style] = {}, {}
    for each in tinycss2.parse_blocks_contents(_bounded(block), skip_comments=True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            found[each.important][name] = tinycss2.serialize(each.value).strip()
    return found


def substituted(value: str, variables: Mapping[str, str]) -> str:
    """With each var() filled in and each light-dark() light. Empty if a variable is missing."""
    if not re.search(r"(?i)var\(|light-dark\(", value):
        return value
    try:
        return _filled(tinycss2.parse_component_value_list(_bounded(value)), variables).strip()
    except KeyError:
        return ""


def _filled(tokens: list[Any], variables: Mapping[str, str]) -> str:
    text = ""
    for token in tokens:
        if token.type != "function":
            text += token.serialize()
        elif token.lower_name in ("var", "light-dark"):
            text += _chosen(token, variables)
        else:
            text += f"{token.name}({_filled(token.arguments, variables)})"
        if len(text) > _MAX_VALUE:
            raise InputError(f"This SVG file has a style of over {_MAX_VALUE:,} characters.")
    return text


def _chosen(function: Any, variables: Mapping[str, str]) -> str:
    arguments = function.arguments
    comma = [*arguments, ","].index(",")
    first = _filled(arguments[:comma], variables).strip()
    if function.lower_name == "light-dark":
        return first
    others = dict(variables)  # Without itself, so that a cycle ends.
    if value := substituted(others.pop(first, ""), others):
        return value
    if comma == len(arguments):
        raise KeyError(first)
    return _filled(arguments[comma + 1 :], variables)


@lru_cache(256)
def colour(value: str, current: str = "black") -> str:
    """As rgba(). Empty if it is no colour."""
    value = re.sub("(?i)currentcolor", current, value)
    value = re.sub(r"(?i)\bcanvas(text)?\b", lambda word: _SYSTEM_COLOURS[word[0].lower()], value)
    found = parse_color(lowered("color", value))
    if found is None or found.space != "srgb":
        return ""
    red, green, blue = (round(255 * (each or 0)) for each in found.coordinates)
    return f"rgba({red},{green},{blue},{found.alpha:.3f})"


def lowered(name: str, value: str) -> str:
    """The value as it is written for an old browser: with sums done, and colours in sRGB."""
    for _ in range(2):  # A colour that is mixed in Lab comes to sRGB only in a second pass.
        try:
            rule = f"a{{{name}:{value if len(value) < _MAX_VALUE // 4 else ''}}}"
            rule = lightningcss.process_stylesheet(rule, browsers_list=["ie 11"], minify=True)
        except ValueError:
            return ""
        value = re.split("[;}]", rule.partition(":")[2])[0]
    return value
