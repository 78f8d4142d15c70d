"""Hanoi's generated levels. A number's level must stay the same, so no throw here may change."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from warpmaze.engine.definition import Level, Source
from warpmaze.hanoi.solving import Solution, between
from warpmaze.plumbing.dice import Dice

TRIES = 12
MOVES = range(8, 32)  # More would only be more of the same.
SWAPS = [str.maketrans(pair, pair[::-1]) for pair in ("AB", "AC", "BC")]


class Towers(NamedTuple):
    title: str  # What `_kind` calls it.
    most_disks: int
    aim: str = "Match the goal."

    def level(self, lap: int, dice: Dice) -> Level:
        """Long and short laps take turns, and both grow."""
        disks = min(4 if lap < 2 else 5 if lap < 8 else 6, self.most_disks)
        moves = 10 + 3 * min(lap, 10) // 2 + 3 * (lap % 2)
        ways = islice(self._ways(disks, "ABC"[lap % 3], dice), TRIES)
        way = min(ways, key=lambda each: abs(each.count - moves))
        source = Source("hanoi", f"{way.start} {way.goal}")
        return Level(self.title, self.aim.format(peg=way.goal[0]), source, "solve", ["pegs"])

    def _ways(self, disks: int, base: str, dice: Dice) -> Iterator[Solution]:
        """The largest disk starts on `base`, and must leave it."""

        def scattered(number: int) -> str:
            return "".join(dice.choice("ABC") for _ in range(number))

        while True:
            start = dice.choice([base * disks, scattered(disks - 1) + base])
            swapped = start.translate(dice.choice(SWAPS))
            goal = dice.choice([dice.choice("ABC") * disks, swapped, scattered(disks)])
            if goal[-1] != base:
                way = between(start, goal)
                if way.count in MOVES and _kind(way) == self.title:
                    yield way


def _kind(way: Solution) -> str:
    """Each way has one kind, so two recipes never make the same level."""
    from_tower, to_tower = (len(set(state)) == 1 for state in (way.start, way.goal))
    if from_tower:
        return "Tower" if to_tower else "Spread out"
    if to_tower:
        return "Gather"
    if len(set(way.start)) == 3 and any(way.start.translate(swap) == way.goal for swap in SWAPS):
        return "Swap"
    largest_moves = sum(each.smallest == len(way.start) for each in way.transfers)
    return "Detour" if largest_moves == 2 else "Scramble"


RECIPES = (
    Towers("Swap", 5, "Match the goal: two pegs trade their disks."),
    Towers("Gather", 5, "Stack the disks on {peg}."),
    Towers("Detour", 5, "Match the goal: the direct way is not the shortest."),
    Towers("Spread out", 5),
    Towers("Scramble", 6),
)
