"""A real `warpmaze serve` or gunicorn."""

import os
import re
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from queue import SimpleQueue

import pytest
import requests
from waitress import wasyncore
from waitress.server import BaseWSGIServer

from tests.commands import command_after
from warpmaze.server import serving


class Server:
    def __init__(self, database_url, *, host="127.0.0.1", prelude="", **settings):
        self.command = [*command_after(prelude), "serve", "--no-browser", f"--host={host}"]
        settings["DATABASE_URL"] = database_url
        self.environment = os.environ | {f"WARPMAZE_{k}": str(v) for k, v in settings.items()}
        self.port = 0
        self.start()

    def start(self):
        """Start, on the same port as before if there was one."""
        command = [*self.command, f"--port={self.port}"]
        self.process = subprocess.Popen(
            command, env=self.environment, stderr=subprocess.PIPE, text=True
        )
        greeting = self.process.stderr.readline()
        found = re.search(r"http://[^/]+:(\d+)", greeting)
        assert found, greeting
        self.url, self.port = found[0], int(found[1])
        threading.Thread(
            target=sys.stderr.writelines, args=[self.process.stderr], daemon=True
        ).start()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


@contextmanager
def in_this_process(app):
    """The address of waitress as `warpmaze serve` sets it up, but with whatever a test replaced."""
    running, run = SimpleQueue(), BaseWSGIServer.run
    with pytest.MonkeyPatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as listener:
        patch.setattr(serving, "tune_python", lambda: None)
        patch.setattr(BaseWSGIServer, "run", lambda self: (running.put(self), run(self)))
        (
            thread := threading.Thread(target=serving.serve, args=[app, listener], daemon=True)
        ).start()
        waitress = running.get(timeout=30)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        waitress.task_dispatcher.shutdown()
        waitress.trigger.pull_trigger(partial(wasyncore.close_all, waitress._map))
        thread.join()


def visitor():
    session = requests.Session()
    session.trust_env = False
    return session


@contextmanager
def gunicorn(database_url):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "gunicorn", "--workers=2", "--threads=4"]
        command += [f"--bind=fd://{listener.fileno()}", "warpmaze:create_app()"]
        settings = os.environ | {"WARPMAZE_DATABASE_URL": database_url}
        with subprocess.Popen(command, env=settings, pass_fds=[listener.fileno()]) as process:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                process.terminate()
