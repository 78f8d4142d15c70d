"""Mazes on which to try someone's flattener. All are legal in the challenge."""

from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random

import networkx as nx

from warpmaze.maze.flattening import lay_out
from warpmaze.maze.generating.algorithms import ALGORITHMS, generate
from warpmaze.maze.model.grid import EAST, SOUTH, Grid
from warpmaze.maze.model.line import LETTERS
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.network import Network, count_nodes
from warpmaze.maze.unfolding import unfold


def trials(total: int, seed: int) -> list[Grid]:
    """Corner cases first, and then random mazes from small to large."""
    chance = Random(seed)
    corners = [generate(*size, seed) for size in ((2, 1), (1, 2), (2, 2), (9, 1), (1, 9))]
    corners += [_chain(ways, junctions) for ways, junctions in ((3, 1), (4, 1), (4, 2), (3, 2))]
    corners += [
        _chain(3, 25),
        _chain(4, 16),
        next(g for g in _random(chance) if count_nodes(g) == 52),
    ]
    others = islice(_random(chance), max(total - len(corners), 0))
    return [*corners, *sorted(others, key=area)][:total]


def area(grid: Grid) -> int:
    return grid.width * grid.height


def smaller(grid: Grid) -> Iterator[Grid]:
    """Mazes like this one, less one row or column."""
    rows, columns = range(grid.height), range(grid.width)
    crops = [([r for r in rows if r != gone], list(columns)) for gone in rows]
    crops += [(list(rows), [c for c in columns if c != gone]) for gone in columns]
    for kept_rows, kept_columns in crops:
        if len(kept_rows) * len(kept_columns) > 1:
            cropped = _mended(grid, kept_rows, kept_columns)
            if count_nodes(cropped) <= len(LETTERS):
                yield cropped


def _random(chance: Random) -> Iterator[Grid]:
    for seed, algorithm in zip(count(chance.getrandbits(32)), cycle(ALGORITHMS)):
        longest = chance.choice([4, 8, 16])
        grid = generate(chance.randint(2, longest), chance.randint(2, longest), seed, 0, algorithm)
        if count_nodes(grid) <= len(LETTERS):
            yield grid


def _chain(ways: int, junctions: int) -> Grid:
    """A row of junctions, whose other ways are dead ends."""
    edges = [(n, n + 1) for n in range(junctions - 1)]
    for junction in range(junctions):
        for _ in range(ways - (junction > 0) - (junction < junctions - 1)):
            edges.append((junction, len(edges) + 1))
    line = lay_out(Network.from_edges(len(edges) + 1, edges))[0]
    grid = unfold(Maze.from_line(line)).grid
    assert grid
    return grid


def _mended(grid: Grid, rows: list[int], columns: list[int]) -> Grid:
    """The perfect maze on these rows and columns that keeps the most of the old passages."""
    shut = Grid.from_rows([bytes(len(columns))] * len(rows))
    cells: nx.Graph[int] = nx.Graph()
    for y, row in enumerate(rows):
        for x, column in enumerate(columns):
            for side, inside in ((SOUTH, y + 1 < len(rows)), (EAST, x + 1 < len(columns))):
                if inside:
                    was_open = grid.ways[grid.cell(row, column)] >> side & 1
                    cell = shut.cell(y, x)
                    cells.add_edge(cell, cell + shut.steps[side], weight=was_open, side=side)
    kept = nx.maximum_spanning_edges(cells)
    return shut.opened((min(a, b), data["side"]) for a, b, data in kept)
