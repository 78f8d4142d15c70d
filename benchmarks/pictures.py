"""Reading pictures with known walls."""

import io
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator

from PIL import Image

from tests import pictures
from warpmaze import InputError
from warpmaze.maze.picture_reading.choosing import read_picture
from warpmaze.maze.picture_reading.result import FloorTracing, Tracing

from .harness.timing import Figure

SEEDS = range(5000, 5040)
TARGETS = ("100", "at least 95", "at least 90")
ALONE = """
import pathlib, sys, time
from warpmaze.maze.picture_reading import choosing, decoding
data, start = sys.stdin.buffer.read(), time.perf_counter()
text = choosing.read_picture(decoding.opened(data)).text
peak = pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(time.perf_counter() - start, int(peak) / 1024)
print(text, end="")
"""


def traced(picture: Image.Image) -> Tracing | FloorTracing | None:
    try:
        return read_picture(picture)
    except InputError:
        return None


def large_photo() -> Iterator[Figure]:
    rng = random.Random(SEEDS[0])
    page = pictures.drawn(rng, plan := pictures.random_plan(rng), 60, ["title"], wall=7)
    pictures.photographed(rng, page, 4000).save(file := io.BytesIO(), "JPEG", quality=92)
    said = subprocess.check_output([sys.executable, "-c", ALONE], input=file.getvalue())
    costs, _, text = said.decode().partition("\n")
    assert pictures.is_right(text, plan)
    seconds, megabytes = map(float, costs.split())
    yield Figure("A 12-megapixel photo, from its file", seconds, "s", "below 3")
    yield Figure("… peak memory of the process", megabytes, "MB", "below 500")


def figures() -> Iterator[Figure]:
    times, silent = [], 0
    for (name, kinds), target in zip(pictures.GROUPS.items(), TARGETS, strict=True):
        right = []
        for picture, plan in (pictures.sample(kind, seed) for kind in kinds for seed in SEEDS):
            start, found = time.perf_counter(), traced(picture)
            times.append(time.perf_counter() - start)
            right.append(isinstance(found, Tracing) and (pictures.is_right(found.text, plan)))
            silent += bool(found and not right[-1] and not found.doubts)
        yield Figure(f"{name}, {len(right)} of them", 100 * statistics.mean(right), "%", target)
    yield Figure("Wrong with no doubt, of all", 100 * silent / len(times), "%", "below 1")
    yield Figure("Time for a picture, median", statistics.median(times), "s", "below 1")
    yield Figure("… p95", statistics.quantiles(times, n=20)[-1], "s")
    yield from large_photo()
