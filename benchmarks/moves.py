"""A move against a bare route. They take turns, so that a disturbance falls on both alike."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from tests.mazes import EXAMPLE
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .harness.timing import Figure
from .harness.visitor import Visitor, playground
from .maze import maze

MOVES = 1000
TURN = 20
HUGE = 5  # Different 500 × 500 mazes, which are moved in turn.


@contextmanager
def bare_visitor() -> Iterator[Visitor]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.harness.bare", f"{folder}/bare.db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            assert server.stdout
            try:
                visitor = Visitor(int(server.stdout.readline()))
                visitor.walk = {"id": "w", "version": 0}
                yield visitor
            finally:
                server.kill()


def timed(visitor: Visitor) -> float:
    start = time.perf_counter()
    visitor.step()
    return time.perf_counter() - start


def huge_in_turn(port: int) -> float:
    """The cost of a move, in moves of the example."""
    small, *huge = visitors = [Visitor(port, page=True) for _ in range(1 + HUGE)]
    small.begin(EXAMPLE)
    for seed, visitor in enumerate(huge):
        visitor.begin(write(generate(500, 500, seed, 0, "prim")))
    rounds = [[timed(visitor) for visitor in visitors] for _ in range(200)]
    return median(sum(times[1:]) / HUGE for times in rounds) / median(times[0] for times in rounds)


def figures() -> Iterator[Figure]:
    example, large = EXAMPLE, maze(100)
    cases = {"the example, by a program": example, "the example": example}
    cases |= {"100×100": large, "100×100, from move 10,000": large}
    with playground() as server, bare_visitor() as bare:
        visitors = [Visitor(server.port, page="program" not in name) for name in cases]
        for visitor, text in zip(visitors, cases.values(), strict=True):
            visitor.begin(text)
        for _ in range(10_000):
            visitors[-1].step()
        times: dict[Visitor, list[float]] = {visitor: [] for visitor in (bare, *visitors)}
        for _ in range(MOVES // TURN):
            for visitor, its in times.items():
                its += [timed(visitor) for _ in range(TURN)]
        huge = huge_in_turn(server.port)
    least, *ours = map(median, times.values())
    yield Figure("The bare route, median", 1000 * least, "ms")
    for name, seconds in zip(cases, ours, strict=True):
        yield Figure(f"A move in {name}", seconds / least, "times that", "at most 3")
    title = f"A move in each of {HUGE} bushy 500×500 mazes in turn"
    yield Figure(title, huge, "moves in the example", "at most 3")
