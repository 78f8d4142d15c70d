"""The page that checks anyone's line against a maze."""

import msgspec
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from ...engine import registry as shelf
from ...errors import InputError
from ...routes.context import typed_source
from ...routes.errors import refusal
from ...routes.player import excerpt
from .answers import examine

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
        return render_template(
            "puzzles/maze/check.html", source=source, refused=refused, excerpt=spot
        ), 400
    return render_template("puzzles/maze/check.html", source=source, answer=answer)
