"""One more entry in the list of puzzles is all that tests/counter/ needs."""

import subprocess
import sys

import pytest

from tests.telling import take_over, tell
from tests.walking import ApiWalk
from warpmaze.exports.kinds import KINDS
from warpmaze.puzzles import PUZZLES
from warpmaze.server.app import build

COMMAND = """
from warpmaze.puzzles import PUZZLES
PUZZLES.append("tests.counter")
from warpmaze.cli import main
main()
"""


@pytest.fixture
def app(database_url):
    return build({"DATABASE_URL": database_url}, [*PUZZLES, "tests.counter"])


def test_it_has_a_page_a_link_and_a_description(client):
    assert '<a href="/counter"' in client.get("/").text
    page = client.get("/counter").text
    assert all(
        text in page for text in ("Count to 3.", 'data-view="beads"', ">Up<", "How to count")
    )
    described = client.get("/api/openapi.json").json
    assert "/counter" in described["paths"]
    assert "number" in described["components"]["schemas"]["CounterFrame"]["required"]


def test_it_needs_no_levels(client):
    assert "/play/" not in client.get("/counter").text
    assert "/play/counter" not in client.get("/play").text
    assert client.get("/play/counter/1").status_code == 404
    assert client.post("/api/walks", json={"puzzle": "counter", "level": 1}).status_code == 404


def test_it_has_undo_a_lesson_and_a_story_with_every_file(client):
    walk = ApiWalk(client, "3", "counter")
    assert [walk.move(move)["number"] for move in ("up", "up", "undo", "redo")] == [1, 2, 1, 2]
    assert "You are at 3." in client.get(f"/w/{walk.id}/lessons/up?step=3").text
    url = tell(client, walk)
    assert "You are at 1." in client.get(take_over(client, url, 1)).text
    files = {name: client.get(url + kind.address) for name, kind in KINDS.items()}
    assert {(f.status_code, f.mimetype) for f in files.values()} == {
        (200, kind.media_type) for kind in KINDS.values()
    }
    assert files["svg"].text.count('fill="#123456"') == 2
    assert "#123456" in files["html"].text
    assert client.post("/_/files", data=files["json"].data).json["url"] == url


def test_it_has_its_command_and_export(tmp_path):
    def run(*arguments):
        return subprocess.check_output([sys.executable, "-c", COMMAND, *arguments], input=b"2")

    assert run("count", "3").split() == [b"1", b"2", b"3"]
    run("export", "--puzzle", "counter", "-o", tmp_path / "a.md")
    assert "2. You are at 2." in (tmp_path / "a.md").read_text()


def test_two_apps_share_no_puzzle_and_no_worker(app, database_url):
    one, other = (
        each.extensions["warpmaze"] for each in (app, build({"DATABASE_URL": database_url}))
    )
    assert one.registry.example("maze") is one.registry.example("maze")
    assert one.registry.example("maze") is not other.registry.example("maze")
    assert one.registry.workers is not other.registry.workers
    assert "counter" not in other.registry.definitions
