"""A class steps through its mazes, while one more visitor pastes large ones and exports GIFs."""

import asyncio
import json
import os
import sys
import threading
import time
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from statistics import quantiles
from typing import NamedTuple

from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .harness.pupils import PAUSE, Pupil, walk_together
from .harness.servers import Hosted, gunicorn, serve
from .harness.timing import Figure
from .harness.visitor import Visitor

CLASS, CLASS_SECONDS = 100, 20
SIZES, SIZE_SECONDS = range(50, 400 + 1, 25), 8  # Four halvings search these fifteen.
SLOW = 0.1  # The seconds that only one move in twenty may take.
WORKERS = max(2, min(os.cpu_count() or 2, 4))
_seeds = count()  # So that no paste is found in a cache.


class Trial(NamedTuple):
    offered: int
    times: list[float]  # Of the moves that were answered.
    failed: int
    lost: int
    made: Counter[str]
    server_seconds: float
    client_seconds: float

    def latency(self, percent: int) -> float:
        return quantiles(self.times, n=100)[percent - 1]

    def held(self) -> bool:
        return len(self.times) == self.offered and not self.lost and self.latency(95) < SLOW


class Author:
    """Pastes a new maze every two seconds, and has a GIF in the making all the time."""

    def __init__(self, port: int) -> None:
        self.visitor = Visitor(port)
        self.film: object = None  # The Share dialog's draft.

    def work(self, texts: list[str], over: threading.Event) -> Counter[str]:
        visitor, made = self.visitor, Counter[str]()
        for text in texts:
            due = time.monotonic() + 2
            visitor.begin(text)
            visitor.ask(visitor.walk["url"])
            made["mazes"] += 1
            if self.film and self.progress() == 1:
                assert visitor.ask("/_/drafts/gif/file", self.film).startswith(b"GIF")
                made["films"], self.film = made["films"] + 1, None
            if not self.film:
                visitor.step()
                self.film = {"subject": {"walk": visitor.walk["id"]}}
                self.progress()  # This starts it.
            if over.wait(max(due - time.monotonic(), 0)):
                break
        return made

    def progress(self) -> float:
        return json.loads(self.visitor.ask("/_/drafts/gif/progress", self.film))["progress"]


def trial(server: Hosted, author: Author, seconds: int, visitors: int) -> Trial:
    texts = [write(generate(100, 100, next(_seeds), 0, "backtracker")) for _ in range(seconds // 2)]
    pupils, over = [Pupil(server.port) for _ in range(visitors)], threading.Event()
    theirs, ours = server.seconds(), time.process_time()
    with ThreadPoolExecutor(1) as thread:
        writing = thread.submit(author.work, texts, over)
        asyncio.run(walk_together(pupils, seconds))
        over.set()
    theirs, ours = server.seconds() - theirs, time.process_time() - ours
    times = [each for pupil in pupils for each in pupil.times]
    failed, lost = sum(pupil.failed for pupil in pupils), sum(pupil.lost() for pupil in pupils)
    offered = int(visitors * seconds / PAUSE)
    return Trial(offered, times, failed, lost, writing.result(), theirs, ours)


def measure(name: str, server: Hosted) -> Iterator[Figure]:
    run = partial(trial, server, Author(server.port))
    run(2, 20)  # A process's first page also compiles templates and starts workers.
    found = run(CLASS_SECONDS, CLASS)
    moves, rate = len(found.times), f"{CLASS / PAUSE:.0f}"
    yield Figure(f"{name}: {CLASS} visitors get", moves / CLASS_SECONDS, "moves a second", rate)
    yield Figure("… failed", found.failed, "moves", "0")
    yield Figure("… answered but not stored", found.lost, "moves", "0")
    for percent, target in {50: "", 95: f"under {1000 * SLOW:.0f}", 99: ""}.items():
        latency = 1000 * found.latency(percent)
        yield Figure(f"… latency, {percent}th percentile", latency, "ms", target)
    yield Figure("… meanwhile pasted and drawn, 100×100", found.made["mazes"], "mazes")
    yield Figure("… meanwhile exported", found.made["films"], "GIFs")
    for whose, used in {"server's": found.server_seconds, "clients'": found.client_seconds}.items():
        yield Figure(f"… the {whose} processor time", 1000 * used / moves, "ms a move")
    held = bisect(SIZES, False, key=lambda size: not run(SIZE_SECONDS, size).held())
    yield Figure(f"… the most that it holds, of {SIZES[-1]}", [0, *SIZES][held], "visitors")
    yield Figure("… memory of a process after that", server.megabytes(), "MB")


def figures() -> Iterator[Figure]:
    return each_set_up(measure)


def each_set_up(measure: Callable[[str, Hosted], Iterator[Figure]]) -> Iterator[Figure]:
    with serve() as server:
        yield from measure("One process, SQLite", server)
    if url := os.environ.get("WARPMAZE_TEST_POSTGRESQL"):
        with gunicorn(url, WORKERS) as server:
            yield from measure(f"{WORKERS} processes, PostgreSQL", server)
    else:
        print("Skipped PostgreSQL. Run: scripts/with-postgresql scripts/bench", file=sys.stderr)
