"""What a GIF's frame costs, against the baseline, and what a short loop comes to."""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image, ImageSequence

from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write
from warpmaze.plumbing.folders import STATIC

from .harness.released import BASELINE, checked_out
from .harness.timing import Figure

ROUNDS = 3


class Film(NamedTuple):
    cost: float  # Milliseconds of processor time for each frame.
    frames: int
    seconds: float
    megabytes: float


def export(maze: str, *options: str, **environment: str) -> Film:
    """The whole command is timed, with its start and its worker."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "flatten.gif")
        command = [sys.executable, "-m", "warpmaze", "export", "--lesson", "flatten", *options]
        before = _processor_time()
        subprocess.run(
            [*command, "-o", file],
            input=maze.encode(),
            env=os.environ | environment,
            capture_output=True,
            check=True,
        )
        spent = _processor_time() - before
        with Image.open(file) as film:
            times = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
        size = file.stat().st_size
    return Film(1000 * spent / len(times), len(times), sum(times) / 1000, size / 1e6)


def _processor_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def figures() -> Iterator[Figure]:
    example = (STATIC / "examples" / "challenge.txt").read_text(encoding="utf-8")
    with checked_out() as folder:
        rounds = [(export(example, PYTHONPATH=folder), export(example)) for _ in range(ROUNDS)]
    for title, films in zip((f" at {BASELINE}", ""), zip(*rounds, strict=True), strict=True):
        cost = median(film.cost for film in films)
        yield Figure(f"The example's GIF{title}, each of {films[0].frames} frames", cost, "ms")
    share = median(now.cost / then.cost for then, now in rounds)
    yield Figure(f"… against {BASELINE}", share, "of the time", "at most 0.333")
    loop = export(example, "--short")
    yield Figure("Its short loop", loop.seconds, "s", "at most 12")
    yield Figure("… in", loop.frames, "frames", "at least 40")
    large = export(write(generate(20, 20, 1, algorithm="prim")), "--short")
    yield Figure("The short loop of a bushy 20×20 maze", large.megabytes, "MB", "below 2")
