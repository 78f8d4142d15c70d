"""The maze in the player."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

import msgspec

from ...draw.frame import Frame
from ...draw.graphviz import Style
from ...draw.maze import draw_graph, draw_line, draw_maze
from ...draw.picture import Picture
from ...maze.model import Maze
from ...maze.reading import read
from ...maze.threads import Threads, start_and_goal, trace
from ...words import count
from ..puzzle import Ends, Example, Source, View
from . import saving
from .gallery import GALLERY
from .walker import Place, Walker

MAX_PASTED = 500  # Cells a side.
MAX_DRAWN = 100
MAX_DRAWN_NODES = MAX_DRAWN * (MAX_DRAWN + 4)
MAX_SPREAD = 100  # Nodes up to which each layout is the default: it is clear, and quick.
MAX_TREE = 400

LAYOUTS: dict[Style, str] = {"spread": "Spread", "tree": "Tree", "pinned": "As in the maze"}


@dataclass(frozen=True)
class MazePuzzle:
    maze: Maze
    ends: tuple[int, int | None]
    reading: saving.Reading

    state_type = Place
    examples: ClassVar[Sequence[Example]] = GALLERY

    @classmethod
    def read(cls, source: Source) -> Self:
        found = read(source.text, source.read_as, source.wall, MAX_PASTED)
        reading = saving.Reading(found.description, found.notes, found.doubts)
        return cls(found.maze, start_and_goal(found.maze), reading)

    @classmethod
    def load(cls, saved: Any) -> Self:
        fields = msgspec.convert(saved, saving.Saved)
        return cls(saving.restore(fields), fields.ends, fields.reading)

    def save(self) -> saving.Saved:
        return saving.save(self.maze, self.ends, self.reading)

    def summary(self) -> list[str]:
        grid, figures = self.maze.grid, self.maze.figures
        size = f"{len(self.maze.line):,} positions"
        if grid:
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
        if grid := self.maze.grid:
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
