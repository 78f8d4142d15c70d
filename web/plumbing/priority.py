"""Moves go before drawing. This holds for the whole process, since its threads share one GIL.

Beside a thread that draws, moves are answered about as fast as a class sends them, so a queue
that forms would last until the page is done. Between its stages, drawing lets the queue run out.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 0.05  # Seconds for each wait, so that a page is drawn however many moves there are.

_changed = threading.Condition()
_running: set[int] = set()  # The threads that do urgent work.


@contextmanager
def urgent() -> Iterator[None]:
    _running.add(threading.get_ident())
    try:
        yield
    finally:
        with _changed:
            _running.discard(threading.get_ident())
            if not _running:
                _changed.notify_all()


def give_way() -> None:
    """Waits until no urgent work is under way, or patience runs out."""
    with _changed:
        _changed.wait_for(lambda: not _running, PATIENCE)
