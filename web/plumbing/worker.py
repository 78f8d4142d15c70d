"""A pool of worker processes with time limits, for work that holds the GIL or may hang.

The standard library's pools cannot stop one job, and their workers survive a killed parent. Here
a worker that overruns is killed and later replaced. If the parent is killed, an idle worker sees
its pipe close, and a busy one is ended by a watchdog.

A limit counts processor time, so that a busy machine is never taken for a job that is too large.
Windows has no timer for that, so there a job is overdue when our patience ends.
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

from warpmaze.errors import InputError

T = TypeVar("T")
Progress = Callable[[float], None]

PATIENCE = 4  # On a busy machine a job may take so many times its limit, by the clock.
# The ends that a process brings on itself, by exit code. A kill from outside is not among them.
_FAULTS = {
    -signal.SIGSEGV: "a memory fault",
    -signal.SIGABRT: "an abort",
    -signal.SIGILL: "an illegal instruction",
    -signal.SIGFPE: "an arithmetic fault",
    0xC0000005: "a memory fault",  # These are the codes of Windows.
    0xC00000FD: "a stack overflow",
    0xC0000409: "an abort",
}
if sys.platform != "win32":  # On macOS, a full stack and a trap may end in these.
    _FAULTS |= {-signal.SIGBUS: "a memory fault", -signal.SIGTRAP: "an abort"}


class Overdue(Exception):
    """The job used up its time."""


class Crashed(InputError):
    """The job crashed its worker, as the same input would again."""


class Interrupted(Exception):
    """No fault of the job: no worker came free, the machine was too busy, or it was killed."""

    def __init__(self, message: str = "The machine is too busy just now.") -> None:
        super().__init__(message)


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
        """`job(*args)`, run in a worker. It also waits up to `seconds` for a free one.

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

    def interrupt(self) -> None:
        """Kill the workers, so that their jobs are `Interrupted`. Later jobs get new ones."""
        for process in list(self._all):
            process.kill()
            process.wait()

    def _take(self) -> subprocess.Popen[bytes]:
        with suppress(IndexError):
            while (process := self._idle.pop()).poll() is not None:
                _end(process, self._all)
            return process
        command = [sys.executable, "-P", "-c", f"from {__name__} import _work; _work()"]
        try:
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        except OSError as error:
            raise Interrupted(f"A worker process could not start: {error.strerror}.") from error
        self._all.add(process)
        if self._background and sys.platform != "win32":
            os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        return process

    def _ask(self, call: object, seconds: float, progress: Progress | None) -> tuple[str, Any]:
        process, deadline = self._take(), time.monotonic() + PATIENCE * seconds
        assert process.stdin
        assert process.stdout
        alarm = threading.Timer(PATIENCE * seconds, process.kill)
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
                raise _why_ended(process, late=time.monotonic() >= deadline) from error
            raise
        finally:
            alarm.cancel()
        self._idle.append(process)
        return outcome, value


def _why_ended(process: subprocess.Popen[bytes], *, late: bool) -> Exception:
    if late if sys.platform == "win32" else process.returncode == -signal.SIGPROF:
        return Overdue()
    if fault := _FAULTS.get(process.returncode):
        return _crashed(fault)
    return Interrupted() if late else Interrupted("The work was interrupted: its process ended.")


def _crashed(fault: str) -> Crashed:
    return Crashed(
        f"This input crashed the program that reads it, with {fault}."
        " It may be damaged, refer to itself, or be nested too deeply."
    )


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
            # Neither of these needs the GIL, so they also end a job that is stuck in Graphviz.
            faulthandler.dump_traceback_later(PATIENCE * seconds + 1, exit=True, file=nowhere)
            _limit_processor_time(seconds)
            extra = {"progress": lambda share: answer("progress", share)} if reports else {}
            try:
                answer("returned", job(*args, **extra))
            except Exception as error:
                answer("raised", error)
            except BaseException as error:  # A panic in Rust is no Exception.
                answer("raised", _crashed(f"the error “{str(error)[:200]}”"))
            _limit_processor_time(0)
            faulthandler.cancel_dump_traceback_later()
    os._exit(0)


def _limit_processor_time(seconds: float) -> None:
    """The timer's signal ends the process. 0 lifts the limit."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    os._exit(1)


# For callers without an app, so that a script with many graphs or pictures starts one process.
LIBRARY_WORKERS = Pool(2)
