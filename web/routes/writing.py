"""The page /write. Its draft stays in the browser, and nothing here stores it."""

import msgspec
from flask import Blueprint, render_template, request

from warpmaze.errors import InputError
from warpmaze.text.files import picture_format, text_of

from .context import body, services

blueprint = Blueprint("writing", __name__)


class Sent(msgspec.Struct):
    markdown: str
    have: frozenset[str] = frozenset()  # The keys of the figures that the page shows already.


@blueprint.get("/write")
def show() -> str:
    name = request.args.get("copy", "")
    boot = {
        "root": request.script_root,
        "sample": render_template("pages/write-sample.md") + "\n",
        "copy": _markdown_of(name) if name else None,
    }
    return render_template("pages/write.html", boot=boot, kinds_of_file={})


def _markdown_of(name: str) -> str:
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
