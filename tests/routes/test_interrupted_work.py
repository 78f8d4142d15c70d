"""A killed worker, or none free, is never blamed on the input."""

import sys

import pytest

from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze import cli
from warpmaze.plumbing.worker import Interrupted, Pool

DOT = "graph { interrupted -- work }"
PAGE = {"Accept": "text/html"}


@pytest.fixture
def busy(monkeypatch):
    def run(*_, **__):
        raise Interrupted

    monkeypatch.setattr(Pool, "run", run)


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("path", ["/api/walks", "/_/walks"])
def test_a_program_is_told_to_try_again(client, path):
    sent = {"json" if "api" in path else "data": {"puzzle": "maze", "text": DOT}}
    answer = client.post(path, **sent)
    assert (answer.status_code, answer.headers["Retry-After"]) == (503, "5")
    assert answer.json["error"]["line"] is None


@pytest.mark.usefixtures("busy")
@pytest.mark.parametrize("path", ["/_/walks", "/check"])
def test_a_form_keeps_its_text(client, path):
    answer = client.post(path, data={"puzzle": "maze", "text": DOT, "line": "|   |"}, headers=PAGE)
    assert answer.status_code == 503
    assert DOT in answer.text
    assert "too busy" in answer.text


def test_no_file_keeps_a_makeshift_layout(client, monkeypatch):
    url = tell(client, ApiWalk(client, text="|  Q|  Q  |"))

    def run(*_, **__):
        raise Interrupted

    monkeypatch.setattr(client.application.extensions["warpmaze"].registry.workers, "run", run)
    assert client.get(f"{url}.svg").status_code == 503
    assert "too busy for that layout" in client.get(url).text


@pytest.mark.usefixtures("busy")
def test_a_command_says_so_in_one_line(monkeypatch, capsys, tmp_path):
    (file := tmp_path / "graph.dot").write_text(DOT)
    monkeypatch.setattr(sys, "argv", ["warpmaze", "flatten", str(file)])
    with pytest.raises(SystemExit, match="2"):
        cli.main()
    assert capsys.readouterr().err == "Error: The machine is too busy just now.\n"
