"""What is done to every response."""

import gzip

from flask import Blueprint, Response, request

from .guards import is_loopback

blueprint = Blueprint("responses", __name__)

_TEXTS = ("text/", "application/json", "application/javascript", "image/svg+xml")

_BASE = "default-src 'none'; base-uri 'none'; img-src 'self' data:"
_OWN = f"{_BASE}; script-src 'self'; style-src 'self'; connect-src 'self'; form-action 'self'"
_UNFRAMED = "frame-ancestors 'none'"
_SHEET = f"{_BASE}; style-src 'unsafe-inline'; {_UNFRAMED}"
# An offline file has its own policy inside it. Here it is also cut off from this origin.
_FILE = f"sandbox allow-scripts allow-forms allow-downloads; {_UNFRAMED}"
_POLICIES: dict[str | None, str] = {
    "stories.embed": _OWN,
    "downloads.download": _FILE,
    "articles.download": _FILE,
    "downloads.sheet": _SHEET,
    "drafts.file": _SHEET,  # Any other file of a draft is only saved.
}


@blueprint.after_app_request
def finish(response: Response) -> Response:
    # A page holds a walk's version, so the Back button must not bring back an old one.
    response.headers.setdefault("Cache-Control", "no-store")
    # The refusal of a file is one of our pages. That of an embed must still show in its frame.
    refused_file = response.status_code >= 400 and request.endpoint != "stories.embed"
    policy = _POLICIES.get(None if refused_file else request.endpoint, f"{_OWN}; {_UNFRAMED}")
    if response.mimetype == "application/pdf":  # A browser's viewer does not run under the others.
        policy = _UNFRAMED
    response.headers["Content-Security-Policy"] = policy
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    if (
        (response.content_length or 0) > 2000
        and response.status_code != 206
        and not response.content_encoding
        and response.content_type.startswith(_TEXTS)
    ):
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"] and not _is_quicker_plain(response):
            response.direct_passthrough = False
            response.set_data(gzip.compress(response.get_data(), 3))
            response.content_encoding = "gzip"
    return response


def _is_quicker_plain(response: Response) -> bool:
    """A large page reaches a browser on this computer sooner than it could be packed."""
    if (response.content_length or 0) < 500_000 or "X-Forwarded-For" in request.headers:
        return False
    return is_loopback(request.host) and is_loopback(request.remote_addr or "")
