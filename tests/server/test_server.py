"""web/server/connections.py replaces a private class of waitress. This fails if that changes."""

import socket
import threading

import pytest
from flask import Flask
from waitress.server import BaseWSGIServer

from warpmaze.server import serving


@pytest.fixture
def channel(monkeypatch):
    """The channel that `serve` gives a connection."""
    servers = []
    monkeypatch.setattr(BaseWSGIServer, "run", lambda self: servers.append(self))
    monkeypatch.setattr(serving, "tune_python", lambda: None)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving.serve(Flask("empty"), listener)
        with socket.create_connection(listener.getsockname()):
            while not servers[0].active_channels:
                servers[0].handle_accept()
            yield from servers[0].active_channels.copy().values()
        servers[0].task_dispatcher.shutdown()


def test_a_connection_is_not_polled_while_its_request_is_sending(channel):
    channel.total_outbufs_len = 1
    assert channel.writable()
    answers = []
    with channel.outbuf_lock:
        poller = threading.Thread(target=lambda: answers.append(channel.writable()))
        poller.start()
        poller.join()
    assert answers == [False]
