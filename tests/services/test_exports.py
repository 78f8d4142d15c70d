"""The queue of files, with jobs that wait, hang or crash in place of real ones."""

import os
import time
from functools import partial
from pathlib import Path

import pytest

from tests.telling import tell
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


def hang(progress):
    time.sleep(600)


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
    asked = [client.get(f"{url.replace('/s/', '/_/progress/')}.svg?step={n}") for n in range(3)]
    assert [answer.status_code for answer in asked] == [200, 200, 503]
    assert asked[-1].headers["Retry-After"] == "5"
    (tmp_path / "go").touch()
    assert [client.get(f"{url}.svg?step={n}").data for n in range(3)] == [b"made"] * 3


def test_a_file_that_overruns_is_refused_with_the_limit(client, replace_svg, monkeypatch):
    monkeypatch.setattr(exports, "SECONDS", 1)
    replace_svg(hang)
    answer = client.get(f"{tell(client)}.svg")
    assert answer.status_code == 400
    assert "not ready within the limit" in answer.json["error"]["message"]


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
