"""How waitress treats connections: how many it takes, when it lets go, and what it refuses."""

import logging
import select
import socket
import sys
import time
from http import HTTPStatus
from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, Task, WSGITask

MOST_CONNECTIONS = 2000
MOST_FOR_SELECT = 500  # On Windows it takes 512 sockets, and waitress crashes on one more.
OWN_FILES = 96  # For the database, the workers' pipes, templates and imports.
FILES_EACH = 2  # A socket, and a temporary file for a large request or answer.
IDLE_SECONDS = 5


def make_room() -> int:
    """Let this process open more files if it may, and say how many connections it can hold."""
    if sys.platform == "win32" or not hasattr(select, "poll"):
        return MOST_FOR_SELECT
    import resource

    wanted = OWN_FILES + FILES_EACH * MOST_CONNECTIONS
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return max(10, (files - OWN_FILES) // FILES_EACH)


class FullOnce(logging.Filter):
    """A full server would say so again for each connection that it lets in."""

    said = False

    def filter(self, record: logging.LogRecord) -> bool:
        if "reached the connection limit" not in str(record.msg):
            return True
        first, self.said = not self.said, True
        return first


class Channel(HTTPChannel):
    def writable(self) -> bool:
        """Not while a request's thread is sending: waitress would spin, and starve that thread."""
        if self.server.in_connection_overflow and self._is_only_kept_alive():
            self.will_close = True  # Others are waiting, and a browser will just connect again.
        if not (super().writable() and self.outbuf_lock.acquire(blocking=False)):
            return False
        self.outbuf_lock.release()
        return True

    def check_client_disconnected(self) -> bool:  # type: ignore[override]
        """Waitress reads nothing while it serves a request, so by itself it would not notice."""
        try:
            return not (self.socket and self.socket.recv(1, socket.MSG_PEEK))
        except OSError as error:
            return not isinstance(error, BlockingIOError)

    def _is_only_kept_alive(self) -> bool:
        answered = self.current_outbuf_count > 0
        busy = self.request or self.requests or self.total_outbufs_len
        return answered and not busy and time.time() - self.last_activity > IDLE_SECONDS

    @staticmethod
    def error_task_class(channel: HTTPChannel, request: Any) -> Task:  # type: ignore[override]
        """The app words the refusal of a request that waitress found too large to read."""
        if request.error.code != HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            return ErrorTask(channel, request)
        length = max(request.content_length, request.body_bytes_received)
        # The rest of its body is still to come, and must not be read as another request.
        request.headers |= {"CONTENT_LENGTH": str(length), "CONNECTION": "close"}
        return WSGITask(channel, request)
