"""`warpmaze check --run`: try a program on many mazes, and find the smallest that it fails."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache

import click

from warpmaze.errors import InputError
from warpmaze.maze.checking.sample_mazes import area, smaller, trials
from warpmaze.maze.checking.verdict import Findings, check, check_and_repair
from warpmaze.maze.flattening import flatten
from warpmaze.maze.model.grid import Grid
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.writing import write
from warpmaze.plumbing.terminal import note
from warpmaze.text.rows import decode
from warpmaze.text.wording import count

MAX_OUTPUT = 1 << 16  # Bytes. A right answer has at most 155.
SEARCH_SECONDS = 60  # For a smaller failure, once one is known.
_NOT_FOUND = (126, 127, 9009)  # What shells exit with if they cannot start a command.

# The exit status, or None if the program had to be stopped, and what it wrote.
Outcome = tuple[int | None, str, str]
Judge = Callable[[Maze, str], Findings]


def verdict_lines(findings: Findings) -> Iterator[str]:
    verdict, edit = findings.verdict, findings.edit
    yield {True: "Right.", False: "Wrong.", None: "Undecided."}[verdict.ok]
    for problem in findings.problems():
        where = "" if problem.position is None else f", position {problem.position}"
        yield f"Rule {problem.rule}{where}: {problem.message}"
    yield from verdict.notes
    if verdict.restored:
        yield f"Restored: {verdict.restored}"
    if edit:
        yield edit.advice
        for side, title in enumerate(("Yours: ", "Right: ")):
            yield title + "".join(text for text, _ in edit.aligned(side))
        carets = "".join(" ^"[differs] * len(text) for text, differs in edit.aligned(0))
        yield " " * len(title) + carets.rstrip()
    elif verdict.repair:
        yield f"One right answer: {verdict.repair}"
    if verdict.pairing:
        yield "Pairing: " + " ".join(f"{at}={name}" for at, name in verdict.pairing.items())


def try_program(command: str, total: int, seed: int, seconds: float) -> int:
    @cache
    def outcome(grid: Grid) -> Outcome:
        status, output, complaints = _run(command, write(grid), seconds)
        if status in _NOT_FOUND or (
            status == 1 and not output and _unknown_to_cmd(command, complaints)
        ):
            raise InputError(f"The command could not be started. {complaints.strip()}")
        return status, output, complaints

    def failure(grid: Grid, judge: Judge = check) -> str:
        return _failure(grid, outcome(grid), seconds, judge)

    mazes = trials(total, seed)
    with click.progressbar(mazes, label="Trying mazes", show_pos=True, file=sys.stderr) as bar:
        worst = next(filter(failure, bar), None)
    if worst is None:
        click.echo(f"Right on all {count(len(mazes), 'maze')}.")
        return 0
    note("It failed. Looking for a smaller maze on which it fails too.")
    deadline = time.monotonic() + SEARCH_SECONDS

    def smallest_failure(grids: Iterable[Grid], under: int) -> Grid | None:
        candidates = sorted((grid for grid in grids if area(grid) < under), key=area)
        return next((g for g in candidates if time.monotonic() < deadline and failure(g)), None)

    worst = smallest_failure(mazes, area(worst)) or worst
    while better := smallest_failure(smaller(worst), area(worst)):
        worst = better
    click.echo(
        f"The smallest maze on which it failed:\n{write(worst)}{failure(worst, check_and_repair)}"
    )
    return 1


def _failure(grid: Grid, outcome: Outcome, seconds: float, judge: Judge) -> str:
    """What the program did wrong on this maze, or nothing."""
    status, output, complaints = outcome
    if len(output) >= MAX_OUTPUT:
        return f"It printed more than {MAX_OUTPUT:,} bytes."
    if status is None:
        return f"It did not finish in {seconds:g} seconds."
    findings = judge(flatten(grid), output)
    if findings.verdict.ok:  # Golfed programs often end on an error, which the challenge allows.
        return ""
    crash = [f"It exited with status {status}.", complaints[-2000:].rstrip()] if status else []
    printed = f"It printed: {output[:400].rstrip(os.linesep)}"
    lines = [printed, *crash, *verdict_lines(findings)]
    return "\n".join(filter(None, lines))


def _unknown_to_cmd(command: str, complaints: str) -> bool:
    """Windows' shell exits with 1, as a crash does, and complains in the user's language.

    It quotes a name that it cannot find, but not a path whose folder is missing.
    """
    word = next(iter(re.findall(r'"[^"]*"|[^\s<>|&()]+', command)), "")
    program = os.path.expandvars(word.strip('"'))
    if shutil.which(program) or os.path.lexists(program):
        return False
    return "\\" in program or any(quote + word + quote in complaints for quote in "'\"")


def _run(command: str, maze: str, seconds: float) -> Outcome:
    with (
        tempfile.TemporaryFile() as given,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        given.write(maze.encode())
        given.seek(0)
        process = subprocess.Popen(
            command, shell=True, stdin=given, stdout=output, stderr=errors, start_new_session=True
        )
        deadline, status = time.monotonic() + seconds, None
        try:
            while status is None and time.monotonic() < deadline:
                with suppress(subprocess.TimeoutExpired):
                    status = process.wait(0.05)
                written, complained = (os.fstat(f.fileno()).st_size for f in (output, errors))
                if written > MAX_OUTPUT or complained > 1000 * MAX_OUTPUT:
                    break
        finally:
            _stop(process)
        output.seek(0)
        errors.seek(0)
        return status, decode(output.read(MAX_OUTPUT)), decode(errors.read(MAX_OUTPUT))


def _stop(process: subprocess.Popen[bytes]) -> None:
    """End the shell, and whatever it started."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    elif process.poll() is None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.wait()
