from pathlib import Path
from typing import NamedTuple

import msgspec

from warpmaze.engine.definition import (
    Blocked,
    Definition,
    Example,
    Lesson,
    Listing,
    Source,
    Step,
    Steps,
    View,
)
from warpmaze.render.drawing import Drawing
from warpmaze.render.frame import Frame, Prefix
from warpmaze.render.geometry import Box

BEAD = Prefix("b")


class Count(NamedTuple):
    number: int


class Facts(msgspec.Struct):
    number: int


class Counter(msgspec.Struct):
    goal: int
    doubts = ()

    def summary(self):
        return [f"Count to {self.goal}."]

    def listings(self, text):
        return [Listing("Goal", text)]

    def save(self):
        return self

    def revive(self, stored):
        return msgspec.convert(stored, Count)

    def first(self, ends):
        return Count(0)

    def play(self, count, move):
        if count.number == self.goal:
            raise Blocked("That is all.")
        return [Count(count.number + 1)]

    def describe(self, count):
        marks = {"counted": BEAD.range(range(count.number))}
        return Frame(f"You are at {count.number}.", marks, facts=count._asdict())

    def hint(self, count):
        return self.describe(count).hinting("up", [], "Go up.")


def draw(game):
    beads = (
        f'<circle class="bead" cx="{40 * n}" r="15" data-part="{BEAD(n)}" data-move="up"/>'
        for n in range(game.goal)
    )
    return Drawing("".join(beads), Box(-20, -20, 40 * game.goal, 40))


def counting(game, first):
    return Steps(game.goal + 1, lambda number: Step(game.describe(Count(number)), Count(number)))


DEFINITION = Definition(
    name="counter",
    label="Counter",
    title="Counting",
    path="/counter",
    source=Source,
    facts=Facts,
    read=lambda source, _: Counter(int(source.text)),
    load=lambda saved, _: msgspec.convert(saved, Counter),
    examples=[Example("Three", "One, two, three.", Source("counter", "3"))],
    views=[View("beads", "Beads", draw)],
    lessons=[Lesson("up", "How to count", counting, ["beads"])],
    root=Path(__file__).parent,
)
