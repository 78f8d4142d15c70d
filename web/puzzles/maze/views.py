"""The three views of a maze. They share their parts, so that one frame paints them all."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from math import cos, isqrt, log2, pi, sin
from typing import NamedTuple

from ...engine.definition import Layouts
from ...maze.grid import SOLID, E, Grid, N, S, W
from ...maze.line import name_order
from ...maze.model import Maze
from ...render.geometry import Box, Point, along, bounds, corners
from ...render.graphviz import Style, lay_out, turn_loops
from ...render.picture import Picture, render
from . import parts
from .game import MazeGame

CELL = 48  # Lengths are in units of which a node is 28 across.
BLOCK = 36
STRIDE = 32  # From one position of the line to the next.
ARC = 74  # The height that arcs approach.
TILE = 8 * CELL
MAX_SPREAD = 100  # Nodes up to which each layout is the default: it is clear, and quick.
MAX_TREE = 400
LAYOUTS = {"spread": "Spread", "tree": "Tree", "pinned": "As in the maze"}

Stroke = tuple[int, int, str]  # Where it starts, and the path data from there.


class Node(NamedTuple):
    name: str
    kind: str
    point: Point
    label: str
    target: str | int  # Where a click on it walks to: a node or a position.
    segment: int | None = None  # In the line.


class Corridor(NamedTuple):
    position: int
    ends: tuple[str, str]
    segment: int
    colour: int
    points: list[Point]


def layouts(game: MazeGame) -> Layouts:
    maze, nodes = game.maze, len(game.maze.positions)
    titles = {name: title for name, title in LAYOUTS.items() if maze.grid or name != "pinned"}
    tree = not maze.grid or (nodes <= MAX_TREE and maze.figures.loops <= nodes // 20)
    return Layouts(titles, "spread" if nodes <= MAX_SPREAD else "tree" if tree else "pinned")


def draw_maze(game: MazeGame) -> Picture:
    maze, grid, threads = game.maze, game.maze.grid, game.threads
    assert grid
    assert threads
    size = BLOCK if grid.blocks else CELL

    def centre(spot: Point) -> Point:
        return (spot[1] + 0.5) * size, (spot[0] + 0.5) * size

    spots = {name: centre(spot) for name, spot in threads.spots.items()}
    paths = {at: corners([*map(centre, path)]) for at, path in threads.paths.items()}
    rim = [(14.0, 14.0), (grid.width * size - 14, grid.height * size - 14)]
    box = bounds([*rim, *spots.values()], 26)
    walls = ["".join(_blocks(grid))] if grid.blocks else _tiled(_thin_walls(grid))
    return _network(maze, spots, paths, box, "maze", grid=grid, size=size, walls=walls)


def draw_graph(game: MazeGame, style: Style) -> Picture:
    maze, threads = game.maze, game.threads
    number = {name: index for index, name in enumerate(maze.positions)}
    if threads:
        pins = [(threads.spots[name][1] * CELL, threads.spots[name][0] * CELL) for name in number]
    else:
        rows = (divmod(index, isqrt(len(number))) for index in number.values())
        pins = [(column * 2.0 * CELL, row * 2.0 * CELL) for row, column in rows]
    edges = [(number[left], number[right]) for left, right in maze.edges()]
    layout = lay_out(pins, edges, style, game.workers)
    curves = layout.edges if style == "tree" else turn_loops(layout.edges, edges)
    spots = dict(zip(number, layout.nodes, strict=True))
    paths = dict(zip(maze.line.corridors, curves, strict=True))
    box = bounds([*layout.nodes, *(point for edge in curves for point in edge)], 30)
    picture = _network(maze, spots, paths, box, "graph")
    note = "That layout took too long, so this is a plain one." if layout.given_up else ""
    return Picture(picture.body, box, picture.places, note, layout.temporary)


def draw_line(maze: Maze, notes: Mapping[str, str] | None = None) -> Picture:
    """`notes` are written small beside the nodes that they name."""
    line = maze.line
    places = {str(at): (float(at * STRIDE), 0.0) for at in range(len(line)) if line.is_open(at)}
    paths = {at: [places[str(at - 1)], places[str(at + 1)]] for at in line.corridors}
    nodes = [
        Node(name, maze.kinds[name], places[str(at)], line.spots[at].strip() or name, at, number)
        for number, segment in enumerate(line.segments)
        for at in segment[::2]
        for name in [maze.names[at // 2]]
    ]
    places |= {
        parts.SEGMENT_IN["line"](n): places[str(each[len(each) // 2])]
        for n, each in enumerate(line.segments)
    }
    arcs = {maze.node_at(a): _arc(a, b) for a, b in line.twins.items() if a < b}
    walls = _tiled((at * STRIDE, -22, "v44") for at in range(len(line)) if not line.is_open(at))
    dots = _tiled((at * STRIDE, 0, "h.01") for at in line.corridors)
    corridors = _corridors(maze, paths)
    body = render(
        "maze/line",
        parts,
        nodes=nodes,
        corridors=corridors,
        arcs=arcs,
        walls=walls,
        dots=dots,
        notes=notes or {},
    )
    return Picture(body, Box(-16, -ARC - 20, (len(line) - 1) * STRIDE + 32, ARC + 72), places)


def _network(
    maze: Maze,
    spots: Mapping[str, Point],
    paths: Mapping[int, list[Point]],
    box: Box,
    template: str,
    **context: object,
) -> Picture:
    """A view in which each node stands once."""
    names = sorted(spots, key=name_order)
    nodes = [Node(name, maze.kinds[name], spots[name], name, name) for name in names]
    places = {str(at): spots[name] for at, name in zip(maze.line.stops, maze.names, strict=True)}
    places |= {str(at): along(path, 0.5) for at, path in paths.items()}
    body = render(
        f"maze/{template}", parts, nodes=nodes, corridors=_corridors(maze, paths), **context
    )
    return Picture(body, box, places)


def _corridors(maze: Maze, paths: Mapping[int, list[Point]]) -> list[Corridor]:
    return [
        Corridor(at, maze.ends(at), number, maze.colours[number], paths[at])
        for number, segment in enumerate(maze.line.segments)
        for at in segment[1::2]
    ]


def _arc(left: int, right: int) -> list[Point]:
    """An arch from a warp to its twin. Longer ones are higher, so that few lie on each other."""
    rise = _rise(right - left)
    return [
        (left * STRIDE, 0),
        *((left * STRIDE + x, y) for x, y in rise),
        *((right * STRIDE - x, y) for x, y in reversed(rise)),
        (right * STRIDE, 0),
    ]


@lru_cache(256)
def _rise(positions: int) -> list[Point]:
    """The left half of an arch that spans so many positions."""
    height = ARC * (1 - 1 / (1 + log2(positions) ** 2 / 5))
    reach = min(positions / 2, 6) * STRIDE
    turns = (step * pi / 20 for step in range(11))
    return [(reach * (1 - cos(turn)), -14 - height * sin(turn)) for turn in turns]


def _runs(flags: Iterator[bool]) -> Iterator[tuple[int, int]]:
    """The start and length of each run of true flags."""
    return ((run.start(), len(run[0])) for run in re.finditer(b"\1+", bytes(flags)))


def _tiled(strokes: Iterable[Stroke]) -> list[str]:
    """A path for each tile of the picture. One long path is stroked whole whenever a bit shows."""
    tiles = defaultdict(list)
    for x, y, onward in strokes:
        tiles[x // TILE, y // TILE].append(f"M{x},{y}{onward}")
    return ["".join(tile) for tile in tiles.values()]


def _thin_walls(grid: Grid) -> Iterator[Stroke]:
    rows = grid.rows()
    columns = [bytes(column) for column in zip(*rows, strict=True)]
    for y, (row, way) in enumerate([*((row, N) for row in rows), (rows[-1], S)]):
        for x, length in _runs(not ways & way for ways in row):
            yield x * CELL, y * CELL, f"h{length * CELL}"
    for x, (column, way) in enumerate([*((c, W) for c in columns), (columns[-1], E)]):
        for y, length in _runs(not ways & way for ways in column):
            yield x * CELL, y * CELL, f"v{length * CELL}"


def _blocks(grid: Grid) -> Iterator[str]:
    for y, row in enumerate(grid.rows()):
        for x, length in _runs(ways == SOLID for ways in row):
            yield f"M{x * BLOCK},{y * BLOCK}h{length * BLOCK}v{BLOCK}h-{length * BLOCK}z"
