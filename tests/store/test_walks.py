from concurrent.futures import ThreadPoolExecutor

import pytest

import warpmaze
from tests import mazes
from tests.telling import captions, take_over, tell
from tests.walking import ApiWalk
from warpmaze.services.walks import DAY


def test_history_is_kept_copied_and_overwritten(app, client):
    walk = ApiWalk(client)
    assert walk.move(*">>>>", "undo", "undo", "redo")["position"] == 8
    copy = app.test_client().post("/api/walks", json={"copy": walk.id}).json
    assert (copy["step"], copy["steps"], copy["frame"]) == (3, 4, walk.frame)
    assert walk.move("undo", "<")["position"] == 6
    assert "nothing to redo" in walk.move("redo")["caption"]
    assert client.get(f"/api/walks/{copy['id']}").json["frame"]["position"] == 8


def test_any_text_is_stored_whole(app, client, database_url):
    words = "\0 ' \\ % 迷 🧱"
    url = tell(client, ApiWalk(client, f"Mê cung 🧱\n{mazes.RING}"), captions={"0": words})
    assert captions(warpmaze.create_app({"DATABASE_URL": database_url}).test_client(), url) == [
        words
    ]


def test_of_racing_moves_exactly_one_applies(app, client):
    walk, cookie = ApiWalk(client), client.get_cookie("warpmaze_owner")

    def race(version):
        racer = app.test_client()
        racer.set_cookie(cookie.key, cookie.value)
        sent = {"move": "><"[version % 2], "version": version}
        return racer.post(f"{walk.path}/moves", json=sent).status_code

    with ThreadPoolExecutor(8) as threads:
        for version in range(15):
            assert sorted(threads.map(race, [version] * 8)) == [200] + [409] * 7
    assert client.get(walk.path).json["steps"] == 15


@pytest.mark.parametrize(("days", "status"), [(180, 404), (0, 200)])
def test_idle_walks_expire_and_stories_never_do(client, sql, database_url, days, status):
    idle, moved = ApiWalk(client, mazes.RING), ApiWalk(client)
    story = tell(client, idle)
    sql(f"UPDATE walks SET touched = touched - {181 * DAY}")
    sql(f"UPDATE stories SET made = made - {9999 * DAY}")
    moved.move(">")
    later = warpmaze.create_app({"DATABASE_URL": database_url, "WALK_DAYS": days}).test_client()
    ApiWalk(later)
    assert [later.get(path).status_code for path in (idle.path, moved.path, story)] == [
        status,
        200,
        200,
    ]
    assert sql("SELECT count(*) FROM puzzles") == [(1 if days else 2,)]
    assert sql("SELECT count(*) FROM states") == [(3 if days else 4,)]
    assert later.get(take_over(later, story, 0)).status_code == 200
