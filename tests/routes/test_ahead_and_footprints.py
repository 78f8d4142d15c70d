"""What a page gets beyond the public walk: the frames ahead, and the footprints."""

import json

import pytest
from lxml import html

from tests.mazes import EXAMPLE
from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write
from warpmaze.store.walks import WalkStore


@pytest.fixture
def script(app):
    """A client that asks as the page's scripts do."""
    client = app.test_client()
    client.environ_base["HTTP_WARPMAZE_PAGE"] = "1"
    return client


def boot(page):
    return json.loads(html.fromstring(page.text).get_element_by_id("boot").text)


def visited(page):
    return set(html.fromstring(page.text).xpath("//*[contains(@class, 'visited')]/@data-node"))


def test_a_program_gets_neither(client):
    walk = ApiWalk(client)
    for answer in (walk.now, walk.post(">").json, client.get(walk.path).json):
        assert not {"ahead", "footprints"} & set(answer)


@pytest.mark.parametrize(("puzzle", "text"), [("maze", EXAMPLE), ("hanoi", "2"), ("hanoi", "64")])
def test_the_frames_ahead_are_those_that_the_moves_give(script, puzzle, text):
    walk = ApiWalk(script, text, puzzle)
    for first, second in ("<>", ">>", "><", ">>", ">>", "<<"):
        now = walk.now
        one = now["ahead"][first]
        assert walk.move(first) == one["frame"]
        assert (walk.now["version"] == now["version"]) == one.get("blocked", False)
        assert walk.move(second) == one.get("ahead", now["ahead"])[second]["frame"]


def test_the_first_page_has_the_frames_ahead(script):
    page = boot(script.get("/"))
    assert page["ahead"] == ApiWalk(script, **page["source"]).now["ahead"] != {}
    assert boot(script.get("/lights"))["ahead"] == {}


def test_a_move_tells_only_what_it_adds_and_reads_no_other_step(script, monkeypatch):
    walk = ApiWalk(script)
    walk.move(">", ">", ">", "undo", "undo")
    assert walk.now["footprints"] == {"since": 4, "firsts": []}
    monkeypatch.delattr(WalkStore, "states")
    walk.move("to:D")
    assert walk.now["footprints"] == {"since": 2, "firsts": [["nD", 2]]}


def test_a_page_is_painted_with_the_footprints_up_to_its_step(client):
    walk = ApiWalk(client)
    walk.move("to:E", "undo")
    page = client.get(walk.now["url"])
    assert visited(page) == {"A", "D"}
    assert ["nE", walk.now["steps"]] in boot(page)["walk"]["footprints"]["firsts"]


def test_an_undrawn_maze_has_no_footprints(script):
    walk = ApiWalk(script, write(generate(101, 2, 1)))
    assert "visits" not in walk.move(">")
    assert script.get(walk.path).json["footprints"]["firsts"] == []


def test_a_story_that_starts_later_carries_the_earlier_footprints(client):
    walk = ApiWalk(client)
    walk.move("to:F")
    url = tell(client, walk, first=walk.now["step"] - 1)
    assert visited(client.get(url)) == {"A", "D", "E"}
    assert visited(client.get(f"{url}?step=1")) == {"A", "D", "E", "F"}
    assert client.post("/_/files", data=client.get(f"{url}.json").data).json["url"] == url


@pytest.mark.parametrize(
    ("visits", "cause"),
    [(['"><b'], "no view can have"), (["c#zz"], "no view can have"), (["c" * 2**20], "too large")],
    ids=["markup", "bitset", "size"],
)
def test_a_story_file_s_visits_are_checked(client, visits, cause):
    document = json.loads(client.get(tell(client, ApiWalk(client)) + ".json").data)
    document["steps"][0]["frame"]["visits"] = visits
    answer = client.post("/_/files", data=json.dumps(document))
    assert answer.status_code == 400
    assert cause in answer.json["error"]["message"]
