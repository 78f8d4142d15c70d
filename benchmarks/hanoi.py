"""Listing the moves, against the textbook recursion in its quickest form: appending to one list."""

from collections.abc import Iterator

from warpmaze import hanoi

from .harness.timing import Figure, best_of

DISKS = 20


def textbook(disks: int) -> list[tuple[int, str, str]]:
    moves = []

    def move(disk: int, source: str, target: str, spare: str) -> None:
        if disk:
            move(disk - 1, source, spare, target)
            moves.append((disk, source, target))
            move(disk - 1, spare, target, source)

    move(disks, "A", "C", "B")
    return moves


def figures() -> Iterator[Figure]:
    assert list(hanoi.solve(DISKS)) == textbook(DISKS)
    baseline = best_of(lambda: textbook(DISKS))
    ours = best_of(lambda: list(hanoi.solve(DISKS)))
    yield Figure(f"Hanoi, {DISKS} disks listed, textbook recursion", 1000 * baseline, "ms")
    yield Figure(f"Hanoi, {DISKS} disks listed", 1000 * ours, "ms")
    yield Figure(f"Hanoi, {DISKS} disks listed, speed-up", baseline / ours, "times", "at least 5")
    indexed = best_of(lambda: hanoi.solve(1000).state(2**1000 // 3))
    yield Figure("Hanoi, 1,000 disks, the state at one step", 1000 * indexed, "ms")
