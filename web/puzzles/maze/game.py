"""One maze: how it was read, and how it is saved."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Self

import msgspec

from warpmaze.engine.definition import Ends, Listing, Source
from warpmaze.errors import InputError
from warpmaze.maze.checking.verdict import adopt, check
from warpmaze.maze.model.corridors import SearchGraph
from warpmaze.maze.model.ends import named_cell
from warpmaze.maze.model.line import SPACE
from warpmaze.maze.model.maze import NOWHERE, Maze
from warpmaze.maze.model.packing import PackedMaze, packed
from warpmaze.maze.model.paths import CorridorPaths, corridor_marks, find_paths, start_and_goal
from warpmaze.maze.objects import read_object
from warpmaze.maze.searching.library import nodes_called
from warpmaze.maze.text_reading import ParsedMaze, read
from warpmaze.maze.text_reading.dialects import DIALECTS
from warpmaze.maze.text_reading.svg_plan import write_svg
from warpmaze.maze.unfolding import unfold
from warpmaze.maze.writing import write
from warpmaze.plumbing.worker import Pool
from warpmaze.text.wording import count, quoted

from . import saving
from .walker import Place, Walker

MAX_PASTED = 500  # Cells a side.
MAX_DRAWN = 100
MAX_DRAWN_NODES = MAX_DRAWN * (MAX_DRAWN + 4)
MAX_UNPACKED = 100_000  # Positions. No drawn maze of corridors has so many.
MAX_DRAWN_PARTS = 3 * MAX_DRAWN_NODES  # Nodes and corridors. An open room has more for its size.
CHECK_SECONDS = 5


class MazeSource(Source, frozen=True):
    read_as: str = ""
    wall: str = ""
    line: str = ""  # A right answer, to be walked in place of our own.
    # The ends, where the text cannot mark them: a node, a position, or a cell as "row,column".
    start_at: str = ""
    goal_at: str = ""
    exact: bool = False  # Every node of a graph is kept, and no block is squeezed.


class MazeGame(Walker):
    def __init__(
        self,
        maze: Maze,
        ends: tuple[int, int | None],
        reading: saving.HowRead,
        workers: Pool,
        crowded: bool = False,
    ) -> None:
        super().__init__(packed(maze) if len(maze.line) > MAX_UNPACKED else maze)
        self.ends, self.reading, self.doubts, self.workers = ends, reading, reading.doubts, workers
        self.crowded = crowded

    @classmethod
    def read(cls, source: MazeSource, workers: Pool) -> Self:
        found = read(source.text, source.read_as, source.wall, MAX_PASTED, workers, source.exact)
        maze = _with_line(found.maze, source.line, source.exact) if source.line else found.maze
        return cls.of(maze, found, workers)._with_ends(source)

    @classmethod
    def from_object(cls, thing: object, source: MazeSource, workers: Pool) -> tuple[str, Self]:
        """Its nodes have the names that the library's functions give them."""
        found = read_object(thing, source.read_as or None, source.wall or None, source.exact)
        if (grid := found.maze.grid) and max(grid.width, grid.height) > 2 * MAX_PASTED + 1:
            size = f"{grid.width:,} × {grid.height:,}"
            raise InputError(
                f"This maze is {size}, and a story's may be {2 * MAX_PASTED + 1:,} a side."
            )
        game = cls.of(found.maze, found, workers)._with_ends(source)
        return _written(found.maze) or str(found.maze.line), game

    def _with_ends(self, source: MazeSource) -> Self:
        game = self
        for role, name in ("start", source.start_at.strip()), ("goal", source.goal_at.strip()):
            game = game._with_end(role, name) if name else game
        return game

    def _with_end(self, role: str, name: str) -> Self:
        """A field can outlast its maze, so one that does not fit is only left out."""
        maze, ends = self.maze, dict(zip(("start", "goal"), self.ends, strict=True))
        instead = " instead" if maze.floor and getattr(maze.floor, role) is not None else ""
        note = f"The field {role.title()} puts the {role} at {quoted(name)}{instead}."
        if maze.grid and (cell := named_cell(maze.grid, name)) is not None:
            mark: dict[str, Any] = {role: cell}
            maze = replace(maze.unpacked(), grid=replace(maze.grid, **mark))
            ends[role] = self.position_of(cell)
        else:
            try:
                ends[role] = self.find(name)[0]
            except InputError:
                note = f"Left out the field {role.title()}: this maze has no place {quoted(name)}."
        reading = msgspec.structs.replace(self.reading, notes=(*self.reading.notes, note))
        return type(self)(maze, (ends["start"] or 1, ends["goal"]), reading, self.workers)

    @classmethod
    def of(cls, maze: Maze, found: ParsedMaze, workers: Pool) -> Self:
        """The game for a maze that was read. A line or a graph is unfolded, if it can be."""
        notes = found.notes
        if not maze.floor and len(maze.positions) <= MAX_DRAWN_NODES:
            try:
                maze = unfold(maze, MAX_PASTED)
                notes += ("The 2D maze was unfolded from it.",)
            except InputError as reason:
                notes += (reason.message,)
        reading = saving.HowRead(
            found.format, found.description, notes, found.doubts, found.simplified
        )
        crowded = len(maze.positions) + len(maze.line.corridors) > MAX_DRAWN_PARTS
        return cls(maze, start_and_goal(maze), reading, workers, crowded)

    @classmethod
    def load(cls, saved: Any, workers: Pool) -> Self:
        fields = msgspec.convert(saved, saving.Saved)
        maze = saving.restore(fields, 2 * MAX_PASTED + 1)
        return cls(maze, fields.ends, fields.reading, workers, fields.crowded)

    def save(self) -> saving.Saved:
        return saving.save(self.maze, self.ends, self.reading, self.crowded)

    def listings(self, text: str) -> list[Listing]:
        drawing = text if self.reading.format in DIALECTS else _written(self.maze)
        return [
            *([Listing("2D maze", drawing)] if drawing else []),
            self.line_as_text(),
            Listing("Graph", partial(_dot, self.save()), "dot"),
        ]

    def letter_counts(self) -> list[int]:
        """How often its letters stand in the line, each number once."""
        letters = Counter(self.line.spots[stop] for stop in self.line.stops)
        return sorted({times for letter, times in letters.items() if letter != SPACE})

    def line_as_text(self) -> Listing:
        return Listing("1D maze", str(self.line))

    def walls_image(self) -> str | None:
        from .views.walls_image import walls_image  # Late, since Pillow is slow to load.

        return walls_image(self.maze.grid) if self.maze.grid else None

    def summary(self) -> list[str]:
        grid, figures = self.maze.grid, self.maze.figures
        size = f"{len(self.maze.line):,} positions"
        if grid and self.reading.format in DIALECTS:
            size = f"{grid.width} × {grid.height} {'blocks' if grid.blocks else 'cells'}"
        facts = [
            size,
            count(figures.loops, "loop") if figures.loops else "no loops",
            *([count(figures.parts, "sealed part")] if figures.parts > 1 else []),
            count(figures.dead_ends, "dead end"),
            count(figures.junctions, "junction"),
        ]
        undrawn = f"Above {self._limit_passed()} the graph is not drawn, but you can walk the line."
        first = f"Read as {self.reading.description}: {', '.join(facts)}."
        return [first, *self.reading.notes, *([] if self.is_drawn() else [undrawn])]

    def is_drawn(self) -> bool:
        return not self._limit_passed()

    def _limit_passed(self) -> str | None:
        if (grid := self.maze.grid) and self.reading.format in DIALECTS:
            # A cell of a thin-walled maze takes two blocks a side.
            side, unit = (2 * MAX_DRAWN + 1, "blocks") if grid.blocks else (MAX_DRAWN, "cells")
            if max(grid.width, grid.height) > side:
                return f"{side} {unit} a side"
        elif len(self.maze.positions) > MAX_DRAWN_NODES:
            return f"{MAX_DRAWN_NODES:,} nodes"
        return f"{MAX_DRAWN_PARTS:,} nodes and corridors" if self.crowded else None

    def weight(self) -> int:
        return 6 if isinstance(self.maze, PackedMaze) else 40

    def visits(self, place: Place) -> list[str]:
        return super().visits(place) if self.is_drawn() else []

    @cached_property
    def paths(self) -> CorridorPaths | None:
        return find_paths(self.maze, self.maze.floor) if self.maze.floor else None

    @cached_property
    def search_graph(self) -> SearchGraph:
        return SearchGraph.of(self.maze, self.paths, self.reading.format in ("line", "dot"))

    def position_of(self, cell: int) -> int | None:
        return self.paths.positions.get(cell) if self.paths else None

    def cell_of(self, position: int) -> int:
        """Its node's cell, or its corridor's middle one. Failing that, a cell beside it."""
        assert self.paths
        if position % 2 and self.maze.cells[position // 2] != NOWHERE:
            return self.maze.cells[position // 2]
        assert self.maze.floor
        path = self.paths.points.get(position) or [self.paths.spots[self.maze.names[position // 2]]]
        return self.maze.floor.middle(path)

    def shows_cells(self, corridor: int) -> bool:
        """Whether its cells can be marked singly. Off the grid, only where an end lies in it."""
        return bool(self.maze.grid) or corridor in self.ends

    def how_to_set_a_goal(self) -> str:
        if self.is_drawn():
            return super().how_to_set_a_goal()
        if self.reading.format in ("lattice", "blocks"):
            return "There is no goal yet: write G on a cell of the maze's text."
        return "There is no goal, and this maze is too large to choose one in a picture."

    def shares_a_corridor(self, place: Place) -> bool:
        start, goal = corridor_marks(self.maze.floor) if self.maze.floor else (None, None)
        apart = None not in (start, goal) and start != goal
        return apart and (place.start, place.goal) == self.ends and place.start == place.goal

    def first(self, ends: Ends) -> Place:
        start, goal = ends.start, ends.goal
        if self.maze.own_names:
            nodes = nodes_called(self.maze, (start, goal), positions=True)
            start, goal = (
                end if end is None else nodes.get(str(end), end) for end in (start, goal)
            )
        return self.begin(
            self.ends[0] if start is None else start, self.ends[1] if goal is None else goal
        )


def _written(maze: Maze) -> str | None:
    return write(maze.grid) if maze.grid else write_svg(maze.plan) if maze.plan else None


def _dot(saved: saving.Saved) -> str:
    from warpmaze.maze.model.graphs import to_dot  # Late, since networkx is slow to load.

    return to_dot(saving.restore(saved, 2 * MAX_PASTED + 1))


def _with_line(maze: Maze, line: str, exact: bool) -> Maze:
    findings = check(maze, line, CHECK_SECONDS, exact)
    if not findings.verdict.ok:
        reasons = [
            problem.message for problem in findings.verdict.problems
        ] + findings.verdict.notes
        raise InputError(f"Your line does not fit this maze. {reasons[0]} Mend it, or clear it.")
    return adopt(maze, findings)
