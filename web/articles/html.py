"""An article's body as HTML."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup

from warpmaze.engine.figure import Figure
from warpmaze.render.drawing import templates

from .article import Article
from .markdown import COMMONMARK, is_figure, is_link, plain_text


def figure_html(figure: Figure) -> Markup:
    macros: Any = templates.get_template("macros/figure.html").module
    return Markup(macros.figure(figure))


def body(
    article: Article,
    figure: Callable[[int], str] | None = None,
    root: str | None = None,
    picture: Callable[[str], str | None] = lambda _: None,
) -> Markup:
    """`figure` gives the HTML of each by its number, if not the usual one.

    Only our own articles have a `root`, under which their links may lead to our pages. The links of
    others are marked as a visitor's. `picture` may give a data address for an image's file.
    """
    renderer = _Renderer(
        figure or (lambda number: figure_html(article.figure(number))), root, picture
    )
    return Markup(renderer.render(article.tokens, COMMONMARK.options, {}))


class _Renderer(RendererHTML):
    """Each public method renders the tokens of its name."""

    def __init__(
        self, figure: Callable[[int], str], root: str | None, picture: Callable[[str], str | None]
    ) -> None:
        super().__init__()
        self._figure, self._root, self._picture = figure, root, picture
        self._figures, self._headings, self._closing = 0, Counter[str](), ""

    def fence(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        if not is_figure(tokens[idx]):
            return (
                super().fence(tokens, idx, options, env).replace("<pre>", '<pre tabindex="0">', 1)
            )
        self._figures += 1
        return f"{self._figure(self._figures - 1)}\n"

    def heading_open(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        """With the id that GitHub would give it."""
        name = re.sub(r"[^\w -]", "", plain_text(tokens[idx + 1]).lower()).replace(" ", "-") or "-"
        earlier, self._headings[name] = self._headings[name], self._headings[name] + 1
        name += f"-{earlier}" if earlier else ""
        return f'<{tokens[idx].tag} id="{name}">'

    def link_open(self, tokens: Sequence[Token], idx: int, *_: object) -> str:
        opening, self._closing = self._link(address := str(tokens[idx].attrs["href"]))
        words = tokens[idx + 1].content
        is_name = address == f"#node={words}" and tokens[idx + 2].type == "link_close"
        return opening.replace("<a", '<a class="ringed"', 1) if is_name else opening

    def link_close(self, *_: object) -> str:
        closing, self._closing = self._closing, ""
        return closing

    def image(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        """Nothing is fetched from elsewhere, so any other image is a link to it."""
        address, words = str(tokens[idx].attrs["src"]), plain_text(tokens[idx])
        if data := address if address.lower().startswith("data:") else self._picture(address):
            return str(Markup('<img src="{}" alt="{}">').format(data, words))
        opening, closing = ("", "") if self._closing else self._link(address)
        return opening + str(Markup.escape(words or address)) + closing

    def _link(self, address: str) -> tuple[str, str]:
        """Its tags. One that may not be followed has none."""
        if self._root is not None and re.match(r"/(?!/)", address):
            address = self._root + address
        elif not is_link(address):
            return "", ""
        foreign = self._root is None and not address.startswith("#")
        rel = Markup(' rel="nofollow ugc noopener"' if foreign else "")
        return str(Markup('<a href="{}"{}>').format(address, rel)), "</a>"
