"""An article as Markdown for a static site, and the script that brings its figures to life there.

A figure is one line of HTML: a still with its sentence, and the live figure packed in an attribute.
That line has no character that a dialect of Markdown or a site's template language would read.
"""

import io
import json
import re
from base64 import b64encode
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from markupsafe import Markup

from warpmaze.engine.registry import Registry, digest
from warpmaze.exports.formats import offline
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.slideshow import Job
from warpmaze.plumbing import bundles
from warpmaze.plumbing.folders import TEMPLATES, stylesheets
from warpmaze.plumbing.worker import Progress
from warpmaze.render.drawing import templates

from .article import Article
from .fences import Exhibit
from .html import figure_html
from .markdown import is_figure

STILL_PIXEL = 1.7  # A poster's units for each pixel of a blog's column.


class Script(NamedTuple):
    """The same for all articles. Its name changes with it, so older pages keep their own."""

    name: str
    code: bytes


def script(registry: Registry) -> Script:
    sheets: list[Path] = stylesheets("views")
    for definition in registry.definitions.values():
        sheets += filter(Path.exists, [definition.stylesheet, *definition.lesson_stylesheets()])
    player = offline.player("site")
    macros = [
        (TEMPLATES / f"macros/{name}.html").read_text("utf-8") for name in ("figure", "stage")
    ]
    style = offline.figure_style(sheets, " ".join([player, *macros])).replace(":root", ".figure")
    style += bundles.styles(stylesheets("exports/site"))
    code = f'((SHADOW_STYLE)=>{{"use strict";{player}\n}})({json.dumps(style)});\n'
    # A classic script is read in its page's encoding, whatever that is.
    plain = re.sub(r"[^\0-\x7f]", lambda found: json.dumps(found[0])[1:-1], code).encode()
    return Script(f"warpmaze-{digest(plain)[:8].lower()}.js", plain)


def markdown(article: Article, script_name: str) -> str:
    """Its prose stays as it was written."""
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+", article.markdown.removeprefix("\ufeff"))
    tokens, exhibits = article.tokens, article.shown()
    places = [index for index, token in enumerate(tokens) if is_figure(token)]
    for number, index in reversed([*enumerate(places)]):
        start, end = tokens[index].map or (0, 0)
        margin = lines[start].partition(tokens[index].markup)[0]  # Of its lists and quotations.
        newline = "\r\n" if lines[start].endswith("\r\n") else "\n"
        figure = _figure(exhibits[number], figure_html(article.figure(number)), number, script_name)
        written = [margin + figure + newline]
        # Raw HTML goes on until an empty line, or the end of what holds it.
        last = index + 1 == len(tokens) or tokens[index + 1].nesting < 0
        if not last and lines[end].strip("> \t\r\n"):
            written.append(re.sub(r"[^>\t]", " ", margin).rstrip() + newline)
        lines[start:end] = written
    return "".join(lines)


def zip_job(article: Article, stem: str, registry: Registry) -> Job:
    """Both in one file, as a browser saves them."""
    name, code = script(registry)
    return partial(_zipped, {f"{stem}.md": markdown(article, name).encode(), name: code})


def _zipped(files: dict[str, bytes], progress: Progress) -> bytes:
    with ZipFile(packed := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def _figure(exhibit: Exhibit, live: str, number: int, script_name: str) -> str:
    show = exhibit.slideshow()
    frame = next(islice(show.with_footprints(), exhibit.step, None))
    poster = Poster.whole(show, titled=False, captioned=False, pixel=STILL_PIXEL)
    macros: Any = templates.get_template("exports/site.html").module
    written = macros.figure(
        live=b64encode(live.encode()).decode(),
        still=b64encode(poster.svg(frame).encode()).decode(),
        box=poster.box,
        views=_inert(", ".join(panel.title for panel in show.panels) or show.title),
        sentence=_inert(frame.caption),
        script="" if number else script_name,
    )
    return re.sub(r"\n\s*", "", written.strip())


def _inert(text: str) -> Markup:
    return Markup(re.sub(r"[^\w ,.]|_", lambda found: f"&#{ord(found[0])};", text))
