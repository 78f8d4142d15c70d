"""The line as a drawing: in one row, or wrapped like text.

The page wraps it to its own width, in static/js/view/line/line.js. A test holds the two equal.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import ceil, copysign, cos, dist, log2, pi, sin
from typing import Any

from warpmaze.maze.model.maze import Maze
from warpmaze.puzzles.maze import parts
from warpmaze.render.detail import Detail
from warpmaze.render.drawing import Drawing
from warpmaze.render.geometry import Box, Point, arrowhead, path

from . import shared

STRIDE = 32  # From one position to the next.
ARC = 74  # The height that arcs approach, over a single row.
MARGIN = 16
NOTE = 13  # The font of notes, as in views.css.
MAX_ARCS = 12  # With more warps, or more rows than one, only the arc in use is drawn.
MAX_WRITTEN = 101  # Positions of a line that has room for its text under it.
MAX_ROWS = 10  # A longer line gets a close-up, and an overview of the whole.
ROOMY = 1.25  # Times the least scale that has names.
OVERVIEW_ROW = 13  # Pixels.


def draw_line(maze: Maze, notes: Mapping[str, str] = {}) -> Drawing:
    """`notes` are written small under the nodes that they name."""
    labels = zip(maze.line.spots[1::2], maze.names, strict=True)
    renamed = {name: name for spot, name in labels if spot not in (" ", name)}
    notes = renamed | shared.own_names(maze, "line") | dict(notes)
    drawn = _draw(maze, notes, len(maze.line), brief=shared.is_long(maze))
    # The rows that it takes on a laptop, so that the page can leave room before its script runs.
    rows = ceil(len(maze.line) * STRIDE * _detail(maze, notes).least_scale / 1180)
    data = {**drawn.data, "line": {"row": _row(notes), "rows": rows if rows <= MAX_ROWS else 0}}
    return replace(drawn, data=data, fit=partial(_fit, maze, notes))


def row_starts(walls: Sequence[int], columns: int) -> list[int]:
    """The position at which each row begins, and the last one. `columns` is even.

    Rows break at walls. Only a segment that is longer than a row breaks at a corridor.
    """
    starts = [0]
    while starts[-1] + columns < walls[-1]:
        beyond = bisect_right(walls, starts[-1] + columns)
        fits = walls[beyond] - walls[beyond - 1] <= columns and walls[beyond - 1] > starts[-1]
        starts.append(walls[beyond - 1] if fits else starts[-1] + columns)
    return [*starts, walls[-1]]


def arc(start: Point, end: Point, highest: float) -> list[Point]:
    """An arch from a warp to its twin. Longer ones are higher, so that few lie on each other."""
    if start[1] != end[1]:
        return _between_rows(complex(*start), complex(*end))
    height = highest * (1 - 1 / (1 + log2(dist(start, end) / STRIDE) ** 2 / 5))
    reach = copysign(min(abs(end[0] - start[0]) / 2, 6 * STRIDE), end[0] - start[0])
    turns = [step * pi / 16 for step in range(9)]
    rise = [(0, 0), *((reach * (1 - cos(turn)), -14 - height * sin(turn)) for turn in turns)]
    up = [(start[0] + x, start[1] + y) for x, y in rise]
    return up + [(end[0] - x, end[1] + y) for x, y in reversed(rise)]


def _between_rows(start: complex, end: complex) -> list[Point]:
    """A cubic curve that leaves each row upright, and so keeps clear of its other letters."""
    pull = 1j * max(min((end - start).imag, 2 * STRIDE), -2 * STRIDE)
    points = (
        start + (end - start) * t * t * (3 - 2 * t) + pull * 3 * t * (1 - t) * (1 - 2 * t)
        for t in (step / 20 for step in range(21))
    )
    return [(point.real, point.imag) for point in points]


def _row(notes: Mapping[str, str]) -> int:
    return 78 if notes else 58


def _detail(maze: Maze, notes: Mapping[str, str]) -> Detail:
    font = shared.font([*maze.names, *maze.line.spots])
    room = 1 if maze.own_names else 1.3  # Words would run into each other if they grew.
    return Detail(min(font, NOTE), room, 2 * STRIDE) if notes else Detail(font, 1.75, 2 * STRIDE)


def _fit(maze: Maze, notes: Mapping[str, str], width: float, height: float) -> Drawing:
    """All of it with its names, in so many pixels. If that is too high, a close-up."""
    least, length = _detail(maze, notes).least_scale, len(maze.line)
    if (length * STRIDE + 2 * MARGIN) * least <= width:
        return _draw(maze, notes, length)
    for scale in (ROOMY * least, least):
        columns = int((width / scale - 2 * MARGIN) / STRIDE / 2) * 2
        if length / columns * _row(notes) * scale <= height:
            return _draw(maze, notes, columns)
    rows = min(ceil(length * 3 / width), 6)
    columns = (length // rows // 2 + 4) * 2  # A little more, since rows end early at walls.
    overview = _draw(maze, {}, columns, row=OVERVIEW_ROW * columns * STRIDE / width)
    return replace(_draw(maze, notes, length), overview=overview)


def _draw(
    maze: Maze, notes: Mapping[str, str], columns: int, row: float = 0, brief: bool = False
) -> Drawing:
    """Given the height of a `row`, it is an overview, which has no nodes."""
    line, is_overview, row = maze.line, bool(row), row or _row(notes)
    starts = row_starts([0, *(segment.stop for segment in line.segments)], columns)
    wrapped, places, walls = len(starts) > 2, dict[str, Point](), []
    paths = dict.fromkeys(line.corridors, "")
    for number, (first, last) in enumerate(pairwise(starts)):
        y, end = number * row, (last - first) * STRIDE
        for at in range(first, last + 1):
            x = (at - first) * STRIDE
            if line.is_open(at):
                places[str(at)] = x, y
            else:
                walls.append(f"M{x},{y - row / 3:.0f}v{row * 2 / 3:.0f}")
            if at in paths:  # One that ends a row has its other half in the next.
                paths[at] += path([(max(x - STRIDE, 0), y), (min(x + STRIDE, end), y)])
    nodes = [
        shared.Node(name, maze.kinds[name], places[str(at)], label, at, number, notes.get(name, ""))
        for number, segment in enumerate([] if is_overview else line.segments)
        for at in segment[::2]
        for name in [maze.names[at // 2]]
        for label in [line.spots[at].strip() or name]
    ]
    if maze.own_names:
        nodes = [
            n._replace(note_at=shared.UNDER) if line.spots[int(n.target)] != " " else n
            for n in nodes
        ]
    for number, segment in enumerate(line.segments):
        places[parts.SEGMENT_IN["line"](number)] = places[str(segment[len(segment) // 2])]
    arcs = []  # Between two twins there is one. Of more, each has its own, with an arrowhead.
    for a, b in ({} if brief or is_overview else line.twins).items():
        if (one_way := line.twins[b] != a) or a < b:
            points = arc(places[str(a)], places[str(b)], row / 3 if wrapped else ARC)
            ids = [parts.ARC(maze.node_at(a)), *[parts.ARC(a)] * one_way]
            arcs.append((ids, points, arrowhead(points) if one_way else None))
    top, bottom = (row * 0.75, row * 0.55) if wrapped else (ARC + 20, 60)
    width = max(last - first for first, last in pairwise(starts)) * STRIDE
    box = Box(-MARGIN, -top, width + 2 * MARGIN, top + (len(starts) - 2) * row + bottom)
    detail = Detail(shared.FONTS[0], 0.1, row) if is_overview else _detail(maze, notes)
    crowded = wrapped or len(line.twins) > 2 * MAX_ARCS
    if is_overview and columns > 600:
        walls = []  # They would hide the corridors.
    context: dict[str, Any] = {
        "nodes": nodes,
        "arcs": arcs,
        "walls": walls,
        "wrapped": wrapped,
        "crowded": crowded,
    }
    context["letters"] = range(0, len(line) * STRIDE, STRIDE) if len(line) <= MAX_WRITTEN else ()
    return shared.drawing("line", maze, paths, places, box, detail, brief, **context)
