"""New puzzles for a page: from a file, by chance, or by a click on a view."""

from collections.abc import Callable
from typing import Any

import msgspec
from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue
from lxml import etree
from werkzeug.exceptions import NotFound

from warpmaze.engine import story
from warpmaze.engine.definition import Ends, Source
from warpmaze.errors import InputError
from warpmaze.services.walks import Origin
from warpmaze.text.files import text_of

from .context import fields, owner, services
from .pages import go_to, walk_left

blueprint = Blueprint("editing", __name__, url_prefix="/_")


class Edit:
    """A change to the puzzle that a page shows."""

    def __init__(self, name: str) -> None:
        self.walk = walk_left(name)
        puzzle = self.walk.puzzle if self.walk else services().registry.example(name)
        self.source: Any = puzzle.source
        self.game: Any = puzzle.game
        self.state = self.walk.state if self.walk else puzzle.game.first(Ends())

    def made(
        self, source: Source, carry: Callable[[Any], Any] | None = None
    ) -> ResponseReturnValue:
        """The page of the changed puzzle. With `carry` the walk goes on, as in `History.go_on`."""
        origin = Origin(picture=self.walk.origin.picture if self.walk else "")
        puzzle = services().registry.read(source)
        return go_to(services().history.go_on(self.walk, puzzle, owner(), origin, carry))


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


@blueprint.post("/<puzzle>/random")
def random(puzzle: str) -> ResponseReturnValue:
    if not (shape := services().registry.definition(puzzle).random):
        raise NotFound("This puzzle has no random ones.")
    options = fields(shape)
    made = services().registry.read(options.source())
    origin = Origin(given=True, random=msgspec.to_builtins(options))
    return go_to(services().history.go_on(walk_left(puzzle), made, owner(), origin))
