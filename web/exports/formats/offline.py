"""One web page that needs nothing else, for a story or an article. Small games play in it."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup

from warpmaze.engine.figure import Figure
from warpmaze.engine.story import Story
from warpmaze.exports.slideshow import Job, Order, Slideshow
from warpmaze.plumbing import bundles
from warpmaze.plumbing.folders import STATIC, stylesheets
from warpmaze.plumbing.worker import Progress
from warpmaze.render.drawing import templates

TABLE_BYTES = 4_000_000  # Enough for the largest maze that is drawn.


def job(story: Story, order: Order) -> Job:
    figure = Figure.of(story.timeline, table_bytes=TABLE_BYTES)._replace(autoplay=order.autoplay)
    return partial(_write, figure, Slideshow.of(story, order).stylesheets, order.theme)


def _write(figure: Figure, own_sheets: Sequence[Path], theme: str, progress: Progress) -> bytes:
    macros: Any = templates.get_template("macros/figure.html").module
    heading = Markup('<h1 class="figure-title" dir="auto">{}</h1>').format(figure.title)
    main = heading + macros.figure(figure, True)
    return page(figure.title, main, "framed", own_sheets, theme=theme)


def page(
    title: str, main: Markup, entry: str, own_sheets: Sequence[Path], theme: str = ""
) -> bytes:
    """`entry` is "framed" for a figure that fills the page, or "article"."""
    script, prose = player(entry), entry == "article"
    hooks = " ".join(re.findall(r' (?:class|id)="([^"]*)"', main))
    style = figure_style(own_sheets, f"{hooks} {bundles.strings_in(script)}", f"{main} {script}")
    style += bundles.styles(stylesheets("article") if prose else ())
    noscript = bundles.styles(stylesheets("noscript"), hooks)
    allowed = f"script-src {_hash(script)}; style-src {_hash(style)} {_hash(noscript)}"
    return (
        templates.get_template("exports/offline.html")
        .render(
            title=title,
            main=main,
            prose=prose,
            theme=theme,
            script=Markup(script),
            style=Markup(style),
            noscript=Markup(noscript),
            policy=f"default-src 'none'; {allowed}" + "; img-src data:" * prose,
        )
        .encode()
    )


def player(entry: str) -> str:
    return bundles.script(f"figure/{entry}.js", bundles.files(STATIC / "js"))


def figure_style(own_sheets: Sequence[Path], only_for: str, drawn: str | None = None) -> str:
    """What `only_for` can use of the pages' sheets, and what `drawn` can of those of its views."""
    return (
        bundles.styles(stylesheets("theme", "page", "stage", "controls"), only_for)
        + bundles.styles(own_sheets, drawn)
        + bundles.styles(stylesheets("menus"), only_for)
        + bundles.styles(stylesheets("figure", "figure-window"), drawn)
    )


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
