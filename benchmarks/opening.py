"""In Chromium: what it takes to open the first page, and the largest maze that is drawn."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from unittest.mock import patch

from playwright.sync_api import Browser, sync_playwright

from tests import chromium
from tests.servers import Server
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .browser import delay
from .harness.released import checked_out
from .harness.timing import Figure
from .harness.visitor import Visitor, playground

BASELINE = "d130d90"
MAZES = 5
LOADED = """() => performance.getEntries().filter((entry) => entry.encodedBodySize)
  .map((entry) => [entry.startTime, entry.responseEnd, entry.encodedBodySize])"""
# Views are fitted in the first frame, so the second is the first that is sure to be whole.
PAINTED = """() => new Promise((done) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => done(performance.now());
  requestAnimationFrame(() => requestAnimationFrame(() => port2.postMessage(0)));
})"""


@contextmanager
def baseline() -> Iterator[Server]:
    with checked_out(BASELINE) as folder:
        with patch.dict(os.environ, PYTHONPATH=folder):
            server = Server(f"sqlite:///{folder}/bench.db")
        with server:
            yield server


def first_page(browser: Browser, server: Server) -> Iterator[Figure]:
    with browser.new_page() as page:
        delay(page)
        page.goto(server.url)
        usable = page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart")
        loaded = sorted(page.evaluate(LOADED))
    # Each response's place in the longest chain of requests that waited for one another.
    chain = {loaded[0][1]: 0}
    for start, end, _ in loaded[1:]:
        if start < usable:
            chain[end] = 1 + max((n for before, n in chain.items() if before <= start), default=0)
    yield Figure("The first page", len(loaded), "requests")
    yield Figure("… round trips after the HTML", max(chain.values()), "trips", "at most 2")
    yield Figure("… gzipped, with the HTML", sum(n for *_, n in loaded) / 1000, "kB", "below 75")


def opened(browser: Browser, server: Server, text: str) -> tuple[float, float, float]:
    """Seconds until a new walk is painted, the same once the server has drawn it, and megabytes."""
    visitor, seconds = Visitor(server.port), []
    visitor.begin(text)
    for _ in range(2):
        with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
            page.goto(server.url + visitor.walk["url"], timeout=120_000)
            seconds.append(page.evaluate(PAINTED) / 1000)
            assert page.evaluate("document.querySelectorAll('[data-view]').length") == 3
    return seconds[0], seconds[1], len(visitor.ask(visitor.walk["url"])) / 1e6


def figures() -> Iterator[Figure]:
    texts = [write(generate(100, 100, seed, 0, "prim")) for seed in range(MAZES)]
    with playground() as server, baseline() as old, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.executable())
        yield from first_page(browser, server)
        Visitor(old.port).ask("/")  # So that both have started their workers.
        turns = [[opened(browser, each, text) for each in (server, old)] for text in texts]
    now, then = ([*map(median, zip(*runs, strict=True))] for runs in zip(*turns, strict=True))
    for index, name in enumerate(("Opening 100×100 bushy", "Opening it again")):
        yield Figure(f"{name}, median", now[index], "s")
        yield Figure(
            f"… against {BASELINE}", then[index] / now[index], "times as fast", "at least 1"
        )
    yield Figure("Its page", now[2], "MB", "below 4")
    yield Figure(f"… at {BASELINE}", then[2], "MB")
