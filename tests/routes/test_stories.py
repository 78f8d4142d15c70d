import base64
import html
import json
import re

import pytest

import warpmaze
from tests import mazes
from tests.telling import HOSTILE, captions, take_over, tell
from tests.walking import ApiWalk
from warpmaze.maze.model.grid import E, N, S, W


def refusal(answer, status=400):
    assert answer.status_code == status
    return answer.json["error"]["message"]


def test_a_story_has_the_chosen_steps_words_and_views(client):
    url = tell(client, title="Mine", first=1, last="3", captions={"2": "Jump!"}, views=["line"])
    assert captions(client, url)[1] == "Jump!"
    assert len(captions(client, url)) == 3
    page = client.get(f"{url}?step=1").text
    assert re.findall(r'data-view="(\w+)"', page) == ["line"]
    assert re.search(r'id="caption"[^>]*>Jump!<', page)


def test_a_story_never_changes(client):
    walk = ApiWalk(client)
    walk.move(*">>")
    url = tell(client, walk)
    before = client.get(f"{url}.json").data
    assert tell(client, walk) == url
    walk.move("restart", ">")
    assert tell(client, walk) != url
    assert client.get(f"{url}.json").data == before


def test_a_lesson_becomes_a_story(client):
    url = tell(client, ApiWalk(client), lesson="warps")
    assert client.get(f"{url}.json").json["title"] == "How do warps work?"
    assert "does not undo" in captions(client, url)[2]


def test_a_reader_takes_over_from_any_step(app, client):
    url, reader = tell(client), app.test_client()
    address = take_over(reader, url, 2)
    walk = reader.get(address.replace("/w/", "/api/walks/")).json
    assert (walk["yours"], walk["frame"]["position"], walk["frame"]["last"]) == (True, 7, "D")


def test_the_link_has_a_preview_picture_and_the_embed_needs_no_cookie(app, client):
    url, reader = tell(client), app.test_client()
    picture = re.search(r'"og:image" content="http://localhost([^"]+)"', reader.get(url).text)[1]
    assert reader.get(picture).data.startswith(b"\x89PNG")
    embed = reader.get(f"{url}/embed")
    assert embed.status_code == 200
    assert "Set-Cookie" not in embed.headers


@pytest.mark.parametrize("page", ["", "/embed", ".html", "/sheet"])
def test_words_stay_text_in_every_page(client, page):
    text = client.get(tell(client, title=HOSTILE, captions={"0": HOSTILE}) + page).text
    assert "<b x" not in text
    assert html.unescape(re.search("<h1[^>]*>(.*)</h1>", text)[1]) == HOSTILE


def test_files_lead_only_where_the_link_is_local(app, client):
    url = tell(client)
    app.config["HOSTS"] = "mazes.example"
    for host, local in (("localhost:8000", True), ("[::1]", True), ("mazes.example", False)):
        page = client.get(url, headers={"Host": host}).text
        assert ("on this computer only" in page) == local
        assert re.search(r'"way" value="(\w+)"[^>]* checked', page)[1] == (
            "png" if local else "link"
        )


@pytest.mark.parametrize(
    ("draft", "words"),
    [
        ({"first": 3, "last": 2}, "comes before"),
        ({"last": 9}, "from 0 to 4"),
        ({"captions": {"x": ""}}, "no step “x”"),
        ({"captions": {"1": "a" * 2001}}, "step 1 is over 2,000"),
        ({"title": "a" * 201}, "at most 200"),
        ({"views": []}, "at least one view"),
        ({"views": ["pegs"]}, "no view “pegs”"),
        ({"lesson": "juggling"}, "only flatten, warps, solve, trails, bfs"),
    ],
)
def test_a_bad_draft_is_refused_with_its_cause(client, draft, words):
    walk = ApiWalk(client)
    walk.move(*">>>>")
    assert words in refusal(client.post("/api/stories", json={"walk": walk.id, **draft}))


def test_a_long_walk_is_shared_as_a_range(client):
    walk = ApiWalk(client, mazes.lattice(30, 30))
    while walk.now["steps"] < 2000:
        walk.move("to:A", "to:z")
    assert "at most 2,000 steps" in refusal(client.post("/api/stories", json={"walk": walk.id}))
    url = tell(client, walk, first=1, last=2000)
    assert len(captions(client, url)) == 2000
    assert "at most 300 frames" in refusal(client.get(f"{url}.gif"))


def test_a_maze_too_large_to_draw_can_still_be_shared(client):
    url = tell(client, ApiWalk(client, mazes.lattice(101, 2)))
    for page in ("", ".svg", ".html", ".md"):
        assert "You start at" in client.get(url + page).text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_another_installation_opens_the_file(client, tmp_path, encoding):
    url = tell(client, title="Λαβύρινθος")
    saved_again = json.dumps(client.get(f"{url}.json").json, indent=2).replace("\n", "\r\n")
    other = warpmaze.create_app({"DATABASE_URL": f"sqlite:///{tmp_path}/other.db"}).test_client()
    there = other.post("/_/files", data=saved_again.encode(encoding)).json["url"]
    assert captions(other, there) == captions(client, url)
    assert "Λαβύρινθος" in other.get(there).text


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"version":1', '"version":2', "newer Warpmaze"),
        ('"steps":[', '"steps":[[', "damaged"),
        ('"names":"A D', '"names":"A A', "nodes do not fit"),
        ('"names":"A D', '"names":"\\"><b D', "nodes do not fit"),
        ('"ways":"EBAQEBAQEBAQBAwF', '"ways":"EBAQEBAQEBAQBAwP', "2D maze is broken"),
        ('"cells":[9,', '"cells":[10,', "do not fit its 2D maze"),
        ('"cells":[9,27,25,27,28,36', '"cells":[9,27,36,27,28,25', "does not hold together"),
        ('"state":[1,', '"state":[0,', "off the line"),
        ('"last":["nA"]', '"last":["n#zz"]', "mark that no view"),
        ('"puzzle":"maze"', '"puzzle":"chess"', "no puzzle “chess”"),
        ('"title":"', '"title":"' + " " * 2**23, "8 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_story_file_gets_a_clear_message(client, old, new, words):
    text = client.get(f"{tell(client)}.json").text
    assert old in text
    answer = client.post("/_/files", data=text.replace(old, new, 1))
    assert answer.status_code in (400, 413)
    assert words in answer.json["error"]["message"]


@pytest.mark.parametrize("side", [W, N, S, E])
def test_a_story_file_with_a_wall_seen_from_one_side_is_refused(client, side):
    document = client.get(f"{tell(client)}.json").json
    grid = document["puzzle"]["saved"]["grid"]
    ways = bytearray(base64.b64decode(grid["ways"]))
    ways[3 * (grid["width"] + 2) + 3] ^= side
    grid["ways"] = base64.b64encode(ways).decode()
    assert "2D maze is broken" in client.post("/_/files", json=document).json["error"]["message"]


def test_a_file_cut_short_is_pointed_at(client):
    error = client.post("/_/files", data=client.get(f"{tell(client)}.json").text[:500]).json[
        "error"
    ]
    assert (error["line"], error["column"]) == (1, 501)
    assert "damaged" in error["message"]


def test_a_story_file_cannot_start_a_walk_that_breaks(client):
    document = client.get(tell(client, ApiWalk(client, "1", "lights")) + ".json").json
    document["steps"][0]["state"][1] = 2**53 - 1
    url = take_over(client, client.post("/_/files", json=document).json["url"], 0)
    assert "no further" in client.post(url, data={"move": "0,0"}).text
    assert client.get(url).status_code == 200


def test_a_board_is_stored_as_earlier_releases_stored_it(client):
    board = {"puzzle": "lights", "text": "10\n01", "torus": True, "lit": "0"}
    walk = client.post("/api/walks", json=board).json["id"]
    url = client.post("/api/stories", json={"walk": walk}).json["url"]
    assert (
        '"puzzle":{"source":{"puzzle":"lights","text":"10\\n01","lit":"0","torus":true},"saved":'
        '{"rows":2,"columns":2,"lit":"6","torus":true,"symbol":"0","notes":[],"doubts":[]}}'
    ) in client.get(f"{url}.json").text


def test_a_preview_stores_nothing_and_warns_of_what_the_file_will_lack(client):
    draft = {"subject": {"walk": ApiWalk(client).id}, "draft": {"title": "迷路"}}
    drawn, page = (client.post(f"/_/drafts/{k}/preview", json=draft).json for k in ("pdf", "html"))
    assert ("a font for them" in drawn["doubt"], page["doubt"]) == (True, "")
    assert "迷路" in drawn["svg"]
    assert "迷路" not in client.get("/stories").text


@pytest.mark.parametrize("tail", ["/", ".", ")", ").", ",", "%20", "%22", "。", "_", "/."])
def test_a_link_opens_with_what_it_took_in_from_its_sentence(client, tail):
    url, walk = tell(client), f"/w/{ApiWalk(client).id}"
    for address in (url, f"{url}/embed", f"{url}.md", walk, f"{walk}/lessons/solve", "/lights"):
        assert client.get(f"{address}{tail}?step=1").location == f"{address}?step=1"
    assert client.get(url + tail, base_url="http://localhost/maze").location == f"/maze{url}"


def test_a_link_to_nothing_is_still_not_found(client):
    for address in ("/s/" + "0" * 14 + ".", "/s/.", "/nothing.", "/api/health.", "/..."):
        assert client.get(address, follow_redirects=True).status_code == 404
