"""Walking a line: `>` goes one position right and `<` one left."""

from collections import deque
from collections.abc import Iterable, Mapping

from .line import WALL, Line

STRIDE = {"<": -1, ">": 1}


def step(line: Line, position: int, move: str) -> int | None:
    """Where the move leads, or None if a wall blocks it. A step onto a warp ends on its twin."""
    ahead = position + STRIDE[move]
    return None if line.spots[ahead] == WALL else line.twins.get(ahead, ahead)


def distances(line: Line, targets: Iterable[int]) -> dict[int, int]:
    """The fewest moves to the nearest target, from each position that can reach one.

    Moves cannot be reversed, so the search runs backwards: one arrives on a position from either
    side of the place that leads to it, or of the position itself if it is no warp.
    """
    far = dict.fromkeys(targets, 0)
    queue = deque(far)
    while queue:
        position = queue.popleft()
        entered = line.entries.get(position, position)
        for source in (entered - 1, entered + 1):
            if source not in far and line.spots[source] != WALL:
                far[source] = far[position] + 1
                queue.append(source)
    return far


def best_move(line: Line, position: int, far: Mapping[int, int]) -> tuple[str, int]:
    """A move that comes nearer by the table `far`, and where it leads."""
    options = ((move, step(line, position, move)) for move in "><")
    return next((m, to) for m, to in options if to and far.get(to) == far[position] - 1)


def route(line: Line, position: int, far: Mapping[int, int]) -> str | None:
    """The shortest moves to a target of the table `far`, or None if all are out of reach."""
    if position not in far:
        return None
    moves = []
    while far[position]:
        move, position = best_move(line, position, far)
        moves.append(move)
    return "".join(moves)
