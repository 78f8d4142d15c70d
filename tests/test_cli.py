import socket
import subprocess
import sys

import pygraphviz
import pytest

from tests import mazes
from tests.commands import COMMAND, run


def test_flatten_reads_a_file_or_standard_input():
    assert run("flatten", mazes.DATA / "example-1.txt").stdout == mazes.LINE + "\n"
    assert run("flatten", "-", text=mazes.EXAMPLE_2).stdout == mazes.LINE_2 + "\n"


def test_graph_prints_dot():
    graph = pygraphviz.AGraph(string=run("graph", text=mazes.EIGHT).stdout)
    assert (graph.nodes(), graph.edges()) == (["A", "B", "C"], [("B", "B")] * 2)


def test_walk_prints_each_position_blocked_or_not():
    assert run("walk", "--from", "27", "--moves", "><<>", text=mazes.LINE).stdout == "27 26 11 12\n"


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["flatten"], "|  A|", "Line 1, column 4"),
        (["flatten"], "", "empty"),
        (["flatten", "missing.txt"], "", "missing.txt"),
        (["walk", "--moves", ">x"], mazes.LINE, "Move 2"),
        (["walk", "--from", "4", "--moves", ">"], mazes.LINE, "a wall"),
    ],
)
def test_bad_input_exits_with_2(arguments, text, cause):
    assert cause in run(*arguments, text=text, status=2).stderr


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in run("serve", "--port", port, status=2).stderr


def test_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "flatten"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(mazes.LINE.encode())
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_generate_graph_unfold_and_check_fit_together(tmp_path):
    maze, line = tmp_path / "maze", tmp_path / "line"
    maze.write_text(run("generate", 7, 5, "--seed", 3).stdout)
    unfolded = run("unfold", text=run("graph", maze).stdout).stdout
    line.write_text(run("flatten", text=unfolded).stdout)
    assert run("check", maze, line).stdout.startswith("Right.\nPairing: 1=")
    assert "Rule 5" in run("check", maze, "-", text="|   |", status=1).stdout


FLATTEN = "import sys, warpmaze.maze as m; t = sys.stdin.read(); "


def program(code):
    return f'"{sys.executable}" -c "{code}"'


def test_a_right_program_passes():
    done = run("check", "--run", program(FLATTEN + "print(m.flatten(t))"), "--mazes", 14)
    assert done.stdout == "Right on all 14 mazes.\n"


def test_a_wrong_program_is_shown_its_smallest_failure():
    code = FLATTEN + "x = m.flatten(t); print(x if len(x) < 11 or x.count('|') > 3 else '|   |')"
    shown = run("check", "--run", program(code), "--mazes", 14, status=1).stdout
    assert shown.count("+") == 12  # The posts of 2 × 3 cells, the least with a junction.
    assert "Rule 5" in shown


@pytest.mark.parametrize(
    ("code", "cause"),
    [("import time; time.sleep(600)", "did not finish"), ("print('|' * 10**6)", "printed more")],
)
def test_a_program_that_runs_away_is_stopped(code, cause):
    assert cause in run("check", "--run", program(code), "--seconds", 3, status=1).stdout
