"""Settings of the whole process, for one that answers small requests beside large ones."""

import gc
import sys


def tune_python() -> None:
    # A move gives up the GIL a dozen times. While a large maze is being drawn, it would wait out
    # Python's usual 5 ms each time, and hold the database's lock for some of them.
    sys.setswitchinterval(0.0002)
    # Drawing one makes many thousands of tuples, and would set off sweeps of all that is cached.
    gc.freeze()
    gc.set_threshold(50_000)
