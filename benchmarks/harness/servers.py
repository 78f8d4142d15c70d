"""The two ways to host, each with the processes that answer its requests."""

import os
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import psutil

from .visitor import Visitor, playground


class Hosted(NamedTuple):
    port: int
    processes: list[psutil.Process]  # Not their workers for layouts and exports.

    def seconds(self) -> float:
        """The processor time that they have used."""
        return sum(sum(process.cpu_times()[:2]) for process in self.processes)

    def megabytes(self) -> float:
        """The resident memory of the largest."""
        return max(process.memory_info().rss for process in self.processes) / 2**20


@contextmanager
def serve() -> Iterator[Hosted]:
    with playground() as server:
        yield Hosted(server.port, [psutil.Process(server.process.pid)])


@contextmanager
def gunicorn(database_url: str, workers: int) -> Iterator[Hosted]:
    """As the manual starts it, but it keeps idle connections, since our clients do not retry."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", f"--workers={workers}", "--threads=116"]
        command += ["--keep-alive=180", "--no-control-socket", "--log-level=warning"]
        command += ["--graceful-timeout=1", f"--bind=fd://{listener.fileno()}"]
        settings = os.environ | {"WARPMAZE_DATABASE_URL": database_url}
        with subprocess.Popen(
            [*command, "warpmaze:create_app()"], env=settings, pass_fds=[listener.fileno()]
        ) as master:
            try:
                port, processes = listener.getsockname()[1], []
                while len(processes) < workers:
                    Visitor(port).ask("/healthz")
                    processes = psutil.Process(master.pid).children()
                yield Hosted(port, processes)
            finally:
                master.terminate()
