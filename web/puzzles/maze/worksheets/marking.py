"""A pupil's line and moves: whether each is right, and where it first goes wrong.

Pupils have the code too, so a mark speaks only of what was written, and never of what would mend
it. A worksheet's maze is a tree whose junctions have three ways. So a line is right just if it
uses each edge once and each letter twice, which can be seen box by box from the left.
"""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.generating.exercises import Exercise
from warpmaze.maze.model.line import LETTERS, SPACE, WALL, Line
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.walking import STRIDE, distances, step
from warpmaze.text.wording import count, quoted

MAX_LINE, MAX_MOVES = 100, 500  # Characters.
# Signs that are easier to find on a phone, or that a phone puts in by itself.
BOX_SIGNS = dict.fromkeys("1/\\!¦│", WALL) | dict.fromkeys("._-·\t", SPACE)
MOVE_SIGNS = dict.fromkeys("L←‹", "<") | dict.fromkeys("R→›", ">") | dict.fromkeys(",;.", "")

Naming = Mapping[str, str]  # For each of the pupil's letters, a junction of the maze.


class Mark(NamedTuple):
    words: str
    fault: int | None = None  # The first box or move that is wrong, from 0.

    @property
    def ok(self) -> bool:
        return self.fault is None


class Marked(NamedTuple):
    """An answer as it was read. What is left out has no mark, nor have moves on a wrong line."""

    line: str = ""
    moves: str = ""
    line_mark: Mark | None = None
    moves_mark: Mark | None = None


def mark(exercise: Exercise, typed_line: str, typed_moves: str) -> Marked:
    for text, most, what in ((typed_line, MAX_LINE, "A line"), (typed_moves, MAX_MOVES, "A walk")):
        if len(text) > most:
            raise InputError(f"{what} here has at most {most} characters, not {len(text):,}.")
    line = _read(typed_line, BOX_SIGNS).rstrip()
    moves = "".join(_read(typed_moves, MOVE_SIGNS).split())
    if not line:
        return Marked(line, moves)
    if len(line) >= (last := len(exercise.maze.line) - 1) - 2 and line[-1] != WALL:
        line = line.ljust(last)  # The empty boxes before the last one were written too.
    line_mark, namings = _mark_line(exercise.maze, line)
    if not (line_mark.ok and moves):
        return Marked(line, moves, line_mark)
    # A line does not say which of two like dead ends is which, so the kindest reading counts.
    walks = [_mark_walk(Line(line), moves, *ends) for ends in _ends(exercise, line, namings)]
    return Marked(line, moves, line_mark, max(walks, key=lambda walk: (walk.ok, walk.fault or 0)))


def _read(typed: str, signs: Mapping[str, str]) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper()
    return "".join(signs.get(sign, sign) for sign in plain if unicodedata.category(sign) != "Cf")


def _mark_line(maze: Maze, line: str) -> tuple[Mark, list[Naming]]:
    """With a right line come the ways in which its letters can stand for the junctions."""
    junctions = [name for name, kind in maze.kinds.items() if kind == "junction"]
    edges = Counter(_edge(*(n if n in junctions else SPACE for n in e)) for e in maze.edges())
    as_asked = {name: name for name in junctions}
    fault = next(_faults(line, as_asked, edges), None)
    if not fault:
        return Mark("It has the maze's graph."), [as_asked]
    times = Counter(spot for spot in line if spot in LETTERS)
    letters = [letter for letter, _ in times.most_common(len(junctions))]
    namings = [dict(zip(letters, order, strict=False)) for order in permutations(junctions)]
    faults = [next(_faults(line, naming, edges), None) for naming in namings]
    if right := [naming for naming, found in zip(namings, faults, strict=True) if not found]:
        return Mark("It has the maze's graph, though its names are not in reading order."), [*right]
    if any(times[letter] > 1 and letter not in junctions for letter in letters):
        fault = max(filter(None, faults), key=lambda found: found[0])  # The names are the pupil's.
    at, words = fault
    return Mark(f"Box {at + 1}: {words}", at), []


def _edge(one: str, other: str) -> str:
    return min(one, other) + max(one, other)


def _faults(line: str, naming: Naming, edges: Counter[str]) -> Iterator[tuple[int, str]]:
    """From the left. Only the first can be trusted. In `edges` every dead end is a space."""
    used: list[str] = []
    for at, spot in enumerate(line):
        if words := _misplaced(line, at, naming):
            yield at, words
        elif at % 2 and line[at - 1] == SPACE:
            ends = line[at - 2], spot
            used.append(edge := _edge(*(naming.get(end, SPACE) for end in ends)))
            one, other = (end.strip() or "a dead end" for end in ends)
            if not edges[edge]:
                yield at, f"no corridor joins {one} and {other}."
            elif used.count(edge) > edges[edge]:
                yield at, f"every corridor between {one} and {other} is already used."
    if len(used) < edges.total() or line[-1] != WALL:
        yield len(line), "the line stops here, before it is complete."


def _misplaced(line: str, at: int, naming: Naming) -> str:
    """Why this box cannot follow those before it, whatever the maze's corridors are."""
    spot = line[at]
    if spot not in WALL + SPACE + LETTERS:
        return f"{quoted(spot)} is no wall, letter or empty box."
    if at == 0:
        return "" if spot == WALL else "nothing stands before a line's first wall."
    if at % 2:
        if spot == WALL:
            return "a wall stands where a node is due."
        if spot != SPACE and spot not in naming:
            return f"{spot} is not one of the maze's junctions."
        third = spot != SPACE and line.count(spot, 0, at) == 2
        return f"{spot} stands for a third time." if third else ""
    if spot in LETTERS:
        return f"{spot} stands where an edge or a wall is due."
    if line[at - 2 : at + 1] == SPACE * 3:
        return "the trail goes on past a dead end."
    return "this trail ends before it has an edge." if spot == WALL == line[at - 2] else ""


def _ends(exercise: Exercise, line: str, namings: Sequence[Naming]) -> list[tuple[int, int]]:
    """The boxes that the start and the goal can be: dead ends beside the same junctions."""
    beside = {
        at: line[at + 2 if line[at - 1] == WALL else at - 2]
        for at in range(1, len(line), 2)
        if line[at] == SPACE
    }
    found: set[tuple[int, int]] = set()
    for naming in namings:
        starts, goals = (
            [at for at, letter in beside.items() if naming[letter] == junction]
            for junction in (exercise.nodes[1], exercise.nodes[-2])
        )
        found.update(product(starts, goals))
    return sorted(found)


def _mark_walk(line: Line, moves: str, start: int, goal: int) -> Mark:
    """A detour is a fault only in a walk that fails."""
    far, at, faults = distances(line, [goal]), start, []
    for number, move in enumerate(moves):
        if move not in STRIDE:
            return Mark(f"Move {number + 1}: {quoted(move)} is neither < nor >.", number)
        to = step(line, at, move)
        if to is None or far[to] >= far[at]:
            way = f"leads away from the flag, to box {to + 1}" if to else "runs into a wall"
            faults.append(Mark(f"Move {number + 1}: from box {at + 1} it {way}.", number))
        if to is None:
            return faults[0]
        at = to
    if at == goal:
        walk = f"{count(len(moves), 'move')} from box {start + 1} to the flag in box {goal + 1}"
        return Mark(f"{walk}{', with a detour' if faults else ''}.")
    short = f"After move {len(moves)} the walk stops in box {at + 1}, short of the flag."
    return faults[0] if faults else Mark(short, len(moves))
