"""The Tower of Hanoi: move one disk at a time, and never onto a smaller one."""

from . import reading, solving

__all__ = ["solve"]


def solve(
    disks: int | None = None, *, start: str | None = None, goal: str | None = None, pegs: int = 3
) -> solving.Solution:
    """The shortest solution, worked out lazily. Raises InputError for a bad count, state or peg.

    By default a tower goes from A to the last peg. Disk 1 is the smallest.

    >>> list(solve(2))
    [(1, 'A', 'B'), (2, 'A', 'C'), (1, 'B', 'C')]
    >>> solve(64).count, solve(64).move(2**63), solve(3).state(4)
    (18446744073709551615, (64, 'A', 'C'), 'BBC')

    A state is each disk's peg, smallest disk first. Three pegs allow any two states.

    >>> solve(start="BBA", goal="AAB").count
    5

    More pegs allow whole towers, moved by the Frame-Stewart algorithm. That is proven shortest for
    four pegs, and the best known for more.

    >>> [(way.count, way.proven) for way in (solve(10, pegs=4), solve(10, pegs=5))]
    [(49, True), (31, False)]
    """
    return solving.between(*reading.given_ends(disks, start, goal, pegs), pegs)
