"""Every refusal, as JSON for programs and as a page for people."""

import re
from urllib.parse import quote

import msgspec
from flask import (
    Blueprint,
    Response,
    current_app,
    jsonify,
    make_response,
    redirect,
    render_template,
    request,
)
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from warpmaze.errors import InputError
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.plumbing.worker import Interrupted
from warpmaze.store.database import Unavailable

blueprint = Blueprint("errors", __name__)

TEMPORARY = Unavailable, Interrupted  # No fault of the request, which may be sent again.


class Fault(msgspec.Struct):
    message: str
    line: int | None
    column: int | None


def refusal(error: Exception) -> tuple[int, InputError]:
    """The status, and what to tell the visitor."""
    if isinstance(error, InputError):
        return 400, error
    if isinstance(error, RequestEntityTooLarge):
        limit = current_app.config["MAX_CONTENT_LENGTH"] // MEGABYTE
        return 413, InputError(f"That is too much: the limit is {limit} MB a request.")
    if isinstance(error, HTTPException):
        return error.code or 500, InputError(error.description or error.name)
    current_app.logger.warning("%s %s", error, error.__cause__ or "")
    return 503, InputError(f"{error} Nothing was lost, so you can try again.")


@blueprint.app_errorhandler(InputError)
@blueprint.app_errorhandler(HTTPException)
@blueprint.app_errorhandler(Unavailable)
@blueprint.app_errorhandler(Interrupted)
def refuse(error: Exception) -> Response:
    status, cause = refusal(error)
    if status in (400, 404) and (meant := _meant_address()):
        return make_response(redirect(meant))
    if request.path.startswith("/api/") or not wants_a_page():
        response = jsonify(
            error=msgspec.to_builtins(Fault(cause.message, cause.line, cause.column))
        )
    else:
        about = {"status": status, "embedded": request.endpoint == "stories.embed"}
        page = render_template("pages/error.html", message=cause.message, **about)
        response = make_response(page)
    response.status_code = status
    if isinstance(error, HTTPException):
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    elif isinstance(error, TEMPORARY):
        response.headers["Retry-After"] = "5"
    return response


def _meant_address() -> str | None:
    """A link's address without the slash, full stop or bracket that it took in from a sentence."""
    found = re.match(r"/(?!api/)[a-z].*[^\W_]", request.path)
    if request.method not in ("GET", "HEAD") or not found or found[0] == request.path:
        return None
    if not current_app.url_map.bind("").test(found[0], "GET"):
        return None
    query = request.query_string.decode("latin-1")
    return quote(request.script_root + found[0]) + (query and f"?{query}")


def wants_a_page() -> bool:
    return "text/html" in request.headers.get("Accept", "")
