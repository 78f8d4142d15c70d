"""A rate limit: each client has a bucket of points that refills at a steady rate."""

import threading
import time
from collections.abc import Callable

from cachetools import LRUCache

MAX_CLIENTS = 50_000  # At some 200 bytes each. One that is forgotten has a full bucket again.


class RateLimiter:
    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        """A bucket holds one minute's points. With 0 there is no limit."""
        self._full, self._clock = per_minute, clock
        self._buckets: LRUCache[str, tuple[float, float]] = LRUCache(MAX_CLIENTS)
        self._lock = threading.Lock()

    def spend(self, client: str, points: float) -> float:
        """0 if the client had the points, and else the seconds until it will."""
        if not self._full:
            return 0
        rate, points, now = self._full / 60, min(points, self._full), self._clock()
        with self._lock:
            had, then = self._buckets.get(client, (self._full, now))
            has = min(had + (now - then) * rate, self._full)
            if has < points:
                return (points - has) / rate
            self._buckets[client] = has - points, now
        return 0
