"""The player's page, put together. Its scripts fetch it too, and swap in the parts that changed."""

from contextlib import suppress
from typing import Any

import msgspec
from flask import render_template, request, url_for

from warpmaze.engine.definition import Ends, Rules, Source
from warpmaze.engine.footprints import Footprints
from warpmaze.engine.lookahead import ahead
from warpmaze.engine.puzzle import Puzzle
from warpmaze.errors import InputError
from warpmaze.render.frame import Frame
from warpmaze.services.walks import Walk
from warpmaze.text.rows import split_rows

from .api import Json, page_json
from .context import services


def player_page(
    shown: Walk | Puzzle, typed: Source | None = None, refused: InputError | None = None
) -> str:
    """The page for a walk, or for a puzzle that nobody has walked yet.

    If the text `typed` was refused, it stays in the form while the views show the last good one.
    The query's `show` names the views that were asked for.
    """
    walk, puzzle = (shown, shown.puzzle) if isinstance(shown, Walk) else (None, shown)
    asked = request.args.get("show", "").split()
    views = [view for view in puzzle.views() if not view.on_request or view.name in asked]
    frame, boot = walked(walk) if walk else unwalked(puzzle, puzzle.game)
    boot["home"] = url_for("pages.home", puzzle=puzzle.source.puzzle)
    examples = [example.source for example in puzzle.definition.examples]
    boot["given"] = puzzle.source in examples or bool(walk and walk.origin.given)
    return render_template(
        [f"puzzles/{puzzle.source.puzzle}/page.html", "pages/player.html"],
        puzzle=puzzle,
        game=puzzle.game,
        source=puzzle.source,
        typed=typed or puzzle.source,
        panels=puzzle.panels(views, request.args),
        asked=asked,
        walk=boot["walk"],
        boot=boot | {"root": request.script_root, "source": msgspec.to_builtins(puzzle.source)},
        frame=frame,
        refused=refused,
        excerpt=excerpt(typed.text, refused) if typed and refused else None,
    )


def walked(walk: Walk) -> tuple[Frame, Json]:
    """The frame to paint, with all its footprints, and what the scripts begin from."""
    footprints = services().walks.footprints(walk)
    boot = {"walk": page_json(walk, footprints), "frame": walk.frame.to_json()}
    return footprints.onto(walk.frame, walk.row.step), boot


def unwalked(puzzle: Puzzle, rules: Rules[Any]) -> tuple[Frame, Json]:
    state = puzzle.game.first(Ends())
    frame = rules.describe(state)
    foreseen = ahead(rules, puzzle.definition.walking.foreseen, state, frame)
    start = {"ahead": foreseen, "footprints": Footprints.of([frame.visits]).to_json()}
    return frame, {"walk": None, "frame": frame.to_json(), **start}


def excerpt(text: str, refused: InputError) -> tuple[str, str, str] | None:
    """The faulty line around the fault: what is before it, its character, and what is after."""
    rows = []
    with suppress(InputError):  # Too many lines to look through.
        rows = split_rows(text, 0)
    if refused.line is None or refused.line > len(rows) or not text.strip():
        return None
    at = (refused.column or 1) - 1
    row = rows[refused.line - 1].text.ljust(at + 1)
    return row[max(at - 16, 0) : at], row[at], row[at + 1 : at + 13]
