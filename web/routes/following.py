"""Following a walk: the route that its pages poll, the way on to the next, and its QR code."""

from typing import Annotated
from urllib.parse import urlencode

import msgspec
import segno
from flask import Blueprint, Response, jsonify, render_template, request, url_for

from warpmaze.engine.figure import frames
from warpmaze.engine.timeline import MAX_DIGITS
from warpmaze.services.history import is_followed
from warpmaze.store.walks import NOBODY, WalkRow

from .api import Json, Step, page_json
from .context import body, fields, services, visitor
from .middleware.guards import charge, charge_for_copy, is_loopback
from .timelines import asked_look

blueprint = Blueprint("following", __name__, url_prefix="/_/walks/<walk_id>")

MAX_WAY = 40  # Steps. A longer way is shown only by where it ends.
FREE_STEPS = 200  # Whoever is further behind pays for the reading, as for a page.
MAX_ADDRESS = 150  # Characters. A denser code does not scan from the back of a room.


Name = Annotated[str, msgspec.Meta(pattern=r"^[a-z0-9-]*\Z", max_length=40)]


class Seen(msgspec.Struct, frozen=True):
    """Where the walk stood when the page last heard of it."""

    version: Step
    step: Step
    followed: bool | None = None  # What its owner's page says.


class Shown(msgspec.Struct):
    """A step of a lesson about a walk, or of a story."""

    step: Annotated[str, msgspec.Meta(pattern=r"^[0-9]+\Z", max_length=MAX_DIGITS)]
    walk: Name = ""
    lesson: Name = ""
    story: Name = ""


class Next(msgspec.Struct):
    id: str


@blueprint.get("/news")
def news(walk_id: str) -> Response:
    """The walk if it has changed, the `next` address if its owner is elsewhere, or else `null`.

    Its owner is told when it comes to be `followed`. After a 304 waitress would hang up.
    """
    seen, row = fields(Seen), services().walks.recent_row(walk_id)
    if row.owner != visitor():
        if row.next_id or row.showing:
            return jsonify(_onward(row))
        if row.owner != NOBODY:
            services().history.note_follower(row)
    elif seen.followed not in (None, is_followed(row)):
        return jsonify(followed=not seen.followed)
    answer = b"null"
    if row.version > seen.version:
        # A class asks the same question, so it is answered once.
        key = (
            row._replace(followed=is_followed(row)),
            seen,
            row.owner == visitor(),
            request.script_root,
        )
        answer = services().news.get(key, lambda: jsonify(_news(row, seen)).get_data())
    return Response(answer, mimetype="application/json")


@blueprint.get("/presenter")
def presenter(walk_id: str) -> Json:
    """What a lesson's page polls: where the walk's owner is now, or whether that is you."""
    row = services().walks.recent_row(walk_id)
    if row.owner == visitor():
        return {"followed": is_followed(row)}
    return {"ended": True} if row.owner == NOBODY else _onward(row)


def _onward(row: WalkRow) -> Json:
    """A lesson's or a story's address comes with the walk that its page is to poll."""
    services().history.note_follower(latest := services().history.latest(row))
    if latest.showing:
        return {"next": request.script_root + latest.showing, "walk": latest.id}
    return {"next": url_for("pages.show_walk", walk_id=latest.id)}


def _news(row: WalkRow, seen: Seen) -> Json:
    """With its new footprints and, if it went straight on, the frames on its `way`."""
    walks = services().walks
    walk = walks.load(row)
    since = walks.first_written_after(walk, seen.version)
    if row.steps - since > FREE_STEPS:
        charge(1)
    found = page_json(walk, walks.footprints(walk, since))
    if since > seen.step and 0 < (walked := row.step - seen.step) <= MAX_WAY:
        found["way"] = frames(walks.timeline_of(walk), seen.step + 1, walked - 1)
    if not found["yours"]:
        del found["ahead"]  # Most of its bytes, which would serve only a first move.
    return found


@blueprint.post("/next")
def lead(walk_id: str) -> Json:
    walks = services().walks
    services().history.lead(walks.row(walk_id), walks.row(body(Next).id), visitor())
    return {}


@blueprint.post("/showing")
def show(walk_id: str) -> Json:
    """The query has the presenter's choice of layouts."""
    shown = body(Shown)
    path = f"/s/{shown.story}" if shown.story else f"/w/{shown.walk}/lessons/{shown.lesson}"
    query = urlencode({**request.args.to_dict(), "step": shown.step})
    if len(query) > 2 * MAX_DIGITS:
        query = f"step={shown.step}"
    services().history.show(services().walks.row(walk_id), f"{path}?{query}", visitor())
    return {}


@blueprint.post("/end")
def end(walk_id: str) -> Json:
    charge_for_copy(walk := services().walks.get(walk_id))
    copy = services().history.end(walk.row, visitor())
    url = url_for("pages.show_walk", walk_id=copy.row.id)
    return {"id": copy.row.id, "url": url, "puzzle": copy.puzzle.source.puzzle}


@blueprint.get("/invitation")
def invitation(walk_id: str) -> str:
    """The address keeps the presenter's choice of views."""
    services().history.invite(services().walks.row(walk_id), visitor())
    look = asked_look(services().walks.timeline(walk_id))
    address = url_for("pages.show_walk", walk_id=walk_id, _external=True, **look)
    if len(address) > MAX_ADDRESS:
        address = address.partition("?")[0]
    code = segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True)
    return render_template(
        "macros/invitation.html", address=address, code=code, local=is_loopback(request.host)
    )
