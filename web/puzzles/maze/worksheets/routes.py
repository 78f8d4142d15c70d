"""The page that makes worksheets, and the one that checks an answer to a sheet."""

import io
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, send_file, url_for
from werkzeug import Response as BaseResponse

from warpmaze.errors import InputError
from warpmaze.maze.generating.exercises import DIFFICULTIES
from warpmaze.routes.context import fields, flag, services
from warpmaze.routes.middleware.guards import charge, is_loopback
from warpmaze.services.exports import Request

from . import pages, sets
from .marking import Marked, mark
from .sets import Sheet, WorksheetSet

blueprint = Blueprint("worksheets", __name__)


@blueprint.get("/worksheets")
def show() -> str:
    charge(1)
    wanted = fields(WorksheetSet)
    return render_template(
        "puzzles/maze/worksheets.html",
        wanted=wanted,
        preview=preview()["svg"],
        difficulties=DIFFICULTIES,
        limits=sets,
    )


@blueprint.post("/_/maze/worksheets/preview")
def preview() -> dict[str, str]:
    return {"svg": next(pages.pages(fields(WorksheetSet), checker=_checker()))}


@blueprint.post("/_/maze/worksheets/progress")
def progress() -> dict[str, float | str]:
    return {"progress": services().exports.progress_of(_request()), "name": _name()}


@blueprint.post("/_/maze/worksheets/file")
def file() -> Response:
    data = services().exports.file_of(_request())
    return send_file(io.BytesIO(data), "application/pdf", download_name=_name())


def check_sheet(code: str) -> tuple[BaseResponse | str, int]:
    """What /check is with `sheet`. Without a code it asks for one."""
    line, moves = request.form.get("line", ""), request.form.get("moves", "")
    shown: dict[str, Any] = {"code": code[: sets.MAX_CODE]}
    try:
        if code.strip():
            sheet = Sheet.read(code)
            if code != str(sheet) and request.method != "POST":
                return redirect(url_for("maze.check", sheet=sheet)), 302
            charge(1)  # A late sheet is found by making all before it.
            exercise = sheet.exercise()
            shown |= {
                "sheet": sheet,
                "picture": pages.bare_maze(exercise, services().registry.workers),
                # These two are the same for all mazes of a difficulty.
                "boxes": len(exercise.maze.line),
                "letters": "".join(sorted(exercise.maze.kinds)),
                "marked": Marked(line, moves),  # What was typed stays, even if it is refused.
            }
            shown["marked"] = mark(exercise, line, moves)
    except InputError as refused:
        return render_template("puzzles/maze/homework.html", refused=refused, **shown), 400
    return render_template("puzzles/maze/homework.html", **shown), 200


def _checker() -> str:
    return "" if is_loopback(request.host) else url_for("maze.check", _external=True)


def _name() -> str:
    wanted = fields(WorksheetSet)
    return f"maze-{'key' if flag('key') else 'worksheets'}-{wanted.difficulty}-{wanted.seed}.pdf"


def _request() -> Request:
    wanted, key, checker = fields(WorksheetSet), flag("key"), _checker()
    return Request((wanted, (key, checker)), lambda: pages.job(wanted, key, checker), slow=True)
