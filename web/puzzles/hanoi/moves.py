"""A game of Hanoi: its states and its moves."""

import re
from functools import lru_cache
from itertools import islice
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from warpmaze.engine.definition import Blocked
from warpmaze.errors import InputError
from warpmaze.hanoi.graph import all_edges
from warpmaze.hanoi.solving import Solution, between
from warpmaze.hanoi.states import broken_rule, moved, read_state
from warpmaze.puzzles.maze.walker import Place
from warpmaze.text.wording import count, quoted

from .corridors import Corridors

TIMELINE = 15  # The moves that it shows at a time.
MAX_GRAPHED = 6  # Disks.
MAX_AT_ONCE = 1023  # Moves that Solve adds to a walk.
THERE_ALREADY = "The disks are there already."

Pegs = Annotated[str, msgspec.Meta(pattern=r"\A[ABC]*\Z")]

_MOVE = re.compile(r"\s*([A-Z])\W{0,4}([A-Z])\s*", re.ASCII)
_JUMP = re.compile(r"(at|shown):([0-9]{1,30})")


class Tower(NamedTuple):
    pegs: Pegs
    start: Pegs
    goal: Pegs
    event: Literal["start", "move", "jump", "line"] = "start"
    before: Pegs = ""  # After a move, the pegs before it.
    moves: Annotated[str, msgspec.Meta(pattern=r"\A[0-9]{1,30}\Z")] = "0"
    walked: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{1,300}\Z")] = "0"  # A set of edges.
    place: Place | None = None  # On the line, if there is one.
    paused: bool = False  # Whether Solve had to stop here.
    led: bool = False  # Whether part of the way here was a jump, or was found for the player.


class Progress(NamedTuple):
    """Where a tower stands on the shortest way from its start to its goal."""

    way: Solution
    left: int  # The fewest moves from here.
    step: int  # The step of the way that is as far from the goal, if there is one.
    on_it: bool

    @property
    def first_shown(self) -> int:
        """The step at the timeline's left end. It is below 0 if a short way lies in the middle."""
        spare = self.way.count - TIMELINE
        return max(min(self.step - TIMELINE // 2, spare), min(spare // 2, 0))


shortest = lru_cache(256)(between)


def progress(tower: Tower) -> Progress:
    way, left = shortest(tower.start, tower.goal), shortest(tower.pegs, tower.goal).count
    step = max(way.count - left, 0)
    return Progress(way, left, step, way.state(step) == tower.pegs)


class Moves:
    def __init__(self, disks: int, corridors: Corridors | None) -> None:
        self.disks, self.corridors = disks, corridors
        self.graphed = 0 < disks <= MAX_GRAPHED
        self.edges = {edge: n for n, edge in enumerate(all_edges(disks) if self.graphed else ())}

    def find(self, target: int | str) -> str:
        """The state that is written, or that stands at a position of the line."""
        if self.corridors and str(target).isdigit():
            [position] = self.corridors.walker.find(target)
            return self.corridors.state_at(position) or self.corridors.ends(position)[0]
        state = read_state(str(target))
        if len(state) != self.disks:
            raise InputError(f"{quoted(state)} is no state of {count(self.disks, 'disk')}.")
        return state

    def begin(self, start: str, goal: str) -> Tower:
        place = self.corridors.place(start) if self.corridors else None
        return Tower(start, start, goal, place=place)

    def revive(self, stored: Any) -> Tower:
        tower = msgspec.convert(stored, Tower)
        states = [tower.pegs, tower.start, tower.goal, *[tower.before] * (tower.event == "move")]
        fits = {len(state) for state in states} == {self.disks}
        if not fits or (tower.place is None) != (self.corridors is None):
            raise ValueError("A step does not fit the tower")
        if tower.event == "move" and shortest(tower.before, tower.pegs).count != 1:
            raise ValueError("A step is no legal move")
        if self.corridors:
            position = self.corridors.walker.revive(tower.place).position
            state = self.corridors.state_at(position)
            if tower.pegs not in ([state] if state else self.corridors.ends(position)):
                raise ValueError("A step's walker is not where its disks are")
        return tower

    def play(self, tower: Tower, move: str) -> list[Tower]:
        if jump := _JUMP.fullmatch(move):
            offset = 0 if jump[1] == "at" else progress(tower).first_shown + 1
            return [self.jump(tower, offset + int(jump[2]))]
        if move in ("<", ">") or (move.startswith("to:") and move[3:].isdigit()):
            return _led_if_many(tower, self._walk(tower, move))
        if move == "solve":
            return self._towards(tower._replace(led=True), tower.goal)
        if move.startswith("to:"):
            return _led_if_many(tower, self._towards(tower, self.find(move[3:])))
        if not (pegs := _MOVE.fullmatch(move.upper())):
            raise InputError(f"{quoted(move)} is not a move. Use two pegs as in AC, undo or redo.")
        if strays := [peg for peg in pegs.groups() if peg not in "ABC"]:
            raise Blocked(f"There is no peg {strays[0]}, only A, B and C.")
        if rule := broken_rule(tower.pegs, pegs[1], pegs[2]):
            raise Blocked(rule)
        return [self._moved(tower, moved(tower.pegs, pegs[1], pegs[2]))]

    def jump(self, tower: Tower, step: int) -> Tower:
        """As if the shortest way had been followed for so many moves."""
        way = shortest(tower.start, tower.goal)
        if not 0 <= step <= way.count:
            raise Blocked(f"There is no step {step:,}: the way has {count(way.count, 'move')}.")
        there = self.begin(way.state(step), tower.goal)._replace(led=step > 0)
        walked = f"{self.edges_of(way, step):x}"
        return there._replace(start=tower.start, event="jump", moves=str(step), walked=walked)

    def edges_of(self, way: Solution, steps: int) -> int:
        """The edges of the graph along the first moves of a way."""
        state, edges = way.start, 0
        for _, source, target in islice(way, steps if self.graphed else 0):
            edges |= self._edge(state, state := moved(state, source, target))
        return edges

    def _edge(self, one: str, other: str) -> int:
        return 1 << self.edges[min(one, other), max(one, other)] if self.graphed else 0

    def _moved(self, tower: Tower, pegs: str, place: Place | None = None) -> Tower:
        if self.corridors and tower.place and not place:
            place = self.corridors.crossed(tower.place, tower.pegs, pegs)
        walked = int(tower.walked, 16) | self._edge(tower.pegs, pegs)
        moves = str(int(tower.moves) + 1)
        after = tower._replace(pegs=pegs, event="move", before=tower.pegs, paused=False)
        return after._replace(moves=moves, walked=f"{walked:x}", place=place)

    def _towards(self, tower: Tower, pegs: str) -> list[Tower]:
        if pegs == tower.pegs:
            raise Blocked(THERE_ALREADY)
        *way, last = [
            tower := self._moved(tower, moved(tower.pegs, source, target))
            for _, source, target in islice(shortest(tower.pegs, pegs), MAX_AT_ONCE)
        ]
        return [*way, last._replace(paused=last.pegs != pegs)]

    def _walk(self, tower: Tower, move: str) -> list[Tower]:
        if not (self.corridors and tower.place):
            raise Blocked("Only a tower of 1 to 5 disks has a line to walk.")
        towers = []
        for place in self.corridors.walker.play(tower.place, move):
            pegs = self.corridors.state_at(place.position) or tower.pegs
            stays = tower._replace(event="line", place=place)
            towers.append(tower := stays if pegs == tower.pegs else self._moved(tower, pegs, place))
        return towers


def _led_if_many(before: Tower, towers: list[Tower]) -> list[Tower]:
    """To choose the next state is a move of one's own. To choose a far one is to be led."""
    many = int(towers[-1].moves) - int(before.moves) > 1
    return [tower._replace(led=tower.led or many) for tower in towers]
