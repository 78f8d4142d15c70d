"""What the Share dialog asks for."""

import json

import pytest

from tests.telling import captions, tell
from tests.walking import ApiWalk
from warpmaze.exports.kinds import KINDS


@pytest.fixture
def walk(client):
    walk = ApiWalk(client)
    walk.move(*">>")
    return walk


def ask(walk, path, **sent):
    return walk.client.post(f"/_/drafts/{path}", json={"subject": {"walk": walk.id}, **sent})


@pytest.mark.parametrize("kind", KINDS)
def test_a_download_publishes_nothing_and_names_no_link(client, walk, kind):
    url = tell(client, walk)
    published = client.get(url + KINDS[kind].address).data
    client.delete(url.replace("/s/", "/api/stories/"))
    file = ask(walk, f"{kind}/file")
    assert (file.status_code, file.mimetype) == (200, KINDS[kind].media_type)
    assert kind == "pdf" or file.data == published  # A PDF holds the time.
    assert url[3:].encode() not in file.data
    assert client.get(url).status_code == 410


def test_a_sheet_is_asked_for_by_a_form_and_may_use_its_styles(client, walk):
    sent = {"json": json.dumps({"subject": {"walk": walk.id}})}
    sheet = client.post("/_/drafts/sheet/file", data=sent)
    assert "<figure>" in sheet.text
    assert "style-src 'unsafe-inline'" in sheet.headers["Content-Security-Policy"]


def test_a_link_is_shown_only_while_its_story_is_one_s_own(app, client, walk):
    theirs = tell(app.test_client(), walk, title="Theirs")
    shown = ask(walk, "md/preview", draft={"title": "Theirs"}).json
    assert (shown["id"], shown["linked"]) == (theirs[3:], False)
    made = ask(walk, "link").json["id"]
    assert ask(walk, "md/preview").json["linked"]
    client.delete(f"/api/stories/{made}")
    assert not ask(walk, "md/preview").json["linked"]


def test_a_sentence_never_lands_on_another_move(client, walk):
    sentences = {"2": {ask(walk, "md/preview?step=2").json["stamp"]: "Mine"}, "9": {"": "Far"}}
    seen = ask(walk, "md/preview?step=2", sentences=sentences).json
    assert (seen["caption"], seen["rewritten"]) == ("Mine", 1)
    walk.move("undo", "<")
    for path in ("link", "md/progress", "md/file"):
        assert ask(walk, path, sentences=sentences, previewed=seen["id"]).status_code == 409
    assert "Mine" not in captions(client, "/s/" + ask(walk, "link", sentences=sentences).json["id"])


@pytest.mark.parametrize("seed", ["007", "7.0", "0.7e1", " 7"])
def test_a_number_is_read_in_any_form_that_a_browser_allows(client, seed):
    def sheet(seed):
        query = {"count": 1, "difficulty": "easy", "seed": seed}
        return client.post("/_/maze/worksheets/preview", query_string=query).json["svg"]

    assert sheet(seed) == sheet(7)
