"""The Tower of Hanoi, as the player sees it."""

from operator import attrgetter
from random import Random
from typing import Annotated

import msgspec

from warpmaze.engine.definition import (
    Definition,
    Ends,
    Example,
    Lesson,
    Levels,
    Source,
    View,
    Walking,
)

from . import views
from .game import MAX_DISKS, HanoiGame
from .lessons import counting, recursion, solving
from .levels import LEVELS
from .moves import shortest
from .parts import DISK, NODE, PEG, STATE
from .recipes import RECIPES
from .table import OFFLINE

has_disks = attrgetter("disks")


class Facts(msgspec.Struct):
    state: str
    remaining: str


class RandomTower(msgspec.Struct):
    disks: Annotated[int, msgspec.Meta(ge=1, le=MAX_DISKS)]
    seed: int

    def source(self) -> Source:
        chance = Random(self.seed)
        return Source("hanoi", " ".join("".join(chance.choices("ABC", k=self.disks)) for _ in "12"))


def _example(title: str, idea: str, text: str, shows: str = "") -> Example:
    return Example(title, idea, Source("hanoi", text), shows)


def _parts_named(game: HanoiGame, name: str) -> list[str]:
    """A disk's number, a state, a peg, or a node of the line."""
    nodes = game.corridors.maze.positions if game.corridors else {}
    fits = {
        DISK: name in map(str, range(1, game.disks + 1)),
        STATE: len(name) == game.disks and not name.strip("ABC"),
        PEG: name in ("A", "B", "C"),
        NODE: name in nodes,
    }
    warp = game.corridors.warps.get(name) if game.corridors else None  # A state, in the line.
    found = [prefix(name) for prefix, is_one in fits.items() if is_one]
    return [*found, NODE(warp)] if warp else found


DEFINITION = Definition[HanoiGame](
    name="hanoi",
    label="Hanoi",
    title="A game of Hanoi",
    path="/hanoi",
    source=Source,
    facts=Facts,
    read=HanoiGame.read,
    load=HanoiGame.load,
    examples=[
        _example("Three disks", "7 moves, down one side of the triangle.", "3"),
        _example("Two disks as a maze", "9 states, on one short line.", "2", shows="line"),
        _example("The largest moves twice", "5 moves, where moving it once takes 7.", "BBA AAB"),
        _example("Sierpiński triangle", "Six disks have 729 states.", "6"),
        _example("The legend", "64 disks: jump to any of their moves.", "64", shows="timeline"),
    ],
    views=[
        View("pegs", "Pegs", views.draw_pegs),
        View("states", "State graph", views.draw_states, attrgetter("graphed")),
        View(
            "line",
            "Hanoi as a 1D maze",
            views.draw_line,
            attrgetter("corridors"),
            strip=True,
            on_request="Each state is a pair of warps on one line. Walk it, and the disks move.",
        ),
        View(
            "timeline",
            "The shortest way",
            views.draw_timeline,
            strip=True,
            on_request="The solution: the fewest moves that lead from the start to the goal.",
            labelled=True,
        ),
        View("code", "Pseudocode", recursion.draw_code, in_walks=False, labelled=True),
        View("stack", "Call stack", recursion.draw_stack, in_walks=False, labelled=True),
        View("calls", "Call tree", recursion.draw_calls, has_disks, strip=True, in_walks=False),
        View("table", "The fewest moves", counting.draw_table, in_walks=False, labelled=True),
    ],
    lessons=[
        Lesson("recursion", "The recursion", recursion.steps, recursion.VIEWS, has_disks),
        Lesson("count", "Why it takes 2ⁿ − 1 moves", counting.steps, ["pegs", "table"], has_disks),
        Lesson("solve", "The largest disk first", solving.steps, ["pegs", "timeline"], has_disks),
    ],
    random=RandomTower,
    parts_named=_parts_named,
    walking=Walking(
        foreseen=("<", ">"),
        replayed=("solve",),
        footprints=lambda game: game.visits if game.corridors else None,
        ends=lambda tower: Ends(tower.start, tower.goal),
        likely_moves=lambda _, first, second: (
            *["AB", "AC", "BA", "BC", "CA", "CB", "<", ">", "solve"],
            f"to:{second.pegs}",
        ),
    ),
    levels=Levels(
        LEVELS, RECIPES, lambda _, tower: shortest(tower.pegs, tower.goal).count, attrgetter("led")
    ),
    offline=OFFLINE,
)
