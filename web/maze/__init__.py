"""Mazes, their graphs and their lines, after the Code Golf challenge "2D Maze Minus 1D"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import checking, unfolding, writing
from .reading import read as _read

if TYPE_CHECKING:
    import networkx as nx

__all__ = ["check", "flatten", "graph", "unfold"]


def flatten(text: str, *, read_as: str | None = None, wall: str | None = None) -> str:
    """The 1D form of the maze in `text`. Raises InputError if there is no maze.

    >>> flatten("+-+-+\\n|   |\\n+-+-+")
    '|   |'

    The rules are those of https://codegolf.stackexchange.com/questions/105621.
    """
    return str(_read(text, read_as, wall).maze.line)


def graph(text: str, *, read_as: str | None = None, wall: str | None = None) -> nx.MultiGraph[str]:
    """The graph of the maze in `text`, keyed by node name. Raises InputError if there is none.

    Each node has a `kind`, and a `row` and `column` if the text is a 2D maze.

    >>> graph("+-+-+\\n|   |\\n+-+-+").nodes["B"]
    {'kind': 'dead end', 'row': 0, 'column': 1}
    """
    from .graphs import to_networkx  # Late, so that flattening does not wait for networkx.

    return to_networkx(_read(text, read_as, wall).maze)


def check(
    maze: str,
    line: str,
    *,
    read_as: str | None = None,
    wall: str | None = None,
    seconds: float = checking.SECONDS,
) -> checking.Verdict:
    """Whether `line` is a right answer for `maze`. Raises InputError if `maze` is no maze.

    The verdict's `ok` is None if graphs with loops could not be compared within `seconds`.
    Its `repair` is a right line for a wrong one: one small edit away, or else the maze's own.

    >>> check("+-+-+\\n|   |\\n+-+-+", "|   |").pairing
    {1: 'A', 3: 'B'}
    >>> [(p.rule, p.position) for p in check("+-+-+\\n|   |\\n+-+-+", "|     |").problems]
    [(6, 3)]
    """
    return checking.check_and_repair(_read(maze, read_as, wall).maze, line, seconds).verdict


def unfold(text: str) -> str:
    """A 2D maze for a line or a DOT graph. Raises InputError unless that is a tree.

    >>> unfold("|   |")
    '+-+-+\\n|   |\\n+-+-+\\n'
    """
    grid = unfolding.unfold(_read(text).maze).grid
    assert grid
    return writing.write(grid)
