"""Each limit gives a refusal that names it, in a process with little memory and processor time."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.walking import ApiWalk
from warpmaze.plumbing.cache import MEGABYTE, Cache
from warpmaze.services import walks

resource = pytest.importorskip("resource")

POST = """
import sys, warpmaze
client = warpmaze.create_app({"DATABASE_URL": sys.argv[1]}).test_client()
answer = client.post("/api/walks", data=sys.stdin.buffer.read())
print(answer.status_code, answer.json["error"]["message"])
"""


def capped(*arguments, text):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (768 * MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [sys.executable, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, preexec_fn=cap)


def cells(side):
    return f"{'+-' * side}+\n{'| ' * side}|\n" * side + f"{'+-' * side}+\n"


def hall(side):
    """One room with a slanting row of pillars, in which nearly every block is a junction."""
    rows = ("#" + "." * at + "#" + "." * (side - at - 1) + "#" for at in range(0, side, 2))
    return "\n".join(["#" * (side + 2), *rows, "#" * (side + 2)])


@pytest.mark.parametrize(
    ("command", "text", "words"),
    [
        (["flatten"], lambda: cells(2001), "2,000"),
        (["flatten"], lambda: ("#" * 4003 + "\n") * 4003, "2,000"),
        (["generate", "2001", "2"], str, "2,000"),
        (["lights"], lambda: ("1" * 5001 + "\n") * 5001, "5,000"),
        (["hanoi", "1001", "--count"], str, "1,000"),
    ],
)
def test_a_command(command, text, words):
    done = capped("-m", "warpmaze", *command, text=text())
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize(
    ("puzzle", "text", "words"),
    [
        ("maze", lambda: cells(501), "500"),
        ("maze", lambda: " " * 9_000_000, "413 That is too much: the limit is 8 MB"),
        ("maze", lambda: "|" + "   |" * 1_900_000, "over 252,000 nodes"),
        ("maze", lambda: "graph {" + "a--b;" * 1_500_000 + "}", "over 252,000 nodes"),
        ("maze", lambda: hall(900), "over 252,000 nodes"),
        ("maze", lambda: "\n" * 4_000_000 + "#", "lines"),
        ("lights", lambda: ("1" * 2000 + "\n") * 2000, "at most 50"),
        ("lights", lambda: "1\n" * 2_600_000, "lines"),
        ("hanoi", lambda: "65", "0 to 64"),
        ("hanoi", lambda: "A" * 4_000_000 + " C", "At most 64"),
    ],
)
def test_a_paste(database_url, puzzle, text, words):
    done = capped("-c", POST, database_url, text=json.dumps({"puzzle": puzzle, "text": text()}))
    assert done.stdout.startswith(("400", "413")), done.stderr[-300:]
    assert words in done.stdout


def test_a_walk_ends_at_its_limit_of_moves(client, monkeypatch):
    assert walks.MAX_MOVES == 100_000
    monkeypatch.setattr(walks, "MAX_MOVES", 3)
    walk = ApiWalk(client)
    assert "at most 3 moves" in walk.move(*">>>>")["caption"]
    assert walk.now["steps"] == 3


def test_a_cache_is_bounded_in_bytes():
    cache = Cache(1, len)
    for key, size in enumerate([400_000, 400_000, 400_000, 2_000_000]):
        assert len(cache.get(key, lambda size=size: bytes(size))) == size
    assert [cache.find(key) is not None for key in range(4)] == [False, True, True, False]


def test_a_value_that_many_want_at_once_is_made_once():
    cache, made = Cache(1, len), []

    def make():
        made.append(time.sleep(0.1))
        return "value"

    with ThreadPoolExecutor(8) as threads:
        assert set(threads.map(lambda _: cache.get("key", make), range(8))) == {"value"}
    assert len(made) == 1
