"""A walk along a maze's line: its states, its moves, and the sentence for each."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from warpmaze.engine.definition import Blocked
from warpmaze.errors import InputError
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.packing import ByPosition
from warpmaze.maze.model.walking import STRIDE, best_move, distances, route, step
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count, quoted

from .parts import ARC, CORRIDOR, NODE, WAY

SIDE = {"<": "left", ">": "right"}
BUTTON = {"<": "Back", ">": "Forward"}
THERE_ALREADY, OUT_OF_REACH = "You are there already.", "That is out of reach from here."
SHARED = "The start and the goal both lie in this corridor, which is one position of the line."


class Place(NamedTuple):
    position: int
    move: str  # The move that led here; empty at the start.
    last: str | None  # The last node touched.
    before: str | None
    moves: int
    start: int
    goal: int | None
    led: bool = False  # Whether part of the way here was found for the walker.


class Walker:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.line = maze.line
        self.distances = lru_cache(2)(
            lambda targets: ByPosition(distances(maze.unpacked().line, targets), len(maze.line))
        )

    def find(self, target: int | str) -> tuple[int, ...]:
        """The positions that a target stands for. It is a position, or the name of a node."""
        text = str(target)
        if text.isascii() and text.isdigit() and len(text) < 12:
            if self.line.is_open(int(text)):
                return (int(text),)
            if int(text) < len(self.line):
                raise InputError(f"Position {text} is a wall.")
        elif text in self.maze.positions:
            return self.maze.positions[text]
        for name, own in self.maze.own_names.items():
            if own == text:
                return self.maze.positions[name]
        last = len(self.line) - 2
        raise InputError(f"{quoted(text)} is neither a node nor a position from 1 to {last}.")

    def begin(self, start: int | str, goal: int | str | None) -> Place:
        position = self.find(start)[0]
        end = None if goal in (None, "") else self.find(str(goal))[0]
        return Place(position, "", self.maze.node_at(position), None, 0, position, end)

    def revive(self, stored: Any) -> Place:
        place = msgspec.convert(stored, Place)
        spots = (place.position, place.start, place.start if place.goal is None else place.goal)
        nodes = (name is None or name in self.maze.positions for name in (place.last, place.before))
        if not (all(map(self.line.is_open, spots)) and all(nodes) and place.move in ("", *STRIDE)):
            raise ValueError("A step lies off the line")
        return place

    def play(self, place: Place, move: str) -> list[Place]:
        if move in STRIDE:
            return [self.step(place, move)]
        if not move.startswith("to:"):
            raise InputError(f"{quoted(move)} is not a move. Use <, >, undo or redo.")
        moves = route(self.line, place.position, self.distances(self.find(move[3:])))
        if not moves:
            raise Blocked(THERE_ALREADY if moves == "" else OUT_OF_REACH)
        place = place._replace(led=place.led or len(moves) > 1)
        return [place := self.step(place, each) for each in moves]

    def step(self, place: Place, move: str) -> Place:
        position = step(self.line, place.position, move)
        if position is None:
            raise Blocked(f"A wall blocks the way to the {SIDE[move]}, so you stay where you are.")
        place = place._replace(position=position, move=move, moves=place.moves + 1)
        node = self.maze.node_at(position)
        return place if node in (None, place.last) else place._replace(last=node, before=place.last)

    def describe(self, place: Place) -> Frame:
        position, goal = place.position, place.goal
        marks = {"last": place.last, "before": place.before}
        frame = Frame(
            self.sentence(place) + self.progress(place),
            marks={mark: [NODE(node)] for mark, node in marks.items() if node},
            tokens={"walker": str(position), "start": str(place.start)}
            | ({} if goal is None else {"goal": str(goal)}),
            via=self.via(place),
            visits=self.visits(place),
            facts={"position": position, **marks, "start": place.start, "goal": goal},
        )
        if self.shares_a_corridor(place):
            frame = frame.marked(route=[WAY])
        return frame.marked(jump=[self.arc_to(position)]) if position in self.line.twins else frame

    def arc_to(self, position: int) -> str:
        """The arc by which one lands on a place of a warp."""
        return ARC(
            self.line.entries[position]
            if self.is_one_way(position)
            else self.maze.node_at(position)
        )

    def is_one_way(self, position: int) -> bool:
        """Whether the letter there stands more than twice, so that its arcs have a direction."""
        return self.line.twins.get(position) != self.line.entries.get(position)

    def visits(self, place: Place) -> list[str]:
        if place.position % 2:
            return [NODE(place.last)]
        return (
            [CORRIDOR(place.position)] if place.move else []
        )  # To start in one is not to walk it.

    def hint(self, place: Place) -> Frame:
        frame = self.describe(place)
        if place.goal is None:
            return frame.saying(self.how_to_set_a_goal())
        if self.shares_a_corridor(place) and place.position == place.goal:
            return frame.saying(f"There is nowhere to go along the line. {SHARED}")
        far = self.to_goal(place.goal)
        if not (left := far.get(place.position)):
            arrived = "You are at the goal."
            return frame.saying(arrived if left == 0 else "The goal is out of reach from here.")
        move, _ = best_move(self.line, place.position, far)
        ahead = place.position + STRIDE[move]
        part = NODE(self.maze.node_at(ahead)) if ahead % 2 else CORRIDOR(ahead)
        sentence = f"Press {BUTTON[move]}: the goal is {count(left, 'move')} away."
        return frame.hinting(move, [part], sentence)

    def how_to_set_a_goal(self) -> str:
        return "There is no goal yet: open Edit, and press Set goal."

    def shares_a_corridor(self, place: Place) -> bool:
        """Whether its start and goal are two cells of one corridor. A line has no cells."""
        return False

    def goals(self, goal: int) -> tuple[int, ...]:
        """Where the goal counts as reached: a warp is reached on any twin."""
        return self.find(self.maze.node_at(goal) or goal)

    def to_goal(self, goal: int) -> Mapping[int, int]:
        return self.distances(self.goals(goal))

    def name(self, position: int) -> str:
        """A position in words, such as "warp E"."""
        node, letter = self.maze.node_at(position), self.line.spots[position]
        if node is None:
            left, right = self.maze.ends(position)
            ends = f"from {left} back to itself" if left == right else f"between {left} and {right}"
            return f"the corridor {ends}"
        if position not in self.line.twins:
            ways = self.line.is_open(position - 1) + self.line.is_open(position + 1)
            return f"{('sealed cell', 'dead end', 'two-way node')[ways]} {self.maze.titled(node)}"
        return (
            f"warp {self.maze.titled(node)}" if letter == node else f"warp {letter} (node {node})"
        )

    def sentence(self, place: Place) -> str:
        position, here = place.position, self.name(place.position)
        if not place.move:
            return f"You start {'at' if position % 2 else 'in'} {here}."
        if position in self.line.twins:
            jump = position - self.line.entries[position]
            where = f"{count(abs(jump), 'place')} to the {'right' if jump > 0 else 'left'}"
            which = (
                ("next twin" if jump > 0 else "first twin") if self.is_one_way(position) else "twin"
            )
            return f"You stepped onto {here} and came out at its {which}, {where}."
        return f"You stepped {SIDE[place.move]} {'to' if position % 2 else 'into'} {here}."

    def progress(self, place: Place) -> str:
        if place.goal is None or (place.move and place.position not in self.goals(place.goal)):
            return ""
        if self.shares_a_corridor(place):
            return f" {SHARED}"
        fewest = self.to_goal(place.goal).get(place.start)
        if fewest is None:
            return " The goal is out of reach: it lies in another sealed part."
        if place.move and place.led:
            return f" That is the goal. You were led there, in {count(place.moves, 'move')}."
        if place.move:
            verdict = (
                "the fewest possible" if place.moves == fewest else f"the fewest is {fewest:,}"
            )
            return f" You reached the goal in {count(place.moves, 'move')}: {verdict}."
        return f" The goal is {'at' if place.goal % 2 else 'in'} {self.name(place.goal)}."

    def via(self, place: Place) -> list[tuple[str, float, float]]:
        if not place.move:
            return []
        position, stride = place.position, STRIDE[place.move]
        if position % 2 == 0:
            return [(CORRIDOR(position), 0.5 - stride / 2, 0.5)]
        entered = self.line.entries.get(position, position)
        return [(CORRIDOR(entered - stride), 0.5, 0.5 + stride / 2), *self.leap_to(position)]

    def leap_to(self, position: int) -> list[tuple[str, float, float]]:
        """The way along the arc that lands there, if it is a warp."""
        if position not in self.line.twins:
            return []
        backwards = self.line.entries[position] > position and not self.is_one_way(position)
        return [(self.arc_to(position), float(backwards), float(not backwards))]
