"""A search as `warpmaze.maze.search` offers it: on any maze, between names or cells."""

import warnings
from collections.abc import Iterable
from typing import NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.model.corridors import SearchGraph
from warpmaze.maze.model.grid import Spot
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.paths import corridor_marks, end_nodes, find_paths
from warpmaze.maze.model.weights import ONE_WAY
from warpmaze.maze.objects import read_object, traced_if_picture, warn_of
from warpmaze.text.wording import listed, quoted

from .algorithms import GOAL, RANKS, START, between, visits, way_to
from .coordinates import Coordinates, as_spot, read_by_cells


class _Lists(NamedTuple):
    visits: list[str | Spot]
    path: list[str | Spot]


class Search(_Lists):
    """It unpacks as its two lists. An end inside a corridor is in them as its cell."""

    length: float | None = None  # The way's weight, cells or edges.


def search(
    thing: object,
    method: str,
    start: object,
    goal: object,
    read_as: str | None,
    wall: object,
    exact: bool,
) -> Search:
    thing, cells = traced_if_picture(thing), [*filter(None, map(as_spot, (start, goal)))]
    if cells:
        found, _ = read_by_cells(thing, read_as, wall, cells)
    else:
        found = read_object(thing, read_as, wall, exact)
    maze, coordinates = found.maze, Coordinates.of(found, isinstance(thing, str))
    if method not in RANKS:
        raise InputError(f"There is no search {quoted(str(method))}, only {listed([*RANKS])}.")
    if method == "astar" and not maze.floor:
        raise InputError("A* needs the grid distance, and this maze has no cells. Use dijkstra.")
    graph = SearchGraph.of(maze, find_paths(maze, maze.floor) if maze.floor else None)
    warn_of([*found.doubts, *doubts_about_names(maze, (start, goal))])
    if ONE_WAY in found.notes:
        warnings.warn(f"{ONE_WAY} So the path may go against one.", stacklevel=3)

    def end(role: str, given: object) -> str | int:
        if coordinates and (spot := as_spot(given)):
            if fault := coordinates.fault(spot, cells):
                raise InputError(f"The {role}, {spot}, {fault}.")
            return coordinates.cell(spot) or 0
        if name := nodes_called(maze, (start, goal)).get(str(given)):
            return name
        raise InputError(f"The {role} {quoted(str(given))} {no_such_node(maze)}.")

    marks = corridor_marks(maze.grid) if maze.grid and (exact or cells) else (None, None)
    nearest = end_nodes(maze)
    graph, first, last = between(
        graph,
        marks[0] or nearest[0] if start is None else end("start", start),
        marks[1] or nearest[1] if goal is None else end("goal", goal),
    )

    def given(node: str) -> str | Spot:
        return (
            coordinates.given(graph.cells[node]) if coordinates and node in (START, GOAL) else node
        )

    made = [*visits(graph, method, first, last)]
    path = way_to(made, last)
    result = Search([given(way.node) for way, _ in made], [given(way.node) for way in path])
    result.length = path[-1].length if path else None
    return result


def nodes_called(maze: Maze, given: Iterable[object], positions: bool = False) -> dict[str, str]:
    """The node for each name. Names are our letters, and numbers may be `positions`, unless some
    are only what a graph called its nodes: then its own "A" is meant too, whatever its letter.
    """
    letters = {name: name for name, kind in maze.kinds.items() if kind != "cut"}
    own = {name: node for node, name in maze.own_names.items()}
    spots = range(len(maze.line) if positions else 0)
    only_own = own.keys() - letters.keys() - {*map(str, filter(maze.line.is_open, spots))}
    is_own = not only_own.isdisjoint(map(str, given))
    return letters | (own if is_own else {name: own[name] for name in only_own})


def doubts_about_names(maze: Maze, given: Iterable[object], positions: bool = False) -> list[str]:
    """If they were taken as ours, and could all be a graph's own names for other nodes."""
    names = [str(name) for name in given if name is not None]
    own = {name: node for node, name in maze.own_names.items()}
    unchanged = maze.kinds.keys() - maze.own_names.keys() if own else ()
    if not (own and all(name in own or name in unchanged for name in names)):
        return []
    nodes = nodes_called(maze, names, positions)
    return [
        f"{quoted(name)} was taken as {'our letter' if name in nodes else 'a position'}."
        f" For the node that the graph calls {quoted(name)}, give its letter, {own[name]}."
        for name in dict.fromkeys(names)
        if name in own and nodes.get(name) != own[name]
    ][:2]


def no_such_node(maze: Maze) -> str:
    were_joined = maze.weights and not maze.weights.by_cells
    hint = ". A node with two edges stays only if the graph is read as exact"
    return "is not the name of a node of this maze" + hint * bool(were_joined)
