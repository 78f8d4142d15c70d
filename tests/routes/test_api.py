from concurrent.futures import ThreadPoolExecutor

import pytest

import warpmaze
from tests import mazes
from tests.walking import ApiWalk
from warpmaze.services import walks


def test_the_challenges_walk(client):
    walk = ApiWalk(client, start=27)
    assert (walk.frame["last"], walk.frame["before"]) == ("I", None)
    visited = [walk.move(move)["position"] for move in "<<>><>>>>>"]
    assert visited == [26, 11, 12, 9, 8, 13, 14, 19, 20, 21]
    assert (walk.frame["last"], walk.frame["before"]) == ("J", "F")


def test_touching_the_last_node_again_changes_no_highlight(client):
    frame = ApiWalk(client).move(">", ">", ">", "<")
    assert (frame["position"], frame["last"], frame["before"]) == (3, "D", "A")
    assert frame["caption"].endswith("warp D and came out at its twin, 4 places to the left.")


@pytest.mark.parametrize(
    ("move", "cause"),
    [("<", "wall"), ("undo", "nothing"), ("redo", "nothing"), ("to:A", "already")],
)
def test_a_blocked_move_says_why_and_changes_nothing(client, move, cause):
    walk = ApiWalk(client)
    before = client.get(walk.path).json
    assert cause in walk.move(move)["caption"]
    assert client.get(walk.path).json == before


def test_undo_redo_restart_and_seek(client):
    walk = ApiWalk(client)
    walk.move(*">>>>")
    moves = ["undo", "undo", "redo", "restart", "seek:4", "seek:2", "<"]
    assert [walk.move(move)["position"] for move in moves] == [8, 7, 8, 1, 13, 7, 6]
    assert "nothing to redo" in walk.move("redo")["caption"]


def test_walking_to_a_node_takes_the_fewest_moves(client):
    walk = ApiWalk(client)
    assert (walk.move("to:J")["last"], walk.now["steps"]) == ("J", 8)
    assert (walk.move("to:15")["position"], walk.now["steps"]) == (15, 10)
    assert "out of reach" in ApiWalk(client, mazes.EIGHT).move("to:A")["caption"]


def test_only_the_owner_moves_and_others_copy(app):
    walk, stranger = ApiWalk(app.test_client()), app.test_client()
    walk.move(">", ">")
    assert stranger.post(f"{walk.path}/moves", json={"move": ">", "version": 2}).status_code == 403
    copy = stranger.post("/api/walks", json={"copy": walk.id}).json
    undone = stranger.post(f"/api/walks/{copy['id']}/moves", json={"move": "undo", "version": 0})
    assert undone.json["frame"]["position"] == 2
    assert stranger.get(walk.path).json["frame"]["position"] == 7


def test_a_racing_move_applies_once(client):
    walk = ApiWalk(client)
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: walk.post(">").status_code, range(8)))
    assert statuses == [200] + [409] * 7
    assert client.get(walk.path).json["steps"] == 1


def test_a_new_process_finds_the_walk_as_it_was(client, database_url, monkeypatch):
    walk = ApiWalk(client, mazes.lattice(9, 9, opened=9, gaps=2))
    walk.move("to:E")
    page = client.get(walk.now["url"]).text
    monkeypatch.delattr("warpmaze.puzzles.maze.game.read")
    fresh = warpmaze.create_app({"DATABASE_URL": database_url}).test_client()
    fresh.set_cookie("warpmaze_owner", client.get_cookie("warpmaze_owner").value)
    assert fresh.get(walk.now["url"]).text == page


def test_a_moves_answer_stays_small_on_a_large_maze(client):
    answer = ApiWalk(client, mazes.lattice(120, 120)).post("to:z50")
    assert (answer.json["frame"]["last"], answer.json["steps"] > 100) == ("z50", True)
    assert len(answer.data) < 2000


def test_a_walk_has_a_limit(client, monkeypatch):
    monkeypatch.setattr(walks, "MAX_MOVES", 2)
    assert "at most 2 moves" in ApiWalk(client).move(*">>>")["caption"]


@pytest.mark.parametrize(
    ("sent", "status", "cause"),
    [
        ({"puzzle": "chess", "text": ""}, 400, "no puzzle"),
        ({"puzzle": "maze"}, 400, "`text`"),
        ({"puzzle": "maze", "text": mazes.LINE, "start": 4}, 400, "is a wall"),
        ({"puzzle": "maze", "text": mazes.LINE, "start": -1}, 400, "from 1 to 27"),
        ({"puzzle": "maze", "text": "\ud800"}, 400, "JSON"),
        ([], 400, "JSON"),
        ({"copy": "0" * 16}, 404, "no walk"),
        ({"puzzle": "maze", "text": " " * 9_000_000}, 413, "8 MB"),
    ],
)
def test_refusals(client, sent, status, cause):
    answer = client.post("/api/walks", json=sent)
    assert answer.status_code == status
    assert cause in answer.json["error"]["message"]


def test_bad_text_is_refused_with_its_spot(client):
    error = client.post("/api/walks", json={"puzzle": "maze", "text": "\n|  A|"}).json["error"]
    assert (error["line"], error["column"]) == (2, 4)
