"""Many visitors who step at a steady pace. They share one thread, to leave the server the cores."""

import asyncio
import json
import re
import time
from contextlib import closing, suppress

from tests.mazes import EXAMPLE

from .visitor import Visitor

PAUSE = 0.5


class Pupil:
    """It begins a walk, and then asks for moves as the page does, but unpacks no answer."""

    def __init__(self, port: int) -> None:
        self.port, self.visitor = port, Visitor(port, page=True)
        with closing(self.visitor.connection):
            self.visitor.begin(EXAMPLE)
        self.path = f"/api/walks/{self.visitor.walk['id']}"
        self.sent: list[float] = []  # When each move was.
        self.times: list[float] = []  # Of the moves that were answered.
        self.failed = 0

    async def walk(self, start: float, moves: int, end: float) -> None:
        """One who is behind does not pause, and makes no move after the end."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer), suppress(OSError, EOFError):
            for number in range(moves):
                await asyncio.sleep(start + number * PAUSE - time.monotonic())
                if (sent := time.monotonic()) > end:
                    break
                self.failed += 1  # Until it is answered.
                self.sent.append(sent)
                head, _ = await exchange(reader, writer, self.request())
                if head.startswith(b"HTTP/1.1 200"):
                    self.failed -= 1
                    self.times.append(time.monotonic() - sent)

    def request(self) -> bytes:
        version = len(self.times)
        body = json.dumps({"move": "><"[version % 2], "version": version})
        headers = {"Host": "127.0.0.1", "Cookie": self.visitor.cookie, **self.visitor.headers}
        headers |= {"Content-Type": "application/json", "Content-Length": str(len(body))}
        lines = [f"POST {self.path}/moves HTTP/1.1", *map(": ".join, headers.items()), "", body]
        return "\r\n".join(lines).encode()

    def lost(self) -> int:
        """The moves that were answered, and are not in the database."""
        with closing(self.visitor.connection):
            return max(len(self.times) - json.loads(self.visitor.ask(self.path))["step"], 0)


async def exchange(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, request: bytes
) -> tuple[bytes, bytes]:
    """The head and the body of the answer."""
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    return head, await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))


async def walk_together(pupils: list[Pupil], seconds: int) -> None:
    """Their moves are spread evenly. The last has one more pause in which to catch up."""
    start = time.monotonic() + PAUSE
    moves, end = int(seconds / PAUSE), start + seconds + PAUSE
    starts = (start + PAUSE * number / len(pupils) for number in range(len(pupils)))
    await asyncio.gather(*(p.walk(at, moves, end) for p, at in zip(pupils, starts, strict=True)))
