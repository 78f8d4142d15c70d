"""Every refusal, as JSON for programs and as a page for people."""

from typing import NamedTuple

from flask import Blueprint, Response, current_app, jsonify, make_response, render_template, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from ..cache import MEGABYTE
from ..errors import InputError
from ..store.database import Unavailable

blueprint = Blueprint("errors", __name__)


class Refusal(NamedTuple):
    status: int
    message: str
    line: int | None = None
    column: int | None = None


def refusal(error: Exception) -> Refusal:
    if isinstance(error, InputError):
        return Refusal(400, error.message, error.line, error.column)
    if isinstance(error, RequestEntityTooLarge):
        limit = current_app.config["MAX_CONTENT_LENGTH"] // MEGABYTE
        return Refusal(413, f"That is too much: the limit is {limit} MB a request.")
    if isinstance(error, HTTPException):
        return Refusal(error.code or 500, error.description or error.name)
    current_app.logger.warning("%s %s", error, error.__cause__ or "")
    return Refusal(503, f"{error} Nothing was lost; try again in a moment.")


@blueprint.app_errorhandler(InputError)
@blueprint.app_errorhandler(HTTPException)
@blueprint.app_errorhandler(Unavailable)
def refuse(error: Exception) -> Response:
    status, message, line, column = refusal(error)
    if request.path.startswith("/api/") or not wants_a_page():
        response = jsonify(error={"message": message, "line": line, "column": column})
    else:
        response = make_response(render_template("pages/error.html", message=message))
    response.status_code = status
    if isinstance(error, HTTPException):
        response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def wants_a_page() -> bool:
    return "text/html" in request.headers.get("Accept", "")
