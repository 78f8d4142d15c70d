"""Solve a board, or prove that it has no solution. The terms are those of `chasing`."""

from collections.abc import Sequence
from dataclasses import dataclass

from .board import Board
from .chasing import Chase
from .fewest import SEARCHED, fewer_presses, fewest_presses

PATTERN_BITS = 1 << 27  # The most to spend on quiet patterns for an answer that stays unproven.


@dataclass(frozen=True)
class Analysis:
    presses: int | None  # None if the board has no solution.
    witness: int  # If it has none, a quiet pattern that covers an odd number of lit cells.
    nullity: int
    proven_fewest: bool


def analyse(board: Board, fewest: bool = True) -> Analysis:
    """A solution or a proof that there is none. Without `fewest`, the first solution found."""
    chase = Chase(board)
    lit = chase.cut(board.lit)
    _, residue = chase.run(0, lit)
    seed, quiet_seeds = _eliminate(chase.effects(), residue)
    nullity = len(quiet_seeds)
    if seed is None:
        return Analysis(None, _witness(chase, quiet_seeds, residue), nullity, False)
    presses = chase.join(chase.run(seed, lit)[0])
    if not (fewest and nullity):
        return Analysis(presses, 0, nullity, not nullity)
    if nullity <= SEARCHED:
        patterns = [chase.quiet(seed) for seed in quiet_seeds]
        return Analysis(fewest_presses(presses, patterns, board.size), 0, nullity, True)
    patterns = [chase.quiet(seed) for seed in quiet_seeds[: PATTERN_BITS // board.size]]
    presses = fewer_presses(presses, patterns, board.size)
    # A press puts out five lights at most, which is sometimes proof enough.
    return Analysis(presses, 0, nullity, 5 * (presses.bit_count() - 1) < board.lit.bit_count())


def quiet_patterns(rows: int, columns: int, torus: bool = False) -> list[int]:
    """A basis of the sets of presses that change nothing."""
    chase = Chase(Board(rows, columns, 0, torus))
    _, quiet_seeds = _eliminate(chase.effects(), 0)
    return [chase.quiet(seed) for seed in quiet_seeds]


def _eliminate(effects: Sequence[int], residue: int) -> tuple[int | None, list[int]]:
    """A seed whose effects add up to `residue`, if any, and a basis of those that add up to 0.

    This is Gaussian elimination mod 2. A vector holds an effect in its high half and the seed that
    has it in its low half, so one addition serves both. An effect that cancels is a free unknown.
    """
    half = len(effects)
    pivots = [0] * (2 * half + 1)  # By their length in bits.

    def reduced(vector: int) -> int:
        while pivot := pivots[vector.bit_length()]:
            vector ^= pivot
        return vector

    quiet_seeds = []
    for bit, effect in enumerate(effects):
        vector = reduced(effect << half | 1 << bit)
        if vector >> half:
            pivots[vector.bit_length()] = vector
        else:
            quiet_seeds.append(vector)
    rest = reduced(residue << half)
    return None if rest >> half else rest, quiet_seeds


def _witness(chase: Chase, quiet_seeds: Sequence[int], residue: int) -> int:
    """A quiet pattern that covers an odd number of lit cells, found without building the others.

    Toggling is symmetric, so every press toggles an even number of a quiet pattern's cells, and
    chasing keeps the parity of the lights that it covers. But chasing leaves only the residue, at
    the far end. So take a seed that meets the residue oddly, and lay its pattern from that end.
    """
    seed = next(seed for seed in quiet_seeds if (seed & residue).bit_count() % 2)
    return chase.join(chase.run(seed, chase.dark)[0][::-1])
