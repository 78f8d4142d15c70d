"""What the Share dialog asks for, to show and make worksheets."""

import io

from flask import Blueprint, Response, send_file

from warpmaze.routes.context import fields, flag, services
from warpmaze.services.exports import Request

from . import pages
from .sets import WorksheetSet

blueprint = Blueprint("worksheets", __name__, url_prefix="/_/maze/worksheets")


@blueprint.get("/preview")
def preview() -> dict[str, str]:
    return {"svg": next(pages.pages(fields(WorksheetSet)))}


@blueprint.get("/progress")
def progress() -> dict[str, float]:
    return {"progress": services().exports.progress_of(_request())}


@blueprint.get("/file")
def file() -> Response:
    wanted, data = fields(WorksheetSet), services().exports.file_of(_request())
    name = f"maze-{'key' if flag('key') else 'worksheets'}-{wanted.difficulty}-{wanted.seed}.pdf"
    return send_file(io.BytesIO(data), "application/pdf", download_name=name)


def _request() -> Request:
    wanted, key = fields(WorksheetSet), flag("key")
    return Request((wanted, key), lambda: pages.job(wanted, key), slow=True)
