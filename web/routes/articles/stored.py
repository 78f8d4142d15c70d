"""Visitors' articles: publishing one, its page, its picture and its files."""

from functools import partial
from typing import Annotated

import msgspec
from flask import Blueprint, Response, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from warpmaze.articles import files
from warpmaze.exports.kinds import KINDS, chosen, file_stem, order_of
from warpmaze.exports.slideshow import Job
from warpmaze.routes.context import body, services
from warpmaze.routes.downloads import stored_file
from warpmaze.routes.stories import maker
from warpmaze.services.articles import cover
from warpmaze.services.exports import Request

blueprint = Blueprint("articles", __name__)


class NewArticle(msgspec.Struct):
    markdown: Annotated[str, msgspec.Meta(examples=["# A title\n\nSome words."])]


@blueprint.post("/api/articles")
def create() -> ResponseReturnValue:
    article_id = services().articles.publish(body(NewArticle).markdown, maker())
    url = url_for(".show", article_id=article_id)
    return {"id": article_id, "url": url}, 201, {"Location": url}


@blueprint.get("/a/<article_id>")
def show(article_id: str) -> str:
    page = services().articles.get(article_id)
    return render_template(
        "pages/stored-article.html", article=page, body=page.body, article_id=article_id
    )


@blueprint.get(f"/a/<article_id>.<any(md, {', '.join(files.KINDS)}):ending>")
def download(article_id: str, ending: str) -> Response:
    """The Markdown is its source."""
    articles = services().articles
    page = articles.get(article_id)
    name = f"{file_stem(page.title) or 'article'}.{ending}"
    if not (kind := files.KINDS.get(ending)):
        make = page.markdown.encode
        return stored_file(articles, article_id, ending, make, "text/markdown", name)
    wanted = Request(
        (article_id, ending), lambda: kind.job(articles.whole(article_id), {}), kind.slow
    )
    return _queued(article_id, wanted, kind.media_type, name)


@blueprint.get("/_/articles/<article_id>.<any(png, svg):ending>")
def picture(article_id: str, ending: str) -> Response:
    articles, kind = services().articles, KINDS[ending]
    articles.check(article_id)
    theme = chosen("theme", request.args.get("theme", ""))

    def job() -> Job:
        if not (shown := cover(articles.whole(article_id))):
            raise NotFound("This article has no picture.")
        order = order_of(shown.story, ending, str(shown.step), theme=theme, shape="wide")
        return kind.job(shown.story, order)

    wanted = Request((article_id, (ending, theme)), job, kind.slow)
    return _queued(article_id, wanted, kind.media_type, f"article.{ending}")


def _queued(article_id: str, wanted: Request, media_type: str, name: str) -> Response:
    make = partial(services().exports.file_of, wanted)
    return stored_file(services().articles, article_id, wanted.key, make, media_type, name)


@blueprint.after_request
def keep_from_search_engines(response: Response) -> Response:
    response.headers["X-Robots-Tag"] = "noindex, nofollow"
    return response
