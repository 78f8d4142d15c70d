"""Pictures whose reading crashes, takes long or is cancelled, with jobs in place of real ones."""

import ctypes
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPConnection
from queue import SimpleQueue

import pytest

import warpmaze
from tests.servers import in_this_process, visitor
from warpmaze import cli
from warpmaze.maze.picture_reading import trace_file
from warpmaze.plumbing.worker import Interrupted, Pool
from warpmaze.puzzles.maze.routes import uploads
from warpmaze.server import serving
from warpmaze.services import pictures

PATH = "/_/maze/files"
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
GRAPH = {"puzzle": "maze", "text": "graph { beside -- uploads }"}


@pytest.fixture
def read_by(monkeypatch):
    """Replaces the reading of a picture by a function of the worker."""
    return lambda read: monkeypatch.setattr(uploads, "review", lambda *given: read(given[-1]))


def test_a_picture_that_crashes_its_worker_is_bad_input(client, monkeypatch, tmp_path, capsys):
    run, cause = Pool.run, "crashed the program that reads it, with a memory fault"
    monkeypatch.setattr(Pool, "run", lambda pool, *_, **k: run(pool, ctypes.string_at, 0, **k))
    answer = client.post(PATH, data=SVG)
    assert (answer.status_code, cause in answer.json["error"]["message"]) == (400, True)
    (file := tmp_path / "maze.svg").write_bytes(SVG)
    with pytest.raises(warpmaze.InputError, match=cause):
        trace_file(SVG)
    monkeypatch.setattr(sys, "argv", ["warpmaze", "flatten", str(file)])
    with pytest.raises(SystemExit, match="2"):
        cli.main()
    assert cause in capsys.readouterr().err


def test_a_worker_that_is_killed_is_no_fault_of_the_picture(client, read_by):
    read_by(lambda pool: pool.run(exec, "import os; os.kill(os.getpid(), 9)", seconds=30))
    assert client.post(PATH, data=SVG).status_code == 503


def test_pictures_pay_for_their_time_and_leave_an_address_its_pages(app, client, read_by):
    now = [0]
    app.extensions["warpmaze"].rate_limiter.clock = lambda: now[0]

    def statuses(seconds, count, address):
        read_by(lambda _: now.__setitem__(0, now[0] + seconds) or {})
        peer = {"REMOTE_ADDR": address}
        return [client.post(PATH, data=SVG, environ_base=peer).status_code for _ in range(count)]

    assert statuses(0.1, 100, "127.0.0.2") == [200] * 100
    assert statuses(19, 4, "127.0.0.1") == [200, 200, 200, 429]
    assert client.get("/").status_code == 200
    assert statuses(0.1, 1, "127.0.0.2") == [200]


def test_waiting_pictures_hold_up_no_layout_and_more_are_refused(app, read_by):
    services, go, used = app.extensions["warpmaze"], threading.Event(), set()

    def read(pool):
        used.add(pool)
        return {"released": go.wait(120)}

    read_by(read)
    assert pictures.MAX_PICTURES > serving.THREADS
    with in_this_process(app) as address, ThreadPoolExecutor(pictures.MAX_PICTURES + 1) as tabs:
        sent = [
            tabs.submit(visitor().post, address + PATH, SVG)
            for _ in range(pictures.MAX_PICTURES + 1)
        ]
        try:
            next(as_completed(sent, 120))  # The one too many.
            assert visitor().post(f"{address}/_/walks", GRAPH, timeout=120).status_code == 200
        finally:
            go.set()
        statuses = sorted(each.result().status_code for each in sent)
    assert statuses == [200] * pictures.MAX_PICTURES + [503]
    assert services.registry.workers not in used


def test_a_job_is_stopped_when_its_sender_hangs_up(app, read_by):
    events = SimpleQueue()

    def read(pool):
        events.put("begun")
        try:
            pool.run(time.sleep, 600, seconds=600)
        except Interrupted:
            events.put("stopped")
            raise

    read_by(read)
    with in_this_process(app) as address:
        connection = HTTPConnection(address.removeprefix("http://"))
        connection.request("POST", PATH, SVG)
        assert events.get(timeout=120) == "begun"
        connection.close()
        assert events.get(timeout=120) == "stopped"
        read_by(lambda pool: pool.run(dict, seconds=30))
        assert visitor().post(address + PATH, SVG).json() == {}


def test_a_picture_whose_sender_left_while_it_waited_is_not_read(client, read_by):
    read_by(lambda _: {})
    left = {"waitress.client_disconnected": lambda: True}
    assert "cancelled" in client.post(PATH, data=SVG, environ_base=left).text
