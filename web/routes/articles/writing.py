"""The page /write. Its draft stays in the browser, and nothing here stores it."""

import io
from typing import NamedTuple

import msgspec
from flask import Blueprint, Response, render_template, request, send_file

from warpmaze.articles import site
from warpmaze.articles.files import KINDS
from warpmaze.engine.registry import digest
from warpmaze.errors import InputError
from warpmaze.exports.kinds import file_stem
from warpmaze.exports.slideshow import Job
from warpmaze.routes.context import body, services
from warpmaze.routes.learn import our_articles
from warpmaze.services.exports import Request
from warpmaze.text.files import picture_format, text_of

blueprint = Blueprint("writing", __name__)

DOWNLOADS = {
    "html": ("Web page", "One file that plays anywhere, offline too"),
    "zip": ("For a static site", "Markdown and its script, in a ZIP file"),
    "pdf": ("Slides", "A PDF with a slide for each step"),
}
ENDING = f"<any({', '.join(DOWNLOADS)}):ending>"


class Sent(msgspec.Struct):
    markdown: str
    have: frozenset[str] = frozenset()  # The keys of the figures that the page shows already.


class Download(NamedTuple):
    wanted: Request
    name: str


@blueprint.get("/write")
def show() -> str:
    name = request.args.get("copy", "")
    boot = {
        "root": request.script_root,
        "sample": render_template("pages/write-sample.md") + "\n",
        "copy": _markdown_of(name) if name else None,
    }
    return render_template("pages/write.html", boot=boot, downloads=DOWNLOADS)


def _markdown_of(name: str) -> str:
    """Only ours may link to this site's pages by their paths, so a copy gets whole addresses."""
    if ours := our_articles().get(name):
        return ours.markdown.replace("](/", f"]({request.url_root}")
    return services().articles.get(name).markdown


@blueprint.post("/_/write/preview")
def preview() -> dict[str, object]:
    sent = body(Sent)
    return services().articles.preview(sent.markdown, sent.have)


@blueprint.post("/_/write/text")
def open_file() -> dict[str, str]:
    if kind := picture_format(data := request.get_data()):
        raise InputError(f"This is a picture ({kind}). Open a Markdown file here.")
    return {"text": text_of(data)}


@blueprint.post(f"/_/write/{ENDING}/progress")
def progress(ending: str) -> dict[str, float | str]:
    wanted, name = _download(ending)
    return {"progress": services().exports.progress_of(wanted), "name": name}


@blueprint.post(f"/_/write/{ENDING}/file")
def file(ending: str) -> Response:
    wanted, name = _download(ending)
    data = io.BytesIO(services().exports.file_of(wanted))
    return send_file(data, as_attachment=True, download_name=name)


def _download(ending: str) -> Download:
    article, registry = (
        services().articles.drafted(body(Sent).markdown).checked(),
        services().registry,
    )
    stem, kind = file_stem(article.title) or "article", KINDS.get(ending)

    def job() -> Job:
        return kind.job(article, {}) if kind else site.zip_job(article, stem, registry)

    key = digest(article.markdown.encode()), ending
    return Download(Request(key, job, slow=not kind or kind.slow), f"{stem}.{ending}")
