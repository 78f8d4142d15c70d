"""The 2D maze and its graph as drawings."""

from cmath import phase
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import dist, isqrt, pi
from statistics import median
from typing import Any

from warpmaze.engine.definition import Layouts
from warpmaze.maze.model.corridors import weighed_corridors
from warpmaze.maze.model.line import name_order
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.weights import written as written_length
from warpmaze.plumbing.priority import give_way
from warpmaze.puzzles.maze import parts
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.render.detail import LABEL, Detail
from warpmaze.render.drawing import Drawing, render
from warpmaze.render.geometry import (
    Box,
    Point,
    along,
    between,
    bounds,
    bowed,
    corners,
    path,
    spacing,
)
from warpmaze.render.graphviz import Style, lay_out

from . import shared
from .places import Marks, Paths, Places, Spots, steps_at_ends
from .walls import CELL, walls_of

GIVEN_GAP = 110  # Between the nearest two nodes of a graph that says where they lie.
MAX_GAPS = 500  # Such gaps across it. Beyond that, most of it would be empty.
LETTER = 7.5  # About the width of one in a note.
MAX_SPREAD = 1600  # Nodes up to which that layout is the default. More would keep a person waiting.
MAX_LABELLED = 200  # Corridors. The lengths of more could not be read.
ROOMY = 1.4  # Times as long are the edges of a weighted graph, to have room for their weights.
LAYOUTS = {"spread": "Spread", "tree": "Tree", "pinned": "As in the maze"}
STRETCH = {"spread": 2.2, "tree": 6, "pinned": 2}  # How far each may be drawn out to fill its card.


def layouts(game: MazeGame) -> Layouts:
    maze = game.maze
    titles = {name: title for name, title in LAYOUTS.items() if maze.floor or name != "pinned"}
    default = "pinned" if maze.floor and len(maze.positions) > MAX_SPREAD else "spread"
    if _given_pins(maze):
        titles, default = titles | {"pinned": "As given"}, "pinned"
    return Layouts(titles, default, quick=("pinned",))


def draw_maze(game: MazeGame) -> Drawing:
    maze, found = game.maze, game.paths
    assert found
    give_way()
    walls = walls_of(maze)
    centre = walls.centre
    spots = {name: centre(spot) for name, spot in found.spots.items()}
    paths = {at: corners([*map(centre, points)]) for at, points in found.points.items()}
    rim = [(14.0, 14.0), (walls.width - 14, walls.height - 14)]
    box = bounds([*rim, *spots.values()], 26)
    detail = Detail(shared.font(spots), walls.room / LABEL, walls.size)
    marks = Marks.of(game, centre)
    steps = [] if walls.lattice else [*steps_at_ends(game, centre)]
    context: dict[str, Any] = {"walls": walls, "way": marks.way, "steps": steps}
    draw = partial(_network, "maze", maze, spots, paths, box, detail, **context)
    return replace(marks.on(draw(brief=shared.is_long(maze))), fit=partial(_spell_out, draw, marks))


def draw_walls(game: MazeGame) -> Drawing:
    """The bare maze. Its ends are those of the frame, or else the maze's own."""
    whole = draw_maze(game)
    places = dict(whole.places)
    for token, at in zip(("start", "goal"), game.ends, strict=True):
        if at is not None:
            places[f"{token}@"] = places.get(f"{token}@{at}") or places[str(at)]
    body = render("maze/walls", parts, walls=walls_of(game.maze))
    return Drawing(body, whole.box, places, detail=whole.detail)


def draw_graph(game: MazeGame, style: Style) -> Drawing:
    maze, found = game.maze, game.paths
    number = {name: index for index, name in enumerate(maze.positions)}
    stretch = STRETCH[style]
    if given := _given_pins(maze):
        pins = [given[name] for name in number]
        stretch = 1 if style == "pinned" else stretch
    elif found:
        pins = [(found.spots[name][1] * CELL, found.spots[name][0] * CELL) for name in number]
    else:
        rows = (divmod(index, isqrt(len(number))) for index in number.values())
        pins = [(column * 2.0 * CELL, row * 2.0 * CELL) for row, column in rows]
    edges = [(number[left], number[right]) for left, right in maze.edges()]
    layout = lay_out(pins, edges, style, game.workers)
    if maze.weights and maze.weights.attribute and len(edges) <= MAX_LABELLED:
        nodes, *tracks = (
            [(x * ROOMY, y * ROOMY) for x, y in points] for points in (layout.nodes, *layout.edges)
        )
        layout = replace(layout, nodes=nodes, edges=tracks)
    spots = dict(zip(number, layout.nodes, strict=True))
    paths = dict(zip(maze.line.corridors, layout.edges, strict=True))
    if style != "tree" and (given or not found):
        paths |= _bows(maze, spots)
    turns = style != "pinned" and not maze.own_names  # Names are placed for one way up.
    pitch = median([dist(layout.nodes[u], layout.nodes[v]) for u, v in edges] or [0])
    if max(maze.ways().values(), default=0) > 4:  # Edges at a hub are long, though nodes lie close.
        pitch = min(pitch, 3 * spacing(layout.nodes))
    room = max(min(spacing(layout.nodes) / LABEL, 2), 1)
    detail = Detail(shared.font(spots), room, max(pitch, CELL))
    drawn = _graph(maze, spots, paths, detail, shared.is_long(maze))
    why = (
        "The server was too busy for that layout"
        if layout.temporary
        else "That layout took too long"
    )
    return replace(
        drawn,
        note=f"{why}, so this is a plain one." * layout.given_up,
        temporary=layout.temporary,
        data={**drawn.data, "graph": {"stretch": stretch, "turns": turns}},
        fit=partial(_stretch, maze, spots, paths, detail, drawn.box, stretch),
    )


def _given_pins(maze: Maze) -> Spots:
    """Where the graph put its nodes, at a scale that suits their names. It may have put none."""
    nodes = {name for name, kind in maze.kinds.items() if kind != "cut"} if maze.pins else set()
    if len(nodes) < 2 or not nodes <= maze.pins.keys():
        return {}
    pins = dict(maze.pins)
    for run in maze.runs():
        for (_, cut), _ in pairwise(run):
            ends = (pins[maze.names[at // 2]] for at in (run[0][0], run[-1][1]))
            pins[maze.names[cut // 2]] = between(next(ends), next(ends), 0.5)
    gap, box = spacing([*pins.values()]), bounds(pins.values(), 0)
    if not gap or max(box.width, box.height) > MAX_GAPS * gap:
        return {}
    scale = GIVEN_GAP / gap
    return {name: ((x - box.x) * scale, (y - box.y) * scale) for name, (x, y) in pins.items()}


def _bows(maze: Maze, spots: Spots) -> dict[int, list[Point]]:
    """Parallel edges, bent well apart."""
    bundles = defaultdict(list)
    for at in maze.line.corridors:
        bundles[min(maze.ends(at)), max(maze.ends(at))].append(at)
    bows = {}
    for (first, last), bundle in bundles.items():
        gap = min(36, dist(spots[first], spots[last]) / 1.5 / len(bundle))
        for number, at in enumerate(bundle if first != last and len(bundle) > 1 else ()):
            points = bowed(spots[first], spots[last], gap * (number - (len(bundle) - 1) / 2))
            bows[at] = points if maze.ends(at)[0] == first else points[::-1]
    return bows


def _note_places(maze: Maze, paths: Paths, view: str) -> dict[str, Point]:
    """Each own name goes to the side of its node that is furthest from a corridor."""
    ways = defaultdict(list)
    for at, points in paths.items() if maze.own_names else ():
        for name, (end, onward) in zip(maze.ends(at), (points[:2], points[:-3:-1]), strict=True):
            ways[name].append(complex(*onward) - complex(*end))
    places = {}
    for name, note in shared.own_names(maze, view).items():
        aside = 22 + LETTER * len(note) / 2
        sides: dict[complex, Point] = {
            1j: shared.UNDER,
            -1j: (0, -25),
            1: (aside, 4),
            -1: (-aside, 4),
        }
        room = {
            side: min([pi / 2, *(abs(phase(way / side)) for way in ways[name])]) for side in sides
        }
        places[name] = sides[max(room, key=room.__getitem__)]
    return places


def _spell_out(draw: partial[Drawing], marks: Marks, width: float, height: float) -> Drawing:
    return marks.on(draw(brief=False))


def _stretch(
    maze: Maze,
    spots: Spots,
    paths: Paths,
    detail: Detail,
    box: Box,
    most: float,
    width: float,
    height: float,
) -> Drawing:
    """The graph, drawn out in the direction in which its card has room to spare."""
    wider = width / height / (box.width / box.height)
    across, down = (min(max(factor, 1), most) for factor in (wider, 1 / wider))
    spots = {name: (x * across, y * down) for name, (x, y) in spots.items()}
    paths = {at: [(x * across, y * down) for x, y in points] for at, points in paths.items()}
    return _graph(maze, spots, paths, detail, brief=False)


def _graph(maze: Maze, spots: Spots, paths: Paths, detail: Detail, brief: bool) -> Drawing:
    points = [*spots.values(), *(point for points in paths.values() for point in points[1:-1])]
    notes = shared.own_names(maze, "graph")
    for name, (x, y) in _note_places(maze, paths, "graph").items():
        reach = max(LETTER * len(notes[name]) / 2 - 20, 0)
        points += [(spots[name][0] + x + way * reach, spots[name][1] + y / 2) for way in (-1, 1)]
    box = bounds(points, 30)
    return _network("graph", maze, spots, paths, box, detail, brief)


def _network(
    view: str,
    maze: Maze,
    spots: Spots,
    paths: Paths,
    box: Box,
    detail: Detail,
    brief: bool,
    **context: object,
) -> Drawing:
    """A view in which each node stands once."""
    give_way()
    names, notes = sorted(spots, key=name_order), shared.own_names(maze, view)
    beside = _note_places(maze, paths, view)
    flipped = {
        maze.names[(at + side) // 2]: onward[0] >= end[0] and onward[1] >= end[1]
        for at, points in paths.items()
        for side, end, onward in ((-1, points[0], points[1]), (1, points[-1], points[-2]))
    }
    nodes = [
        shared.Node(
            name,
            maze.kinds[name],
            spots[name],
            name,
            name,
            None,
            notes.get(name, ""),
            flipped.get(name, False),
            beside.get(name),
        )
        for name in names
    ]
    places = Places(maze, spots, paths)
    context["lengths"] = _lengths(maze, paths, view == "graph")
    written = {at: path(points) for at, points in paths.items()}
    return shared.drawing(view, maze, written, places, box, detail, brief, nodes=nodes, **context)


def _lengths(maze: Maze, paths: Paths, with_weights: bool) -> list[tuple[int, Point, str]]:
    """A place for each corridor's length. A graph's weights stand there always."""
    if len(paths) > MAX_LABELLED:
        return []
    given, weights = {}, maze.weights
    if with_weights and weights and weights.attribute and not (weights.by_cells or weights.fault):
        given = {way.positions[0]: written_length(way.length) for way in weighed_corridors(maze)}
    return [(at, along(points, 0.5), given.get(at, "")) for at, points in paths.items()]
