"""One tower: how it was read, and how it is saved."""

from typing import Any, Self

import msgspec

from warpmaze.engine.definition import Ends, Listing, Source
from warpmaze.hanoi.reading import read_ends
from warpmaze.puzzles.maze.saving import restore_line
from warpmaze.text.wording import count

from . import frames
from .corridors import Corridors
from .lessons.recursion import CODE
from .moves import MAX_GRAPHED, Moves, Pegs, Tower, shortest

MAX_DISKS = 64
MAX_FLATTENED = 5


class Saved(msgspec.Struct):
    start: Pegs
    goal: Pegs
    line: str = ""
    names: str = ""  # For each stop of the line, its node,
    states: str = ""  # and its state.


class HanoiGame(Moves):
    doubts = ()
    describe, hint = frames.describe, frames.hint

    def __init__(self, start: str, goal: str, corridors: Corridors | None) -> None:
        super().__init__(len(start), corridors)
        self.start, self.goal = start, goal

    @classmethod
    def read(cls, source: Source, _: object) -> Self:
        start, goal = read_ends(source.text, most=MAX_DISKS)
        disks = len(start)
        corridors = Corridors.flatten(disks) if 0 < disks <= MAX_FLATTENED else None
        return cls(start, goal, corridors)

    @classmethod
    def load(cls, saved: Any, _: object) -> Self:
        fields = msgspec.convert(saved, Saved)
        disks, corridors = len(fields.start), None
        if len(fields.goal) != disks or disks > (MAX_FLATTENED if fields.line else MAX_DISKS):
            raise ValueError("Its start and its goal do not fit")
        if fields.line:
            corridors = Corridors(restore_line(fields.line, fields.names), fields.states.split())
            if not corridors.fits(disks):
                raise ValueError("Its line is not that of its disks")
        return cls(fields.start, fields.goal, corridors)

    def save(self) -> Saved:
        if not (corridors := self.corridors):
            return Saved(self.start, self.goal)
        names, states = " ".join(corridors.maze.names), " ".join(corridors.states)
        return Saved(self.start, self.goal, str(corridors.maze.line), names, states)

    def summary(self) -> list[str]:
        disks, moves = self.disks, count(shortest(self.start, self.goal).count, "move")
        towers = len({*self.start}) == len({*self.goal}) == 1
        ends = (self.start[:1], self.goal[:1]) if towers else (self.start, self.goal)
        way = ", from {} to {}".format(*ends) * (disks > 0)
        return [
            f"Read as {count(disks, 'disk')}{way}: {moves} at best.",
            *[f"It has {3**disks:,} states."] * self.graphed,
            *[f"The graph is drawn up to {MAX_GRAPHED} disks."] * (disks > MAX_GRAPHED),
            *[f"The 1D maze is shown up to {MAX_FLATTENED} disks."] * (disks > MAX_FLATTENED),
        ]

    def listings(self, text: str) -> list[Listing]:
        corridors = self.corridors
        return [
            Listing("Start and goal", f"{self.start} {self.goal}"),
            *([Listing("1D maze", str(corridors.maze.line))] if corridors else []),
            Listing("The recursion", "\n".join("    " * depth + text for depth, text in CODE)),
        ]

    def visits(self, tower: Tower) -> list[str]:
        return self.corridors.walker.visits(tower.place) if self.corridors and tower.place else []

    def first(self, ends: Ends) -> Tower:
        start = self.start if ends.start is None else self.find(ends.start)
        return self.begin(start, self.goal if ends.goal is None else self.find(ends.goal))
