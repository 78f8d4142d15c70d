"""A maze as walks and stories store it.

The line and its pairing with the grid are stored, not the way to find them, because a later
release may read the text or choose the line differently.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import msgspec

from warpmaze.errors import InputError
from warpmaze.maze.checking.rules import read_line
from warpmaze.maze.model.floor import PlanFloor
from warpmaze.maze.model.grid import SIDES, SOLID, Grid
from warpmaze.maze.model.line import Line
from warpmaze.maze.model.maze import MAX_OWN_NAME, NOWHERE, Maze
from warpmaze.maze.model.paths import corridor_marks, find_paths
from warpmaze.maze.model.plan import FloorPlan, fault_in
from warpmaze.maze.model.weights import MAX_WEIGHT, Weights
from warpmaze.text.rows import Row

_NAME = re.compile(r"[A-Za-z][0-9]*")


class SavedGrid(msgspec.Struct, omit_defaults=True):
    width: int
    height: int
    blocks: bool
    ways: bytes  # With the margin, as in Grid.
    cells: list[int]  # For each stop of the line, the cell of its node.
    marks: tuple[int | None, int | None] = (
        None,
        None,
    )  # The cells of its start and goal, if in corridors.


class SavedPlan(msgspec.Struct):
    plan: FloorPlan
    cells: list[int]  # For each stop of the line, the number of its node in the plan, from 1.


class HowRead(msgspec.Struct, frozen=True, omit_defaults=True):
    format: str
    description: str
    notes: tuple[str, ...]
    doubts: tuple[str, ...]
    simplified: bool = False  # Whether nodes or blocks were left out that `exact` would keep.


class Saved(msgspec.Struct, omit_defaults=True):
    line: str
    names: str  # For each stop, the name of its node, separated by spaces.
    grid: SavedGrid | None
    ends: tuple[int, int | None]
    reading: HowRead
    crowded: bool = False  # Too many nodes and corridors to draw, by the limit when it was read.
    weights: Weights | None = None
    own_names: dict[str, str] = {}  # What a graph called its nodes, by the names that we gave them.
    pins: dict[str, tuple[float, float]] = {}  # Where it put them.
    plan: SavedPlan | None = None  # In place of a grid.


def save(maze: Maze, ends: tuple[int, int | None], reading: HowRead, crowded: bool) -> Saved:
    g = maze.grid
    grid = (
        SavedGrid(g.width, g.height, g.blocks, g.ways, list(maze.cells), corridor_marks(g))
        if g
        else None
    )
    names, own_names = " ".join(maze.names), {**maze.own_names}
    plan = SavedPlan(maze.plan, list(maze.cells)) if maze.plan else None
    line, pins = str(maze.line), {**maze.pins}
    return Saved(line, names, grid, ends, reading, crowded, maze.weights, own_names, pins, plan)


def restore_line(text: str, written_names: str) -> Maze:
    """Raises ValueError if they do not fit: they may be from anyone's file."""
    try:
        line, names = read_line(Row(text, 1), exact=True), written_names.split()
    except InputError as error:
        raise ValueError(f"Its line is broken. {error.message}") from None
    if not _names_fit(names, line):
        raise ValueError("Its nodes do not fit its line")
    return Maze(line, names)


def restore(saved: Saved, most: int) -> Maze:
    """Raises ValueError if it is no maze of at most `most` cells a side."""
    maze = replace(_restore_unweighted(saved, most), weights=saved.weights)
    if saved.weights and not _weights_fit(saved.weights, maze):
        raise ValueError("Its weights do not fit its corridors")
    return maze


def _weights_fit(weights: Weights, maze: Maze) -> bool:
    """Whether each corridor has one. A step between cells may lack one, and then counts as 1."""
    if not all(
        abs(weight) <= MAX_WEIGHT**2 and (weight >= 0 or weights.fault)
        for *_, weight in weights.edges
    ):
        return False
    if weights.by_cells:
        return maze.grid is not None
    given = Counter(frozenset(ends) for *ends, _ in weights.edges)
    return given == Counter(map(frozenset, maze.true_edges()))


def _restore_unweighted(saved: Saved, most: int) -> Maze:
    maze, g = restore_line(saved.line, saved.names), saved.grid
    line, names = maze.line, maze.names
    if not all(line.is_open(end) for end in saved.ends if end is not None):
        raise ValueError("Its start or its goal lies off the line")
    if not {*saved.own_names, *saved.pins} <= set(names):
        raise ValueError("It names a node that is not in its line")
    if not all(own.isprintable() and len(own) <= MAX_OWN_NAME for own in saved.own_names.values()):
        raise ValueError("A node's own name is too long, or is no plain text")
    if not all(abs(length) <= 1e9 for pin in saved.pins.values() for length in pin):
        raise ValueError("A node lies too far out")
    maze = replace(maze, own_names=saved.own_names, pins=saved.pins)
    if g is None:
        return _with_plan(maze, saved.plan) if saved.plan else maze
    grid = Grid(g.width, g.height, g.ways, g.blocks, *g.marks)
    if not (0 < g.width <= most and 0 < g.height <= most and _walls_agree(grid)):
        raise ValueError("Its 2D maze is broken")
    if not all(0 <= cell < len(g.ways) for cell in g.marks if cell is not None):
        raise ValueError("Its start or its goal lies outside its 2D maze")
    nodes = {cell for cell, ways in enumerate(g.ways) if ways != SOLID and ways.bit_count() != 2}
    inside = all(NOWHERE <= cell < len(g.ways) for cell in g.cells)
    if not (inside and len(g.cells) == len(names) and nodes.issubset(g.cells)):
        raise ValueError("Its nodes do not fit its 2D maze")
    return replace(maze, grid=grid, cells=g.cells)


def _with_plan(maze: Maze, saved: SavedPlan) -> Maze:
    if fault := fault_in(saved.plan):
        raise ValueError(f"Its floor plan is broken: {fault}")
    maze = replace(maze, plan=saved.plan, cells=saved.cells)
    floor, nodes = maze.floor, {*saved.cells} - {NOWHERE}
    assert isinstance(floor, PlanFloor)
    if len(saved.cells) == len(maze.names) and nodes == {*floor.nodes()}:
        named = {*zip(maze.names, saved.cells, strict=True)}
        placed = {name for name, cell in named if cell != NOWHERE}
        true = {name for name, kind in maze.kinds.items() if kind != "cut"}
        if len(named) == len(maze.kinds) and len(placed) == len(nodes) and placed == true:
            with suppress(LookupError):
                if len(find_paths(maze, floor).positions) == floor.size - 1:
                    return maze
    raise ValueError("Its nodes do not fit its floor plan")


def _names_fit(names: list[str], line: Line) -> bool:
    """Whether each stop has a name, which it shares with its twins and no other."""
    return (
        len(names) == len(line.stops)
        and all(map(_NAME.fullmatch, names))
        and all(names[at // 2] == names[twin // 2] for at, twin in line.twins.items())
        and len(set(names)) == len(names) - sum(at < twin for at, twin in line.twins.items())
    )


def _walls_agree(grid: Grid) -> bool:
    """Whether each way out of a cell is a way into its neighbour, so that all corridors end."""
    if len(grid.ways) != (grid.width + 2) * (grid.height + 2) or max(grid.ways) > SOLID:
        return False
    west, north, south, east = (
        grid.ways.translate(bytes(ways >> side & 1 for ways in range(256))) for side in SIDES
    )
    row = bytes(grid.width + 2)
    return west + b"\0" == b"\0" + east and north + row == row + south
