"""Listing and removing stories, on both databases."""

import html
import re
import threading
from concurrent.futures import ThreadPoolExecutor

from tests.commands import run
from tests.telling import HOSTILE, captions, progress, tell
from tests.walking import ApiWalk
from warpmaze.exports.kinds import KINDS
from warpmaze.routes.api import PAGE_HEADER
from warpmaze.routes.my_stories import A_PAGE


def listed(client, query=""):
    return re.findall(r'value="http://localhost(/s/\w+)"', client.get(f"/stories{query}").text)


def remove(client, url, **options):
    return client.delete(url.replace("/s/", "/api/stories/"), **options)


def status(client, url):
    return client.get(url).status_code


def test_the_list_has_my_stories_alone_with_the_newest_first(app, client):
    walk = ApiWalk(client)
    mine = [tell(client, walk, title=f"{number} {HOSTILE}\0") for number in range(A_PAGE + 1)]
    other = app.test_client()
    theirs = tell(other)
    assert listed(client) + listed(client, "?page=2") == mine[::-1]
    assert (listed(other), listed(app.test_client())) == ([theirs], [])
    page = client.get("/stories?page=2").text
    assert "<b x" not in page
    assert html.unescape(re.search("<h2[^>]*>(.*)</h2>", page)[1]) == f"0 {HOSTILE}\0"
    remove(client, mine[5])
    assert client.get("/stories?page=2").location == "/stories"


def test_a_removed_story_is_gone_from_every_address_of_every_process(app, client, elsewhere):
    url, reader = tell(client), elsewhere.test_client()
    story_id = url.removeprefix("/s/")
    kept = {"If-None-Match": reader.get(f"{url}.md").headers["ETag"]}
    services = elsewhere.extensions["warpmaze"]
    assert remove(client, url).json == {"id": story_id, "removed": True}
    pages = [url + end for end in ("", "/embed", *(kind.address for kind in KINDS.values()))]
    for asker in (client, reader):
        answers = [asker.get(page, headers={"Accept": "text/html", **kept}) for page in pages]
        answers += [
            progress(asker, url, "gif"),
            asker.post(f"/_/stories/{story_id}/walks"),
            asker.post("/api/stories", json={"story": story_id}),
            remove(asker, url),
        ]
        for answer in answers:
            assert (answer.status_code, answer.headers["Cache-Control"]) == (410, "no-store")
            assert "This story was removed." in answer.text
    assert services.stories._loaded.find(story_id) is None
    assert not services.exports._made._values
    assert listed(client) == []


def test_nothing_of_it_stays_in_the_database_but_its_id_and_kind(client, sql):
    url = tell(client)
    remove(client, url)
    assert sql("SELECT * FROM stories") == sql("SELECT * FROM makers") == []
    assert sql("SELECT * FROM removals") == [(url.removeprefix("/s/"), "story")]


def test_a_file_is_revalidated_without_being_made(app, client, elsewhere, monkeypatch):
    url = tell(client)
    first = client.get(f"{url}.svg")
    kept = {"If-None-Match": first.headers["ETag"]}
    assert client.get(f"{url}.svg?step=1", headers=kept).status_code == 200
    monkeypatch.setattr(elsewhere.extensions["warpmaze"].exports, "file", None)
    again = elsewhere.test_client().get(f"{url}.svg", headers=kept)
    assert again.status_code == 304
    assert first.headers["Cache-Control"] == again.headers["Cache-Control"] == "no-cache"


def test_a_file_that_was_in_the_making_is_not_sent(app, client, monkeypatch):
    url, services = tell(client), app.extensions["warpmaze"]

    def make_slowly(story, order):
        with ThreadPoolExecutor() as meanwhile:
            meanwhile.submit(remove, client, url)
        return b"GIF"

    monkeypatch.setattr(services.exports, "file", make_slowly)
    assert status(app.test_client(), f"{url}.gif") == 410


def test_steps_are_counted_as_the_player_counts_them(client):
    walk = ApiWalk(client)
    for moves, words in ("", "Maze<"), (">", "Maze, 1 step<"), (">>", "Maze, 3 steps<"):
        for move in moves:
            walk.move(move)
        tell(client, walk)
        assert f'"small">{words}' in client.get("/stories").text


def test_only_a_maker_can_remove(app, client):
    url, stranger = tell(client), app.test_client()
    assert remove(stranger, url).status_code == 403
    ApiWalk(stranger)
    assert remove(stranger, url).status_code == 403
    assert remove(client, url, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert [remove(client, f"/s/{wrong}").status_code for wrong in ("0" * 14, "%00")] == [404, 404]
    assert status(stranger, url) == 200


def test_a_story_goes_with_its_last_maker_and_comes_back_when_made_again(app, client):
    other = app.test_client()
    url = tell(client)
    assert "Remove for everyone" in client.get("/stories").text
    assert tell(other) == tell(other) == url
    assert "Take it off my list" in client.get("/stories").text
    assert remove(client, url).json["removed"] is False
    assert remove(client, url).status_code == 403
    assert (status(client, url), listed(client), listed(other)) == (200, [], [url])
    assert remove(other, url).json["removed"] is True
    assert tell(client) == url
    assert (status(other, url), listed(client), listed(other)) == (200, [url], [])
    assert remove(client, url).json["removed"] is True


def test_a_reader_cannot_keep_a_story_from_being_removed(app, client):
    url, reader = tell(client, title="Mine"), app.test_client()
    ApiWalk(reader)

    def copy(asker, of, **draft):
        return asker.post("/api/stories", json={"story": of[3:], **draft}).json["url"]

    changed = copy(reader, url, title="Theirs")
    assert copy(reader, url) == copy(app.test_client(), url) == url
    assert copy(reader, changed, title="Mine") == url
    assert reader.post("/_/files", data=reader.get(f"{url}.json").data).json["url"] == url
    assert listed(reader) == [changed]
    assert remove(client, url).json["removed"] is True
    assert copy(reader, changed, title="Mine") != url
    assert status(reader, url) == 410


def test_a_removed_story_s_file_opens_at_a_new_link(client, elsewhere):
    url, reader = tell(client), elsewhere.test_client()
    file, told, gone = client.get(f"{url}.json").data, captions(client, url), [url]
    remove(client, url)
    for _ in range(2):
        [new] = {reader.post("/_/files", data=file).json["url"] for _ in range(2)}
        assert (listed(reader), captions(client, new)) == ([new], told)
        assert reader.post("/api/stories", json={"story": new[3:]}).json["url"] == new
        assert {status(reader, each) for each in gone} == {410}
        assert remove(reader, new).json["removed"] is True
        gone.append(new)


def test_the_list_dates_each_story_and_tells_a_copy_from_its_original(client):
    url = tell(client)
    client.post("/api/stories", json={"story": url[3:], "captions": {"0": "Mended"}})
    found = re.findall(r'>([\w ,]+) <time datetime="20\d\d-', client.get("/stories").text)
    assert found == ["Changed copy,", "Made"]


def test_makers_who_remove_together_leave_no_story(app):
    makers, together = [app.test_client() for _ in range(4)], threading.Barrier(4)

    def withdraw(maker):
        together.wait()
        return remove(maker, url).status_code

    for _ in range(5):
        [url] = {tell(maker) for maker in makers}
        with ThreadPoolExecutor(4) as threads:
            assert set(threads.map(withdraw, makers)) == {200}
        assert status(makers[0], url) == 410


def test_a_program_without_a_cookie_is_an_unknown_maker_but_a_page_is_given_one(app, client):
    walk, program, page = ApiWalk(client), app.test_client(), app.test_client()
    url = tell(client, walk)
    assert tell(program, walk) == url
    assert remove(program, url).status_code == 403
    assert remove(client, url).json["removed"] is False
    copy = {"story": url.removeprefix("/s/"), "title": "Mine"}
    made = page.post("/api/stories", json=copy, headers={PAGE_HEADER: "1"}).json["url"]
    assert (listed(page), listed(program)) == ([made], [])


def test_the_form_removes_and_may_be_sent_twice(client):
    url = tell(client)
    action = re.search('action="([^"]+)"', client.get("/stories").text)[1]
    assert [client.post(action).location for _ in range(2)] == ["/stories"] * 2
    assert status(client, url) == 410


def test_the_command_removes_any_story_from_a_running_server(app, database_url, monkeypatch):
    monkeypatch.setenv("WARPMAZE_DATABASE_URL", database_url)
    reader = app.test_client()
    url = tell(reader, ApiWalk(app.test_client()))
    assert status(reader, url) == 200
    assert "Removed" in run("remove", f"https://school.example/maze{url}?step=2").stdout
    assert status(reader, url) == 410
    assert "removed already" in run("remove", url.removeprefix("/s/")).stdout
    assert "no story or article 00000000000000 in" in run("remove", "0" * 14, status=1).stderr


def test_the_command_says_what_an_id_is():
    assert "14 characters after /s/" in run("remove", "my maze", status=2).stderr
