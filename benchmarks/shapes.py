"""Reading pictures of mazes off the square grid."""

import io
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import product

from tests import shaped_pictures as pictures

from .harness.timing import Figure
from .pictures import traced

SEEDS = range(6000, 6006)
TARGETS = ("at least 98", "at least 90")
ALONE = """
import pathlib, sys, time
from warpmaze import InputError
from warpmaze.maze.picture_reading import choosing, decoding
data, start = sys.stdin.buffer.read(), time.process_time()
try:
    found = choosing.read_picture(decoding.opened(data))
    nodes = len(found.dead_ends) + len(found.junctions)
except InputError as error:
    assert "too large" in error.message
    nodes = 0
peak = pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]
print(nodes, time.process_time() - start, int(peak) / 1024)
"""


def large(across: int) -> Iterator[Figure]:
    maze = pictures.random_maze(random.Random(SEEDS[0]), "triangle", across)
    pictures.drawn(maze, 9, 2).save(file := io.BytesIO(), "PNG")
    said = subprocess.check_output([sys.executable, "-c", ALONE], input=file.getvalue())
    nodes, seconds, megabytes = map(float, said.split())
    result = f"read as {nodes:,.0f} nodes" if nodes else "refused"
    yield Figure(f"{len(maze.centres):,} triangles, {result}", seconds, "s")
    yield Figure("… peak memory of the process", megabytes, "MB", "below 500")


def figures() -> Iterator[Figure]:
    times, silent, needless = [], 0, 0
    for (name, kinds), target in zip(pictures.GROUPS.items(), TARGETS, strict=True):
        right = []
        for case in product(kinds, pictures.SHAPES, SEEDS):
            picture, maze = pictures.sample(*case)
            start, found = time.process_time(), traced(picture)
            times.append(time.process_time() - start)
            right.append(bool(found and pictures.is_right(found.text, maze)))
            silent += bool(found and not right[-1] and not found.doubts)
            needless += bool(found and right[-1] and found.doubts)
        yield Figure(f"{name}, {len(right)} of them", 100 * statistics.mean(right), "%", target)
    yield Figure("Wrong with no doubt, of all", 100 * silent / len(times), "%", "below 1")
    yield Figure("Right but doubted, of all", 100 * needless / len(times), "%")
    yield Figure("Processor time for a picture, median", statistics.median(times), "s", "below 2")
    yield Figure("… p95", statistics.quantiles(times, n=20)[-1], "s")
    yield from large(70)
