"""What Windows does differently, imitated. Its `select` is in test_connections.py."""

import mimetypes

import pytest

from tests import mazes
from tests.commands import run
from warpmaze.errors import InputError
from warpmaze.puzzles.maze.commands import referee
from warpmaze.server.app import build

CLICK_ON_WINDOWS = """
import click.core, os, types
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
"""
CLOSED_PIPE = """
import errno, io, os, sys
class Pipe(io.FileIO):
    def write(self, data):
        if os.path.samestat(os.fstat(1), os.stat(os.devnull)):
            return len(data)
        raise OSError(errno.EINVAL, "Invalid argument")
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe(1, "w", closefd=False)), "utf-8")
"""


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("js/player/page.js", "text/javascript"),
        ("css/page.css", "text/css"),
        ("icon.svg", "image/svg+xml"),
    ],
)
def test_the_registry_does_not_decide_a_file_s_type(database_url, path, kind):
    mimetypes.add_type("text/plain", path[path.index(".") :])
    client = build({"DATABASE_URL": database_url}).test_client()
    assert client.get(f"/static/{path}").mimetype == kind


@pytest.mark.parametrize(
    ("arguments", "text"),
    [(["flatten", "--wall", "*"], "*****\n*   *\n*****\n"), (["lights", "--lit", "*"], "**\n*.\n")],
)
def test_a_star_is_not_a_pattern_for_files(arguments, text):
    expected = run(*arguments, text=text).stdout
    assert run(*arguments, text=text, prelude=CLICK_ON_WINDOWS).stdout == expected


@pytest.mark.parametrize("argument", ["flatten", "--help"])
def test_a_closed_pipe_ends_quietly(argument):
    assert run(argument, text=mazes.LINE, prelude=CLOSED_PIPE).stderr == ""


def cmd(monkeypatch, complaint):
    """cmd.exe exits with 1 if it finds no such command, and says so in the user's language."""
    monkeypatch.setattr(referee, "_run", lambda *_: (1, "", complaint))


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("pyhton a.py", "'pyhton' is not recognized as an internal or external command,"),
        ("pyhton<a.py", 'Der Befehl "pyhton" ist entweder falsch geschrieben oder'),
        ('"my golf" -x', "'\"my golf\"' is not recognized as an internal or external command,"),
        (r"biuld\golf.exe", "The system cannot find the path specified."),
    ],
)
def test_a_mistyped_command_is_not_a_wrong_answer(monkeypatch, command, complaint):
    cmd(monkeypatch, complaint)
    with pytest.raises(InputError, match="could not be started"):
        referee.try_program(command, 1, 0, 5)


@pytest.mark.parametrize("command", ["golf.py", "cd . && golf.py"])
def test_a_program_that_crashes_was_started(monkeypatch, tmp_path, capsys, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "golf.py").touch()
    cmd(monkeypatch, 'File "golf.py", line 1\nNameError')
    assert referee.try_program(command, 1, 0, 5) == 1
    assert "It exited with status 1." in capsys.readouterr().out
