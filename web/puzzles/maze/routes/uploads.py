"""Files opened on the maze's page, which may be pictures. A picture is never stored."""

from typing import Any

import msgspec
from flask import request

from warpmaze.errors import InputError
from warpmaze.maze.picture_reading import review
from warpmaze.maze.picture_reading.result import Hints, Point
from warpmaze.routes.context import services
from warpmaze.routes.editing import open_file
from warpmaze.text.files import is_sealed, picture_format


def open_maze_file() -> Any:
    if not picture_format(data := request.get_data()) or is_sealed(data):
        return open_file()
    try:
        hints = msgspec.json.decode(request.args.get("hints", "{}"), type=Hints)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"The hints are not as expected: {error}") from None
    if not _go_round(hints.corners):
        raise InputError("Put each handle on its own corner of the maze, with no sides crossing.")
    has_left = request.environ.get("waitress.client_disconnected", lambda: False)
    with services().pictures.worker(request.remote_addr or "", has_left) as worker:
        return msgspec.to_builtins(review(data, hints, worker))


def _go_round(corners: list[Point]) -> bool:
    """Whether the way from each to the next always turns clockwise."""
    points = [complex(*corner) for corner in corners]
    sides = [point - points[index - 1] for index, point in enumerate(points)]
    return all(
        (sides[index - 1].conjugate() * side).imag > 1e-4 for index, side in enumerate(sides)
    )
