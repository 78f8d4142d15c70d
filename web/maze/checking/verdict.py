"""Anyone's line against a maze: which rules it breaks, or how its nodes pair with the maze's."""

import time
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from warpmaze.maze.model.line import LETTERS, SPACE, WALL, Line, all_names
from warpmaze.maze.model.maze import NOWHERE, Maze
from warpmaze.text.wording import count, listed, quoted

from .comparing import Difference, compare
from .isomorphism import Undecided
from .repairing import Repair, find_repair
from .rules import POSITION, Problem, format_problems, restored

SECONDS = 10.0
MAX_PER_RULE = 10


@dataclass(frozen=True)
class Verdict:
    ok: bool | None  # None if it could not be decided in time.
    problems: list[Problem]
    pairing: dict[int, str] = field(default_factory=dict)  # Position to the maze's node.
    notes: list[str] = field(default_factory=list)
    restored: str | None = None  # The line with its spaces back, if they were collapsed.
    repair: str | None = None  # A right line near to a wrong one.


@dataclass(frozen=True)
class Findings:
    """A verdict, and what it takes to show it."""

    verdict: Verdict
    spots: Sequence[str]  # The answer's positions, from its first wall.
    own: Maze | None = None  # The answer as a maze of its own, if its graph is clear.
    difference: Difference | None = None
    positions: Sequence[int] = ()  # Those of the answer's nodes in that difference.
    edit: Repair | None = None  # If one small edit mends it.

    def problems(self) -> Iterator[Problem]:
        """As people are told them. One slip changes many branches, whose list would hide it."""
        for problem in self.verdict.problems:
            brief = self.edit and problem.rule == 5
            yield replace(problem, message="Its graph is not the maze's.") if brief else problem


def check_and_repair(
    maze: Maze, answer: str, seconds: float = SECONDS, exact: bool = False
) -> Findings:
    """The findings, with a right line for a wrong one: one edit away, or else the maze's own."""
    findings, deadline = check(maze, answer, seconds, exact), time.monotonic() + seconds
    verdict, row = findings.verdict, answer.replace("\r\n", "\n").removesuffix("\n")
    if verdict.ok:
        return findings

    def is_right(line: str) -> bool:
        left = deadline - time.monotonic()
        return left > 0 and bool(check(maze, line, left, exact).verdict.ok)

    near = verdict.ok is False and "\n" not in row and len(row) < 4 * len(maze.line) + 4
    edit = find_repair(maze, POSITION.findall(row), is_right) if near else None
    if not edit:
        return replace(findings, verdict=replace(verdict, repair=str(maze.line)))
    at = min(edit.positions(0) or edit.positions(1))
    problems = [replace(each, position=at) if each.rule == 5 else each for each in verdict.problems]
    verdict = replace(verdict, problems=problems, repair=edit.line)
    return replace(findings, verdict=verdict, edit=edit)


def check(maze: Maze, answer: str, seconds: float = SECONDS, exact: bool = False) -> Findings:
    spots, problems = _single_line(answer)
    many = _has_a_large_node(maze)
    problems += format_problems(spots, exact, many)
    warps = {spot: at for at, spot in enumerate(spots) if spot[0] in LETTERS}
    if len(warps) <= len(LETTERS):
        message = f"With {len(LETTERS)} warps or fewer, each is a single letter, unlike {{}}."
        problems += [Problem(7, at, message.format(w)) for w, at in warps.items() if len(w) > 1]
    pairing: dict[int, str] = {}
    notes, own, difference, positions, decided = [], None, None, [], True
    if _has_a_graph(spots, exact, many):
        tidy, origins = _tidied(spots)
        own = Maze.from_line(tidy)
        problems += _needless_places(own, origins) if many else []
        try:
            outcome = compare(maze, own, seconds)
        except Undecided:
            decided = False
            notes.append(f"The graphs could not be compared in {seconds:g} seconds.")
        else:
            stops = list(zip(origins, own.names, strict=True))
            if isinstance(outcome, Difference):
                difference, there = outcome, set(outcome.in_line)
                positions = [at for at, name in stops if name in there]
                problems.append(Problem(5, min(positions, default=None), outcome.message))
            else:
                pairing = {at: outcome[name] for at, name in stops if name in outcome}
    ok = False if problems else decided or None
    if ok and (beyond := list(_extensions(maze, len(warps)))):
        notes.append(f"It is right only under Warpmaze's extensions, for {listed(beyond)}.")
    if mended := restored("".join(spots), exact, many):
        notes.append("Its runs of spaces seem to have been collapsed, as a web page does.")
    verdict = Verdict(ok, _briefly(problems), pairing if ok else {}, notes, mended)
    return Findings(verdict, spots, own, difference, positions)


def adopt(maze: Maze, findings: Findings) -> Maze:
    """The maze with a right answer as its line. A cut keeps its letter, unless a node has that."""
    line, pairing = Line(findings.spots), findings.verdict.pairing
    taken = set(pairing.values())
    letters = dict.fromkeys(line.spots[at] for at in line.stops if at not in pairing)
    spare = (name for name in all_names() if name not in taken and name not in letters)
    cuts = {letter: next(spare) if letter in taken else letter for letter in letters}
    names = [pairing.get(at) or cuts[line.spots[at]] for at in line.stops]
    cell_of = {
        name: cell for name, cell in zip(maze.names, maze.cells, strict=False) if name in taken
    }
    cells = array("i", [cell_of.get(name, NOWHERE) for name in names] if maze.floor else [])
    return replace(maze.unpacked(), line=line, names=names, cells=cells)


def _single_line(answer: str) -> tuple[list[str], list[Problem]]:
    """Rules 1 and 2, and the positions from the line's first wall to its last."""
    rows = answer.replace("\r\n", "\n").removesuffix("\n").split("\n")
    row, problems = max(rows, key=lambda row: row.count(WALL)), []
    first, end = (row.find(WALL), row.rfind(WALL) + 1) if row.count(WALL) > 1 else (0, len(row))
    spots = POSITION.findall(row[first:end])
    last = max(len(spots) - 1, 0)
    if len(rows) > 1:
        problems.append(Problem(1, last, f"It must be a single line, not {len(rows):,}."))
    for extra, at, where in (
        (row[:first], 0, "before the first"),
        (row[end:], last, "after the last"),
    ):
        if extra:
            what = quoted(extra) if extra.strip(SPACE) else count(len(extra), "space")
            verb = "are" if len(extra) > 1 and not extra.strip(SPACE) else "is"
            message = f"Nothing may stand {where} wall, but there {verb} {what}."
            problems.append(Problem(2, at, message))
    return spots, problems


def _has_a_large_node(maze: Maze) -> bool:
    return max(maze.ways().values(), default=0) > 4


def _needless_places(line: Maze, origins: Sequence[int]) -> Iterator[Problem]:
    ways = line.ways()
    for name, places in line.positions.items():
        if len(places) > (needed := max((ways[name] + 1) // 2, 2)):
            has = f"Warp {name} occurs {len(places)} times, but has {count(ways[name], 'way')}"
            yield Problem(7, origins[places[-1] // 2], f"{has}: it must occur {needed} times.")


def _has_a_graph(spots: Sequence[str], exact: bool, many: bool) -> bool:
    """Whatever else is wrong, the graph is clear if there are only walls, spaces and twins."""
    others = Counter(spot for spot in spots if spot not in (WALL, SPACE))
    paired = all(
        spot[0] in LETTERS and (times == 2 or (exact if times == 1 else many))
        for spot, times in others.items()
    )
    return paired and spots.count(WALL) > 1 and spots.count(WALL) < len(spots)


def _tidied(spots: Sequence[str]) -> tuple[Line, list[int]]:
    """A compact line with the same graph, and the position that each of its stops had."""
    tidy, origins = [WALL], []
    for is_wall, group in groupby(range(len(spots)), lambda at: spots[at] == WALL):
        if not is_wall:
            segment = list(group)
            for at in segment:
                if spots[at] != SPACE or at in (segment[0], segment[-1]):
                    tidy += [spots[at], SPACE]
                    origins.append(at)
            tidy[-1] = WALL
    return Line(tidy), origins


def _extensions(maze: Maze, warps: int) -> Iterator[str]:
    _, _, loops, parts = maze.figures
    nodes = sum(kind != "cut" for kind in maze.kinds.values())
    cases = {
        "loops": loops,
        "sealed parts": parts > 1,
        "a sealed cell": nodes == 1 and not loops,
        "nodes of five or more ways": _has_a_large_node(maze),
        "nodes of two ways": "two-way node" in maze.kinds.values(),
        "gaps in the rim": maze.grid and not maze.grid.blocks and maze.grid.gaps(),
        "a maze off the square grid": maze.plan,
        "more than 52 nodes": nodes > len(LETTERS),
        "names with digits": warps > len(LETTERS),
    }
    return (case for case, applies in cases.items() if applies)


def _briefly(problems: list[Problem]) -> list[Problem]:
    """In order of rule. One slip can shift every later position, so each rule has a limit."""
    ordered = sorted(problems, key=lambda problem: problem.rule)
    by_rule = groupby(ordered, lambda problem: problem.rule)
    return [problem for _, group in by_rule for problem in list(group)[:MAX_PER_RULE]]
