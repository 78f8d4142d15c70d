"""The font that pictures bring with them, text broken into lines by it, and pixels set in it."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import resvg_py
from PIL import ImageFont

REGULAR, BOLD = (
    str(files("font_roboto") / "files" / f"Roboto-{weight}.ttf") for weight in ("Regular", "Bold")
)
# Roboto has Latin, Vietnamese, Greek, Cyrillic and the usual punctuation.
_FOREIGN = re.compile(
    "[^\0-\u024f\u0370-\u0513\u1ea0-\u1ef9\u2013-\u2026\u2070\u2074-\u207f\u2212]"
)
MAX_PARAGRAPHS = 8  # A text with more line breaks is run together, lest it dwarf the picture.
_SLACK = 1.06  # An SVG may be shown in a font a little wider than ours.


def needs_other_fonts(text: str) -> bool:
    return bool(_FOREIGN.search(text))


def rasterize(svg: str, width: int) -> bytes:
    """resvg reads any file that an SVG names, so it is given only what Poster made."""
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg,
            width=max(width, 1),
            font_files=[REGULAR, BOLD],
            sans_serif_family="Roboto",
            skip_system_fonts=not needs_other_fonts(svg),
        )
    )


def wrap(text: str, width: float, size: int, font: str = REGULAR) -> list[str]:
    paragraphs = [*filter(str.strip, unicodedata.normalize("NFC", text).splitlines())]
    if len(paragraphs) > MAX_PARAGRAPHS:
        paragraphs = [" ".join(paragraphs)]
    return [line for each in paragraphs for line in _lines(each, width / size / _SLACK, font)]


def _lines(paragraph: str, room: float, font: str) -> Iterator[str]:
    """Break between words, and inside a word only if it fills a line. `room` is in ems."""
    line, used = "", 0.0
    for character in " ".join(paragraph.split()):
        line += character
        used += _width(character, font)
        if used > room and len(line) > 1:
            done, space, rest = line.rpartition(" ")
            done, line = (done, rest) if space else (line[:-1], character)
            used = sum(_width(each, font) for each in line)
            yield done
    yield line


def _width(character: str, font: str) -> float:
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    return 0.7 if needs_other_fonts(character) else _font(font).getlength(character) / 100


@cache
def _font(path: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, 100)
