"""Uploaded pictures take turns at a worker of their own, so that no layout waits for one."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from werkzeug.exceptions import ClientDisconnected, ServiceUnavailable, TooManyRequests

from warpmaze.plumbing.rate_limit import RateLimiter
from warpmaze.plumbing.worker import Interrupted, Pool

from .exports import WaitingRoom

MAX_PICTURES = 40  # That wait or are being read. Each holds its bytes and a thread of the server.
GLANCE = 0.2  # Seconds between two looks at whether a picture's sender is still there.
CANCELLED = "The upload was cancelled."


class PictureQueue:
    def __init__(self, waiting_room: WaitingRoom, rate_limiter: RateLimiter) -> None:
        self._pool = Pool(1)
        self._waiting_room, self._rate_limiter = waiting_room, rate_limiter
        self._places = threading.BoundedSemaphore(MAX_PICTURES)
        self._lock, self._turn = threading.Lock(), threading.Lock()
        self._own_turns: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()

    @contextmanager
    def worker(self, client: str, has_left: Callable[[], bool]) -> Iterator[Pool]:
        """The worker, once it is this client's turn. Its job is stopped if the client leaves.

        A client's pictures first queue among themselves, so that many cannot crowd out another's.
        """
        with self._lock:
            own_turn = self._own_turns.setdefault(client, threading.RLock())
        with self._place(), own_turn, self._turn:
            if has_left():
                raise ClientDisconnected(CANCELLED)
            with self._charged(client), self._stopped_if(has_left):
                yield self._pool

    def close(self) -> None:
        self._pool.close()

    @contextmanager
    def _place(self) -> Iterator[None]:
        with self._waiting_room.seat() as seated:
            if not (seated and self._places.acquire(blocking=False)):
                message = "Many pictures are being read just now. Try again in a moment."
                raise ServiceUnavailable(message, retry_after=5)
            try:
                yield
            finally:
                self._places.release()

    @contextmanager
    def _charged(self, client: str) -> Iterator[None]:
        """Pictures have their own bucket, or one would cost a whole class its pages."""
        limiter, bucket = self._rate_limiter, (client, "pictures")
        if wait := math.ceil(limiter.spend(bucket, 1)):
            message = f"Your address has sent many pictures in a short time. Try again in {wait} s."
            raise TooManyRequests(message, retry_after=wait)
        began = limiter.clock()
        try:
            yield
        finally:
            limiter.bill(bucket, limiter.clock() - began)

    @contextmanager
    def _stopped_if(self, has_left: Callable[[], bool]) -> Iterator[None]:
        done = threading.Event()

        def watch() -> None:
            while not done.wait(GLANCE):
                if has_left():
                    self._pool.interrupt()

        (watcher := threading.Thread(target=watch, daemon=True)).start()
        try:
            yield
        except Interrupted:
            if has_left():  # Then it is nothing for the log.
                raise ClientDisconnected(CANCELLED) from None
            raise
        finally:
            done.set()
            watcher.join()
