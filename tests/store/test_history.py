"""Walks that follow one another, on both databases and without scripts."""

from tests import mazes
from tests.telling import take_over, tell
from tests.walking import ApiWalk, boot_of


def paste(client, text, before=None, **fields):
    form = {"puzzle": "maze", "text": text, "from": before["id"] if before else "", **fields}
    return boot_of(client.post("/_/walks", data=form, follow_redirects=True))["walk"]


def move(client, walk, name):
    form = {"move": name, "version": walk["version"]}
    return boot_of(client.post(walk["url"], data=form, follow_redirects=True))["walk"]


def test_a_bare_page_stores_nothing_and_typing_leaves_two_walks(client, sql):
    assert client.get("/").status_code == 200
    assert sql("SELECT id FROM walks") == []
    walk = paste(client, "|   |", typing=True)
    for segments in range(2, 9):
        again = {"typing": True, "replaces": walk["id"]}
        walk = paste(client, "|" + "   |" * segments, {"id": walk["parent"]}, **again)
    assert len(sql("SELECT id FROM walks")) == len(sql("SELECT id FROM puzzles")) == 2


def test_only_an_owner_s_unused_typing_is_replaced(app, client):
    stranger = app.test_client()
    finished, walked = paste(client, mazes.RING), paste(client, mazes.RING, typing=True)
    theirs = paste(stranger, mazes.RING, typing=True)
    move(client, walked, ">")
    for walk in finished, walked, theirs:
        paste(client, mazes.EIGHT, typing=True, replaces=walk["id"])
        assert client.get(walk["url"]).status_code == 200


def test_undo_and_redo_cross_to_other_puzzles_until_a_new_move(client):
    first = move(client, paste(client, mazes.RING), ">")
    second = paste(client, mazes.EIGHT, first)
    back = move(client, second, "undo")
    assert (back["id"], back["step"]) == (first["id"], 1)
    assert move(client, back, "redo")["id"] == second["id"]
    assert move(client, move(client, back, ">"), "redo")["id"] == first["id"]


def test_after_the_end_undo_leads_to_the_puzzle_before_which_stays_as_it_is(client):
    first = paste(client, mazes.RING)
    second = paste(client, mazes.EIGHT, first)
    copy = boot_of(client.get(client.post(f"/_/walks/{second['id']}/end").json["url"]))["walk"]
    back = move(client, copy, "undo")
    assert (back["id"], back["ended"]) == (first["id"], True)
    assert move(client, back, ">")["id"] != first["id"]
    assert boot_of(client.get(first["url"]))["walk"] == back


def test_a_walk_that_was_typed_and_walked_is_not_being_typed_after_the_end(client):
    walk = move(client, paste(client, mazes.RING, typing=True), ">")
    copy = client.post(f"/_/walks/{walk['id']}/end").json
    assert not boot_of(client.get(copy["url"]))["walk"]["origin"]["typing"]


def test_the_api_s_undo_stays_in_its_walk(client):
    walk = paste(client, mazes.EIGHT, paste(client, mazes.RING))
    answer = client.post(f"/api/walks/{walk['id']}/moves", json={"move": "undo", "version": 0})
    assert (answer.json["id"], answer.json["frame"]["caption"]) == (
        walk["id"],
        "There is nothing to undo.",
    )


def test_a_stranger_is_never_told_the_walk_before(app, client):
    secret, stranger = paste(client, mazes.RING), app.test_client()
    shown = paste(client, mazes.EIGHT, secret)
    assert secret["id"] not in stranger.get(shown["url"]).text
    undone = stranger.post(shown["url"], data={"move": "undo"}, follow_redirects=True)
    assert secret["id"] not in undone.text
    assert boot_of(undone)["source"]["text"] == mazes.EIGHT


def test_undo_says_that_the_puzzle_before_has_expired(client, sql):
    walk = paste(client, mazes.RING)
    sql(f"DELETE FROM walks WHERE id = '{walk['parent']}'")
    refusal = client.post(walk["url"], data={"move": "undo", "version": 0})
    assert refusal.json["error"]["message"] == "The puzzle before this one has expired."


def test_taking_over_a_story_keeps_its_footprints(client):
    walk = ApiWalk(client)
    walk.move(*">>>>")
    page = client.get(take_over(client, tell(client, walk, first=2), 1))
    parts = dict(boot_of(page)["walk"]["footprints"]["firsts"])
    assert parts.keys() == {"nA", "c2", "nD", "c8"}
