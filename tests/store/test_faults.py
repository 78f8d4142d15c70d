"""A database that fails gives a clear 503, loses nothing, and is used again once it is back."""

import sqlite3
import time
from contextlib import closing

import pytest
import sqlalchemy as sa

import warpmaze
from tests import mazes
from tests.walking import ApiWalk
from warpmaze.store import database


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 1)


def serve(url):
    app = warpmaze.create_app({"DATABASE_URL": url})
    return app.extensions["warpmaze"].database.engine, app.test_client()


def assert_refused(client, cause, text=mazes.EXAMPLE_2):
    answer = client.post("/api/walks", json={"puzzle": "maze", "text": text})
    assert answer.status_code == 503
    assert f"The database is {cause}." in answer.json["error"]["message"]
    form = {"puzzle": "maze", "text": text}
    page = client.post("/_/walks", data=form, headers={"Accept": "text/html"})
    assert page.status_code == 503
    assert f"{text}</textarea>" in page.text
    assert f"The database is {cause}." in page.text


def test_locked(database_url):
    engine, client = serve(database_url)
    walk = ApiWalk(client)
    with engine.connect() as other:
        lock = "BEGIN IMMEDIATE" if "sqlite" in database_url else "LOCK walks IN EXCLUSIVE MODE"
        other.exec_driver_sql(lock)
        assert walk.post(">").status_code == 503
        assert_refused(client, "locked")
    assert walk.move(">")["position"] == 2


def test_full(tmp_path):
    engine, client = serve(f"sqlite:///{tmp_path}/full.db")
    walk, room = ApiWalk(client), [1]

    @sa.event.listens_for(engine, "checkout")
    def limit(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {room[0]}")

    assert_refused(client, "full", mazes.lattice(40, 40))
    room[0] = 10**6
    assert ApiWalk(client, mazes.lattice(40, 40)).now["version"] == 0
    assert walk.move(">")["position"] == 2


def test_a_file_out_of_reach(tmp_path):
    (tmp_path / "data").write_text("A file stands where the folder should be.")
    _, client = serve(f"sqlite:///{tmp_path}/data/walks.db")
    assert_refused(client, "out of reach")
    assert [client.get(path).status_code for path in ("/", "/healthz")] == [200, 503]
    (tmp_path / "data").unlink()
    assert ApiWalk(client).move(">")["position"] == 2


def test_a_server_out_of_reach(postgresql_url, administer):
    engine, client = serve(postgresql_url)
    walk, name = ApiWalk(client), engine.url.database
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    administer(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    assert_refused(client, "out of reach")
    administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert walk.move(">")["position"] == 2


def test_a_connection_that_was_cut_while_it_rested_is_replaced(postgresql_url, administer):
    engine, client = serve(postgresql_url)
    walk, name = ApiWalk(client), engine.url.database
    administer(
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    )
    time.sleep(database.TRUSTED)
    assert walk.move(">")["position"] == 2


def test_a_backup_taken_while_serving_is_whole(tmp_path):
    _, client = serve(f"sqlite:///{tmp_path}/live.db")
    walk = ApiWalk(client)
    walk.move(*">>>")
    with closing(sqlite3.connect(tmp_path / "live.db")) as live:
        live.execute(f"VACUUM INTO '{tmp_path}/backup.db'")
    assert serve(f"sqlite:///{tmp_path}/backup.db")[1].get(walk.path).json["frame"] == walk.frame
