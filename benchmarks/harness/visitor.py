"""A server on loopback, and a light client for it."""

import gzip
import http.client
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from tests.servers import Server
from warpmaze.routes.api import PAGE_HEADER


@contextmanager
def playground() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Server(f"sqlite:///{folder}/bench.db") as server:
        yield server


class Visitor:
    """One connection that is kept alive, and one cookie."""

    def __init__(self, port: int, *, page: bool = False) -> None:
        """As a `page`, it asks for the frames ahead and the footprints too."""
        self.headers = {PAGE_HEADER: "1", "Accept-Encoding": "gzip"} if page else {}
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=180)
        self.cookie = ""
        self.walk: dict[str, Any] = {}

    def ask(self, path: str, body: object = None) -> bytes:
        headers = {"Content-Type": "application/json", "Cookie": self.cookie, **self.headers}
        data = None if body is None else json.dumps(body).encode()
        self.connection.request("POST" if data else "GET", path, data, headers)
        answer = self.connection.getresponse()
        self.cookie = answer.getheader("Set-Cookie", self.cookie).partition(";")[0]
        content = answer.read()
        if answer.status >= 400:
            raise http.client.HTTPException(answer.status, content)
        return gzip.decompress(content) if answer.getheader("Content-Encoding") else content

    def begin(self, text: str) -> None:
        self.walk = json.loads(self.ask("/api/walks", {"puzzle": "maze", "text": text}))

    def step(self) -> None:
        """Forward and Back in turn. From position 1 no wall is ever in their way."""
        version = self.walk["version"]
        sent = {"move": "><"[version % 2], "version": version}
        self.walk = json.loads(self.ask(f"/api/walks/{self.walk['id']}/moves", sent))
        assert self.walk["version"] == version + 1, self.walk["frame"]["caption"]
