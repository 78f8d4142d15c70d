"""A story as one web page that needs nothing else. A small game can be walked freely in it."""

import base64
import hashlib
from functools import partial
from typing import Any, cast

from markupsafe import Markup

from warpmaze.engine.definition import Ends, Listing
from warpmaze.engine.story import Story
from warpmaze.exports.slideshow import Job, Order, Slideshow
from warpmaze.plumbing import bundles
from warpmaze.plumbing.folders import STATIC, stylesheets
from warpmaze.plumbing.worker import Progress
from warpmaze.render.drawing import templates


def job(story: Story, order: Order) -> Job:
    show, puzzle = Slideshow.of(story, order), story.timeline.puzzle
    offline, game = puzzle.definition.offline, cast(Any, puzzle.game)
    table = game.table(game.first(Ends())) if show.panels and offline and offline.buttons else None
    boot: dict[str, object] = {"table": table, "footprints": story.timeline.footprints().to_json()}
    return partial(_write, show, story.timeline.undrawn(), boot)


def _write(
    show: Slideshow, undrawn: Listing | None, boot: dict[str, object], progress: Progress
) -> bytes:
    script = bundles.script("player/offline-page.js", bundles.files(STATIC / "js"))
    sheets = stylesheets("theme", "page", "stage", "controls")
    style = bundles.styles([*sheets, *show.stylesheets, *stylesheets("timeline")])
    noscript = bundles.styles(stylesheets("noscript"))
    allowed = f"script-src {_hash(script)}; style-src {_hash(style)} {_hash(noscript)}"
    return (
        templates.get_template("exports/offline.html")
        .render(
            show=show,
            undrawn=undrawn,
            boot=boot | {"frames": [frame.to_json() for frame in show.frames]},
            script=Markup(script),
            style=Markup(style),
            noscript=Markup(noscript),
            policy=f"default-src 'none'; {allowed}",
        )
        .encode()
    )


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
