"""The textbook recursion as a program that can be stopped at any moment, without running it.

    0  move(n, source, target):
    1      if n = 1: put it on target, and return
    2      move(n - 1, source, spare)
    3      put disk n on target
    4      move(n - 1, spare, target)

A moment is one of the lines 1 to 4 being carried out.
"""

from typing import NamedTuple


class Call(NamedTuple):
    disks: int
    source: str
    target: str
    spare: str

    def first(self) -> "Call":
        return Call(self.disks - 1, self.source, self.spare, self.target)

    def second(self) -> "Call":
        return Call(self.disks - 1, self.spare, self.target, self.source)


class Moment(NamedTuple):
    stack: list[tuple[Call, int]]  # Each open call and the line that it is at, outermost first.
    moves: int  # How many are made once this line is done.


def moments(disks: int) -> int:
    """One for a single disk, and else three more than twice those of a disk fewer."""
    return 2 ** (disks + 1) - 3 if disks else 0


def moment(call: Call, number: int) -> Moment:
    stack, moves = [], 0
    while call.disks > 1:
        inner, inner_moves = moments(call.disks - 1), 2 ** (call.disks - 1) - 1
        line = 2 if number <= inner else 3 if number == inner + 1 else 4
        stack.append((call, line))
        if line > 2:
            moves, number = moves + inner_moves + 1, max(number - inner - 2, 0)
        if number == 0:
            return Moment(stack, moves)
        call, number = call.first() if line == 2 else call.second(), number - 1
    return Moment([*stack, (call, 1)], moves + 1)
