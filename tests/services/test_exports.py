"""The queue of files, with jobs that wait, hang or crash in place of real ones."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from urllib.request import urlopen

import pytest

from tests.servers import in_this_process
from tests.telling import progress, tell
from tests.walking import ApiWalk
from warpmaze.exports.kinds import KINDS
from warpmaze.services import exports

ROOT = Path(__file__).parents[2]


@pytest.fixture
def replace_svg(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))  # So that a worker finds these jobs.
    real = KINDS["svg"]

    def replace(job):
        monkeypatch.setitem(KINDS, "svg", real._replace(job=lambda *_: job) if job else real)

    return replace


@pytest.fixture
def address(app):
    with in_this_process(app) as served:
        yield served


def fetch(url):
    with urlopen(url, timeout=60) as answer:
        return answer.read()


def hang(progress):
    time.sleep(600)


def spin(progress):
    sum(range(10**15))


def crash(progress):
    os._exit(1)


def wait_for(file, progress):
    while not file.exists():
        time.sleep(0.01)
    return b"made"


def test_a_full_queue_refuses_more_and_finishes_the_rest(
    client, replace_svg, monkeypatch, tmp_path
):
    monkeypatch.setattr(exports, "MAX_TASKS", 2)
    replace_svg(partial(wait_for, tmp_path / "go"))
    url = tell(client)
    asked = [progress(client, url, "svg", f"?step={n}") for n in range(3)]
    assert [answer.status_code for answer in asked] == [200, 200, 503]
    assert asked[-1].headers["Retry-After"] == "5"
    (tmp_path / "go").touch()
    assert [client.get(f"{url}.svg?step={n}").data for n in range(3)] == [b"made"] * 3


@pytest.mark.parametrize("files", [1, 30])
def test_a_class_gets_its_files_while_walks_are_served(app, address, replace_svg, tmp_path, files):
    replace_svg(partial(wait_for, tmp_path / "go"))
    walk = ApiWalk(client := app.test_client())
    urls = [tell(client, walk, title=str(n % files)) + ".svg" for n in range(30)]
    with ThreadPoolExecutor(30) as pupils:
        room, counts = app.extensions["warpmaze"].exports.waiting_room, SimpleQueue()
        add_threads = room.on_change
        room.on_change = lambda waiting: (add_threads(waiting), counts.put(waiting))
        asked = [pupils.submit(fetch, address + url) for url in urls]
        try:
            assert [counts.get(timeout=30) for _ in urls] == [*range(1, 31)]
            assert walk.id.encode() in fetch(f"{address}/api/walks/{walk.id}")
        finally:
            (tmp_path / "go").touch()
        assert [answer.result() for answer in asked] == [b"made"] * 30


def test_a_full_waiting_room_refuses_more(client, replace_svg, monkeypatch):
    monkeypatch.setattr(exports, "MAX_WAITING", 0)
    replace_svg(hang)
    assert client.get(f"{tell(client)}.svg").status_code == 503


def test_the_graph_for_markdown_is_written_in_the_worker(client, monkeypatch):
    monkeypatch.delattr("warpmaze.maze.model.graphs.to_dot")
    assert "A -- D" in client.get(f"{tell(client)}.md").text


def test_a_file_that_overruns_is_refused_with_the_limit(client, replace_svg, monkeypatch):
    monkeypatch.setattr(exports, "SECONDS", 0.2)
    monkeypatch.setattr("warpmaze.plumbing.worker.PATIENCE", 200)
    replace_svg(spin)
    answer = client.get(f"{tell(client)}.svg")
    assert answer.status_code == 400
    assert "not ready within the limit" in answer.json["error"]["message"]


def test_a_file_that_gets_no_processor_is_no_fault_of_the_story(client, replace_svg, monkeypatch):
    monkeypatch.setattr(exports, "SECONDS", 0.1)
    replace_svg(hang)
    answer = client.get(f"{tell(client)}.svg")
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
    assert "too busy" in answer.json["error"]["message"]


def test_a_crashed_worker_is_no_fault_of_the_story(client, replace_svg):
    replace_svg(crash)
    url = f"{tell(client)}.svg"
    answer = client.get(url)
    assert (answer.status_code, "interrupted" in answer.json["error"]["message"]) == (503, True)
    replace_svg(None)
    for _ in range(100):
        if (answer := client.get(url)).status_code != 503:
            break
        time.sleep(0.1)
    assert answer.data.startswith(b"<svg")
