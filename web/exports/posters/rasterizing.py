"""SVG as pixels, with each character in a font that has it.

When one character of a text is missing from Roboto, resvg changes the font of the whole text, or
gives up. So do our PDFs, which share its code. Hence each *run* of foreign characters is given a
position of its own, which makes it a text apart.
"""

import io
import re
import unicodedata
from functools import lru_cache
from html import escape

import resvg_py
from lxml import etree
from PIL import Image

from warpmaze.render.drawing import Element

from .fonts import BOLD, REGULAR, advance, is_foreign, needs_other_fonts

# The first that the machine has is tried first. Left to itself, resvg may choose an italic one.
FALLBACKS = "DejaVu Sans, Noto Sans, Segoe UI Symbol, Arial Unicode MS, Arial, Roboto"
# Of a text's characters, spelled as f for foreign, m for a mark that joins the one before, and o.
_RUNS = re.compile(r"(?P<foreign>(?:f|.m)[fm]*(?: +f[fm]*)*)|(?:[o ](?!m))+|.")


def rasterize(svg: str, width: int) -> bytes:
    """A PNG. resvg reads any file that an SVG names, so it is given only what we made."""
    return _png(with_runs_apart(svg), max(width, 1))


def pixels(svg: str, width: int) -> Image.Image:
    return Image.open(io.BytesIO(rasterize(svg, width)))


def with_runs_apart(svg: str) -> str:
    if not needs_other_fonts(svg):
        return svg
    root = etree.fromstring(svg, etree.XMLParser(huge_tree=True))
    for text in root.iter("{*}text"):
        if needs_other_fonts(text.text or ""):
            _set_apart(text)
    return etree.tostring(root, encoding="unicode")


def _set_apart(text: Element) -> None:
    words = text.text or ""
    if any(unicodedata.bidirectional(c) in ("R", "AL") for c in words):
        text.set("font-family", FALLBACKS)  # Its runs do not follow each other from the left.
        return
    size, weight = float(_inherited(text, "font-size") or 16), _inherited(text, "font-weight")
    spelled = "".join(map(_spelled, words))
    runs = [(words[slice(*run.span())], bool(run["foreign"])) for run in _RUNS.finditer(spelled)]
    own = BOLD if weight == "700" else REGULAR
    widths = [size * (_measure(run, weight) if other else advance(run, own)) for run, other in runs]
    anchor = {"middle": 0.5, "end": 1}.get(_inherited(text, "text-anchor"), 0)
    x, text.text = float(text.get("x", 0)) - anchor * sum(widths), None
    text.set("text-anchor", "start")
    for (run, foreign), width in zip(runs, widths, strict=True):
        font = {"font-family": FALLBACKS} if foreign else {}
        etree.SubElement(text, "tspan", font, x=f"{x:.2f}").text = run
        x += width


def _spelled(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Me") and is_foreign(character):
        return "m"
    return "f" if is_foreign(character) else " " if character == " " else "o"


def _inherited(element: Element, name: str) -> str:
    return str(element.xpath(f"string(ancestor-or-self::*[@{name}][1]/@{name})"))


@lru_cache(4096)
def _measure(run: str, weight: str) -> float:
    """Its width in ems, in whichever font resvg finds: how far it moves when set flush right."""
    size, width = 40, 80 * (len(run) + 2)
    look = f'font-family="{FALLBACKS}" font-size="{size}" font-weight="{weight or 400}"'
    rows = "".join(
        f'<text x="{x}" y="{y}" text-anchor="{anchor}" {look}>{escape(run)}</text>'
        for x, y, anchor in ((size, 60, "start"), (width - size, 160, "end"))
    )
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 200">{rows}</svg>'
    image = Image.open(io.BytesIO(_png(svg, width)))
    left, right = (image.crop((0, top, width, top + 100)).getbbox() for top in (0, 100))
    return (width - right[0] + left[0]) / size - 2 if left and right else advance(run, REGULAR)


def _png(svg: str, width: int) -> bytes:
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=svg,
            width=width,
            dpi=96,
            font_files=[REGULAR, BOLD] if "<text" in svg else [],
            sans_serif_family="Roboto",
            skip_system_fonts=not needs_other_fonts(svg),
        )
    )
