"""What a process keeps after a large page is reloaded, each time by another of its threads."""

import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from .harness.servers import Hosted, gunicorn, serve
from .harness.timing import Figure
from .harness.visitor import Visitor
from .maze import maze

RELOADS = 20


def reloading(name: str, server: Hosted) -> Iterator[Figure]:
    with ThreadPoolExecutor(32) as crowd:  # gunicorn starts its threads only when it needs them.
        list(crowd.map(lambda _: Visitor(server.port).ask("/"), range(32)))
    visitor, sizes = Visitor(server.port), []
    visitor.begin(maze(100, algorithm="prim"))
    for _ in range(1 + RELOADS):
        visitor.ask(visitor.walk["url"])
        sizes.append(server.megabytes())
    yield Figure(f"{name}, after one bushy 100×100 page", sizes[0], "MB")
    yield Figure(f"… the most after any of {RELOADS} reloads", max(sizes), "MB", "under 300")


def figures() -> Iterator[Figure]:
    with serve() as server:
        yield from reloading("`warpmaze serve`", server)
    with tempfile.TemporaryDirectory() as folder, gunicorn(f"sqlite:///{folder}/a.db", 1) as server:
        yield from reloading("gunicorn", server)
