import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager

import pytest

from tests.mazes import EXAMPLE
from warpmaze.plumbing import priority
from warpmaze.services.walks import Walks


@pytest.fixture
def threads():
    with ThreadPoolExecutor(2) as pool:
        yield pool


@contextmanager
def a_move_under_way(app, threads, monkeypatch):
    """It stays inside its route until the block ends."""
    begun, may_end, move = threading.Event(), threading.Event(), Walks.move

    def held(*arguments):
        begun.set()
        may_end.wait()
        return move(*arguments)

    monkeypatch.setattr(Walks, "move", held)
    client = app.test_client()
    walk = client.post("/api/walks", json={"puzzle": "maze", "text": EXAMPLE}).json
    assert client.get("/hanoi").status_code == 200
    sent = {"move": ">", "version": 0}
    answer = threads.submit(client.post, f"/api/walks/{walk['id']}/moves", json=sent)
    try:
        assert begun.wait(30)
        yield
    finally:
        may_end.set()
    assert answer.result(30).json["step"] == 1


def test_a_page_is_drawn_after_the_moves_that_are_under_way(app, threads, monkeypatch):
    monkeypatch.setattr(priority, "PATIENCE", 60)
    with a_move_under_way(app, threads, monkeypatch):
        page = threads.submit(app.test_client().get, "/hanoi")
        assert not wait([page], 0.5).done
    assert page.result(30).status_code == 200


def test_a_move_that_hangs_keeps_no_page_from_being_drawn(app, threads, monkeypatch):
    with a_move_under_way(app, threads, monkeypatch):
        assert threads.submit(app.test_client().get, "/hanoi").result(30).status_code == 200


def test_urgent_work_that_fails_holds_nothing_up(threads, monkeypatch):
    monkeypatch.setattr(priority, "PATIENCE", 60)
    with pytest.raises(ZeroDivisionError), priority.urgent():
        raise ZeroDivisionError
    assert wait([threads.submit(priority.give_way)], 30).done
