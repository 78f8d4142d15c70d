"""A class follows one presenter, who steps twice a second."""

import asyncio
import gzip
import json
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from statistics import quantiles

from .crowd import SLOW, each_set_up
from .harness.pupils import PAUSE, Pupil, exchange
from .harness.servers import Hosted
from .harness.timing import Figure

FOLLOWERS, SECONDS = 200, 30
POLL = 1.0  # The seconds for which a page rests after an answer.


class Follower:
    """It polls as the page does, over a connection that it keeps."""

    def __init__(self, presenter: Pupil) -> None:
        self.presenter, self.version, self.polls, self.failed = presenter, 0, 0, 0
        self.delays: list[float] = []  # From when a move was sent until it was known here.

    async def follow(self, start: float, end: float) -> None:
        reader, writer = await asyncio.open_connection("127.0.0.1", self.presenter.port)
        with closing(writer), suppress(OSError, EOFError):
            await asyncio.sleep(start - time.monotonic())
            while time.monotonic() < end:
                self.failed += 1  # Until it is answered.
                head, body = await exchange(reader, writer, self.request())
                if head.startswith(b"HTTP/1.1 200"):
                    self.failed -= 1
                    self.take(json.loads(gzip.decompress(body) if b"gzip" in head else body))
                await asyncio.sleep(POLL)

    def request(self) -> bytes:
        """The presenter never undoes, so the version is the step."""
        walk, seen = self.presenter.visitor.walk["id"], self.version
        line = f"GET /_/walks/{walk}/news?version={seen}&step={seen} HTTP/1.1"
        return f"{line}\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n".encode()

    def take(self, news: dict[str, int] | None) -> None:
        self.polls += 1
        if news:
            sent = self.presenter.sent[self.version : news["version"]]
            self.delays += [time.monotonic() - when for when in sent]
            self.version = news["version"]


async def present(presenter: Pupil, followers: list[Follower], seconds: int) -> None:
    """The followers are spread evenly, and go on a little after the last move."""
    start = time.monotonic() + POLL
    end = start + seconds + 2 * POLL
    following = (f.follow(start + POLL * n / len(followers), end) for n, f in enumerate(followers))
    await asyncio.gather(presenter.walk(start, int(seconds / PAUSE), end), *following)


def measure(name: str, server: Hosted) -> Iterator[Figure]:
    first, alone, presenter = (Pupil(server.port) for _ in range(3))
    # A process's first requests also start it, open its connections and load the maze.
    asyncio.run(present(first, [Follower(first) for _ in range(20)], 2))
    asyncio.run(present(alone, [], SECONDS // 3))
    followers, used = [Follower(presenter) for _ in range(FOLLOWERS)], server.seconds()
    asyncio.run(present(presenter, followers, SECONDS))
    used = server.seconds() - used
    move, delay = _p95(presenter.times), _p95([each for f in followers for each in f.delays])
    title = f"{name}: a move with {FOLLOWERS} followers, 95th percentile"
    yield Figure(title, 1000 * move, "ms", f"under {1000 * SLOW:.0f}")
    yield Figure("… against one with none", move / _p95(alone.times), "times")
    yield Figure("… until a follower has it, 95th percentile", delay, "s", "under 2")
    yield Figure("… failed", sum(each.failed for each in [presenter, *followers]), "requests", "0")
    behind = sum(each.version < len(presenter.times) for each in followers)
    yield Figure("… left behind at the end", behind, "followers", "0")
    polls = sum(each.polls for each in followers)
    yield Figure("… the server's processor time", 1000 * used / polls, "ms a poll")


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def figures() -> Iterator[Figure]:
    return each_set_up(measure)
