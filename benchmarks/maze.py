"""From text to line: against networkx, as the maze grows, and at the limit."""

import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Iterator
from functools import partial
from statistics import median
from typing import NamedTuple

import networkx as nx

import warpmaze
from tests.mazes import planar_graph
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .harness.timing import Figure, best_in_turn, best_of

# The child reports its own peak, since the kernel's count for children includes this process.
PEAK = (
    "import sys, warpmaze; warpmaze.maze.flatten(sys.stdin.read());"
    " print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
)


def maze(side: int, loops: int = 0, algorithm: str = "backtracker") -> str:
    return write(generate(side, side, 1, loops, algorithm))


def with_networkx(text: str) -> nx.Graph:
    """Only the graph of the cells, with its corridors contracted. It makes no line."""
    rows, graph = text.splitlines(), nx.Graph()
    for y in range(1, len(rows), 2):
        for x in range(1, len(rows[y]), 2):
            if rows[y][x + 1] == " ":
                graph.add_edge((y, x), (y, x + 2))
            if rows[y + 1][x] == " ":
                graph.add_edge((y, x), (y + 2, x))
    for cell in [cell for cell, degree in graph.degree if degree == 2]:
        graph.add_edge(*graph[cell])
        graph.remove_node(cell)
    return graph


def peak_bytes(text: str) -> int:
    tracemalloc.start()
    warpmaze.maze.flatten(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth(small: str, large: str) -> float:
    """Ten small mazes take as long as the large one, so a brief fast spell favours neither."""

    def seconds(*texts: str) -> float:
        return best_of(lambda: list(map(warpmaze.maze.flatten, texts)), 1) / len(texts)

    return median(seconds(large) / seconds(*[small] * 10) for _ in range(9))


def figures() -> Iterator[Figure]:
    for texture, algorithm in (("winding", "backtracker"), ("bushy", "prim")):
        small, large = maze(300, 0, algorithm), maze(949, 0, algorithm)
        assert len(with_networkx(small)) == len(warpmaze.maze.graph(small))
        jobs = [partial(with_networkx, small), partial(warpmaze.maze.flatten, small)]
        baseline, ours = best_in_turn(jobs, 7)
        memory = peak_bytes(large) / peak_bytes(small)
        yield Figure(f"300×300 {texture}, text to line", 1000 * ours, "ms")
        yield Figure("… against networkx", baseline / ours, "times as fast", "at least 5")
        yield Figure("… time for ten times the cells", growth(small, large), "times", "at most 13")
        yield Figure("… memory for ten times the cells", memory, "times", "at most 13")
    with tempfile.TemporaryFile("w+") as file:
        file.write(maze(2000, 0, "prim"))
        file.seek(0)
        start = time.perf_counter()
        peak = subprocess.check_output([sys.executable, "-c", PEAK], stdin=file)
        yield Figure("2,000×2,000 bushy, text to line", time.perf_counter() - start, "s")
        yield Figure("… peak memory of the process", int(peak) / 1024, "MB", "at most 2,048")
    looped = maze(50, 200)
    check = partial(warpmaze.maze.check, looped, warpmaze.maze.flatten(looped))
    yield Figure(
        "Checking a line for 50×50 with 200 loops", 1000 * best_of(check), "ms", "about 1 s"
    )
    trees = [maze(side, 0, "prim") for side in range(3, 11)]
    lines = [warpmaze.maze.flatten(text) for text in trees if len(warpmaze.maze.graph(text)) <= 52]
    worst = max(unfolded(line).cells_a_node for line in lines)
    yield Figure("Unfolding trees of up to 52 nodes, worst", worst, "cells a node", "8")
    yield from unfolding_loops()


def unfolding_loops() -> Iterator[Figure]:
    grids = (maze(side, loops, "prim") for side in range(5, 10) for loops in range(1, 17))
    graphs = (planar_graph(size, seed, 3 * size) for size in range(14, 53, 2) for seed in (0, 1))
    for kind, things in ("mazes with loops", grids), ("planar multigraphs", graphs):
        lines = [line for line in map(warpmaze.maze.flatten, things) if nodes(line) <= 52]
        cells, seconds, blocks = zip(*map(unfolded, lines), strict=True)
        yield Figure(f"Unfolding {len(lines)} {kind}, median", median(cells), "cells a node")
        yield Figure("… worst", max(cells), "cells a node", "at most 25")
        yield Figure("… slowest", max(seconds), "s", "at most 1")
        yield Figure("… given as blocks", sum(blocks), "mazes")
    line = warpmaze.maze.flatten(maze(21, 60, "prim"))
    yield Figure(
        f"Unfolding a maze with loops and {nodes(line)} nodes", unfolded(line).seconds, "s"
    )


def nodes(line: str) -> int:
    return len(warpmaze.maze.graph(line))


class Unfolded(NamedTuple):
    cells_a_node: float  # In a maze of blocks too, a cell is two characters a side.
    seconds: float  # Of processor time.
    blocks: bool


def unfolded(line: str) -> Unfolded:
    start = time.process_time()
    rows = warpmaze.maze.unfold(line).splitlines()
    seconds = time.process_time() - start
    return Unfolded((len(rows) // 2) * (len(rows[0]) // 2) / nodes(line), seconds, "#" in rows[0])
