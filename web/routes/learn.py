"""Our own articles, one for each puzzle that has a file in web/articles/learn/."""

from importlib.resources import files
from typing import NamedTuple

from flask import Blueprint, render_template, request
from markupsafe import Markup
from werkzeug.exceptions import NotFound

from warpmaze.articles import html, markdown
from warpmaze.articles.article import Article, build
from warpmaze.engine.definition import Ends
from warpmaze.render.drawing import Panel
from warpmaze.render.frame import Frame

from .context import services

blueprint = Blueprint("learn", __name__)

FOLDER = files("warpmaze.articles") / "learn"


class Written(NamedTuple):
    markdown: str
    title: str
    subtitle: str


def _read(name: str) -> Written:
    text = (FOLDER / name).read_text(encoding="utf-8")
    tokens = markdown.parse(text)
    return Written(
        text, markdown.title(tokens), next(markdown.plain_texts(tokens, "paragraph_open"))
    )


WRITTEN = {
    file.name.removesuffix(".md"): _read(file.name)
    for file in FOLDER.iterdir()
    if file.name.endswith(".md")
}


@blueprint.app_template_global()
def our_articles() -> dict[str, Written]:
    """By their puzzles, in the order of the header."""
    return {name: WRITTEN[name] for name in services().registry.definitions if name in WRITTEN}


@blueprint.get("/learn", strict_slashes=False)
def index() -> str:
    covers = {name: _cover(name) for name in our_articles()}
    return render_template("pages/learn.html", covers=covers)


@blueprint.get("/learn/<name>")
def show(name: str) -> str:
    if name not in our_articles():
        raise NotFound("There is no article at this address.")
    article, body = _built(name)
    return render_template("pages/our-article.html", name=name, article=article, body=body)


def _built(name: str) -> tuple[Article, Markup]:
    def make() -> tuple[Article, Markup]:
        article = build(WRITTEN[name].markdown, services().registry).checked()
        return article, html.body(article, root=request.script_root)

    return services().our_articles.get((name, request.script_root), make)


def _cover(name: str) -> tuple[Panel, Frame]:
    """The first view of the puzzle's first example, as it begins."""
    registry = services().registry
    puzzle = registry.read(registry.definition(name).examples[0].source)
    first = next(view for view in puzzle.views() if view.in_walks)
    return puzzle.panels([first], {})[0], puzzle.game.describe(puzzle.game.first(Ends()))
