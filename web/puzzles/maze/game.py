"""The maze in the player."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

import msgspec

from ...engine.puzzle import Ends, Example, Lesson, Listing, Source, Step
from ...errors import InputError
from ...maze.checking import adopt, check
from ...maze.dialects import DIALECTS
from ...maze.model import Maze
from ...maze.reading import Read, read
from ...maze.threads import Threads, start_and_goal, trace
from ...maze.unfolding import unfold
from ...maze.writing import write
from ...render.frame import Frame
from ...render.graphviz import Style
from ...render.panel import View
from ...render.picture import Picture
from ...text.wording import count
from . import saving
from .examples import GALLERY
from .lessons import tours
from .lessons.flatten import Flattening
from .views import draw_graph, draw_line, draw_maze
from .walker import Place, Walker

MAX_PASTED = 500  # Cells a side.
MAX_DRAWN = 100
MAX_DRAWN_NODES = MAX_DRAWN * (MAX_DRAWN + 4)
MAX_SPREAD = 100  # Nodes up to which each layout is the default: it is clear, and quick.
MAX_TREE = 400
CHECK_SECONDS = 5

LAYOUTS: dict[Style, str] = {"spread": "Spread", "tree": "Tree", "pinned": "As in the maze"}
LESSONS = {"flatten": "How was it flattened?", "warps": "How do warps work?", "solve": "Solve it"}


@dataclass(frozen=True)
class MazePuzzle:
    maze: Maze
    ends: tuple[int, int | None]
    reading: saving.Reading

    title: ClassVar[str] = "A walk through a 1D maze"
    examples: ClassVar[Sequence[Example]] = GALLERY

    @classmethod
    def read(cls, source: Source) -> Self:
        found = read(source.text, source.read_as, source.wall, MAX_PASTED)
        return cls.of(_with_line(found.maze, source.line) if source.line else found.maze, found)

    @classmethod
    def of(cls, maze: Maze, found: Read) -> Self:
        """The puzzle for a maze that was read. A line or a graph is unfolded, if it can be."""
        notes = found.notes
        if not maze.grid and len(maze.positions) <= MAX_DRAWN_NODES:
            try:
                maze = unfold(maze, MAX_PASTED)
                notes += ("The 2D maze was unfolded from it.",)
            except InputError as reason:
                notes += (reason.message,)
        reading = saving.Reading(found.format, found.description, notes, found.doubts)
        return cls(maze, start_and_goal(maze), reading)

    @classmethod
    def load(cls, saved: Any) -> Self:
        fields = msgspec.convert(saved, saving.Saved)
        return cls(saving.restore(fields, 2 * MAX_PASTED + 1), fields.ends, fields.reading)

    def save(self) -> saving.Saved:
        return saving.save(self.maze, self.ends, self.reading)

    def revive(self, stored: Any) -> Place:
        return self.walker.revive(stored)

    def doubts(self) -> Sequence[str]:
        return self.reading.doubts

    def listings(self, source: Source) -> list[Listing]:
        from ...maze.graphs import to_dot  # Late, since networkx is slow to load.

        grid = self.maze.grid
        drawing = source.text if self.reading.format in DIALECTS else grid and write(grid)
        return [
            *([Listing("2D maze", drawing)] if drawing else []),
            Listing("1D maze", str(self.maze.line)),
            Listing("Graph", to_dot(self.maze), "dot"),
        ]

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
        undrawn = f"Above {MAX_DRAWN} × {MAX_DRAWN} cells a maze is not drawn, but you can walk it."
        first = f"Read as {self.reading.description}: {', '.join(facts)}."
        return [first, *self.reading.notes, *([] if self.drawn else [undrawn])]

    @cached_property
    def drawn(self) -> bool:
        if (grid := self.maze.grid) and self.reading.format in DIALECTS:
            # A cell of a thin-walled maze takes two blocks a side.
            return max(grid.width, grid.height) <= (2 * MAX_DRAWN + 1 if grid.blocks else MAX_DRAWN)
        return len(self.maze.positions) <= MAX_DRAWN_NODES

    def views(self) -> list[View]:
        if not self.drawn:
            return []
        grid = self.maze.grid
        layouts = {str(name): title for name, title in LAYOUTS.items() if grid or name != "pinned"}
        nodes = len(self.maze.positions)
        tree = not grid or (nodes <= MAX_TREE and self.maze.figures.loops <= nodes // 20)
        layout = "spread" if nodes <= MAX_SPREAD else "tree" if tree else "pinned"
        return [
            *([View("maze", "2D maze")] if grid else []),
            View("graph", "Graph", layouts=layouts, layout=layout),
            View("line", "1D maze", strip=True),
        ]

    @cached_property
    def threads(self) -> Threads | None:
        return trace(self.maze, self.maze.grid) if self.maze.grid else None

    def draw(self, view: str, layout: str) -> Picture:
        if view == "maze" and self.maze.grid and self.threads:
            return draw_maze(self.maze, self.maze.grid, self.threads)
        if view == "graph":
            return draw_graph(self.maze, self.threads, next(s for s in LAYOUTS if s == layout))
        return draw_line(self.maze)

    @cached_property
    def walker(self) -> Walker:
        return Walker(self.maze)

    def first(self, ends: Ends) -> Place:
        start, goal = self.ends
        return self.walker.first(
            start if ends.start is None else ends.start, goal if ends.goal is None else ends.goal
        )

    def play(self, state: Place, move: str) -> list[Place]:
        return self.walker.play(state, move)

    def describe(self, state: Place) -> Frame:
        return self.walker.describe(state)

    def hint(self, state: Place) -> Frame:
        return self.walker.hint(state)

    def table(self) -> dict[str, Any]:
        return self.walker.table(self.first(Ends()))

    def lessons(self) -> dict[str, str]:
        return LESSONS if self.drawn else {}

    def lesson(self, name: str, first: Place) -> Lesson:
        views = [view.name for view in self.views()]
        if name == "flatten":
            frames = Flattening(self.maze).steps()
            return Lesson(views, len(frames), lambda number: Step(frames[number](), first))
        steps = tours.warps(self.walker) if name == "warps" else tours.solving(self.walker, first)
        return Lesson.of(views, steps)


def _with_line(maze: Maze, line: str) -> Maze:
    findings = check(maze, line, CHECK_SECONDS)
    if not findings.verdict.ok:
        reasons = [
            problem.message for problem in findings.verdict.problems
        ] + findings.verdict.notes
        raise InputError(f"Your line does not fit this maze. {reasons[0]} Mend it, or clear it.")
    return adopt(maze, findings)
