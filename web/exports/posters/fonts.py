"""The font that pictures bring with them, and text broken into lines by it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple, Self

from PIL import ImageFont

_FORMULA = re.compile(r"\b\w+(?: [+−×=] \w+)+")
_LONGEST_UNBROKEN = 24  # Characters.
_TIE = "\N{NO-BREAK SPACE}"

REGULAR, BOLD = (
    str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf") for weight in ("Regular", "Bold")
)
MAX_PARAGRAPHS = 8  # A text with more line breaks is run together, lest it dwarf the picture.
LEADING = 1.35
_SLACK = 1.06  # An SVG may be shown in a font a little wider than ours.


class Text(NamedTuple):
    lines: list[str]
    size: int

    @classmethod
    def within(cls, text: str, width: float, height: float, size: int, font: str = REGULAR) -> Self:
        """At this size, or the largest smaller one that fits."""
        while (fitted := cls(wrap(text, width, size, font), size)).height > height and size > 1:
            size -= 1
        return fitted

    def balanced(self, text: str, width: float) -> "Text":
        """`text` in as many lines as this, but of like lengths, so that no word stands alone."""
        tries = (wrap(text, width * tenths / 10, self.size) for tenths in range(5, 10))
        even = (lines for lines in tries if len(lines) == len(self.lines))
        return Text(next(even, self.lines), self.size) if len(self.lines) in (2, 3) else self

    @property
    def leading(self) -> float:
        return self.size * LEADING

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading


def needs_other_fonts(text: str) -> bool:
    return any(map(is_foreign, set(text)))


@lru_cache(1 << 14)
def is_foreign(character: str) -> bool:
    """Whether Roboto lacks it, and so draws the same box as for a character that is none."""
    font = _font(REGULAR)
    missing = font.getbbox(character) == font.getbbox("\uffff")
    return missing and unicodedata.category(character) != "Cc"


def advance(text: str, font: str) -> float:
    """Its width in ems, unkerned. That of a foreign character is a guess."""
    return sum(_width(character, font) for character in text)


def wrap(text: str, width: float, size: int, font: str = REGULAR) -> list[str]:
    paragraphs = [*filter(str.strip, unicodedata.normalize("NFC", text).splitlines())]
    if len(paragraphs) > MAX_PARAGRAPHS:
        paragraphs = [" ".join(paragraphs)]
    return [line for each in paragraphs for line in _lines(each, width / size / _SLACK, font)]


def _lines(paragraph: str, room: float, font: str) -> Iterator[str]:
    """Break between words, and inside a word only if it fills a line. `room` is in ems."""
    line, used = "", 0.0
    for character in _FORMULA.sub(_tied, " ".join(paragraph.split())):
        line += character
        used += _width(character, font)
        if used > room and len(line) > 1:
            done, space, rest = line.rpartition(" ")
            done, line = (done, rest) if space else (line[:-1], character)
            used = advance(line, font)
            yield done.replace(_TIE, " ")
    yield line.replace(_TIE, " ")


def _tied(formula: re.Match[str]) -> str:
    """A short formula counts as one word."""
    return formula[0].replace(" ", _TIE) if len(formula[0]) <= _LONGEST_UNBROKEN else formula[0]


@lru_cache(1 << 14)
def _width(character: str, font: str) -> float:
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    return 0.7 if is_foreign(character) else _font(font).getlength(character) / 1000


@cache
def _font(path: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 1000, layout_engine=ImageFont.Layout.BASIC)
