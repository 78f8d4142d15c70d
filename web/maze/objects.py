"""Whatever a Python program has its maze in, read as a maze.

No library is imported for this: an object of one can exist only if it is loaded already.
"""

import os
import sys
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from numbers import Integral, Real
from pathlib import Path
from typing import Any

from warpmaze.errors import InputError
from warpmaze.text.files import is_sealed, is_svg, text_of

from .flattening import flatten
from .model.grid import MAX_SIDE, SOLID, Spot
from .model.maze import Maze
from .model.weights import ONE_WAY, UNWEIGHTED, GivenWeights, number
from .picture_reading import maze_text, trace_file
from .text_reading import ParsedMaze, read
from .text_reading.edges import grid_of, maze_of, side_between

ACCEPTED = (
    "A maze is its text, a Path, a Pillow image, a 2D array, a list of rows, a networkx graph"
    " or a mazelib maze"
)
PICTURES = "A picture is a Path, a file's bytes, a Pillow image or the text of an SVG"


def read_object(
    thing: Any, read_as: str | None = None, wall: object = None, exact: bool = False
) -> ParsedMaze:
    """Raises TypeError for a kind of object that holds no maze."""
    wall = None if wall is None else _value(wall)
    thing = traced_if_picture(thing)
    if isinstance(thing, str):
        return read(thing, read_as, wall, exact=exact)
    if _is_a(thing, "networkx", "Graph"):
        return _read_graph(thing, exact)
    if _is_a(thing, "mazelib", "Maze"):
        return read(_drawn_mazelib(thing), "blocks", "#", exact=exact)
    if isinstance(thing, list | tuple) or hasattr(thing, "__array__"):
        return _read_rows(thing, read_as, wall, exact=exact)
    raise TypeError(f"{ACCEPTED}, not {type(thing).__name__}.")


def read_with_warnings(
    thing: Any, read_as: str | None = None, wall: object = None, exact: bool = False
) -> Maze:
    """For a program, which hears of each doubt by a warning. Its lines have no slips of the pen."""
    found = read_object(thing, read_as, wall, exact)
    warn_of(() if found.format == "line" else found.doubts)
    return found.maze


def traced_if_picture(thing: Any) -> Any:
    """A picture or a file as its text, and anything else as it is."""
    if isinstance(thing, os.PathLike):
        text, doubts = maze_text(Path(thing).read_bytes())
        warn_of(doubts)
        return text
    is_picture = is_svg(thing) if isinstance(thing, str) else _is_a(thing, "PIL.Image", "Image")
    return trace_object(thing) if is_picture else thing


def trace_object(thing: Any) -> str:
    thing = Path(thing).read_bytes() if isinstance(thing, os.PathLike) else thing
    if isinstance(thing, bytes | str) and is_sealed(thing):
        return thing if isinstance(thing, str) else text_of(thing)
    if isinstance(thing, bytes) or (isinstance(thing, str) and is_svg(thing)):
        tracing = trace_file(thing.encode() if isinstance(thing, str) else thing)
    elif _is_a(thing, "PIL.Image", "Image"):
        from .picture_reading import decoding
        from .picture_reading.choosing import read_picture

        tracing = read_picture(decoding.flat(thing))
    else:
        raise TypeError(f"{PICTURES}, not {type(thing).__name__}.")
    warn_of(tracing.doubts)
    return tracing.text


def warn_of(doubts: Iterable[str]) -> None:
    for doubt in doubts:
        warnings.warn(f"Doubt: {doubt}", stacklevel=4)


def _is_a(thing: object, library: str, name: str) -> bool:
    return isinstance(thing, getattr(sys.modules.get(library), name, ()))


def _plain(thing: Any) -> Any:
    """An array as nested lists, and anything else as it is."""
    return thing.__array__().tolist() if hasattr(thing, "__array__") else thing


def _value(value: object) -> str:
    """True and 1.0 are both 1."""
    return f"{value:.0f}" if isinstance(value, Real) and value % 1 == 0 else str(value)


def _read_rows(table: Any, read_as: str | None, wall: str | None, exact: bool) -> ParsedMaze:
    """An error's line and column are the row and the place in it, from 1."""
    shape = getattr(table, "shape", None)
    if shape is not None and max(shape, default=0) > 8 * MAX_SIDE and min(shape) > 2:
        raise InputError(f"This array has the shape {shape}, far past {MAX_SIDE:,} cells a side.")
    rows: list[Any] = [*map(_plain, _plain(table))] if shape != () else [None]
    if all(isinstance(row, str) for row in rows):
        return read("\n".join(row.rstrip("\r\n") for row in rows), read_as, wall, exact=exact)
    if not all(isinstance(row, list | tuple) for row in rows):
        raise TypeError(f"{ACCEPTED}. This {type(table).__name__} has no rows.")
    if all(len(row) == 2 and all(map(_is_spot, row)) for row in rows):
        passages = [(tuple(one), tuple(other)) for one, other in rows]
        return _read_edges(dict.fromkeys(chain(*passages)), passages)
    try:
        names = {value: _value(value) for value in set(chain(*rows))}
    except TypeError:
        raise TypeError(f"{ACCEPTED}. This one has more than two dimensions.") from None
    if all(len(name) == 1 for name in names.values()) and not "".join(names.values()).isdigit():
        return read(
            "\n".join("".join(map(names.__getitem__, row)) for row in rows),
            read_as,
            wall,
            exact=exact,
        )
    lines = [",".join(map(names.__getitem__, row)) for row in rows]
    try:
        return read("\n".join(lines), read_as, wall, exact=exact)
    except InputError as error:
        if not (error.line and error.column):
            raise
        line = lines[error.line - 1]
        place = line.count(",", 0, error.column - 1) + 1 + (error.column > len(line) > 0)
        raise InputError(error.message, error.line, place) from None


def _drawn_mazelib(maze: Any) -> str:
    """Its start and end may lie in the outer wall, which its grid leaves closed."""
    if maze.grid is None:
        raise InputError("This mazelib maze is empty: call its generate() first.")
    rows = [["#" if block else " " for block in row] for row in maze.grid.tolist()]
    for spot, mark in (maze.start, "S"), (maze.end, "E"):
        if spot:
            rows[spot[0]][spot[1]] = mark
    return "\n".join(map("".join, rows))


def _read_graph(graph: Any, exact: bool) -> ParsedMaze:
    if not graph:
        raise InputError("This graph has no nodes.")
    if graph.is_directed():
        return _read_arrows(graph, exact)
    values = [weight for *_, weight in graph.edges(data="weight")]
    weights = UNWEIGHTED if all(v is None for v in values) else GivenWeights("weight", values)
    ends = [graph.graph.get(end) for end in ("start", "goal")]
    spots = {node: (at.get("row"), at.get("column")) for node, at in graph.nodes(data=True)}
    corridors = [*graph.edges(data="cells")]
    placed = all(map(_is_spot, spots.values()))
    if placed and all(_joins(spots[u], spots[v], cells) for u, v, cells in corridors):
        passages = [pair for *_, cells in corridors for pair in pairwise(map(tuple, cells))]
        cells = dict.fromkeys(chain(spots.values(), *passages))
        marks = [spots[end] if end in graph else None for end in ends]
        shares = _spread(weights, [way for *_, way in corridors])
        return _read_edges(cells, passages, marks, shares, [*spots.values()] * exact)
    marks = [end if end in graph else None for end in ends]
    return _read_edges(graph, graph.edges(), marks, weights, [*graph] * exact)


def _read_arrows(graph: Any, exact: bool) -> ParsedMaze:
    """Two opposite arrows are one corridor, which has the lesser of their weights."""
    both, one_way = graph.to_undirected(), False
    for u, v, *key in graph.edges:
        back = graph.edges[v, u, *key] if graph.has_edge(v, u, *key) else None
        given = [edge.get("weight") for edge in (graph.edges[u, v, *key], back or {})]
        one_way |= back is None or given[0] != given[1]
        if back is not None and given != [None, None]:
            pair = (1 if weight is None else weight for weight in given)
            both.edges[u, v, *key]["weight"] = min(pair, key=lambda weight: number(weight) or 0)
    found = _read_graph(both, exact)
    return replace(found, notes=(ONE_WAY,) * one_way + found.notes)


def _spread(weights: GivenWeights, corridors: Sequence[Sequence[Spot]]) -> GivenWeights:
    """Each step of a corridor gets an equal share of its weight."""
    shares: list[object] = []
    for value, cells in zip(weights.values, corridors, strict=False):
        weight, steps = 1 if value is None else number(value), len(cells) - 1
        shares += [value if weight is None or weight < 0 else weight / max(steps, 1)] * steps
    return weights._replace(values=shares)


def _joins(one: Spot, other: Spot, cells: Any) -> bool:
    """Whether `cells` is a corridor between two nodes, as `graph()` gives it."""
    if not (isinstance(cells, list) and cells and all(map(_is_spot, cells))):
        return False
    return {tuple(cells[0]), tuple(cells[-1])} == {one, other}


def _is_spot(node: object) -> bool:
    match node:
        case (int() | Integral(), int() | Integral()):
            return True
    return False


def _read_edges(
    nodes: Iterable[Any],
    pairs: Iterable[Any],
    ends: Sequence[Any] = (),
    weights: GivenWeights = UNWEIGHTED,
    kept: Sequence[Any] = (),
) -> ParsedMaze:
    """The nodes `kept` stay even if they have two ways."""
    edges = [(u, v) for u, v in pairs]
    if all(map(_is_spot, nodes)) and _are_passages(edges):
        spots = {(int(row), int(column)) for row, column in nodes}
        grid = grid_of(spots, edges, MAX_SIDE, *ends)
        # The first cell in reading order is the first in the grid, however that was moved.
        first = next(cell for cell, ways in enumerate(grid.ways) if ways != SOLID)
        (row, column), (y, x) = min(spots), grid.spot(first)
        origin = row - y, column - x
        cells = {at: grid.cell(at[0] - origin[0], at[1] - origin[1]) for at in spots}
        maze = flatten(grid, [cells[node] for node in kept])
        if weights.attribute:
            maze = replace(maze, weights=weights.joined(edges, cells))
        return ParsedMaze(maze, "edges", "a graph of cells", (*weights.notes(),), origin=origin)
    maze, notes, simplified = maze_of([*nodes], edges, weights, exact=bool(kept))
    return ParsedMaze(maze, "dot", "a graph", tuple(notes), simplified=simplified)


def _are_passages(edges: Sequence[tuple[Spot, Spot]]) -> bool:
    distinct = len({frozenset(edge) for edge in edges}) == len(edges)
    return distinct and all(side_between(*edge) is not None for edge in edges)
