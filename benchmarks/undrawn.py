"""Pasting a maze that is too large for its views, against the densest one that is drawn."""

import time
from collections.abc import Iterator

from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .harness.timing import Figure
from .harness.visitor import Visitor, playground


def open_room(side: int) -> str:
    """A diagonal of pillars keeps it from being read as one wide corridor."""
    inside = range(1, side - 1)
    rows = ("".join("#" if x == y and x % 2 else " " for x in inside) for y in inside)
    return "\n".join(["#" * side, *(f"#{row}#" for row in rows), "#" * side])


def pasted(visitor: Visitor, text: str) -> tuple[float, float]:
    """The seconds from the paste to its page, and that page's megabytes."""
    start = time.perf_counter()
    visitor.begin(text)
    page = visitor.ask(visitor.walk["url"])
    return time.perf_counter() - start, len(page) / 1e6


def figures() -> Iterator[Figure]:
    texts = {
        "An open room of 201×201 blocks": open_room(201),
        "500×500 bushy": write(generate(500, 500, 1, 0, "prim")),
    }
    with playground() as server:
        visitor = Visitor(server.port)
        visitor.ask("/")
        drawn, size = pasted(visitor, write(generate(100, 100, 1, 99 * 99, "prim")))
        yield Figure("100×100 with every loop, drawn: paste to page", drawn, "s")
        yield Figure("… its page", size, "MB")
        for name, text in texts.items():
            seconds, size = pasted(visitor, text)
            yield Figure(name, seconds / drawn, "times that")
            yield Figure("… its page", size, "MB", "below 4")
