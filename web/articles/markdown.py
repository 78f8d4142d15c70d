"""An article's CommonMark: its tokens, its fences, and the links that point into figures."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

FENCE = "warpmaze"

_POINTER = re.compile(r"#(node|step)=(.*)")
_LINK = re.compile(r"https?:|mailto:|#", re.IGNORECASE)
_SCHEME = re.compile(r"[^/?#]*:")


class Fence(NamedTuple):
    line: int  # Of its opening, from 1.
    options: str
    body: str


class Pointer(NamedTuple):
    """A link to `#node=NAME` or `#step=N`."""

    line: int
    figure: int  # The next one or, if none follows, the last. With none at all it is -1.
    kind: str
    target: str


class _CommonMark(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """An address without a scheme may be a picture's file. `is_link` is stricter."""
        return is_link(url) or not _SCHEME.match(url) or url.lower().startswith("data:image/")


COMMONMARK = _CommonMark("commonmark", {"html": False, "xhtmlOut": False})
_BLOCKS = _CommonMark("commonmark", {"html": False}).disable("inline")


def parse(markdown: str) -> list[Token]:
    """Raw HTML stays text."""
    return COMMONMARK.parse(markdown.removeprefix("\ufeff"))


def blocks(markdown: str, watch: Callable[[int, int], None] = lambda *_: None) -> list[Token]:
    """As `parse`, but quicker, since nothing within a paragraph is parsed.

    `watch` is told each line of prose with the characters of prose before it, and may raise.
    """
    return _BLOCKS.parse(markdown.removeprefix("\ufeff"), {"watch": watch, "seen": 0, "fenced": 0})


def _watch(state: StateBlock, line: int, *_: object) -> bool:
    """A rule that is tried first, and never applies."""
    env = state.env
    env["fenced"] += sum(len(new.content) for new in state.tokens[env["seen"] :] if is_figure(new))
    env["seen"] = len(state.tokens)
    env["watch"](line + 1, state.bMarks[line] - env["fenced"])
    return False


_BLOCKS.block.ruler.before("code", "watch", _watch, {"alt": ["paragraph", "reference"]})


def is_link(address: str) -> bool:
    """Whether a reader may be sent there."""
    return bool(_LINK.match(address))


def is_figure(token: Token) -> bool:
    return token.type == "fence" and token.info.lower().split()[:1] == [FENCE]


def fences(tokens: Sequence[Token]) -> list[Fence]:
    return [
        Fence(_line(token), token.info.strip()[len(FENCE) :].strip(), token.content)
        for token in filter(is_figure, tokens)
    ]


def pointers(tokens: Sequence[Token]) -> Iterator[Pointer]:
    last = len(fences(tokens)) - 1
    for line, before, child in _inline(tokens):
        if child.type == "link_open" and (found := _POINTER.fullmatch(str(child.attrs["href"]))):
            yield Pointer(line, min(before, last), found[1], unquote(found[2]))


def images(tokens: Sequence[Token]) -> Iterator[tuple[int, str]]:
    """The line and the address of each."""
    for line, _, child in _inline(tokens):
        if child.type == "image":
            yield line, str(child.attrs["src"])


def title(tokens: Sequence[Token]) -> str:
    """The first heading."""
    return next(plain_texts(tokens, "heading_open"), "")


def plain_texts(tokens: Sequence[Token], opening: str) -> Iterator[str]:
    """The words of each block of one kind."""
    for token, inline in pairwise(tokens):
        if token.type == opening:
            yield plain_text(inline)


def plain_text(inline: Token) -> str:
    words = (" " if "break" in child.type else child.content for child in inline.children or ())
    return " ".join("".join(words).split())


def _inline(tokens: Sequence[Token]) -> Iterator[tuple[int, int, Token]]:
    """Each token within a block, after its line and the number of figures before it."""
    before = 0
    for token in tokens:
        before += is_figure(token)
        line = _line(token)
        for child in token.children or ():
            line += child.type in ("softbreak", "hardbreak")
            yield line, before, child


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 0
