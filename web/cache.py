"""A thread-safe cache that is bounded in bytes."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache

V = TypeVar("V")
MEGABYTE = 1 << 20


class Cache(Generic[V]):
    def __init__(self, megabytes: float, size: Callable[[V], int]) -> None:
        self._values: LRUCache[Hashable, V] = LRUCache(megabytes * MEGABYTE, size)
        self._size = size
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> V | None:
        with self._lock:
            return self._values.get(key)

    def get(self, key: Hashable, make: Callable[[], V]) -> V:
        """The value kept under `key`, made first if need be. One too large is not kept."""
        if (kept := self.find(key)) is not None:
            return kept
        value = make()
        with self._lock:
            if self._size(value) <= self._values.maxsize:
                self._values[key] = value
        return value
