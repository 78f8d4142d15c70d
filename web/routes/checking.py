"""The page that checks anyone's line against a maze."""

import msgspec
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ..errors import InputError
from ..play import shelf
from ..play.maze.answers import examine
from .context import typed_source
from .errors import refusal
from .player import excerpt

blueprint = Blueprint("checking", __name__)


@blueprint.route("/check", methods=["GET", "POST"])
def check() -> ResponseReturnValue:
    source = typed_source() if request.method == "POST" else shelf.example("maze")
    source = msgspec.structs.replace(source, line=request.form.get("restored", source.line))
    try:
        answer = examine(source) if source.line else None
    except InputError as error:
        refused = refusal(error)
        spot = excerpt(source.text, refused)
        return render_template("check.html", source=source, refused=refused, excerpt=spot), 400
    return render_template("check.html", source=source, answer=answer)
