"""A checked answer, made ready to show beside its maze."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from warpmaze.maze.checking.verdict import Findings, adopt, check, check_and_repair
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.text_reading import ParsedMaze
from warpmaze.plumbing.worker import Pool
from warpmaze.puzzles.maze.definition import DEFINITION
from warpmaze.puzzles.maze.game import CHECK_SECONDS, MAX_DRAWN_NODES, MazeGame
from warpmaze.puzzles.maze.parts import ENDS, NODE
from warpmaze.puzzles.maze.views.line import draw_line
from warpmaze.puzzles.maze.views.maze_and_graph import draw_graph
from warpmaze.render.drawing import Panel
from warpmaze.render.frame import Frame

MAX_SHOWN = 4000  # Positions of the answer's text.
ALIGNED = 30  # Positions in each block of the two lines, which is what a phone has room for.
MAX_ALIGNED, CONTEXT = 300, 6  # Positions of a line that is shown whole, and beside a change.

Pieces = list[tuple[str, bool]]  # Some text, and for each piece whether it is at fault.


@dataclass(frozen=True)
class Answer:
    maze: Maze
    findings: Findings
    panels: list[tuple[Panel, Frame]]

    def pieces(self) -> Pieces:
        spots = self.findings.spots
        faults = {p.position for p in self.findings.verdict.problems if p.position is not None}
        faults.update(self.findings.positions)
        first = max(min(faults, default=0) - MAX_SHOWN // 2, 0)
        shown = range(first, min(first + MAX_SHOWN, len(spots)))
        marked = _joined([(spots[at], at in faults) for at in shown])
        return [("…" * (shown.start > 0), False), *marked, ("…" * (shown.stop < len(spots)), False)]

    def aligned(self) -> Iterator[tuple[Pieces, Pieces]]:
        """The answer over its repair, in blocks that can be wrapped together.

        Of a long line, only a block around each change is given.
        """
        assert self.findings.edit
        given, mended = (list(self.findings.edit.aligned(side)) for side in (0, 1))
        blocks = [slice(at, at + ALIGNED) for at in range(0, len(given), ALIGNED)]
        if cut := len(given) > MAX_ALIGNED:
            changed = [at for at, (_, differs) in enumerate(given) if differs]
            runs = [changed] if changed[-1] - changed[0] <= CONTEXT else [[at] for at in changed]
            blocks = [slice(max(run[0] - CONTEXT, 0), run[-1] + CONTEXT + 1) for run in runs]
        for block in blocks:
            head = [(" …" * (cut and block.start > 0), False)]
            tail = [("… " * (cut and block.stop < len(given)), False)]
            yield _joined(head + given[block] + tail), _joined(head + mended[block] + tail)


def examine(found: ParsedMaze, line: str, workers: Pool, exact: bool = False) -> Answer:
    findings = check_and_repair(found.maze, line, CHECK_SECONDS, exact)
    maze = adopt(found.maze, findings) if findings.verdict.ok else found.maze
    game, own = MazeGame.of(maze, found, workers), findings.own
    in_maze, in_line = _suspects(found.maze, findings)
    panels = {
        view.name: (view.panel(game), _pointing(maze, in_maze))
        for view in DEFINITION.views
        if view.in_walks and view.applies(game) and (findings.verdict.ok or not view.strip)
    }
    if panels and own and not findings.verdict.ok and len(own.positions) <= MAX_DRAWN_NODES:
        frame, bare = _pointing(own, in_line), MazeGame(own, (1, None), game.reading, workers)
        graph, pointing = panels.pop("graph")
        panels = {  # The two graphs come first, and so stand side by side.
            "graph": (graph._replace(title="The maze's graph"), pointing),
            "answer": (Panel("answer", "Your line's graph", draw_graph(bare, "spread")), frame),
            **panels,
            "line": (Panel("line", "Your line", draw_line(own), strip=True), frame),
        }
    return Answer(maze, findings, list(panels.values()))


def _suspects(maze: Maze, findings: Findings) -> tuple[Sequence[str], Sequence[str]]:
    """The nodes to look at, in the maze and in the answer: those that a repair touches, if any."""
    edit, own, difference = findings.edit, findings.own, findings.difference
    if not edit:
        return (difference.in_maze, difference.in_line) if difference else ((), ())
    pairing = check(maze, edit.line, CHECK_SECONDS, exact=True).verdict.pairing
    beside = (at + side for at in edit.positions(1) for side in ((0,) if at % 2 else (-1, 1)))
    touched = [old for old, new in edit.columns if old != new and own and old in own.positions]
    return [pairing[at] for at in beside if at in pairing], touched


def _pointing(maze: Maze, nodes: Sequence[str]) -> Frame:
    focus = str(maze.positions[nodes[0]][0]) if nodes else ""
    return Frame("", {"wrong": [NODE(node) for node in nodes], "named": [ENDS]}, focus=focus)


def _joined(pieces: Pieces) -> Pieces:
    return [
        ("".join(text for text, _ in run), wrong) for wrong, run in groupby(pieces, itemgetter(1))
    ]
