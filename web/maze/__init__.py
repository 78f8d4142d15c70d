"""Mazes, their graphs and their lines, after the Code Golf challenge "2D Maze Minus 1D".

Each function takes a maze as its text, a Path to a text or a picture, a Pillow image, a 2D array, a
list of rows, a networkx graph or a mazelib maze, and raises TypeError for anything else. A str is
always text, and never a path. With `exact`, every node of a graph is kept, and no block is
squeezed. A doubt about how a maze was read is a UserWarning.
"""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from . import unfolding, writing
from .checking import verdict
from .generating import algorithms as _generating
from .objects import read_with_warnings as _read
from .objects import trace_object as _trace
from .searching import library as _searching

if TYPE_CHECKING:
    import networkx as nx

__all__ = ["check", "flatten", "generate", "graph", "search", "trace", "unfold"]


def flatten(
    text: object, *, read_as: str | None = None, wall: str | int | None = None, exact: bool = False
) -> str:
    """The 1D form of the maze in `text`. Raises InputError if there is no maze.

    >>> flatten("+-+-+\\n|   |\\n+-+-+")
    '|   |'
    >>> flatten([[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]])
    '|   |'

    The rules are those of https://codegolf.stackexchange.com/questions/105621.
    """
    return str(_read(text, read_as, wall, exact).line)


def graph(
    text: object, *, read_as: str | None = None, wall: str | int | None = None, exact: bool = False
) -> nx.MultiGraph[str]:
    """The graph of the maze in `text`, keyed by node name. Raises InputError if there is none.

    Each node has a `kind`, and the graph has the nodes `start` and `goal`. In a 2D maze a node also
    has its `row` and `column`, and an edge its `cells` and `length`. Off the square grid they
    have `x` and `y`, and `points` and `length`. Weights stay as `weight`.

    >>> found = graph("+-+-+\\n|S G|\\n+-+-+")
    >>> found.graph, found.nodes["B"]
    ({'start': 'A', 'goal': 'B'}, {'kind': 'dead end', 'row': 0, 'column': 1})
    >>> found.edges["A", "B", 0]
    {'cells': [(0, 0), (0, 1)], 'length': 1}
    """
    from .model.graphs import with_corridors  # Late, so that flattening does not wait for networkx.

    return with_corridors(_read(text, read_as, wall, exact))


def check(
    maze: object,
    line: str,
    *,
    read_as: str | None = None,
    wall: str | int | None = None,
    exact: bool = False,
    seconds: float = verdict.SECONDS,
) -> verdict.Verdict:
    """Whether `line` is a right answer for `maze`. Raises InputError if `maze` is no maze.

    The verdict's `ok` is None if graphs with loops could not be compared within `seconds`.
    Its `repair` is a right line for a wrong one: one small edit away, or else the maze's own.

    >>> check("+-+-+\\n|   |\\n+-+-+", "|   |").pairing
    {1: 'A', 3: 'B'}
    >>> [(p.rule, p.position) for p in check("+-+-+\\n|   |\\n+-+-+", "|     |").problems]
    [(6, 3)]
    """
    return verdict.check_and_repair(_read(maze, read_as, wall, exact), line, seconds, exact).verdict


def search(
    maze: object,
    method: str,
    *,
    start: str | tuple[int, int] | None = None,
    goal: str | tuple[int, int] | None = None,
    read_as: str | None = None,
    wall: str | int | None = None,
    exact: bool = False,
) -> _searching.Search:
    """The `visits` and the `path` of "bfs", "dfs", "dijkstra" or "astar", as names of nodes.

    The ends are those of `graph(maze)`, unless others are given, as names or as (row, column).
    With cells or `exact` it runs on the maze's own cells, and an end inside a corridor is listed as
    its cell. Without a goal, all that can be reached is visited. The result's `length` is the way's
    weight, cells or edges, or None. Raises InputError for no maze, an unknown end, a negative
    weight, or A* without cells.

    >>> search("#####\\n#S G#\\n## ##\\n#####", "dfs")
    Search(visits=['A', 'B', 'C'], path=['A', 'B', 'C'])
    >>> search([[0, 0, 0], [0, 1, 0], [0, 0, 0]], "astar", start=(0, 1), goal=(2, 2)).length
    3
    """
    return _searching.search(maze, method, start, goal, read_as, wall, exact)


def generate(
    width: int,
    height: int,
    *,
    shape: str = "square",
    algorithm: str = "backtracker",
    loops: int = 0,
    seed: int | None = None,
) -> str:
    """A random maze, as `warpmaze generate` prints it. The same `seed` gives the same maze.

    The `shape` is "square", or else "round", "hex" or "triangle", whose text is an SVG. The
    `algorithm` is "backtracker", "prim" or, for a square maze, "division". Raises InputError for
    any other, and for a size or a number of `loops` that is out of range.

    >>> generate(2, 1)
    '+-+-+\\n|   |\\n+-+-+\\n'
    """
    chosen = secrets.randbelow(10**6) if seed is None else seed
    return _generating.generate_text(shape, width, height, chosen, loops, algorithm)


def trace(picture: object) -> str:
    """The text of the maze in a picture: a Path, a file's bytes or a Pillow image.

    Thin walls give `+-+`, blocks give `#`, and a maze off the square grid gives an SVG. A doubt is
    a UserWarning. Raises InputError if the picture shows no maze.
    """
    return _trace(picture)


def unfold(text: object) -> str:
    """A 2D maze for a line or a graph. Raises InputError if no square maze has that graph.

    The maze has thin walls or, in the rare case that its corridors cannot use every cell, blocks.

    >>> unfold("|   |")
    '+-+-+\\n|   |\\n+-+-+\\n'
    """
    grid = unfolding.unfold(_read(text)).grid
    assert grid
    return writing.write(grid)
