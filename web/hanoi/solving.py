"""The shortest way from one state to another."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from warpmaze.errors import InputError
from warpmaze.text.wording import count, quoted

from .states import Move, is_whole, peg_names, shown, third
from .towers import Transfer, batches, split_at


@dataclass(frozen=True)
class Solution:
    """Moves that are worked out when asked for. It has no `len`, which overflows at 64 disks."""

    start: str
    goal: str
    pegs: int
    count: int
    transfers: tuple[Transfer, ...] = field(repr=False)

    @property
    def proven(self) -> bool:
        """Whether no way is shorter, or only none is known. Bousch (2014) settled four pegs."""
        return self.pegs <= 4

    def __iter__(self) -> Iterator[Move]:
        return chain.from_iterable(batches(self.transfers))

    def state(self, k: int) -> str:
        """The state after `k` moves."""
        self._check(k, 0, "step")
        state = list(self.start)
        for smallest, height, _, target, _ in split_at(self.transfers, k)[0]:
            state[smallest - 1 : smallest - 1 + height] = target * height
        return "".join(state)

    def move(self, k: int) -> Move:
        """The `k`-th move, from 1."""
        self._check(k, 1, "move")
        _, move = split_at(self.transfers, k - 1)
        assert move
        return move

    def _check(self, k: int, first: int, noun: str) -> None:
        if not (is_whole(k) and first <= k <= self.count):
            moves = count(self.count, "move")
            raise InputError(f"There is no {noun} {shown(k)}: the solution has {moves}.")


def between(start: str, goal: str, pegs: int = 3) -> Solution:
    """The way between two states. With four pegs or more both must be whole towers."""
    names = peg_names(pegs)
    if len(start) != len(goal):
        disks = count(len(start), "disk")
        raise InputError(f"The start has {disks}, but the goal has {len(goal):,}.")
    transfers = _shortest(start, goal) if pegs == 3 else _whole_tower(start, goal, names)
    return Solution(start, goal, pegs, _length(transfers), tuple(transfers))


def _whole_tower(start: str, goal: str, names: str) -> list[Transfer]:
    for state in (start, goal):
        if len(set(state)) > 1:
            rule = f"With {len(names)} pegs the start and the goal must be whole towers"
            raise InputError(f"{rule}, and {quoted(state)} is not one.")
    if start == goal:
        return []
    spares = names.replace(start[0], "").replace(goal[0], "")
    return [Transfer(1, len(start), start[0], goal[0], spares)]


def _shortest(start: str, goal: str) -> list[Transfer]:
    """The shortest way on three pegs.

    The largest disks that are in place never move. The next one can move only when all the smaller
    ones are a tower on the remaining peg. It goes straight to its target, or else by way of the
    spare peg: that costs a whole transfer in between, but can save more at both ends. A third move
    would bring it back to a peg where it has been, which never pays.
    """
    disk = max((i + 1 for i in range(len(start)) if start[i] != goal[i]), default=0)
    if not disk:
        return []
    source, target = start[disk - 1], goal[disk - 1]
    spare = third(source, target)
    before, after = start[: disk - 1], goal[: disk - 1]
    once = [*_gather(before, spare), Transfer(disk, 1, source, target), *_scatter(spare, after)]
    twice = [
        *_gather(before, target),
        Transfer(disk, 1, source, spare),
        Transfer(1, disk - 1, target, source, spare),
        Transfer(disk, 1, spare, target),
        *_scatter(source, after),
    ]
    return min(once, twice, key=_length)


def _gather(state: str, peg: str) -> list[Transfer]:
    """The shortest way to a tower on `peg`, planned from its end.

    The largest disk that is elsewhere moves once, and then the smaller ones follow it as a tower.
    So they must first be gathered on the third peg.
    """
    plan = []
    for disk in range(len(state), 0, -1):
        source = state[disk - 1]
        if source != peg:
            spare = third(source, peg)
            plan += [Transfer(1, disk - 1, spare, peg, source), Transfer(disk, 1, source, peg)]
            peg = spare
    return plan[::-1]


def _scatter(peg: str, state: str) -> list[Transfer]:
    return [transfer.backwards() for transfer in reversed(_gather(state, peg))]


def _length(transfers: list[Transfer]) -> int:
    return sum(transfer.length for transfer in transfers)
