"""Settings of the whole process, for one that answers small requests beside large ones."""

import ctypes
import gc
import sys
from functools import cache

M_ARENA_MAX = -8  # From glibc's malloc.h.


@cache
def tune_python() -> None:
    """Once, and before the server's threads start."""
    # A move gives up the GIL a dozen times. While a large maze is being drawn, it would wait out
    # Python's usual 5 ms each time, and hold the database's lock for some of them.
    sys.setswitchinterval(0.0002)
    # Drawing one makes many thousands of tuples, and would set off sweeps of all that is cached.
    gc.freeze()
    gc.set_threshold(50_000)
    # glibc gives each thread a heap of its own, and each keeps the room of its largest page.
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "mallopt"):
        libc.mallopt(M_ARENA_MAX, 1)
