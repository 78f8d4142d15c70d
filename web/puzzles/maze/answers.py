"""A checked answer, made ready to show beside its maze."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...engine.puzzle import Source
from ...maze.checking import Findings, adopt, check
from ...maze.model import Maze
from ...maze.reading import read
from ...render.frame import Frame
from ...render.panel import Panel, View
from .game import CHECK_SECONDS, MAX_DRAWN_NODES, MAX_PASTED, MAX_SPREAD, MazePuzzle
from .views import draw_graph, draw_line

MAX_SHOWN = 4000  # Positions of the answer's text.


@dataclass(frozen=True)
class Answer:
    maze: Maze
    findings: Findings
    panels: list[tuple[Panel, Frame]]

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The answer's text, and for each piece whether it is at fault."""
        spots = self.findings.spots
        faults = {p.position for p in self.findings.verdict.problems if p.position is not None}
        faults.update(self.findings.positions)
        first = max(min(faults, default=0) - MAX_SHOWN // 2, 0)
        shown = range(first, min(first + MAX_SHOWN, len(spots)))
        yield "…" * (shown.start > 0), False
        for wrong, run in groupby(shown, faults.__contains__):
            yield "".join(spots[at] for at in run), wrong
        yield "…" * (shown.stop < len(spots)), False


def examine(source: Source) -> Answer:
    found = read(source.text, source.read_as, source.wall, MAX_PASTED)
    findings = check(found.maze, source.line, CHECK_SECONDS)
    maze = adopt(found.maze, findings) if findings.verdict.ok else found.maze
    puzzle, difference = MazePuzzle.of(maze, found), findings.difference
    frame = _pointing(maze, difference.in_maze if difference else ())
    panels = [
        (Panel(view, view.layout, puzzle.draw(view.name, view.layout)), frame)
        for view in puzzle.views()
        if findings.verdict.ok or not view.strip
    ]
    own = findings.own
    if panels and own and not findings.verdict.ok and len(own.positions) <= MAX_DRAWN_NODES:
        frame = _pointing(own, difference.in_line if difference else ())
        graph = draw_graph(own, None, "spread" if len(own.positions) <= MAX_SPREAD else "tree")
        panels.append((Panel(View("answer", "Your line's graph"), "", graph), frame))
        panels.append((Panel(View("line", "Your line", strip=True), "", draw_line(own)), frame))
    return Answer(maze, findings, panels)


def _pointing(maze: Maze, nodes: Sequence[str]) -> Frame:
    focus = str(maze.positions[nodes[0]][0]) if nodes else ""
    return Frame("", {"wrong": [f"n{node}" for node in nodes]}, focus=focus)
