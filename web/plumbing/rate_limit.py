"""A rate limit: each client has a bucket of points that refills at a steady rate."""

import threading
import time
from collections.abc import Callable, Hashable

from cachetools import LRUCache

MAX_CLIENTS = 50_000  # At some 200 bytes each. One that is forgotten has a full bucket again.
POINTS_A_SECOND = 200  # Of work. At the default limit, a client can keep half a core busy.


class RateLimiter:
    def __init__(
        self,
        per_minute: int,
        clock: Callable[[], float] = time.monotonic,
        thread_clock: Callable[[], float] = time.thread_time,
    ) -> None:
        """A bucket holds one minute's points. With 0 there is no limit.

        Work is timed by these clocks too: a worker's by `clock`, a request's by `thread_clock`.
        """
        self._full, self._rate = per_minute, per_minute / 60
        self.clock, self.thread_clock = clock, thread_clock
        self._buckets: LRUCache[Hashable, tuple[float, float]] = LRUCache(MAX_CLIENTS)
        self._lock = threading.Lock()

    def spend(self, client: Hashable, points: float) -> float:
        """0 if the client had the points, and else the seconds until it will."""
        if not self._full:
            return 0
        points, now = min(points, self._full), self.clock()
        with self._lock:
            if (has := self._points(client, now)) < points:
                return (points - has) / self._rate
            self._buckets[client] = has - points, now
        return 0

    def bill(self, client: Hashable, seconds: float) -> None:
        """Pay for work that is done. That may leave a debt, of up to a minute's points."""
        now = self.clock()
        with self._lock:
            left = self._points(client, now) - seconds * POINTS_A_SECOND
            self._buckets[client] = max(left, -self._full), now

    def _points(self, client: Hashable, now: float) -> float:
        had, then = self._buckets.get(client, (self._full, now))
        return min(had + (now - then) * self._rate, self._full)
