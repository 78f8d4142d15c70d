"""The player's page, put together. Its scripts fetch it too, and swap in the parts that changed."""

from contextlib import suppress

from flask import render_template, request

from ..engine.definition import Ends, Source
from ..engine.puzzle import Puzzle
from ..errors import InputError
from ..services.walks import Walk
from ..text.rows import split_rows
from .api import walk_json


def player_page(
    shown: Walk | Puzzle, typed: Source | None = None, refused: InputError | None = None
) -> str:
    """The page for a walk, or for a puzzle that nobody has walked yet.

    If the text `typed` was refused, it stays in the form while the views show the last good one.
    The query's `show` names the views that were asked for.
    """
    walk, puzzle = (shown, shown.puzzle) if isinstance(shown, Walk) else (None, shown)
    frame = walk.frame if walk else puzzle.game.describe(puzzle.game.first(Ends()))
    asked = request.args.get("show", "").split()
    views = [view for view in puzzle.views() if not view.on_request or view.name in asked]
    return render_template(
        [f"puzzles/{puzzle.source.puzzle}/page.html", "pages/player.html"],
        puzzle=puzzle,
        game=puzzle.game,
        source=puzzle.source,
        typed=typed or puzzle.source,
        panels=puzzle.panels(views, request.args),
        asked=asked,
        walk=walk and walk_json(walk),
        frame=frame,
        refused=refused,
        excerpt=excerpt(typed.text, refused) if typed and refused else None,
    )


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
