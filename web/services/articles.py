"""Visitors' articles. Each is drawn when it is published, and its readers share that page."""

import sys
import time
from collections.abc import Callable, Collection
from functools import cached_property
from itertools import count
from typing import NamedTuple, Self

from markupsafe import Markup

from warpmaze.articles import html
from warpmaze.articles.article import Article, build, load
from warpmaze.articles.fences import Exhibit
from warpmaze.articles.markdown import fences, plain_texts
from warpmaze.articles.preview import Exhibits, preview
from warpmaze.engine.registry import digest
from warpmaze.errors import InputError
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.plumbing.priority import give_way
from warpmaze.plumbing.worker import PATIENCE
from warpmaze.store.stories import UNKNOWN

from .shelf import Shelf, Summary

SECONDS = 20  # Of processor time, to read an article and draw its figures.
MAX_DRAWN = 16 * MEGABYTE  # Of all its figures' HTML.
MAX_OPENING = 300  # Characters.
_ADVICE = "Use fewer or smaller figures, or the command `warpmaze article`."


class Page(NamedTuple):
    """An article as its readers get it. It keeps no puzzle loaded, so any fits into the cache."""

    title: str
    markdown: str
    body: Markup
    opening: str  # Of its first paragraph.
    picture: str  # What its cover shows, if it has one.

    @classmethod
    def of(cls, article: Article, body: Markup) -> Self:
        opening, picture = next(plain_texts(article.tokens, "paragraph_open"), ""), ""
        if shown := cover(article):
            timeline = shown.story.timeline
            picture = timeline.step(shown.step).frame.caption or timeline.title
        return cls(article.title, article.markdown, body, opening[:MAX_OPENING], picture)


class Articles(Shelf[Page]):
    kind = "article"

    @cached_property
    def _exhibits(self) -> Exhibits:
        return Exhibits()

    def drafted(self, markdown: str) -> Article:
        """One that is still being written. Its figures are kept for its next change."""
        return build(markdown, self._registry, None, _time_limit(), self._exhibits)

    def preview(self, markdown: str, have: Collection[str]) -> dict[str, object]:
        check_time = _time_limit()
        return preview(self.drafted(markdown), have, check_time)

    def publish(self, markdown: str, maker: str | None) -> str:
        """Its id, which is its maker's own. Without a `maker`, no visitor can remove it.

        Any reader has its Markdown, so the same text from another maker is another article. One
        that was removed stays so, and gets a new link.
        """
        if not markdown.strip("\ufeff \t\r\n"):
            raise InputError("This article is empty. Write something in it first.")
        check_time = _time_limit()
        article = build(markdown, self._registry, each_figure=check_time).checked()
        page = Page.of(article, _body_within_limits(article, check_time))
        summary = Summary(article.title, figures=len(article.exhibits), pictured=bool(page.picture))
        maker, content = maker or UNKNOWN, digest(article.document.encode())
        ids = (digest(f"{content} {maker} {turn}".encode())[:14] for turn in count())
        article_id = next(
            each
            for each in ids
            if not self._store.was_removed(each)
            and self._store.put_if_new(each, article.document, maker, summary.encoded())
        )
        self._loaded.get(article_id, lambda: page)
        return article_id

    def whole(self, article_id: str) -> Article:
        """With its puzzles, to make a file from. Only the file is kept."""
        return load(self._document(article_id), self._registry)

    def _load(self, document: str) -> Page:
        """It met the limits when it was published, so no reader is refused it."""
        article = load(document, self._registry)
        return Page.of(article, html.body(article))

    def _size(self, loaded: Page) -> int:
        return sum(map(sys.getsizeof, loaded))


def cover(article: Article) -> Exhibit | None:
    """The figure that stands for it in a chat or a list: the first that has a view."""
    drawn = (e for e in article.exhibits if isinstance(e, Exhibit) and e.story.timeline.views)
    return next(drawn, None)


def _time_limit() -> Callable[[], None]:
    """A check to make before each figure. Layouts run in workers, so the clock counts too."""
    worked, began = time.thread_time(), time.monotonic()

    def check() -> None:
        give_way()
        if max(time.thread_time() - worked, (time.monotonic() - began) / PATIENCE) > SECONDS:
            raise InputError(
                f"This article was not ready within the limit of {SECONDS} seconds. {_ADVICE}"
            )

    return check


def _body_within_limits(article: Article, check_time: Callable[[], None]) -> Markup:
    figures, size = [], 0
    for number, fence in enumerate(fences(article.tokens)):
        check_time()
        figures.append(html.figure_html(article.figure(number)))
        if (size := size + len(figures[-1])) > MAX_DRAWN:
            limit = f"An article's figures take at most {MAX_DRAWN // MEGABYTE} MB when drawn"
            raise InputError(f"{limit}, and they pass that here. {_ADVICE}", fence.line, 1)
    return html.body(article, figures.__getitem__)
