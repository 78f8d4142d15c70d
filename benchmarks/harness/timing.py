"""What the benchmarks share."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    target: str = ""


def best_of(job: Callable[[], object], runs: int = 5) -> float:
    """The seconds that the quickest run takes, which is the one that was disturbed least."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def best_in_turn(jobs: Sequence[Callable[[], object]], runs: int = 5) -> list[float]:
    """The same for several jobs. They take turns, so that a slow spell falls on all alike."""
    rounds = [[best_of(job, 1) for job in jobs] for _ in range(runs)]
    return [min(times) for times in zip(*rounds, strict=True)]
