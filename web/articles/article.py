"""An article: its Markdown with a story for each figure, as a document that never changes.

It holds its puzzles as they were read, so a later release shows the same.
docs/formats.md describes it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import msgspec
from markdown_it.token import Token

from warpmaze.engine import story
from warpmaze.engine.figure import Figure, Mode
from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.registry import Registry, digest
from warpmaze.errors import InputError
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.text.wording import quoted

from . import markdown as commonmark
from .fences import Exhibit, ReadFile, exhibit, parts_named
from .markdown import Fence, Pointer

VERSION = 1
MAX_FIGURES = 50
MAX_PROSE = 200_000  # Bytes outside the fences.
MAX_BYTES = story.MAX_BYTES  # Of the Markdown, and of all its stories together.
UNTITLED = "An article"


class StoredFigure(msgspec.Struct, omit_defaults=True):
    story: msgspec.Raw
    mode: Mode = "steps"
    step: int = 0
    autoplay: bool = False
    theme: str = ""


class Header(msgspec.Struct):
    warpmaze: Literal["article"]
    version: int


class Document(Header):
    markdown: str
    figures: list[StoredFigure]


@dataclass(frozen=True)
class Article:
    markdown: str
    tokens: Sequence[Token]
    exhibits: Sequence[Exhibit | InputError]  # One for each fence: its figure, or its mistake.

    @property
    def title(self) -> str:
        return commonmark.title(self.tokens)[: story.MAX_TITLE] or UNTITLED

    @cached_property
    def mistakes(self) -> list[InputError]:
        """Those of its fences and of its links into figures, by their lines."""
        found = [each for each in self.exhibits if isinstance(each, InputError)]
        for pointer in self._pointers:
            try:
                self._check(pointer)
            except InputError as error:
                link = quoted(f"#{pointer.kind}={pointer.target}")
                message = f"The link {link} leads nowhere. {error.message}"
                found.append(InputError(message, pointer.line, 1))
        return sorted(found, key=lambda mistake: mistake.line or 0)

    def checked(self) -> "Article":
        """Raises its first mistake."""
        if self.mistakes:
            raise self.mistakes[0]
        return self

    def shown(self) -> list[Exhibit]:
        """Raises its first mistake."""
        return [each for each in self.checked().exhibits if isinstance(each, Exhibit)]

    def figure(self, number: int) -> Figure:
        """Drawn, and with the parts that the prose names."""
        shown = self.exhibits[number]
        if isinstance(shown, InputError):
            raise shown
        figure = shown.figure()
        return figure._replace(data=figure.data | {"named": self.named(number)})

    def named(self, number: int) -> dict[str, list[str]]:
        """The parts of a figure for each name that a link to it has."""
        shown = self.exhibits[number]
        if isinstance(shown, InputError):
            return {}
        puzzle = shown.story.timeline.puzzle
        names = (p.target for p in self._pointers if (p.figure, p.kind) == (number, "node"))
        return {name: puzzle.definition.parts_named(puzzle.game, name) for name in names}

    @cached_property
    def document(self) -> str:
        """Raises its first mistake."""
        figures = [
            StoredFigure(msgspec.Raw(each.story.document), *each[1:])
            for each in self.checked().exhibits
            if isinstance(each, Exhibit)
        ]
        return msgspec.json.encode(Document("article", VERSION, self.markdown, figures)).decode()

    @property
    def id(self) -> str:
        return digest(self.document.encode())[:14]

    @cached_property
    def _pointers(self) -> list[Pointer]:
        return [*commonmark.pointers(self.tokens)]

    def _check(self, pointer: Pointer) -> None:
        if pointer.figure < 0:
            raise InputError("This article has no figure.")
        if isinstance(shown := self.exhibits[pointer.figure], InputError):
            return
        if pointer.kind == "node":
            parts_named(shown.story.timeline.puzzle, pointer.target)
        else:
            shown.story.timeline.number(pointer.target)


def build(
    markdown: str,
    registry: Registry,
    read_file: ReadFile | None = None,
    each_figure: Callable[[], None] = lambda: None,
    exhibit_of: Callable[[Fence, Puzzle | None, Registry, ReadFile | None], Exhibit] = exhibit,
) -> Article:
    """A mistake stays with its figure. Only an article that is past a limit raises InputError.

    `each_figure` is called before each, and may raise if the time is up.
    """
    if len(markdown) > MAX_BYTES:
        raise InputError(f"An article holds at most {MAX_BYTES // MEGABYTE} MB.")
    markdown = markdown.encode(errors="replace").decode()
    _check_size(markdown)
    tokens, before, size = commonmark.parse(markdown), None, len(markdown)
    exhibits: list[Exhibit | InputError] = []
    for fence in commonmark.fences(tokens):
        each_figure()
        try:
            exhibits.append(made := exhibit_of(fence, before, registry, read_file))
        except InputError as mistake:
            exhibits.append(mistake)
            before = None if fence.body.strip() else before
            continue
        before, size = made.story.timeline.puzzle, size + len(made.story.document)
        if size > MAX_BYTES:
            limit = f"{MAX_BYTES // MEGABYTE} MB with its figures"
            raise InputError(
                f"An article holds at most {limit}. This one passes that here.", fence.line, 1
            )
    return Article(markdown, tokens, exhibits)


def load(document: str, registry: Registry) -> Article:
    """One that `Article.document` gave, in this release or an earlier one."""
    if (version := msgspec.json.decode(document, type=Header).version) > VERSION:
        raise InputError(
            f"This article is from a newer Warpmaze: it has format {version}, and this one"
            f" reads up to {VERSION}. Upgrade Warpmaze to open it."
        )
    stored = msgspec.json.decode(document, type=Document)
    exhibits = [
        Exhibit(
            story.load(bytes(each.story).decode(), registry), *msgspec.structs.astuple(each)[1:]
        )
        for each in stored.figures
    ]
    return Article(stored.markdown, commonmark.parse(stored.markdown), exhibits)


def _check_size(markdown: str) -> None:
    """From its blocks alone, and no more of those than it takes to tell."""

    def check_prose(line: int | None, prose: int) -> None:
        if prose > MAX_PROSE:
            limit = f"An article holds at most {MAX_PROSE // 1000} kB of prose"
            raise InputError(f"{limit}, and this one has more.", line, line and 1)

    check_prose(None, len(markdown.lower().partition(commonmark.FENCE)[0]))
    fences: Sequence[Fence] = commonmark.fences(commonmark.blocks(markdown, check_prose))
    if len(fences) > MAX_FIGURES:
        message = f"An article holds at most {MAX_FIGURES} figures, and this is one more."
        raise InputError(message, fences[MAX_FIGURES].line, 1)
    check_prose(None, len(markdown.encode()) - sum(len(fence.body.encode()) for fence in fences))
