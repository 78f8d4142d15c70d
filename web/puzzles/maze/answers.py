"""A checked answer, made ready to show beside its maze."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...maze.checking import Findings, adopt, check
from ...maze.model import Maze
from ...maze.reading import read
from ...render.frame import Frame
from ...render.picture import Panel
from ...worker import Pool
from .definition import DEFINITION
from .game import CHECK_SECONDS, MAX_DRAWN_NODES, MAX_PASTED, MazeGame, MazeSource
from .line_view import draw_line
from .parts import NODE
from .views import draw_graph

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


def examine(source: MazeSource, workers: Pool) -> Answer:
    found = read(source.text, source.read_as, source.wall, MAX_PASTED, workers)
    findings = check(found.maze, source.line, CHECK_SECONDS)
    maze = adopt(found.maze, findings) if findings.verdict.ok else found.maze
    game, difference = MazeGame.of(maze, found, workers), findings.difference
    frame = _pointing(maze, difference.in_maze if difference else ())
    panels = [
        (view.panel(game), frame)
        for view in DEFINITION.views
        if view.applies(game) and (findings.verdict.ok or not view.strip)
    ]
    own = findings.own
    if panels and own and not findings.verdict.ok and len(own.positions) <= MAX_DRAWN_NODES:
        frame = _pointing(own, difference.in_line if difference else ())
        bare = MazeGame(own, (1, None), game.reading, workers)
        graph = draw_graph(bare, "spread")
        panels.append((Panel("answer", "Your line's graph", graph), frame))
        panels.append((Panel("line", "Your line", draw_line(own), strip=True), frame))
    return Answer(maze, findings, panels)


def _pointing(maze: Maze, nodes: Sequence[str]) -> Frame:
    focus = str(maze.positions[nodes[0]][0]) if nodes else ""
    return Frame("", {"wrong": [NODE(node) for node in nodes]}, focus=focus)
