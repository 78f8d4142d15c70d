"""Publishing an article, whose cost should grow in step with its figures, and reading it."""

import tempfile
import time
from collections.abc import Iterator
from itertools import count

import warpmaze
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

from .harness.timing import Figure, best_of

FEW, MANY = 5, 50
SIDE = 10


def figures() -> Iterator[Figure]:
    seeds = count()  # Every maze is new, so that no cache helps.
    with tempfile.TemporaryDirectory() as folder:
        app = warpmaze.create_app({"DATABASE_URL": f"sqlite:///{folder}/a.db", "RATE_LIMIT": 0})
        client = app.test_client()

        def publish(number: int) -> tuple[float, str]:
            mazes = (write(generate(SIDE, SIDE, seed=next(seeds))) for _ in range(number))
            markdown = "".join(f"Some words.\n\n```warpmaze\n{text}\n```\n\n" for text in mazes)
            start = time.perf_counter()
            url = client.post("/api/articles", json={"markdown": markdown}).get_json()["url"]
            return time.perf_counter() - start, url

        publish(1)  # This starts the worker.
        few, _ = min(publish(FEW) for _ in range(3))
        many, url = min(publish(MANY) for _ in range(2))
        yield Figure(f"Publishing {FEW} figures, each a new {SIDE}×{SIDE} maze", few, "s")
        yield Figure(f"Publishing {MANY}", many, "s")
        ratio = many / MANY / (few / FEW)
        yield Figure(f"… each figure, against one of {FEW}", ratio, "times", "below 1.5")
        yield Figure("… its page for a reader", 1000 * best_of(lambda: client.get(url)), "ms")
        app.extensions["warpmaze"].close()
