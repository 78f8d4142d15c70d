"""Pictures of mazes off the square grid, with known graphs. Points are complex, in corridors."""

import cmath
import io
import random
from collections import Counter
from typing import NamedTuple

import networkx as nx
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tests.pictures import DARK, PALE, photographed
from warpmaze.maze import graph as graph_of
from warpmaze.maze.generating.shapes import Cell, Tiling, tiling
from warpmaze.maze.picture_reading.decoding import opened

OUTLINES = {
    "disc": lambda z: abs(z) < 1,
    "ring": lambda z: 0.35 < abs(z) < 1,
    "star": lambda z: abs(z) < 0.78 + 0.22 * np.cos(5 * cmath.phase(z)),
    "cross": lambda z: min(abs(z.real), abs(z.imag)) < 0.45,
    "notched": lambda z: z.real < 0.4 or z.imag < 0.4,
}
SHAPES = "round", "hex", "triangle", "outline"


class Counts(NamedTuple):
    parts: int
    loops: int
    dead_ends: int


class Maze(NamedTuple):
    shape: str
    walls: list
    counts: Counts
    centres: list
    porches: list


def squares(side, is_inside=lambda z: True):
    spots = nx.grid_2d_graph(side, side)
    spots = spots.subgraph(
        s for s in spots if is_inside((2 * complex(*s) + 1 + 1j) / side - 1 - 1j)
    )
    cells = []
    for x, y in sorted(max(nx.connected_components(spots), key=len)):
        corners = (x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)
        cells.append(Cell({each: complex(*each) for each in corners}, complex(x + 0.5, y + 0.5)))
    return Tiling(cells)


def random_maze(rng, shape, across=None, gaps=None):
    across = across or rng.randint(9, 22)
    if shape == "outline":
        tiles = squares(across + 4, OUTLINES[rng.choice([*OUTLINES])])
    else:
        tiles = squares(across) if shape == "square" else tiling(shape, across, across)
    neighbours = nx.Graph(rng.sample(tiles.inner, len(tiles.inner)))
    if rng.random() < 0.5:
        ways = nx.Graph(nx.dfs_edges(neighbours))
    else:
        nx.set_edge_attributes(neighbours, {pair: rng.random() for pair in tiles.inner}, "weight")
        ways = nx.minimum_spanning_tree(neighbours)
    closed = {pair: side for pair, side in tiles.sides.items() if not ways.has_edge(*pair)}

    def points(pair):
        cell = tiles.cells[pair[0] if pair[1] in tiles.porches else pair[1]]
        return [*map(cell.bend, np.linspace(*(cell.corners[c] for c in tiles.sides[pair]), 6))]

    for pair in rng.sample(tiles.inner, rng.choice([0, 0, across // 2])):
        posts = Counter(corner for side in closed.values() for corner in side)
        if pair in closed and all(posts[corner] > 1 for corner in closed[pair]):
            del closed[pair]  # With no post left standing, the loop could not be seen.
            ways.add_edge(*pair)
    rim = [pair[::-1] for pair in tiles.porches.items()]
    rim.sort(key=lambda pair: np.mean(points(pair)).imag + 0.2 * rng.random())
    doors = [rim[0], rim[-1]][: rng.choice([0, 1, 2, 2]) if gaps is None else gaps]
    ways.add_edges_from(doors)
    tips = sum(degree == 1 for _, degree in ways.degree)
    counts = Counts(1, ways.number_of_edges() - len(ways) + 1, tips)
    walls = [np.array(points(pair)) for pair in closed if pair not in doors]
    centres = [cell.bend(cell.centre) for cell in tiles.cells]
    return Maze(shape, walls, counts, centres, [np.mean(points(pair)) for pair in doors])


def laid_out(maze, cell, margin):
    """The picture's size, and what takes a point to its pixel."""
    points = np.concatenate(maze.walls)
    corner = complex(points.real.min(), points.imag.min())
    far = (complex(points.real.max(), points.imag.max()) - corner) * cell
    size = int(far.real + 2 * margin), int(far.imag + 2 * margin)
    return size, lambda z: (z - corner) * cell + margin * (1 + 1j)


def drawn(maze, cell, wall, colours=("black", "white"), margin=20):
    size, at = laid_out(maze, 2 * cell, 2 * margin)
    pen = ImageDraw.Draw(picture := Image.new("RGB", size, colours[1]))
    for points in maze.walls:
        line = [(z.real, z.imag) for z in at(points)]
        pen.line(line, colours[0], round(2 * wall), "curve")
        for end in line[0], line[-1]:
            pen.circle(end, wall - 0.5, colours[0])
    return picture.reduce(2)


def _any_pen(rng, maze, colours=None, margin=None):
    cell = rng.randint(14, 40)
    wall = rng.choice([1.5, 2, 3, cell * rng.uniform(0.1, 0.3)])
    colours = colours or (rng.choice(DARK), rng.choice(PALE))
    return drawn(maze, cell, wall, colours, margin or rng.choice([wall, 10, 40]))


def clean(rng, maze):
    return _any_pen(rng, maze)


def svg(rng, maze):
    (width, height), at = laid_out(maze, 20, 6)
    lines = (" ".join(f"{z.real:.2f},{z.imag:.2f}" for z in at(points)) for points in maze.walls)
    return opened(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><path d="M'
        f'{"M".join(lines)}" fill="none" stroke="{rng.choice(DARK)}" stroke-linecap="round"'
        f' stroke-width="{rng.choice([1, 2, 4])}"/></svg>'.encode()
    )


def jpeg(rng, maze):
    _any_pen(rng, maze).save(file := io.BytesIO(), "JPEG", quality=rng.randint(30, 85))
    return Image.open(file).convert("RGB")


def light_on_dark(rng, maze):
    colours = rng.choice(["white", "#40ff80", "orange"]), rng.choice(["black", "#101840", "#333"])
    return _any_pen(rng, maze, colours)


def titled(rng, maze):
    pen = ImageDraw.Draw(picture := _any_pen(rng, maze, ("black", "white"), 90))
    font = ImageFont.load_default(rng.randint(16, 36))
    pen.text((60, 25), f"Maze {rng.randrange(99)}: good luck!", "black", font)
    pen.text((60, picture.height - 60), "Name: __________", "black", font)
    if rng.random() < 0.5:
        pen.rectangle((10, 10, picture.width - 10, picture.height - 10), None, "black", 3)
    return picture


def photo(rng, maze):
    return photographed(rng, drawn(maze, 40, rng.randint(4, 9), margin=100))


def freehand(rng, maze):
    """The whole sheet waves, and each wall shakes and misses its neighbours a little."""
    waves = [
        (cmath.rect(rng.uniform(0.3, 0.7), rng.uniform(0, 7)), cmath.rect(0.2, rng.uniform(0, 7)))
        for _ in range(4)
    ]

    def shaken(points):
        shake = [complex(rng.gauss(0, 0.02), rng.gauss(0, 0.02)) for _ in points]
        return points + shake + sum(push * np.sin((points * way).real) for way, push in waves)

    maze = maze._replace(walls=[*map(shaken, maze.walls)])
    return drawn(maze, rng.randint(28, 44), rng.choice([2, 3, 4]), ("#444444", "white"))


GROUPS = {
    "Clean drawings and SVGs": (clean, svg),
    "JPEG, light on dark, titles, photos and freehand": (
        jpeg, light_on_dark, titled, photo, freehand,
    ),
}  # fmt: skip


def sample(kind, shape, seed):
    """A picture, and its maze."""
    rng = random.Random(f"{kind.__name__} {shape} {seed}")
    maze = random_maze(rng, "square" if (kind, shape) == (freehand, "outline") else shape)
    return kind(rng, maze), maze


def counts_of(text):
    graph = graph_of(text)
    parts = nx.number_connected_components(graph)
    tips = sum(degree == 1 for _, degree in graph.degree)
    return Counts(parts, graph.number_of_edges() - len(graph) + parts, tips)


def is_right(text, maze):
    """Parts and loops exactly, and dead ends within 5%, or 25% among the wide cells of rings."""
    found, slack = counts_of(text), 0.25 if maze.shape == "round" else 0.05
    is_near = abs(found.dead_ends - maze.counts.dead_ends) <= slack * maze.counts.dead_ends
    return found[:2] == maze.counts[:2] and is_near
