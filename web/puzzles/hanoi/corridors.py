"""Hanoi as a maze. Each state is a junction, and each perfect tower has an entrance."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from warpmaze.hanoi.graph import PEGS, all_edges, all_states
from warpmaze.maze.flattening import lay_out
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.network import Network
from warpmaze.puzzles.maze.walker import Place, Walker

ENTRANCE = "-"  # In place of a state.


class Corridors:
    def __init__(self, maze: Maze, states: Sequence[str]) -> None:
        """`states` has the state of each stop of the line."""
        self.maze, self.states, self.walker = maze, states, Walker(maze)
        stops = zip(states, maze.names, strict=True)
        self.warps = {state: name for state, name in stops if state != ENTRANCE}
        self._between = {self.ends(at): at for at in maze.line.corridors}

    @classmethod
    def flatten(cls, disks: int) -> Self:
        """The entrances are named first, so that A, B and C always stand for the pegs."""
        states = all_states(disks)
        number = {state: index for index, state in enumerate(states, len(PEGS))}
        edges = [(number[u], number[v]) for u, v in all_edges(disks)]
        edges += [(number[peg * disks], entrance) for entrance, peg in enumerate(PEGS)]
        labels = [*ENTRANCE * len(PEGS), *states]
        network = Network.from_edges(len(labels), edges)
        line, names, nodes = lay_out(network, order=range(len(labels)))
        return cls(Maze(line, names), [labels[node] for node in nodes])

    def fits(self, disks: int) -> bool:
        """Whether this line has the graph of so many disks, as a stored one should."""
        wanted = [*all_edges(disks), *((ENTRANCE, peg * disks) for peg in PEGS)]
        found = (tuple(sorted(self.ends(at))) for at in self.maze.line.corridors)
        named = set(zip(self.states, self.maze.names, strict=True))
        one_to_one = len(named) == len(self.maze.positions) == len(self.warps) + len(PEGS)
        return Counter(found) == Counter(wanted) and one_to_one and len(self.warps) == 3**disks

    def ends(self, corridor: int) -> tuple[str, str]:
        return self.states[corridor // 2 - 1], self.states[corridor // 2]

    def state_at(self, position: int) -> str | None:
        """The state of a warp, or the tower behind an entrance. None between two states."""
        if position in self.maze.line.twins:
            return self.states[position // 2]
        beside = position if position % 2 == 0 else position + 1
        ends = set(self.ends(beside if self.maze.line.is_open(beside) else beside - 2))
        return max(ends) if ENTRANCE in ends else None

    def place(self, state: str) -> Place:
        """On that twin of the state's warp from which Forward moves a disk, if there is one."""
        twins = self.maze.positions[self.warps[state]]
        onward = (
            at for at in twins if self.maze.line.is_open(at + 1) and not self.state_at(at + 1)
        )
        return self.walker.begin(next(onward, twins[0]), None)

    def crossed(self, place: Place, old: str, new: str) -> Place:
        """The walker after a disk has moved: through the corridor, and onto the warp at its end."""
        move = ">" if (old, new) in self._between else "<"
        corridor = self._between[(old, new) if move == ">" else (new, old)]
        return self.walker.step(place._replace(position=corridor), move)
