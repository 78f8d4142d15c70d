"""Each page's one script and one style sheet, at addresses that change when they do."""

from pathlib import Path

from flask import Blueprint, Response, request, url_for

from .context import services

blueprint = Blueprint("assets", __name__)

FOR_GOOD = "public, max-age=31536000, immutable"


@blueprint.app_template_global()
def script_url(*choices: str | Path) -> str:
    """For the first of these modules that there is."""
    return _url(_names(choices, ".js")[0])


@blueprint.app_template_global()
def styles_url(*sheets: str | Path) -> str:
    return _url(",".join(_names(sheets, ".css")))


@blueprint.get("/_/assets/<version>/<path:name>")
def bundle(version: str, name: str) -> Response:
    found, packed = services().assets.get(name), request.accept_encodings["gzip"]
    kind = "text/css" if name.endswith(".css") else "text/javascript"
    response = Response(found.gzipped if packed else found.plain, mimetype=kind)
    response.vary.add("Accept-Encoding")
    if packed:
        response.content_encoding = "gzip"
    # During an upgrade a page may ask for another release's. Ours must not be kept as that.
    if version == found.hash:
        response.headers["Cache-Control"] = FOR_GOOD
    return response


def _names(sources: tuple[str | Path, ...], suffix: str) -> list[str]:
    """A shared file is given by name, and a puzzle's by the path at which it need not be."""
    assets = services().assets
    names = (assets.name(each) if isinstance(each, Path) else each + suffix for each in sources)
    return [name for name in names if name]


def _url(name: str) -> str:
    return url_for("assets.bundle", version=services().assets.get(name).hash, name=name)
