"""The Tower of Hanoi in the player."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import msgspec

from ...engine.puzzle import Ends, Example, Lesson, Listing, Source
from ...hanoi.reading import read_ends
from ...render.frame import Frame
from ...render.panel import View
from ...render.picture import Picture
from ...text.wording import count
from ..maze.saving import restore_line
from ..maze.views import draw_line
from . import frames
from . import views as drawing
from .corridors import Corridors
from .lessons import recursion as lessons
from .moves import MAX_GRAPHED, Game, Pegs, Tower, shortest

MAX_DISKS = 64
MAX_FLATTENED = 5


class Saved(msgspec.Struct):
    start: Pegs
    goal: Pegs
    line: str = ""
    names: str = ""  # For each stop of the line, its node,
    states: str = ""  # and its state.


@dataclass(frozen=True)
class HanoiPuzzle:
    start: str
    goal: str
    game: Game

    title: ClassVar[str] = "A game of Hanoi"
    examples: ClassVar[Sequence[Example]] = tuple(
        Example(title, idea, Source("hanoi", text))
        for title, idea, text in (
            ("Three disks", "7 moves, down one side of the triangle.", "3"),
            ("Two disks as a maze", "9 states, so the whole line is in sight.", "2"),
            ("The largest moves twice", "5 moves, where moving it once takes 7.", "BBA AAB"),
            ("Sierpiński triangle", "Six disks have 729 states.", "6"),
            ("The legend", "64 disks: jump to any of their moves.", "64"),
        )
    )

    @classmethod
    def read(cls, source: Source) -> Self:
        start, goal = read_ends(source.text, most=MAX_DISKS)
        disks = len(start)
        corridors = Corridors.flatten(disks) if 0 < disks <= MAX_FLATTENED else None
        return cls(start, goal, Game(disks, corridors))

    @classmethod
    def load(cls, saved: Any) -> Self:
        fields = msgspec.convert(saved, Saved)
        disks, corridors = len(fields.start), None
        if len(fields.goal) != disks or disks > (MAX_FLATTENED if fields.line else MAX_DISKS):
            raise ValueError("Its start and its goal do not fit")
        if fields.line:
            corridors = Corridors(restore_line(fields.line, fields.names), fields.states.split())
            if not corridors.fits(disks):
                raise ValueError("Its line is not that of its disks")
        return cls(fields.start, fields.goal, Game(disks, corridors))

    def save(self) -> Saved:
        if not (corridors := self.game.corridors):
            return Saved(self.start, self.goal)
        names, states = " ".join(corridors.maze.names), " ".join(corridors.states)
        return Saved(self.start, self.goal, str(corridors.maze.line), names, states)

    def revive(self, stored: Any) -> Tower:
        return self.game.revive(stored)

    def summary(self) -> list[str]:
        disks, moves = self.game.disks, count(shortest(self.start, self.goal).count, "move")
        towers = len({*self.start}) == len({*self.goal}) == 1
        ends = (self.start[:1], self.goal[:1]) if towers else (self.start, self.goal)
        way = ", from {} to {}".format(*ends) * (disks > 0)
        return [
            f"Read as {count(disks, 'disk')}{way}: {moves} at best.",
            *[f"It has {3**disks:,} states."] * self.game.graphed,
            *[f"The graph is drawn up to {MAX_GRAPHED} disks."] * (disks > MAX_GRAPHED),
            *[f"The 1D maze is shown up to {MAX_FLATTENED} disks."] * (disks > MAX_FLATTENED),
        ]

    def doubts(self) -> Sequence[str]:
        return ()

    def listings(self, source: Source) -> list[Listing]:
        corridors = self.game.corridors
        return [
            Listing("Start and goal", f"{self.start} {self.goal}"),
            *([Listing("1D maze", str(corridors.maze.line))] if corridors else []),
            Listing(
                "The recursion", "\n".join("    " * depth + text for depth, text in lessons.CODE)
            ),
        ]

    def views(self) -> list[View]:
        return [
            View("pegs", "Pegs"),
            *[View("states", "State graph")] * self.game.graphed,
            *[View("line", "Hanoi as a 1D maze", strip=True)] * bool(self.game.corridors),
            View("timeline", "The shortest way", strip=True),
            View("code", "Pseudocode", extra=True),
            View("stack", "Call stack", extra=True),
            *[View("calls", "Call tree", strip=True, extra=True)] * bool(self.game.disks),
            View("table", "The fewest moves", extra=True),
        ]

    def draw(self, view: str, layout: str) -> Picture:
        disks, corridors = self.game.disks, self.game.corridors
        match view:
            case "line" if corridors:
                states = {name: state for state, name in corridors.warps.items()}
                return draw_line(corridors.maze, states)
            case "states":
                return drawing.draw_states(disks, corridors.warps if corridors else {})
            case "timeline":
                return drawing.draw_timeline()
            case "calls":
                return drawing.draw_calls(disks)
            case "code":
                return drawing.draw_rows(view, [indent for indent, _ in lessons.CODE], 310)
            case "stack":
                return drawing.draw_rows(view, [0] * min(disks, lessons.STACK_ROWS), 310)
            case "table":
                return drawing.draw_rows(view, [0] * lessons.TABLE_ROWS, 390)
        return drawing.draw_pegs(disks)

    def first(self, ends: Ends) -> Tower:
        start = self.start if ends.start is None else self.game.find(ends.start)
        return self.game.first(start, self.goal if ends.goal is None else self.game.find(ends.goal))

    def play(self, state: Tower, move: str) -> list[Tower]:
        return self.game.play(state, move)

    def describe(self, state: Tower) -> Frame:
        return frames.describe(self.game, state)

    def hint(self, state: Tower) -> Frame:
        return frames.hint(self.game, state)

    def lessons(self) -> dict[str, str]:
        titles = {"recursion": "The recursion", "count": "Why it takes 2ⁿ − 1 moves"}
        return titles if self.game.disks else {}

    def lesson(self, name: str, first: Tower) -> Lesson:
        return (lessons.recursion if name == "recursion" else lessons.counting)(self.game, first)
