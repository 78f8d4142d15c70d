"""The page that checks anyone's line against a maze."""

from contextlib import suppress
from typing import Any

from flask import render_template, request
from flask.typing import ResponseReturnValue
from msgspec.structs import replace

from warpmaze.errors import InputError
from warpmaze.maze.checking.rules import EXACT_ADVICE
from warpmaze.maze.text_reading import ParsedMaze, read
from warpmaze.plumbing.worker import Interrupted
from warpmaze.puzzles.maze.examples import EXAMPLES
from warpmaze.puzzles.maze.game import MAX_PASTED, MazeSource
from warpmaze.puzzles.maze.worksheets.routes import check_sheet
from warpmaze.routes.context import services, typed
from warpmaze.routes.middleware.errors import refusal
from warpmaze.routes.player import excerpt

from .answers import examine

WRONG_EXAMPLE = "|  D|  D E|G F E|  F  |  G  |"  # For the first example, with two warps swapped.
# Unlike a walk's page it holds no state, so the Back button may show it again without asking.
HEADERS = {"Cache-Control": "private, no-cache"}


def check() -> ResponseReturnValue:
    if "sheet" in request.args:
        return *check_sheet(request.args["sheet"]), HEADERS
    example = MazeSource("maze", EXAMPLES[0].source.text)
    source = typed(MazeSource) if request.method == "POST" else example
    source = replace(source, puzzle="maze", line=request.form.get("restored", source.line))
    if "example" in request.args:
        source = replace(example, line=WRONG_EXAMPLE)
    shown: dict[str, Any] = {}
    status = 200
    try:
        if source.line:
            source, found = _read(source)
            shown["offers_exact"] = found.simplified
            shown["answer"] = examine(found, source.line, services().registry.workers, source.exact)
    except (InputError, Interrupted) as error:
        status, refused = refusal(error)
        shown = {"refused": refused, "excerpt": excerpt(source.text, refused)}
        shown["offers_exact"] = EXACT_ADVICE in refused.message
    ours = {
        "text": source.text.split() == example.text.split(),
        "line": source.line == WRONG_EXAMPLE,
    }
    examples = [field for field, is_ours in ours.items() if is_ours]
    page = render_template("puzzles/maze/check.html", source=source, examples=examples, **shown)
    return page, status, HEADERS


def _read(source: MazeSource) -> tuple[MazeSource, ParsedMaze]:
    """Choices about how to read another maze, which came from its page, do not refuse this one."""
    workers = services().registry.workers
    try:
        return source, read(
            source.text, source.read_as, source.wall, MAX_PASTED, workers, source.exact
        )
    except InputError:
        if source.read_as or source.wall:
            with suppress(InputError):
                return _read(replace(source, read_as="", wall=""))
        raise
