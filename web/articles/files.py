"""The files that hold a whole article, by their endings. site.py writes Markdown with a script."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from warpmaze.exports.formats import offline
from warpmaze.exports.slideshow import Job, sheets_of
from warpmaze.plumbing.worker import Progress

from . import deck, html
from .article import Article


class Kind(NamedTuple):
    title: str
    media_type: str
    # It is given the article, and a data address for each image that has a file.
    job: Callable[[Article, Mapping[str, str]], Job]
    slow: bool = False  # It draws every step.


def _page_job(article: Article, pictures: Mapping[str, str]) -> Job:
    sheets = dict.fromkeys(sheet for each in article.shown() for sheet in sheets_of(each.story))
    return partial(_page, article.title, html.body(article, picture=pictures.get), [*sheets])


def _page(title: str, body: Markup, sheets: Sequence[Path], progress: Progress) -> bytes:
    return offline.page(title, body, "article", sheets)


KINDS = {
    "html": Kind("Web page", "text/html", _page_job),
    "pdf": Kind("Slides", "application/pdf", deck.job, slow=True),
}
