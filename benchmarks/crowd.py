"""A class steps through its mazes, while one more visitor pastes large ones and exports GIFs."""

import json
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import count
from statistics import quantiles

from tests.mazes import EXAMPLE
from warpmaze.maze.generating import generate
from warpmaze.maze.writing import write

from .timing import Figure
from .visitor import Visitor, playground

VISITORS = 200
SECONDS = 30
PAUSE = 0.5


def pupil(visitor: Visitor, start: float) -> list[float | None]:
    """The seconds that each move took, or None if it failed. One who is behind does not wait."""
    times: list[float | None] = []
    for number in range(int(SECONDS / PAUSE)):
        time.sleep(max(start + number * PAUSE - time.monotonic(), 0))
        sent = time.monotonic()
        try:
            visitor.step()
            times.append(time.monotonic() - sent)
        except (HTTPException, OSError):
            times.append(None)
    return times


def author(port: int, texts: list[str], over: threading.Event) -> Counter[str]:
    """Pastes a new maze every few seconds, and has a GIF in the making all the time."""
    visitor, made, film = Visitor(port), Counter[str](), ""
    for number in count():
        visitor.begin(texts[number % len(texts)])
        visitor.ask(visitor.walk["url"])
        made["mazes"] += 1
        if not film:
            visitor.step()
            story = json.loads(visitor.ask("/api/stories", {"walk": visitor.walk["id"]}))
            film = f"{story['id']}.gif"
        if over.wait(2) or json.loads(visitor.ask(f"/_/progress/{film}"))["progress"] == 1:
            assert visitor.ask(f"/s/{film}").startswith(b"GIF")
            made["films"], film = made["films"] + 1, ""
        if over.is_set():
            break
    return made


def figures() -> Iterator[Figure]:
    texts = [write(generate(100, 100, seed, 0, "backtracker")) for seed in range(SECONDS // 2)]
    with playground() as server, ThreadPoolExecutor(VISITORS + 1) as threads:
        visitors, over = (
            [Visitor(server.port, page=True) for _ in range(VISITORS)],
            threading.Event(),
        )
        for visitor in visitors:
            visitor.begin(EXAMPLE)
        start = time.monotonic() + 1
        writing = threads.submit(author, server.port, texts, over)
        starts = (start + PAUSE * number / VISITORS for number in range(VISITORS))
        times = [each for its in threads.map(pupil, visitors, starts) for each in its]
        took = time.monotonic() - start
        over.set()
        made, reader = writing.result(), Visitor(server.port)
        stored = sum(json.loads(reader.ask(f"/api/walks/{v.walk['id']}"))["step"] for v in visitors)
    answered = [each for each in times if each is not None]
    yield Figure(f"Moves by {VISITORS} visitors", len(times), "moves")
    yield Figure("… at a rate of", len(times) / took, "a second", f"{VISITORS / PAUSE:.0f} offered")
    yield Figure("… failed", len(times) - len(answered), "moves", "0")
    yield Figure("… answered but not stored", len(answered) - stored, "moves", "0")
    for percent in (50, 95, 99):
        latency = quantiles(answered, n=100)[percent - 1]
        yield Figure(f"… latency, {percent}th percentile", 1000 * latency, "ms")
    yield Figure("Meanwhile pasted and drawn, 100×100", made["mazes"], "mazes")
    yield Figure("Meanwhile exported", made["films"], "GIFs")
