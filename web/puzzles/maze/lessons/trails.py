"""The lesson "Why so many pieces?": Euler's count of the trails that a graph needs."""

from collections.abc import Iterator

from warpmaze.engine.definition import Step, Steps, groups
from warpmaze.maze.model.line import name_order
from warpmaze.maze.model.maze import Maze
from warpmaze.puzzles.maze.parts import CORRIDOR, NODE, NUMBERED, SEGMENT, SEGMENT_IN, YOU
from warpmaze.puzzles.maze.walker import Place, Walker
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count, listed

MAX_TRAILS = 8  # Steps for them. Of a maze with more, several go together.
MAX_EDGES = 24  # Up to so many, each has a step of its own.
MAX_NAMED = 12
MAX_FIGURES = 400  # Nodes that show their number of ways, and edges that show their direction.


def steps(game: Walker, first: Place) -> Steps:
    return Steps.of(Step(frame, first) for frame in Counting(game.maze).frames())


class Counting:
    def __init__(self, maze: Maze) -> None:
        self.maze, self.segments = maze, maze.line.segments
        degree = maze.ways()
        self.ways = {name: degree[name] for name, kind in maze.kinds.items() if kind != "cut"}
        self.odd = sorted((name for name, ways in self.ways.items() if ways % 2), key=name_order)
        self.numbers = {name: number for number, name in enumerate(maze.positions)}
        # The parts that have no odd node.
        self.even = maze.figures.parts - len({maze.parts[name] for name in self.odd})
        self.fewest = len(self.odd) // 2 + self.even

    def frames(self) -> Iterator[Frame]:
        yield self.opening()
        yield self.count_ways()
        if self.maze.line.corridors:
            yield self.pairs_of_ways()
        left = set(self.odd)
        by_edge = len(self.maze.line.corridors) <= MAX_EDGES >= len(self.segments)
        for batch in groups(len(self.segments), MAX_EDGES if by_edge else MAX_TRAILS):
            corridors = self.segments[batch.start][1::2]
            for at in corridors[:-1] if by_edge else ():
                yield self.edge(batch.start, at, left)
            ends = [self.maze.node_at(at) for n in batch for at in self._ends(n)]
            used = [name for name in dict.fromkeys(ends) if name in left]
            left -= {*used}
            yield self.trails(batch, used, left, corridors[-1:] if by_edge else corridors)
        yield self.conclusion()

    def opening(self) -> Frame:
        many = len(self.segments) > 1
        question = "Could fewer do?" if many else "Why is one enough here?"
        return Frame(
            f"This line has {count(len(self.segments), 'segment')}. A segment is a trail: one"
            f" stroke of a pen, which draws no corridor twice. {question}"
        )

    def count_ways(self) -> Frame:
        named = f": {listed(self.odd, MAX_NAMED)}" * (len(self.odd) <= MAX_NAMED)
        found = f"{len(self.odd):,} nodes have an odd number, and are marked{named}."
        caption = found if self.odd else "No node here has an odd number."
        return self._frame(f"Count the ways out of each node. {caption}", 0, set(self.odd))

    def pairs_of_ways(self) -> Frame:
        """With an example, if a trail crosses a junction of three ways."""
        rule = "A trail that passes through a node uses two of its ways: one in and one out."
        if not self.odd:
            return self._frame(f"{rule} Here they all pair up, so no trail has to end.", 0, set())
        caption = f"{rule} So an odd node has one way left over, and a trail must end there."
        frame = self._frame(caption, 0, set(self.odd))
        for at in self.maze.line.twins:
            name, line = self.maze.names[at // 2], self.maze.line
            if self.ways.get(name) == 3 and line.is_open(at - 1) and line.is_open(at + 1):
                frame = frame.saying(f"{caption} See {name}, with its three.")
                return frame.marked(route=[CORRIDOR(at - 1), CORRIDOR(at + 1)]).but(focus=str(at))
        return frame

    def edge(self, segment: int, at: int, left: set[str]) -> Frame:
        """One that is not the last of its trail."""
        here, there = map(self.maze.titled, self.maze.ends(at))
        if at == self.segments[segment][1]:
            odd = ", an odd node," * (self.maze.ends(at)[0] in left)
            caption = f"Trail {segment + 1} starts at {here}{odd} and goes to {there}."
        else:
            caption = (
                f"From {here} it goes {'round a loop' if here == there else f'on to {there}'}."
            )
        frame = self._frame(caption, segment + 1, left, until=at)
        return self._drawing(frame, range(at, at + 1))

    def trails(self, batch: range, used: list[str], left: set[str], last: range) -> Frame:
        """Of a single trail, the `last` corridors are still to be drawn."""
        rest = f"{len(left):,} {'is' if len(left) == 1 else 'are'} left" if left else "none is left"
        outcome = f"{count(len(used), 'odd node')}, and {rest}." if used else "no odd node."
        stops = self.segments[batch.start]
        start, end = (self.maze.node_at(at) for at in (stops[0], stops[-1]))
        if len(batch) > 1:
            caption = f"Trails {batch.start + 1:,} to {batch.stop:,} use up {outcome}"
        elif len(stops) == 1:
            caption = (
                f"Trail {batch.stop:,} has no corridor, but {start} needs its place in the line."
            )
        elif start == end:
            caption = (
                f"Trail {batch.stop:,} is closed, so it is cut open at {start} to lie straight."
            )
        else:
            caption = (
                f"Trail {batch.stop:,} runs from {start} to {end}. Its two ends use up {outcome}"
            )
        if len(batch) == 1 and len(last) < len(stops[1::2]):
            here, there = map(self.maze.titled, self.maze.ends(last[0]))
            caption = f"One last edge leads from {here} to {there}. {caption}"
        frame = self._frame(caption, batch.stop, left)
        if len(batch) > 1 or not last:
            return frame.marked(fresh=SEGMENT.range(batch)).but(
                focus=SEGMENT_IN["line"](batch.start)
            )
        return self._drawing(frame, last)

    def _drawing(self, frame: Frame, corridors: range) -> Frame:
        """The pen goes along these corridors."""
        frame = frame.marked(
            fresh=CORRIDOR.bitset(sum(1 << at for at in corridors)), searching=[YOU]
        )
        via = [(CORRIDOR(at), 0.0, 1.0) for at in corridors]
        return frame.but(tokens={"walker": str(corridors[-1] + 1)}, via=via)

    def conclusion(self) -> Frame:
        odd, parts = len(self.odd), self.maze.figures.parts
        reasons = [f"A trail has two ends, so {odd:,} odd nodes need {count(odd // 2, 'trail')}."]
        reasons *= bool(odd)
        if parts > 1:
            extra = f", which adds {self.even:,} for those with no odd node" * bool(
                odd and self.even
            )
            reasons.append(
                f"Each of the {parts:,} sealed parts counts separately, and needs at least one"
                f" trail{extra}."
            )
        elif not odd:
            reasons.append("Even with no odd node, a maze needs one trail.")
        if len(self.segments) > self.fewest:
            reasons.append(
                f"So {count(self.fewest, 'segment')} would do, where this line has"
                f" {len(self.segments):,}."
            )
        elif self.fewest > 1:
            reasons.append(f"So no line has fewer than {self.fewest:,} segments.")
        else:
            reasons.append("So this maze is drawn in one stroke.")
        reasons.append("Euler counted odd nodes like this in 1736, for the bridges of Königsberg.")
        return self._frame(" ".join(reasons), len(self.segments), set(self.odd))

    def _ends(self, segment: int) -> tuple[int, ...]:
        stops = self.segments[segment]
        return (stops[0], stops[-1]) if len(stops) > 1 else ()

    def _frame(self, caption: str, drawn: int, odd: set[str], until: int = 0) -> Frame:
        """The first trails are `drawn`, and the nodes `odd` still wait for one to end there.

        The last of them may be drawn only `until` a corridor.
        """
        marks = {
            "plain": SEGMENT.range(range(drawn, len(self.segments))),
            "odd": NUMBERED.bitset(sum(1 << self.numbers[name] for name in odd)),
        }
        corridors = self.maze.line.corridors
        if until:
            marks["plain"] += [CORRIDOR(at) for at in self.segments[drawn - 1][1::2] if at > until]
        if drawn and len(corridors) <= MAX_FIGURES:
            end = until or self.segments[drawn - 1].stop
            marks["directed"] = CORRIDOR.bitset(sum(1 << at for at in corridors if at <= end))
        figures = self.ways if len(self.ways) <= MAX_FIGURES else {}
        return Frame(caption, marks, texts={NODE(name): str(n) for name, n in figures.items()})
