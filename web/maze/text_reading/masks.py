"""Whole rows at once. A *mask* has one byte for each place: 1 where something holds, or else 0.

As one big integer, a mask can be shifted and combined without a loop in Python.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from warpmaze.maze.model.grid import E, N, S, W


@cache
def table(members: bytes, yes: int = 1, no: int = 0) -> bytes:
    """For `bytes.translate`: `members` become `yes`, and all else `no`."""
    return bytes(yes if byte in members else no for byte in range(256))


def number(mask: bytes) -> int:
    return int.from_bytes(mask, "big")


def places(mask: bytes) -> list[int]:
    """Where the mask holds."""
    found, at = [], -1
    while (at := mask.find(1, at + 1)) >= 0:
        found.append(at)
    return found


def first_difference(one: bytes, other: bytes) -> int:
    return next(x for x, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)


def columns_with(members: bytes, lines: Iterable[bytes], width: int) -> list[int]:
    """The columns in which any line has one of `members`."""
    seen = 0
    for line in lines:
        seen |= number(line.translate(table(members)))
    return places(seen.to_bytes(width))


def transposed(lines: Sequence[bytes]) -> list[bytes]:
    flat, width = b"".join(lines), len(lines[0])
    return [flat[x::width] for x in range(width)]


def ways_between(across: Sequence[bytes], upright: Sequence[bytes]) -> list[bytes]:
    """Each cell's ways, from masks of the openings above and below it and on either side."""
    levels = [number(mask) for mask in across]
    width = len(across[0])
    inner = (1 << 8 * width) - 1
    return [
        ((sides >> 8) * W + above * N + below * S + (sides & inner) * E).to_bytes(width)
        for above, below, sides in zip(levels, levels[1:], map(number, upright), strict=False)
    ]
