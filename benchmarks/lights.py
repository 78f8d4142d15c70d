"""Light chasing against Gaussian elimination over every switch. Both take and give lists."""

import random
from collections.abc import Iterator

from warpmaze import lights
from warpmaze.lights.board import Board

from .harness.timing import Figure, best_of

Rows = list[list[int]]
Presses = list[tuple[int, int]]


def eliminate_with_sets(board: Rows) -> Presses:
    """The classic method on a solvable board: one set of unknowns for each light's equation."""
    rows, columns = len(board), len(board[0])
    constant = rows * columns  # It stands in an equation whose light is lit.
    unused = [
        {
            y * columns + x
            for y, x in ((r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
            if 0 <= y < rows and 0 <= x < columns
        }
        | ({constant} if board[r][c] else set())
        for r in range(rows)
        for c in range(columns)
    ]
    pivots = []
    for unknown in range(constant):
        if holding := [equation for equation in unused if unknown in equation]:
            pivot, *others = holding
            unused.remove(pivot)
            for equation in others:
                equation ^= pivot
            pivots.append((unknown, pivot))
    ones = {constant}
    for unknown, equation in reversed(pivots):
        if len(equation & ones) % 2:
            ones.add(unknown)
    return [divmod(cell, columns) for cell in sorted(ones - {constant})]


def scrambled(side: int) -> Rows:
    """A random solvable board."""
    board = Board(side, side, 0).pressed(random.Random(side).getrandbits(side * side))
    return [list(map(int, row)) for row in board.text().split()]


def solves(presses: Presses, board: Rows) -> bool:
    left = {(r, c) for r, row in enumerate(board) for c, light in enumerate(row) if light}
    for r, c in presses:
        left ^= {(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
    return not any(0 <= r < len(board) and 0 <= c < len(board[0]) for r, c in left)


def figures() -> Iterator[Figure]:
    unique, small, large, searched = map(scrambled, (48, 50, 1000, 30))
    # A 48 × 48 board has one solution. A 50 × 50 has 256, and the two may choose differently.
    assert eliminate_with_sets(unique) == lights.solve(unique).presses
    assert solves(eliminate_with_sets(small), small)
    assert all(solves(lights.solve(board, fewest=False).presses, board) for board in (small, large))

    baseline = best_of(lambda: eliminate_with_sets(small))
    ours = best_of(lambda: lights.solve(small, fewest=False), runs=200)
    ours_large = best_of(lambda: lights.solve(large, fewest=False))
    yield Figure("Lights Out, 50 × 50, elimination with sets", 1000 * baseline, "ms")
    yield Figure("Lights Out, 50 × 50", 1000 * ours, "ms")
    yield Figure("Lights Out, 50 × 50, speed-up", baseline / ours, "times", "at least 300")
    yield Figure("Lights Out, 1,000 × 1,000", 1000 * ours_large, "ms")
    yield Figure(
        "Lights Out, 1,000 × 1,000, against sets at 50 × 50",
        ours_large / baseline,
        "of the time",
        "below 1",
    )
    fewest = best_of(lambda: lights.solve(searched))
    yield Figure("Lights Out, 30 × 30, the fewest of 2^20 solutions", 1000 * fewest, "ms")
