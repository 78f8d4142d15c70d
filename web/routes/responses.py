"""What is done to every response."""

import gzip

from flask import Blueprint, Response, request

blueprint = Blueprint("responses", __name__)

_TEXTS = ("text/", "application/json", "application/javascript", "image/svg+xml")


@blueprint.after_app_request
def finish(response: Response) -> Response:
    # A page holds a walk's version, so the Back button must not bring back an old one.
    response.headers.setdefault("Cache-Control", "no-store")
    if (
        (response.content_length or 0) > 2000
        and response.status_code != 206
        and response.content_type.startswith(_TEXTS)
    ):
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False
            response.set_data(gzip.compress(response.get_data(), 4))
            response.content_encoding = "gzip"
    return response
