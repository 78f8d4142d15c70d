"""A show as a document: a page that plays it offline, a sheet to print, and Markdown."""

import base64
import hashlib
import re
from collections.abc import Iterable, Iterator

from markupsafe import Markup

from .. import bundles
from ..assets import STATIC, VIEW_SHEETS, sheet
from ..cache import MEGABYTE
from ..errors import InputError
from ..render.frame import Frame
from ..render.panel import Show
from ..render.picture import templates
from ..worker import Progress
from .poster import Poster

MAX_SHEET = 32 * MEGABYTE
_IMPORT = re.compile(r'^import (?:[^"]+ from )?"\./([\w-]+)\.js";\n', re.MULTILINE)
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def offline(show: Show, table: object) -> str:
    """One file that needs nothing else. With a `table` of moves, its reader can walk freely."""
    script = bundles.script(STATIC / "js/player/offline-page.js")
    style = _squeezed(
        "".join(map(sheet, ["theme", "page", "stage", "controls", *VIEW_SHEETS, "timeline"]))
    )
    return templates.get_template("exports/offline.html").render(
        show=show,
        frames=[frame.to_json() for frame in show.frames],
        table=table,
        script=Markup(script),
        style=Markup(style),
        policy=f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}",
    )


def printable(show: Show, progress: Progress) -> str:
    poster, pictures, size = Poster.whole(show, worded=False, legible=0.4), [], 0
    for step, frame in enumerate(show.frames):
        progress(step / len(show.frames))
        pictures.append(Markup(poster.svg(frame, tag=f"{step}-")))
        size += len(pictures[-1])
        if size > MAX_SHEET:
            raise InputError(
                f"A sheet holds at most {MAX_SHEET // MEGABYTE} MB, which here is"
                f" {step:,} steps. Choose a shorter range."
            )
    return templates.get_template("exports/sheet.html").render(show=show, pictures=pictures)


def markdown(
    heading: str, frames: Iterable[Frame], listings: Iterable[tuple[str, str, str]]
) -> str:
    """Each listing has a title, a text and a language."""
    blocks = [f"# {_plain(heading)}"]
    for title, text, language in listings:
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
        body = text.strip("\r\n")
        blocks += [f"## {title}", f"{fence}{language}\n{body}\n{fence}"]
    steps = (f"{step}. {_plain(frame.caption)}" for step, frame in enumerate(frames))
    return "\n\n".join([*blocks, "## Steps", "\n".join(steps)]) + "\n"


def _plain(text: str) -> str:
    """One line that Markdown shows as it is."""
    text = re.sub(r"[\0-\x08\x0e-\x1b\x7f]", "\ufffd", text)
    escaped = re.sub(r"[\\`*_\[\]<>#|~&${}@]|^[-+=]|:(?=\S)", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)


def _modules(name: str, seen: set[str]) -> Iterator[str]:
    """A module after those that it imports. They share one scope, so their names must differ."""
    if name not in seen:
        seen.add(name)
        source = (STATIC / "js" / f"{name}.js").read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            yield from _modules(imported, seen)
        yield re.sub(r"^export ", "", _IMPORT.sub("", source), flags=re.MULTILINE)


def _squeezed(source: str) -> str:
    return re.sub(r"\n\s+", "\n", _COMMENT.sub("", source))


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
