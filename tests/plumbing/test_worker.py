import ctypes
import os
import signal
import subprocess
import sys
import time

import pytest

from warpmaze.plumbing.worker import Crashed, Interrupted, Overdue, Pool


@pytest.fixture
def pool():
    pool = Pool(1)
    yield pool
    pool.close()


def test_a_worker_is_reused_and_passes_errors_on(pool):
    worker = pool.run(os.getpid, seconds=30)
    with pytest.raises(ValueError, match="invalid literal"):
        pool.run(int, "x", seconds=30)
    assert pool.run(os.getpid, seconds=30) == worker != os.getpid()


@pytest.mark.parametrize(
    ("fault", "error"),
    [
        ((sum, range(10**15)), Overdue),  # It holds the GIL.
        ((time.sleep, 600), Interrupted),  # As if the machine gave it no turn.
        ((os._exit, 1), Interrupted),
        ((signal.raise_signal, signal.SIGTERM), Interrupted),
        ((signal.raise_signal, signal.SIGKILL), Interrupted),
    ],
)
def test_a_worker_that_overruns_or_dies_is_replaced(pool, monkeypatch, fault, error):
    if error is Overdue:
        monkeypatch.setattr("warpmaze.plumbing.worker.PATIENCE", 200)
    worker = pool.run(os.getpid, seconds=30)
    with pytest.raises(error):
        pool.run(*fault, seconds=0.1)
    assert pool.run(os.getpid, seconds=30) != worker


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((ctypes.string_at, 0), "a memory fault"),
        ((os.abort,), "an abort"),
        ((exec, "raise BaseException('a panic')"), "a panic"),
    ],
)
def test_a_crash_is_the_fault_of_the_input(pool, fault, cause):
    with pytest.raises(Crashed, match=cause):
        pool.run(*fault, seconds=30)
    assert pool.run(int, "7", seconds=30) == 7


def test_time_without_the_processor_does_not_count(pool):
    worker = pool.run(os.getpid, seconds=30)
    pool.run(time.sleep, 0.6, seconds=0.5)
    assert pool.run(os.getpid, seconds=30) == worker


def test_a_worker_that_cannot_start_is_no_fault_of_the_job(pool, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    with pytest.raises(Interrupted, match="could not start"):
        pool.run(os.getpid, seconds=30)


ORPHAN = """
import os, sys, threading, time
from warpmaze.plumbing.worker import Pool
pool = Pool(1)
pool.run(os.getpid, seconds=60)
if sys.argv[1] == "busy":
    threading.Thread(target=lambda: pool.run(time.sleep, 600, seconds=600)).start()
    time.sleep(0.2)
print("ready", file=sys.stderr, flush=True)
time.sleep(600)
"""


@pytest.mark.parametrize("state", ["idle", "busy"])
def test_no_worker_outlives_a_killed_parent(state):
    """The worker shares its parent's standard error, so that pipe ends only when both are gone."""
    with subprocess.Popen([sys.executable, "-c", ORPHAN, state], stderr=subprocess.PIPE) as parent:
        assert parent.stderr.readline() == b"ready\n"
        parent.kill()
        assert parent.communicate(timeout=60)[1] == b""
