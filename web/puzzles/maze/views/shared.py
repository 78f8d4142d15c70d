"""What the three views of a maze share: nodes and corridors, as a drawing."""

from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any, NamedTuple

from warpmaze.maze.model.maze import Maze
from warpmaze.puzzles.maze import parts
from warpmaze.render.detail import Detail
from warpmaze.render.drawing import Drawing, render
from warpmaze.render.geometry import Box, Point
from warpmaze.text.wording import clipped

# A page with a longer line than this leaves out all that its script can work out from `outline`.
MAX_SPELLED_OUT = 450  # Stops.
FONTS = (15, 13, 11, 9)  # For names of one character and more, as in views.css.
UNDER = 0, 35  # Where a note is clear of a flag and a figure.
NOTE_LENGTH = {"graph": 16, "line": 9}  # Characters that fit beside a node. Between walls none do.


class Node(NamedTuple):
    name: str
    kind: str
    point: Point
    label: str
    target: str | int  # Where a click on it walks to: a node or a position.
    segment: int | None = None  # In the line.
    note: str = ""  # Written small beside it.
    flipped: bool = False  # A dead end whose name is to its upper left, not its lower right.
    note_at: Point | None = None  # From its centre, if not in the usual place.


def font(labels: Iterable[str]) -> int:
    return FONTS[min(max(map(len, labels), default=1), len(FONTS)) - 1]


def own_names(maze: Maze, view: str) -> dict[str, str]:
    """They are anyone's text, so a template must escape them."""
    most = NOTE_LENGTH.get(view)
    return {name: clipped(own, most) for name, own in maze.own_names.items()} if most else {}


def is_long(maze: Maze) -> bool:
    return len(maze.names) > MAX_SPELLED_OUT


def _outline(maze: Maze, view: str) -> dict[str, Any]:
    """The line in brief, for static/js/view/network.js."""
    prefixes = {"node": parts.NODE, "arc": parts.ARC, "corridor": parts.CORRIDOR}
    prefixes |= {
        "segment": parts.SEGMENT,
        "own": parts.SEGMENT_IN[view],
        "numbered": parts.NUMBERED,
    }
    return {
        "names": " ".join(maze.names),
        "walls": [0, *(segment.stop for segment in maze.line.segments)],
        "ids": {name: str(prefix) for name, prefix in prefixes.items()}
        | {"ends": parts.ENDS, "junctions": parts.JUNCTIONS},
    }


def drawing(
    view: str,
    maze: Maze,
    paths: Mapping[int, str],
    places: Mapping[str, Point],
    box: Box,
    detail: Detail,
    brief: bool,
    **context: object,
) -> Drawing:
    """`paths` has the path data of each corridor, and `context` at least the `nodes`."""
    corridors = [
        (at, number, maze.colours[number], paths[at])
        for number, segment in enumerate(maze.line.segments)
        for at in segment[1::2]
    ]
    context |= {"corridors": corridors, "view": view, "brief": brief, "dot": detail.pitch / 6}
    context["colours"] = {
        maze.names[at // 2]: maze.colours[number]
        for number, segment in enumerate(maze.line.segments)
        for at in (segment[0], segment[-1])
    }
    if not brief:
        context |= {"ends": maze.ends, "numbers": dict(zip(maze.positions, count()))}
    data = {"outline": _outline(maze, view), "places": {}, "brief": brief}
    body = render(f"maze/{view}", parts, **context)
    return Drawing(body, box, places, jumps=(str(parts.ARC),), detail=detail, data=data)
