"""Texts for the form: from a file, by chance, or by a click on a view."""

from typing import Any, TypeVar

import msgspec
from flask import Blueprint, request, url_for
from lxml import etree
from werkzeug.exceptions import NotFound

from warpmaze.engine import story
from warpmaze.engine.definition import Ends, Source
from warpmaze.errors import InputError
from warpmaze.services.walks import Walk
from warpmaze.text.files import text_of

from .context import fields, owner, services

blueprint = Blueprint("editing", __name__, url_prefix="/_")

G = TypeVar("G")


class Edit(msgspec.Struct, kw_only=True):
    """A change to the puzzle on a page. Each puzzle adds what was clicked."""

    source: Source
    id: str = ""  # Of the walk on it, if there is one.

    def shown(self, kind: type[G]) -> tuple[G, Any]:
        """The game and the state that the page shows."""
        walk = services().walks.get(self.id) if self.id else None
        game = (walk.puzzle if walk else services().registry.read(self.source)).game
        state = walk.state if walk else game.first(Ends())
        if not isinstance(game, kind):
            raise InputError("This edit is for another kind of puzzle.")
        return game, state


def edited(source: Source, walk: Walk | None = None) -> Any:
    """The answer to an edit: the new source and, if it goes on there, the walk."""
    going_on = {"walk": {"id": walk.row.id, "step": walk.row.step}} if walk else {}
    return msgspec.to_builtins(source) | going_on


@blueprint.post("/files")
def open_file() -> Any:
    """The file's text or, for a story file, the address that it now has here."""
    text = text_of(request.get_data())
    if _is_offline_file(text):
        raise InputError("This file plays by itself in a browser. To edit it, open its story file.")
    if not story.is_story(text):
        return {"text": text}
    kept = services().stories.adopt(story.read(text, services().registry), owner())
    return {"url": url_for("stories.show", story_id=kept.id)}


def _is_offline_file(text: str) -> bool:
    page = etree.HTML(text.encode()) if text.lstrip().startswith("<!doctype html>") else None
    return page is not None and page.find(".//script[@id='boot']") is not None


@blueprint.get("/<puzzle>/random")
def random(puzzle: str) -> Any:
    if not (options := services().registry.definition(puzzle).random):
        raise NotFound("This puzzle has no random ones.")
    return msgspec.to_builtins(fields(options).source())
