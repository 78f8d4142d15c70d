"""A story as one web page that needs nothing else. A small game can be played in it."""

import base64
import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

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
    script = bundles.script("figure/framed.js", bundles.files(STATIC / "js"))
    sheets = stylesheets("theme", "page", "stage", "controls")
    style = bundles.styles([*sheets, *own_sheets, *stylesheets("menus", "figure")])
    noscript = bundles.styles(stylesheets("noscript"))
    allowed = f"script-src {_hash(script)}; style-src {_hash(style)} {_hash(noscript)}"
    return (
        templates.get_template("exports/offline.html")
        .render(
            figure=figure,
            theme=theme,
            script=Markup(script),
            style=Markup(style),
            noscript=Markup(noscript),
            policy=f"default-src 'none'; {allowed}",
        )
        .encode()
    )


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
