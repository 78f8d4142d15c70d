"""An article as a PDF deck: its headings and prose as slides, and a slide for each step.

templates/exports/slides.typ sets the prose, which it is given as data.
"""

import io
import re
from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from markdown_it.token import Token
from PIL import Image, ImageOps

from warpmaze.errors import InputError
from warpmaze.exports.formats import pdf
from warpmaze.exports.posters.fonts import needs_other_fonts
from warpmaze.exports.posters.styles import colours
from warpmaze.exports.slideshow import Job, Slideshow
from warpmaze.plumbing.folders import TEMPLATES
from warpmaze.plumbing.worker import Progress
from warpmaze.text.wording import quoted

from .article import Article
from .markdown import is_figure, is_link, plain_text

MAX_PIXELS = 50_000_000  # Of a picture.
MAX_LINK = 8000  # Typst refuses a longer address.


@dataclass(frozen=True)
class Run:
    text: str
    strong: bool = False
    em: bool = False
    code: bool = False
    link: str = ""
    picture: str = ""  # Its address, and at last the name of its file.


@dataclass(frozen=True)
class Part:
    """A block that holds no other."""

    kind: str  # "heading", "text", "code", "rule" or "figure".
    runs: Sequence[Run]
    level: int  # Of a heading.
    depth: int  # In lists.
    marker: str  # If it begins an item.
    tight: bool
    quoted: bool


@dataclass
class Prose:
    """It begins on a new slide, and flows on to as many as it needs."""

    heading: str
    continued: bool  # The heading was on an earlier slide.
    cover: bool = False
    parts: list[Part] = field(default_factory=list)


def job(article: Article, pictures: Mapping[str, str]) -> Job:
    shows = (each.slideshow() for each in article.shown())
    sections: list[Prose | Slideshow] = []
    heading, prose = "", None
    for part in _parts(article.tokens):
        if part.kind == "figure":
            if prose and not prose.cover and [each.kind for each in prose.parts] == ["heading"]:
                sections.pop()  # It stands over the figure instead.
            show = next(shows)
            sections.append(show._replace(title=heading or show.title))
        if part.kind in ("figure", "rule"):
            prose = None
            continue
        if part.level:
            heading = "".join(run.text for run in part.runs)
        if part.level in (1, 2) or not prose:
            sections.append(
                prose := Prose(heading, not part.level, part.level == 1 and not sections)
            )
        prose.parts.append(part)
    return partial(_write, article.title, sections or [Prose("", False)], dict(pictures))


def _parts(tokens: Sequence[Token]) -> Iterator[Part]:
    depth, quotations, marker = 0, 0, ""
    for before, token in zip([None, *tokens], tokens, strict=False):
        kind, runs, level = "", [], 0
        if token.type.startswith("list_item"):
            kind = "text" if marker else ""  # An item with nothing of its own.
        elif token.type.startswith("blockquote"):
            quotations += token.nesting
        elif token.type == "inline" and before:
            level = int(before.tag[1]) if before.type == "heading_open" else 0
            kind, runs = "heading" if level else "text", [*_runs(token)]
        elif is_figure(token):
            kind = "figure"
        elif token.type in ("fence", "code_block"):
            kind, runs = "code", [Run(_breakable(token.content.rstrip("\n").expandtabs(4), 68))]
        elif token.type == "hr":
            kind = "rule"
        if kind:
            yield Part(
                kind, runs, level, depth, marker, bool(before and before.hidden), quotations > 0
            )
            marker = ""
        if token.type.startswith("list_item"):
            depth += token.nesting
            marker = "" if token.nesting < 0 else f"{token.info}." if token.info else "•"


def _runs(inline: Token) -> Iterator[Run]:
    within, link = {"strong": 0, "em": 0}, ""
    for token in inline.children or ():
        if token.tag in within:
            within[token.tag] += token.nesting
        elif token.tag == "a":
            link = _outward(str(token.attrs.get("href", "")))
        else:
            words = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
            strong, em = within["strong"] > 0, within["em"] > 0
            run = Run(_breakable(words, 40), strong, em, token.type == "code_inline", link)
            if token.type == "image":
                address = str(token.attrs["src"])
                words = plain_text(token) or _breakable(address[:80], 40)
                run = replace(run, text=words, link=link or _outward(address), picture=address)
            yield run


def _outward(address: str) -> str:
    """The address, if a PDF can link to it."""
    leads = is_link(address) and not address.startswith("#") and len(address) < MAX_LINK
    return address if leads else ""


def _breakable(text: str, most: int) -> str:
    """No word is wider than a slide."""
    return re.sub(rf"\S{{{most}}}(?=\S)", "\\g<0>\u200b", text)


def _write(
    title: str,
    sections: Sequence[Prose | Slideshow],
    pictures: Mapping[str, str],
    progress: Progress,
) -> bytes:
    def parts() -> Iterator[bytes]:
        for section in sections:
            if isinstance(section, Prose):
                yield _slides(section, pictures)
            else:
                yield from pdf.pages_of(map(pdf.poster_of(section).svg, section.with_footprints()))

    count = sum(1 if isinstance(each, Prose) else len(each.frames) for each in sections)
    return pdf.join(title, parts(), count, progress)


def _slides(prose: Prose, pictures: Mapping[str, str]) -> bytes:
    from typst import TypstError

    data, files = asdict(prose), dict[str, bytes]()
    data["colours"] = colours("light")
    runs = [run for part in data["parts"] for run in part["runs"]]
    for run in (run for run in runs if run["picture"]):
        ending, content = _picture(run["picture"], pictures)
        run["picture"] = ending and f"{len(files)}.{ending}"
        files |= {run["picture"]: content} if ending else {}
    foreign = needs_other_fonts(prose.heading + "".join(run["text"] for run in runs))
    fonts = pdf.fonts_with(the_machine_s=foreign, monospace=True)
    try:
        return pdf.typeset((TEMPLATES / "exports/slides.typ").read_bytes(), data, fonts, files)
    except TypstError as error:
        where = quoted(prose.heading) if prose.heading else "the start"
        raise InputError(f"The slides at {where} could not be set: {error}") from None


def _picture(address: str, pictures: Mapping[str, str]) -> tuple[str, bytes]:
    """The ending and the bytes of its file. Without them, its words stand for it."""
    header, _, encoded = pictures.get(address, address).partition(";base64,")
    try:
        content = b64decode(encoded)
        if address in pictures and "svg" in header:
            return "svg", content
        with Image.open(
            io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")
        ) as found:
            if found.width * found.height > MAX_PIXELS:
                return "", b""
            found.thumbnail((1600, 1600))
            ending, mode = ("jpeg", "RGB") if found.format == "JPEG" else ("png", "RGBA")
            ImageOps.exif_transpose(found).convert(mode).save(file := io.BytesIO(), ending)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return "", b""
    return ending, file.getvalue()
