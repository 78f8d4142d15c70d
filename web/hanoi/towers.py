"""Moving a tower. Every solution, on any number of pegs, is a few of these transfers in a row."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import accumulate, chain, count, islice, repeat
from math import comb
from typing import NamedTuple

from .states import MAX_DISKS, Move

BATCH = 4096  # A transfer of up to this many moves is listed once, and the list is used again.


class Transfer(NamedTuple):
    """The tower of `height` disks from `smallest` on goes from `source` to `target`."""

    smallest: int
    height: int
    source: str
    target: str
    spares: str = ""  # The other pegs that hold no smaller disk.

    @property
    def length(self) -> int:
        """How many moves it takes."""
        return self.height if self.height < 2 else _lengths(2 + len(self.spares))[self.height]

    def backwards(self) -> "Transfer":
        return Transfer(self.smallest, self.height, self.target, self.source, self.spares)

    def parts(self) -> tuple["Transfer", "Transfer", "Transfer"]:
        """Move the top to a spare peg, move the rest without that peg, and put the top back."""
        smallest, height, source, target, spares = self
        spare, others = spares[0], spares[1:]
        upper = _best_split(height, 2 + len(spares))
        return (
            Transfer(smallest, upper, source, spare, others + target),
            Transfer(smallest + upper, height - upper, source, target, others),
            Transfer(smallest, upper, spare, target, others + source),
        )


@cache
def _lengths(pegs: int) -> list[int]:
    """The Frame-Stewart number for each height.

    Under the best splits each disk moves a power of two times, and there is room for
    C(t + pegs - 3, t) disks that move 2^t times. With three pegs that is one each: 2^n - 1 in all.
    """
    costs = chain.from_iterable(repeat(1 << t, comb(t + pegs - 3, t)) for t in count())
    return list(accumulate(islice(costs, MAX_DISKS), initial=0))


@cache
def _best_split(height: int, pegs: int) -> int:
    """How many disks to move to a spare peg."""
    if pegs == 3:
        return height - 1
    free, hindered = _lengths(pegs), _lengths(pegs - 1)
    return min(range(1, height), key=lambda upper: 2 * free[upper] + hindered[height - upper])


def split_at(transfers: Iterable[Transfer], step: int) -> tuple[list[Transfer], Move | None]:
    """Transfers that make up the first `step` moves, and the move after them if there is one."""
    done, ahead = [], list(transfers)[::-1]
    while ahead:
        transfer = ahead.pop()
        if transfer.length <= step:
            step -= transfer.length
            done.append(transfer)
        elif transfer.height == 1:
            return done, (transfer.smallest, transfer.source, transfer.target)
        else:
            ahead = list(reversed(transfer.parts()))
    return done, None


def batches(transfers: Iterable[Transfer]) -> Iterator[list[Move]]:
    """The moves, in lists that must not be changed.

    With three pegs a small tower can go only six ways, so nearly all of a long solution is the same
    few lists over again. The stack is our own, because Python's is too short for 1,000 disks.
    """

    @lru_cache(maxsize=256)
    def listed(transfer: Transfer) -> list[Move]:
        if transfer.height < 2:
            return [(transfer.smallest, transfer.source, transfer.target)] * transfer.height
        away, across, back = transfer.parts()
        return listed(away) + listed(across) + listed(back)

    ahead = list(transfers)[::-1]
    while ahead:
        transfer = ahead.pop()
        if transfer.length <= BATCH:
            yield listed(transfer)
        else:
            ahead.extend(reversed(transfer.parts()))
