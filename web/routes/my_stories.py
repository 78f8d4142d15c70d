"""The stories and articles that a visitor has made: their list, and removing one."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec
from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Forbidden, Gone

from warpmaze.services.shelf import Shelf
from warpmaze.store.stories import Kind

from .context import fields, services, visitor

blueprint = Blueprint("my_stories", __name__)

A_PAGE = 24


class Place(msgspec.Struct):
    page: Annotated[int, msgspec.Meta(ge=1, le=10**6)] = 1


class Removal(msgspec.Struct):
    id: str
    removed: bool  # False if the story stays for another maker.


@blueprint.get("/stories")
def show() -> ResponseReturnValue:
    page = fields(Place).page
    found = services().stories.made_by(visitor(), (page - 1) * A_PAGE, A_PAGE + 1)
    if page > 1 and not found:
        return redirect(url_for(".show"))
    return render_template(
        "pages/my-stories.html", stories=found[:A_PAGE], page=page, older=len(found) > A_PAGE
    )


@blueprint.delete("/api/stories/<its_id>", defaults={"kind": "story"})
@blueprint.delete("/api/articles/<its_id>", defaults={"kind": "article"})
def remove(kind: Kind, its_id: str) -> dict[str, object]:
    removed = _shelf(kind).withdraw(its_id, visitor())
    return msgspec.structs.asdict(Removal(its_id, removed))


@blueprint.post("/_/stories/<its_id>/removal", defaults={"kind": "story"})
@blueprint.post("/_/articles/<its_id>/removal", defaults={"kind": "article"})
def remove_by_form(kind: Kind, its_id: str) -> ResponseReturnValue:
    page = fields(Place).page
    with suppress(Forbidden, Gone):  # It is off this visitor's list already, as by another tab.
        _shelf(kind).withdraw(its_id, visitor())
    return redirect(url_for(".show", page=page if page > 1 else None), 303)


def _shelf(kind: Kind) -> Shelf[Any]:
    return services().articles if kind == "article" else services().stories
