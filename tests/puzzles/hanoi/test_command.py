import json
import subprocess

import pytest

from tests.commands import COMMAND, run
from warpmaze.hanoi import solve


def test_a_move_a_line():
    assert run("hanoi", 2).stdout == "1 A B\n2 A C\n1 B C\n"
    assert run("hanoi", 0).stdout == ""


def test_the_count_and_a_state():
    assert run("hanoi", "--start", "bba", "--goal", "AAB", "--count").stdout == "5\n"
    assert run("hanoi", 64, "--at", 2**63).stdout == "B" * 63 + "C\n"


def test_json_has_counts_and_steps_as_strings():
    answer = json.loads(run("hanoi", 64, "--at", 0, "--json").stdout)
    assert (answer["count"], answer["step"], answer["state"]) == (str(2**64 - 1), "0", "A" * 64)
    moves = json.loads(run("hanoi", 13, "--json").stdout)["moves"]
    assert list(map(tuple, moves)) == list(solve(13))


def test_more_pegs_are_labelled():
    assert "is proven shortest" in run("hanoi", 5, "--pegs", 4).stderr
    assert "best known" in run("hanoi", 5, "--pegs", 5, "--count").stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ([-1], "“-1”"),
        (["three"], "three"),
        (["--start", "AXA"], "“X”"),
        ([3, "--at", 8], "“8”"),
        ([3, "--at", 1, "--count"], "not both"),
    ],
)
def test_bad_input_is_named(arguments, named):
    assert named in run("hanoi", *arguments, status=2).stderr


def test_an_endless_listing_ends_quietly_on_a_closed_pipe():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "hanoi", "1000"], text=True, **pipes) as process:
        assert process.stdout.readline() == "1 A B\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == ("", 0)
