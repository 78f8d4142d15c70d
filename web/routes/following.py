"""Following a walk: the route that its pages poll, the way on to the next, and its QR code."""

import msgspec
import segno
from flask import Blueprint, Response, jsonify, render_template, request, url_for

from warpmaze.engine.figure import frames
from warpmaze.services.history import is_followed
from warpmaze.store.walks import WalkRow

from .api import Json, Step, page_json
from .context import body, fields, services, visitor
from .middleware.guards import charge, is_loopback
from .timelines import asked_look

blueprint = Blueprint("following", __name__, url_prefix="/_/walks/<walk_id>")

MAX_WAY = 40  # Steps. A longer way is shown only by where it ends.
FREE_STEPS = 200  # Whoever is further behind pays for the reading, as for a page.
MAX_ADDRESS = 150  # Characters. A denser code does not scan from the back of a room.


class Seen(msgspec.Struct, frozen=True):
    """Where the walk stood when the page last heard of it."""

    version: Step
    step: Step


class Next(msgspec.Struct):
    id: str


@blueprint.get("/news")
def news(walk_id: str) -> Response:
    """The walk if it has changed, the `next` if it was left, or else `null`.

    After a 304 waitress would hang up.
    """
    seen, row = fields(Seen), services().walks.recent_row(walk_id)
    if row.owner != visitor():
        if row.next_id:
            latest = services().history.latest(row)
            return jsonify(next=url_for("pages.show_walk", walk_id=latest.id))
        services().history.note_follower(row)
    answer = b"null"
    if row.version > seen.version:
        # A class asks the same question, so it is answered once.
        key = row._replace(followed=0), seen, row.owner == visitor(), request.script_root
        answer = services().news.get(key, lambda: jsonify(_news(row, seen)).get_data())
    return Response(answer, mimetype="application/json")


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


@blueprint.get("/followed")
def followed(walk_id: str) -> Response:
    row = services().walks.row(walk_id)
    return jsonify(row.owner == visitor() and is_followed(row))


@blueprint.get("/invitation")
def invitation(walk_id: str) -> str:
    """The address keeps the presenter's choice of views."""
    look = asked_look(services().walks.timeline(walk_id))
    address = url_for("pages.show_walk", walk_id=walk_id, _external=True, **look)
    if len(address) > MAX_ADDRESS:
        address = address.partition("?")[0]
    code = segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True)
    return render_template(
        "macros/invitation.html", address=address, code=code, local=is_loopback(request.host)
    )
