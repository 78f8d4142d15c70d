"""Walks as JSON."""

from typing import Annotated, Any

import msgspec
import sqlalchemy as sa
from flask import Blueprint, request, url_for

from warpmaze.engine.definition import Ends
from warpmaze.engine.figure import frames
from warpmaze.engine.footprints import Footprints
from warpmaze.engine.lookahead import ahead
from warpmaze.errors import InputError
from warpmaze.plumbing.priority import urgent
from warpmaze.services.history import is_followed, ways_out
from warpmaze.services.walks import Walk
from warpmaze.store.walks import NOBODY

from .context import body, fields, owner, services, source_type, visitor
from .middleware.guards import charge, charge_for_copy

blueprint = Blueprint("api", __name__)

Json = dict[str, Any]
Step = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
MAX_FRAMES = 200
PAGE_HEADER = "Warpmaze-Page"  # Our own scripts send it, and get more than programs would want.


class Beginning(Ends, frozen=True):
    copy: str | None = None
    level: int | None = None


class LevelChoice(msgspec.Struct):
    puzzle: str
    level: int
    text: Any = None


class Move(msgspec.Struct):
    move: str
    version: int
    # Comes back with the walk, so that a sender who lost the answer can tell if its move counted.
    receipt: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]*$(?!\n)", max_length=32)] = ""


class Steps(msgspec.Struct):
    first: Step
    last: Step


class WalkAnswer(msgspec.Struct):
    id: str
    url: str
    version: int
    step: int
    steps: int
    yours: bool
    receipt: str
    frame: Any  # Each puzzle has its own.


def walk_json(walk: Walk) -> Json:
    row, frame = walk.row, walk.frame.to_json()
    url, yours = url_for("pages.show_walk", walk_id=row.id), row.owner == visitor()
    receipt = f"next:{row.next_id}" if row.next_id else row.receipt
    answer = WalkAnswer(row.id, url, row.version, row.step, row.steps, yours, receipt, frame)
    score = {"level": walk.level.number, "stars": walk.stars} if walk.level else {}
    return msgspec.structs.asdict(answer) | score


def page_json(walk: Walk, footprints: Footprints) -> Json:
    """The walk for a page, with the frames ahead of it and its footprints.

    Its owner also learns where it came from.
    """
    foreseen = ahead(
        walk.rules, walk.puzzle.definition.walking.foreseen, walk.state, walk.described
    )
    found = walk_json(walk) | {"ahead": foreseen, "footprints": footprints.to_json()}
    if found["yours"]:
        found["origin"] = msgspec.to_builtins(walk.origin) | {"typing": walk.is_being_typed}
        found |= {"parent": walk.row.parent_id, "ways": ways_out(walk.row)}
        found["followed"] = is_followed(walk.row)
    elif walk.row.owner == NOBODY:
        found["ended"] = True
    return found


def _whole_json(walk: Walk) -> Json:
    if PAGE_HEADER not in request.headers:
        return walk_json(walk)
    return page_json(walk, services().walks.footprints(walk))


@blueprint.post("/api/walks")
def create_walk() -> tuple[Json, int, dict[str, str]]:
    walks, sent = services().walks, body(Beginning)
    ends = Ends(sent.start, sent.goal)
    if sent.level is not None:
        chosen, levels = body(LevelChoice), services().levels
        if chosen.text is not None or sent != Beginning(level=sent.level):
            raise InputError("A level has its own puzzle, so send no text, start, goal or copy.")
        walk = levels.begin(levels.find(chosen.puzzle, chosen.level), owner())
    elif sent.copy is None:
        walk = walks.create(body(source_type(body)), ends, owner())
    else:
        charge_for_copy(walks.get(sent.copy))
        walk = walks.copy(sent.copy, ends, owner())
    answer = _whole_json(walk)
    return answer, 201, {"Location": answer["url"]}


@blueprint.get("/api/walks/<walk_id>")
def get_walk(walk_id: str) -> Json:
    if PAGE_HEADER in request.headers:
        charge(1)  # Like the page itself, this reads every step.
    return _whole_json(services().walks.get(walk_id))


@blueprint.post("/api/walks/<walk_id>/moves")
@urgent()
def make_move(walk_id: str) -> Json:
    walks, sent = services().walks, body(Move)
    walk = walks.move(walks.get(walk_id), sent.move, sent.version, visitor(), sent.receipt)
    from_page = PAGE_HEADER in request.headers
    return page_json(walk, walk.added_footprints()) if from_page else walk_json(walk)


@blueprint.get("/_/walks/<walk_id>/hint")
def get_hint(walk_id: str) -> Json:
    """For a follower, who need not take the walk over to get one."""
    walk = services().walks.hinted(walk_id)
    return page_json(walk, services().walks.footprints(walk))


@blueprint.get("/_/walks/<walk_id>/frames")
def get_frames(walk_id: str) -> Json:
    timeline, steps = services().walks.timeline(walk_id), fields(Steps)
    return {"frames": frames(timeline, steps.first, min(steps.last - steps.first + 1, MAX_FRAMES))}


@blueprint.get("/healthz")
def health() -> Json:
    services().database.read(sa.text("SELECT 1 FROM walks LIMIT 1"))
    return {"ok": True}
