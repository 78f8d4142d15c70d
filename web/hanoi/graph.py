"""The graph of all states on three pegs: a Sierpiński triangle, and so a maze."""

from functools import cache
from itertools import product

from .states import legal_moves, moved

PEGS = "ABC"


@cache
def all_states(disks: int) -> tuple[str, ...]:
    return tuple(map("".join, product(PEGS, repeat=disks)))


@cache
def all_edges(disks: int) -> tuple[tuple[str, str], ...]:
    """Each move once, with its lesser state first. Walks store numbers from this order."""
    return tuple(
        (state, after)
        for state in all_states(disks)
        for after in sorted(
            moved(state, source, target) for _, source, target in legal_moves(state)
        )
        if state < after
    )


def corner_weights(state: str) -> tuple[int, ...]:
    """How near the state lies to each perfect tower. The three weights add up to 2^n - 1.

    The largest disk chooses one of three smaller triangles. That triangle is mirrored, since one
    leaves it towards a peg just when all the smaller disks are on the other.
    """
    weights, corners = [0, 0, 0], PEGS
    for disk in reversed(range(len(state))):
        peg = state[disk]
        weights[corners.index(peg)] += 1 << disk
        others = PEGS.replace(peg, "")
        corners = corners.translate(str.maketrans(others, others[::-1]))
    return tuple(weights)
