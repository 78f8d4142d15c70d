"""A thread-safe cache that is bounded in bytes."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, Generic, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

V = TypeVar("V")
MEGABYTE = 1 << 20


class Cache(Generic[V]):
    def __init__(self, megabytes: float, size: Callable[[V], int]) -> None:
        self._values: LRUCache[Hashable, V] = LRUCache(megabytes * MEGABYTE, size)
        self._lock = threading.Lock()
        self._turns: WeakValueDictionary[Hashable, threading.RLock] = WeakValueDictionary()

    def find(self, key: Hashable) -> V | None:
        with self._lock:
            return self._values.get(key)

    def get(self, key: Hashable, make: Callable[[], V]) -> V:
        """The value kept under `key`, made first if need be. One too large is not kept.

        Of several threads that want the same value, one makes it while the others wait.
        """
        if (kept := self.find(key)) is not None:
            return kept
        with self._lock:
            turn = self._turns.setdefault(key, threading.RLock())
        with turn:
            if (value := self.find(key)) is None:
                value = make()
                with self._lock, suppress(ValueError):  # It is too large.
                    self._values[key] = value
        return value

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._values.pop(key, None)

    def forget_all(self, unwanted: Callable[[Any], bool]) -> None:
        """Forget each value whose key is `unwanted`."""
        with self._lock:
            for key in [*filter(unwanted, self._values)]:
                del self._values[key]
