"""The lesson "How was it flattened?". What is still to come is a *ghost*."""

from collections.abc import Callable, Sequence
from functools import partial

from warpmaze.engine.definition import Step, Steps, groups
from warpmaze.maze.model.line import SPACE, name_order
from warpmaze.maze.model.maze import Kind, Maze
from warpmaze.puzzles.maze.parts import (
    ARC,
    ARCS,
    CORRIDOR,
    ENDS,
    JUNCTIONS,
    SEGMENT,
    SEGMENT_IN,
    WRITTEN,
    YOU,
)
from warpmaze.puzzles.maze.views.line import MAX_WRITTEN
from warpmaze.puzzles.maze.walker import Place, Walker
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count, listed

MAX_TRAILS = 6  # Of a maze with more, the first is explained and the rest go quickly.
MAX_NAMED = 9  # Longer lists are only counted.
WRITING: dict[Kind, str] = {
    "junction": "Write a letter for each junction on the way",
    "two-way node": "A node with two ways is only passed, so its letter stands once",
    "ring": "The node of a ring gets a letter",
    "cut": "Where a loop is cut open, both ends get a letter",
    "dead end": "A dead end is just a space",
    "sealed cell": "A sealed cell is one space between two walls",
}


def steps(game: Walker, first: Place) -> Steps:
    frames = Flattening(game.maze).frames()
    return Steps(len(frames), lambda number: Step(frames[number](), first))


class Flattening:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self.segments = maze.line.segments
        self.all = range(len(self.segments))
        stops = maze.line.spots[1::2]
        self.all_ends = [ENDS] * (SPACE in stops)
        self.all_warps = [JUNCTIONS] * (stops.count(SPACE) < len(stops))
        self.source = "maze" if maze.floor else "graph"

    def frames(self) -> Sequence[Callable[[], Frame]]:
        batches = self._batches()
        return [
            self.opening,
            self.dead_ends,
            self.junctions,
            self.shrink,
            *(partial(self.colour, batch) for batch in batches),
            *(partial(self.lay, batch) for batch in batches),
            self.twins,
            self.same_graph,
        ]

    def opening(self) -> Frame:
        """It shows the outcome, whole and in colour. The steps then build that up again."""
        return Frame(
            f"How does this {self.source} fit on one line? All that matters is where you can"
            " choose, and where you must turn back."
        )

    def dead_ends(self) -> Frame:
        names, sealed = self._named("dead end"), self._named("sealed cell")
        caption = f"A place with one way out is a dead end. {_census(names, 'dead end')}"
        if sealed:
            caption += f" No way leads out of {listed(sealed)}."
        return self._unshrunk(caption, ghosts=self.all_warps).marked(hint=self.all_ends)

    def junctions(self) -> Frame:
        names, rings = self._named("junction"), self._named("ring")
        most = "more" if max(self.maze.ways().values(), default=0) > 4 else "four"
        caption = (
            f"A place with three or {most} ways out is a junction. {_census(names, 'junction')}"
        )
        if kept := self._named("two-way node"):
            caption += f" It also keeps {count(len(kept), 'node')} with two ways{_few(kept)}."
        if rings:
            caption += f" Each bare ring has neither, so it is given one node: {listed(rings)}."
        return self._unshrunk(caption, ghosts=[]).marked(hint=self.all_warps)

    def shrink(self) -> Frame:
        edges = list(self.maze.true_edges())
        caption = (
            f"Lengths and bends do not matter, so shrink each corridor to an edge{_edges(edges)}."
            if edges
            else "There is no corridor, so the graph has no edge."
        )
        frame = self._coloured(f"{caption} This is the maze's graph.", 0)
        return self._flying(frame, self.all, "maze", "graph") if self.maze.floor else frame

    def colour(self, batch: range) -> Frame:
        rule = "Now cut the graph into trails that use each edge once. " * (batch.start == 0)
        frame = self._coloured(rule + self._trails(batch), batch.stop)
        stops = self.segments[batch.start]
        if len(batch) > 1:
            return frame.marked(fresh=SEGMENT.range(batch))
        via = [(CORRIDOR(at), 0.0, 1.0) for at in stops[1::2]]
        frame = frame.marked(fresh=SEGMENT.range(batch), unseen=[YOU])
        return frame.but(tokens={"walker": str(stops[-1])}, via=via)

    def lay(self, batch: range) -> Frame:
        stops = [at for number in batch for at in self.segments[number][::2]]
        spots = {self.maze.names[at // 2]: self.maze.line.spots[at].strip() for at in stops}
        if len(stops) == len(batch):
            caption = "There is nothing to straighten."
        elif len(batch) == 1:
            caption = f"Lift trail {batch.stop} out, straighten it, and lay it between two walls."
        else:
            caption = f"Do the same with trails {_span(batch)}."
        for kind, rule in WRITING.items():
            met = [spot or name for name, spot in spots.items() if self.maze.kinds[name] == kind]
            if met and len(batch) in (1, len(stops)):
                caption += f" {rule}{_few(met)}."
        ghosts = [ARCS, *SEGMENT_IN["line"].range(range(batch.stop, self.all.stop))]
        frame = Frame(caption, {"ghost": ghosts}, focus=SEGMENT_IN["line"](batch.start))
        return self._flying(self._as_text(frame, batch.stop), batch, self.source, "line")

    def at_once(self) -> Frame:
        """All trails are laid together, which is what the page's Flatten plays."""
        caption = "Each coloured trail is lifted out, straightened, and laid between two walls."
        return self._flying(Frame(caption, {"ghost": [ARCS]}), self.all, self.source, "line")

    def twins(self) -> Frame:
        line = self.maze.line
        warps = sorted({line.spots[at] for at in line.twins}, key=name_order)
        if not warps:
            return Frame("With no junction there is nothing to join, so this line needs no warp.")
        letter = "Each warp's letter" if self._named("two-way node") else "Each letter"
        caption = (
            f"{letter} now stands twice{_few(warps)}. Join these twins. They are warps:"
            " step onto one, and you land on the other."
        )
        if often := [at[0] for at in self.maze.positions.values() if len(at) > 2]:
            caption = (
                f"A junction's letter now stands once for every two ways, rounded up{_few(warps)}."
                " Join these twins. They are warps: step onto one, and you land on the next."
                f" From the last {line.spots[often[0]]} you come round to the first."
            )
        if cuts := self._named("cut"):
            caption += f" A loop had to be cut open at {listed(cuts, 3)}, where no junction is."
        first = [self.maze.names[line.spots.index(warp) // 2] for warp in warps[:3]]
        frame = Frame(caption, {"jump": [ARCS, *map(ARC, first)], "hint": self.all_warps})
        return self._as_text(frame, self.all.stop)

    def same_graph(self) -> Frame:
        edges = list(self.maze.true_edges())
        nodes = sum(kind != "cut" for kind in self.maze.kinds.values())
        caption = (
            "To check, fold the line back. Twins fall on one node, which leaves"
            f" {count(nodes, 'node')} and {count(len(edges), 'edge')}"
            f"{_edges(edges)}. Each lands on its own in the maze's graph,"
            " so the two are the same maze."
        )
        return self._flying(Frame(caption), self.all, "line", "graph")

    def _batches(self) -> list[range]:
        """The sealed cells at the end of the line go together."""
        first = max((n + 1 for n in self.all if len(self.segments[n]) > 1), default=0)
        sealed = [self.all[first:]] if self.all[first:] else []
        if first + len(sealed) <= MAX_TRAILS:
            return groups(first, first) + sealed
        return [range(1), range(1, first // 2), range(first // 2, first), *sealed]

    def _as_text(self, frame: Frame, laid: int) -> Frame:
        """The line shows dead ends as the spaces that they are, over its text if that is short."""
        spots = self.maze.line.spots[: self.segments[laid - 1].stop + 1]
        text = "".join(spots).replace(" ", "\N{NO-BREAK SPACE}")
        short = len(self.maze.line) <= MAX_WRITTEN and not self.maze.own_names  # They stand there.
        return frame.marked(written=self.all_ends).but(texts={WRITTEN: text} if short else {})

    def _unshrunk(self, caption: str, ghosts: list[str]) -> Frame:
        unmade = SEGMENT_IN["graph"].range(self.all) if self.maze.floor else []
        frame = self._coloured(caption, 0)
        return frame.marked(ghost=[*frame.marks["ghost"], *ghosts, *unmade])

    def _coloured(self, caption: str, done: int) -> Frame:
        plain = SEGMENT.range(range(done, self.all.stop))
        return Frame(
            caption, {"plain": plain, "ghost": [ARCS, *SEGMENT_IN["line"].range(self.all)]}
        )

    def _flying(self, frame: Frame, batch: range, source: str, target: str) -> Frame:
        marked = frame.marked(
            lifted=SEGMENT_IN[source].range(batch), landing=SEGMENT_IN[target].range(batch)
        )
        return marked.but(flights=[(key, source, target) for key in SEGMENT.range(batch)])

    def _trails(self, batch: range) -> str:
        trails = [[self.maze.names[at // 2] for at in self.segments[n][::2]] for n in batch]
        sealed = [trail[0] for trail in trails if len(trail) == 1]
        alone = f" Each sealed cell is a trail by itself{_few(sealed)}." * bool(sealed)
        if len(sealed) == len(batch):
            return alone.strip()
        if len(batch) > 1:
            last = batch.stop == self.all.stop
            total = f" That makes {self.all.stop:,} trails, and each edge is in one." * last
            return f"Trails {_span(batch)} are found in the same way.{total}{alone}"
        first, *rest = trails[0]
        through = f" through {listed(rest[:-1])}" if rest[:-1] else ""
        start, end = (
            f"{self.maze.kinds[name]} {self.maze.titled(name)}" for name in (first, rest[-1])
        )
        end = "back to itself" if start == end else f"to {end}"
        return f"Trail {batch.stop} runs from {start}{through} {end}."

    def _named(self, kind: str) -> list[str]:
        return sorted(
            (name for name, its in self.maze.kinds.items() if its == kind), key=name_order
        )


def _span(batch: range) -> str:
    return f"{batch.start + 1:,} {'and' if len(batch) == 2 else 'to'} {batch.stop:,}"


def _census(names: Sequence[str], noun: str) -> str:
    if not names:
        return "This maze has none."
    return f"This maze has {count(len(names), noun)}{_few(names)}."


def _few(names: Sequence[str]) -> str:
    return f": {listed(names, MAX_NAMED)}" if 0 < len(names) <= MAX_NAMED else ""


def _edges(edges: Sequence[tuple[str, str]]) -> str:
    return _few([f"{left}–{right}" for left, right in edges])
