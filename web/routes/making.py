"""Texts for the form: from a file, or by chance."""

from typing import Any

import msgspec
from flask import Blueprint, request, url_for
from lxml import etree
from werkzeug.exceptions import NotFound

from ..engine import story
from ..errors import InputError
from ..text.rows import decode
from .context import fields, services

blueprint = Blueprint("making", __name__, url_prefix="/_")


@blueprint.post("/files")
def open_file() -> Any:
    """The file's text or, for a story file, the address that it now has here."""
    text = decode(request.get_data())
    if _is_offline_file(text):
        raise InputError("This file plays by itself in a browser. To edit it, open its story file.")
    if not story.is_story(text):
        return {"text": text}
    kept = services().stories.keep(story.read(text, services().registry))
    return {"url": url_for("stories.show", story_id=kept.id)}


def _is_offline_file(text: str) -> bool:
    page = etree.HTML(text.encode()) if text.lstrip().startswith("<!doctype html>") else None
    return page is not None and page.find(".//script[@id='boot']") is not None


@blueprint.get("/<puzzle>/random")
def random(puzzle: str) -> Any:
    if not (options := services().registry.definition(puzzle).random):
        raise NotFound("This puzzle has no random ones.")
    return msgspec.to_builtins(fields(options).source())
