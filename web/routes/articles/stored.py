"""Visitors' articles: publishing one, its page, its picture and its files."""

from functools import partial
from typing import Annotated

import msgspec
from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from warpmaze.articles import files
from warpmaze.articles.markdown import plain_texts
from warpmaze.exports.kinds import KINDS, file_name, file_stem, order_of
from warpmaze.routes.context import body, services
from warpmaze.routes.downloads import stored_file
from warpmaze.routes.stories import maker
from warpmaze.services.articles import cover
from warpmaze.services.exports import Request

blueprint = Blueprint("articles", __name__)

MAX_OPENING = 300  # Characters of the first paragraph, for a chat's preview.


class NewArticle(msgspec.Struct):
    markdown: Annotated[str, msgspec.Meta(examples=["# A title\n\nSome words."])]


@blueprint.post("/api/articles")
def create() -> ResponseReturnValue:
    article_id = services().articles.publish(body(NewArticle).markdown, maker())
    url = url_for(".show", article_id=article_id)
    return {"id": article_id, "url": url}, 201, {"Location": url}


@blueprint.get("/a/<article_id>")
def show(article_id: str) -> str:
    article = services().articles.get(article_id)
    return render_template(
        "pages/stored-article.html",
        article=article,
        article_id=article_id,
        body=services().articles.body(article_id, article),
        opening=next(plain_texts(article.tokens, "paragraph_open"), "")[:MAX_OPENING],
        cover=cover(article),
    )


@blueprint.get("/_/articles/<article_id>.<any(png, svg):kind>")
def picture(article_id: str, kind: str) -> Response:
    articles = services().articles
    if not (shown := cover(articles.get(article_id))):
        raise NotFound("This article has no picture.")
    story, theme = shown.story, request.args.get("theme", "")
    order = order_of(story, kind, str(shown.step), theme=theme, shape="wide")
    wanted = Request.of(story, order)._replace(key=(article_id, order))
    return stored_file(
        articles,
        article_id,
        order,
        lambda: services().exports.file_of(wanted),
        KINDS[kind].media_type,
        file_name(story, order),
    )


@blueprint.get(f"/a/<article_id>.<any(md, {', '.join(files.KINDS)}):ending>")
def download(article_id: str, ending: str) -> Response:
    """The Markdown is its source."""
    articles = services().articles
    article = articles.get(article_id)
    name = f"{file_stem(article.title) or 'article'}.{ending}"
    if not (kind := files.KINDS.get(ending)):
        make, media_type = article.markdown.encode, "text/markdown"
        return stored_file(articles, article_id, ending, make, media_type, name)
    wanted = Request((article_id, ending), lambda: kind.job(article, {}), kind.slow)
    queued = partial(services().exports.file_of, wanted)
    return stored_file(articles, article_id, ending, queued, kind.media_type, name)


@blueprint.after_request
def keep_from_search_engines(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response
