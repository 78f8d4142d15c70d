"""A pool of worker processes with time limits, for work that holds the GIL or may hang.

The standard library's pools cannot stop one job, and their workers survive a killed parent. Here
a worker that overruns is killed and later replaced. If the parent is killed, an idle worker sees
its pipe close, and a busy one is ended by a watchdog.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any, TypeVar, cast

T = TypeVar("T")
Progress = Callable[[float], None]


class Overdue(Exception):
    """The job gave no answer in time."""


class Interrupted(Overdue):
    """That was no fault of the job: no worker came free, or its worker died."""


class Pool:
    def __init__(self, size: int, *, background: bool = False) -> None:
        """The workers of a background pool let other processes go first."""
        self._background = background
        self._seats = threading.BoundedSemaphore(size)
        self._idle: list[subprocess.Popen[bytes]] = []
        self._all: set[subprocess.Popen[bytes]] = set()
        self.close = weakref.finalize(self, _end_all, self._all)

    def run(
        self, job: Callable[..., T], *args: object, seconds: float, progress: Progress | None = None
    ) -> T:
        """`job(*args)`, run in a worker. It waits at most as long again for a free one.

        With `progress`, the job is given a `progress` argument whose calls are passed on.
        """
        if not self._seats.acquire(timeout=seconds):
            raise Interrupted
        try:
            outcome, value = self._ask((job, args), seconds, progress)
        finally:
            self._seats.release()
        if outcome == "raised":
            raise value
        return cast(T, value)

    def _take(self) -> subprocess.Popen[bytes]:
        with suppress(IndexError):
            while (process := self._idle.pop()).poll() is not None:
                _end(process, self._all)
            return process
        command = [sys.executable, "-P", "-c", f"from {__name__} import _work; _work()"]
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._all.add(process)
        if self._background and sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        return process

    def _ask(self, call: object, seconds: float, progress: Progress | None) -> tuple[str, Any]:
        process, deadline = self._take(), time.monotonic() + seconds
        assert process.stdin
        assert process.stdout
        alarm = threading.Timer(seconds, process.kill)
        alarm.daemon = True
        alarm.start()
        try:
            pickle.dump((call, seconds, progress is not None), process.stdin)
            process.stdin.flush()
            outcome, value = pickle.load(process.stdout)
            while progress and outcome == "progress":
                progress(value)
                outcome, value = pickle.load(process.stdout)
        except BaseException as error:
            _end(process, self._all)
            if isinstance(error, OSError | EOFError | ValueError | pickle.UnpicklingError):
                raise (Interrupted if time.monotonic() < deadline else Overdue) from error
            raise
        finally:
            alarm.cancel()
        self._idle.append(process)
        return outcome, value


def _end(process: subprocess.Popen[bytes], running: set[subprocess.Popen[bytes]]) -> None:
    running.discard(process)
    with suppress(OSError), process:  # Leaving the block closes the pipes and waits.
        process.kill()


def _end_all(running: set[subprocess.Popen[bytes]]) -> None:
    for process in list(running):
        _end(process, running)


@contextmanager
def complaints() -> Iterator[IO[bytes]]:
    """For a job: a file that takes what Graphviz would write to standard error."""
    with tempfile.TemporaryFile() as file:
        stderr = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            yield file
        finally:
            os.dup2(stderr, 2)
            os.close(stderr)


def _work() -> None:
    """The worker's side: answer calls until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    answers = os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    threading.Thread(target=_end_with, args=[os.getppid()], daemon=True).start()

    def answer(outcome: str, value: object) -> None:
        pickle.dump((outcome, value), answers)
        answers.flush()

    with suppress(EOFError, BrokenPipeError):
        while True:
            (job, args), seconds, reports = pickle.load(sys.stdin.buffer)
            # This watchdog needs no GIL, so it also ends a job that is stuck in Graphviz.
            faulthandler.dump_traceback_later(seconds + 1, exit=True, file=nowhere)
            extra = {"progress": lambda share: answer("progress", share)} if reports else {}
            try:
                answer("returned", job(*args, **extra))
            except Exception as error:
                answer("raised", error)
            faulthandler.cancel_dump_traceback_later()
    os._exit(0)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)
