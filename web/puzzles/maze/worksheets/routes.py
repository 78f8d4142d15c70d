"""What the Share dialog asks for, to show and make worksheets."""

import io

from flask import Blueprint, Response, send_file

from warpmaze.routes.context import fields, flag, services
from warpmaze.services.exports import Request

from . import pages
from .sets import WorksheetSet

blueprint = Blueprint("worksheets", __name__, url_prefix="/_/maze/worksheets")


@blueprint.post("/preview")
def preview() -> dict[str, str]:
    return {"svg": next(pages.pages(fields(WorksheetSet)))}


@blueprint.post("/progress")
def progress() -> dict[str, float | str]:
    return {"progress": services().exports.progress_of(_request()), "name": _name()}


@blueprint.post("/file")
def file() -> Response:
    data = services().exports.file_of(_request())
    return send_file(io.BytesIO(data), "application/pdf", download_name=_name())


def _name() -> str:
    wanted = fields(WorksheetSet)
    return f"maze-{'key' if flag('key') else 'worksheets'}-{wanted.difficulty}-{wanted.seed}.pdf"


def _request() -> Request:
    wanted, key = fields(WorksheetSet), flag("key")
    return Request((wanted, key), lambda: pages.job(wanted, key), slow=True)
