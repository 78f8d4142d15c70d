"""The route that a walk's pages poll, on both databases."""

import random

import pytest

from tests import mazes
from tests.walking import ApiWalk
from warpmaze.plumbing.rate_limit import RateLimiter
from warpmaze.routes.api import PAGE_HEADER
from warpmaze.routes.following import FREE_STEPS
from warpmaze.services import walks
from warpmaze.store.walks import WalkStore


def news(client, seen):
    query = {"version": seen["version"], "step": seen["step"]}
    return client.get(f"/_/walks/{seen['id']}/news", query_string=query)


def test_a_poll_says_nothing_until_the_walk_changes(app, client):
    walk, follower = ApiWalk(client), app.test_client()
    seen = walk.now
    walk.move("hint", "<")  # Neither changes it.
    assert news(follower, seen).text == "null"
    captions = [walk.move(move)["caption"] for move in ">>>"]
    theirs, mine = news(follower, seen).json, news(client, seen).json
    assert (theirs["frame"], theirs["step"], theirs["yours"]) == (walk.frame, 3, False)
    assert repr(theirs["frame"]) == repr(walk.frame)  # A page compares frames as text.
    assert [frame["caption"] for frame in theirs["way"]] == captions[:2]
    assert (mine["yours"], ">" in mine["ahead"]) == (True, True)
    assert news(follower, theirs).text == "null"
    walk.move("undo", "<", ">")
    assert "way" not in news(follower, theirs).json  # It did not go on from the step seen.


def test_a_follower_who_misses_any_moves_has_the_footprints_that_a_reload_gives(app, client):
    walk, follower, chance = ApiWalk(client), app.test_client(), random.Random(0)

    def reloaded():
        return follower.get(walk.path, headers={PAGE_HEADER: "1"}).json

    seen = reloaded()
    firsts = dict(seen["footprints"]["firsts"])
    for _ in range(25):
        walk.move(*chance.choices([*"<>>", "undo", "redo", "restart", "to:H", "to:B"], k=3))
        seen = news(follower, seen).json or seen
        firsts = {part: step for part, step in firsts.items() if step < seen["footprints"]["since"]}
        firsts = dict(seen["footprints"]["firsts"]) | firsts
        assert firsts == dict(reloaded()["footprints"]["firsts"])


def test_a_class_costs_one_reading_of_the_new_steps_and_no_points(app, client, monkeypatch):
    walk = ApiWalk(client, mazes.lattice(30, 30))
    far_behind, read, states = walk.now, [], WalkStore.states
    while walk.now["steps"] <= FREE_STEPS + 1:
        walk.move("to:A", "to:z")
    seen = walk.move("to:A") and walk.now
    walk.move("restart", f"seek:{seen['step']}", ">", "<")
    monkeypatch.setattr(
        WalkStore, "states", lambda *asked: read.extend(found := states(*asked)) or found
    )
    app.extensions["warpmaze"].rate_limiter = RateLimiter(1)
    assert [client.get("/stories").status_code for _ in range(2)][-1] == 429
    assert {news(app.test_client(), seen).json["step"] for _ in range(20)} == {walk.now["step"]}
    assert 0 < len(read) <= 3
    assert news(client, walk.now).status_code == 200
    assert news(client, far_behind).status_code == 429


def test_polls_of_one_moment_share_a_query_and_the_next_sees_another_process_s_move(
    app, client, elsewhere, monkeypatch
):
    walk, follower = ApiWalk(client), elsewhere.test_client()
    seen = walk.now
    monkeypatch.setattr(walks, "_moment", lambda: 1)
    assert news(follower, seen).json is None
    walk.move(">")
    assert news(follower, seen).json is news(follower, walk.now).json is None
    monkeypatch.setattr(walks, "_moment", lambda: 2)
    assert news(follower, seen).json["step"] == 1


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_bad_poll_is_refused(client):
    seen = ApiWalk(client).now
    assert news(client, seen | {"id": "0" * 16}).status_code == 404
    assert "$.version" in news(client, seen | {"version": -1}).json["error"]["message"]


def lead(client, left, entered):
    return client.post(f"/_/walks/{left.id}/next", json={"id": entered.id}).status_code


def test_followers_are_led_to_where_the_owner_is_now(app, client):
    first, second, third = (ApiWalk(client) for _ in range(3))
    follower = app.test_client()
    assert (lead(client, first, second), lead(client, second, third)) == (200, 200)
    assert news(follower, first.now).json == {"next": third.now["url"]}
    assert news(client, first.now).text == "null"  # The owner's other tabs stay.
    lead(client, third, first)
    assert news(follower, first.now).text == "null"
    assert news(follower, second.now).json == {"next": first.now["url"]}
    seen = second.now
    second.move(">")
    assert news(follower, seen).json["step"] == 1


def test_only_the_owner_of_both_walks_leads(app, client):
    stranger = app.test_client()
    mine, theirs = ApiWalk(client), ApiWalk(stranger)
    assert (lead(stranger, mine, theirs), lead(client, mine, theirs)) == (403, 403)
    assert news(stranger, mine.now).text == "null"


def test_followers_are_shown_a_lesson_until_the_owner_moves(app, client):
    walk, follower = ApiWalk(client), app.test_client()
    shown, seen = {"walk": walk.id, "lesson": "flatten", "step": "3"}, walk.now
    address = f"/_/walks/{walk.id}/showing?graph=tree"
    assert follower.post(address, json=shown).status_code == 403
    assert client.post(address, json=shown | {"lesson": "../.."}).status_code == 400
    client.post(address, json=shown)
    lesson = f"/w/{walk.id}/lessons/flatten?graph=tree&step=3"
    assert news(follower, seen).json == {"next": lesson, "walk": walk.id}
    assert client.get(walk.path, headers={PAGE_HEADER: "1"}).json["followed"]
    walk.move(">")
    assert follower.get(f"/_/walks/{walk.id}/presenter").json == {"next": seen["url"]}


def test_after_the_end_no_old_address_shows_anything_new(app, client):
    first, second, apart = (ApiWalk(client) for _ in range(3))
    follower = app.test_client()
    lead(client, first, second)
    second.move(">")
    assert follower.post(f"/_/walks/{second.id}/end").status_code == 403
    copy = client.post(f"/_/walks/{second.id}/end").json
    assert client.get(f"/api/walks/{copy['id']}").json["step"] == 1
    for old in first, second:
        assert (old.post(">").status_code, lead(client, old, apart)) == (403, 403)
        client.post(old.now["url"], data={"move": ">"})
        client.post("/_/walks", data={"puzzle": "maze", "text": mazes.RING, "from": old.id})
        told = news(follower, old.now).json
        assert (told["ended"], told["step"], told["receipt"]) == (True, old.now["step"], "")
    assert apart.move(">")["position"] == 2


def test_the_end_reaches_every_address_that_was_given_out(app, client):
    first, second, unscanned = (ApiWalk(client) for _ in range(3))
    news(app.test_client(), first.now)
    client.get(f"/_/walks/{unscanned.id}/invitation")
    lead(client, first, second)
    first.move(">")  # In another tab. It no longer leads to the second.
    client.post(f"/_/walks/{second.id}/end")
    assert [old.post(">").status_code for old in (first, second, unscanned)] == [403] * 3


def test_an_ended_walk_has_no_code(client):
    walk = ApiWalk(client)
    address = f"/_/walks/{walk.id}/invitation"
    assert client.get(address).status_code == 200
    client.post(f"/_/walks/{walk.id}/end")
    assert client.get(address).status_code == 403
