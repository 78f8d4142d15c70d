"""The fewest presses: the lightest sum of one solution and any *choice* of quiet patterns."""

import random
import struct
from collections import Counter
from collections.abc import Iterator, Sequence

from .board import flags

SEARCHED = 22  # Up to this nullity every solution is weighed. Each one more doubles the cost.
EFFORT = 1 << 30  # Beyond it, about how many bits are looked at before settling for the best.
LANE = 32  # Bits for one score, where an int holds many side by side.


def fewest_presses(presses: int, patterns: Sequence[int], size: int) -> int:
    """The best of all the solutions, without building any of the others.

    Let a cell score 1 if it is left alone and -1 if it is pressed. Its *signature* says which
    patterns cover it, and a choice flips its score if the two share an odd number of bits. So the
    totals of all choices are the Walsh-Hadamard transform of the totals of the signatures, which
    takes k * 2^k additions for k patterns, however large the board.

    The additions are made many at a time: the low half of a choice picks a lane within an int, and
    the high half picks the int.
    """
    low = len(patterns) // 2
    signs = _walsh_rows(low)
    totals = [0] * (1 << len(patterns) - low)
    for signature, score in _scores(presses, patterns, size):
        high, lane = divmod(signature, 1 << low)
        totals[high] += score * signs[lane]
    _transform(totals)

    bias = size * signs[0]  # Lifts each lane to 0 or more, so that none borrows from the next.
    lanes = struct.Struct(f"<{1 << low}I")

    def unpacked(high: int) -> tuple[int, ...]:
        return lanes.unpack((totals[high] + bias).to_bytes(lanes.size, "little"))

    high = max(range(len(totals)), key=lambda high: max(unpacked(high)))
    best = unpacked(high)
    choice = high << low | best.index(max(best))
    for bit, pattern in enumerate(patterns):
        if choice >> bit & 1:
            presses ^= pattern
    return presses


def _scores(presses: int, patterns: Sequence[int], size: int) -> Iterator[tuple[int, int]]:
    """Each signature with the score of its pressed cells, and with that of its other cells."""
    sets = [presses, *patterns]
    planes = [_plane(sets[start : start + 8], size) for start in range(0, len(sets), 8)]
    for kind, number in Counter(zip(*planes, strict=True)).items():
        signature, pressed = divmod(int.from_bytes(kind, "little"), 2)
        yield signature, -number if pressed else number


def _plane(sets: Sequence[int], size: int) -> bytes:
    """A byte for each cell, whose bits say which of up to eight sets hold it."""
    layers = (int.from_bytes(flags(bits), "little") << bit for bit, bits in enumerate(sets))
    return sum(layers).to_bytes(size, "little")


def _walsh_rows(bits: int) -> list[int]:
    """Row i has -1 in lane j if i and j share an odd number of bits, and else 1."""
    rows = [1]
    for bit in range(bits):
        rows = [row + (sign * row << (LANE << bit)) for sign in (1, -1) for row in rows]
    return rows


def _transform(values: list[int]) -> None:
    """The fast Walsh-Hadamard transform, in place."""
    for bit in range(len(values).bit_length() - 1):
        for i in range(len(values)):
            if i >> bit & 1:
                j = i ^ 1 << bit
                values[j], values[i] = values[j] + values[i], values[j] - values[i]


def fewer_presses(presses: int, patterns: Sequence[int], size: int) -> int:
    """A good solution, the same each time, when there are too many to weigh them all.

    This is information-set decoding. Give each pattern a cell that no other covers, and one
    solution leaves all those cells alone. A short solution presses few cells, so it is likely to be
    that one, or one pattern away. Each step gives one pattern another cell, and tries again.

    The steps do not depend on the board. So after one press of an answer, the same step finds the
    rest of that answer, and whoever follows hints needs fewer presses each time.
    """
    chance = random.Random(0)
    basis, best = list(patterns), presses
    # Handling an int at all costs about as much as 2,000 of its bits.
    for _ in range(EFFORT // (len(basis) * (size + 2000))):
        pivot = basis.pop(0)
        start = chance.randrange(pivot.bit_length())
        rest = pivot >> start
        cell = (rest & -rest) << start
        basis = [*(other ^ pivot if other & cell else other for other in basis), pivot]
        if presses & cell:
            presses ^= pivot
        best = min(best, presses, *(presses ^ other for other in basis), key=int.bit_count)
    return best
