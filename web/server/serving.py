"""The playground under waitress, for one machine."""

import errno
import logging
import signal
import socket
import sys
import threading
import webbrowser

import click
from flask import Flask
from waitress.server import create_server

from warpmaze.routes.middleware.guards import is_loopback
from warpmaze.store.database import Unavailable

from . import connections, settings
from .app import MAX_REQUEST, build
from .tuning import tune_python

THREADS = 16  # At work. A request that only waits for a file gets one more.


def run(host: str, port: int, *, open_browser: bool) -> None:
    listener = _listen(host, port)
    try:
        # Whoever serves a network has no reason to refuse the names by which it is reached.
        anyone = not (is_loopback(host) or settings.load({})["HOSTS"])
        app = build({"HOSTS": "*"} if anyone else {})
        app.extensions["warpmaze"].database.prepare()
    except Unavailable as error:
        cause = getattr(error.__cause__, "orig", error.__cause__)
        detail = str(cause or "").partition("\n")[0]
        message = f"{error} See the setting WARPMAZE_DATABASE_URL."
        raise click.ClickException(f"{message} ({detail})" if detail else message) from None
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    url = f"http://{shown}:{listener.getsockname()[1]}/"
    click.echo(f"Warpmaze is at {url} (Ctrl-C stops it)", err=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    serve(app, listener)


def serve(app: Flask, listener: socket.socket) -> None:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    logging.getLogger("waitress").addFilter(connections.FullOnce())
    tune_python()
    server = create_server(
        app,
        sockets=[listener],
        connection_limit=connections.make_room(),
        threads=THREADS,
        asyncore_use_poll=True,
        # Up to here a refused request is read to its end, so that any client hears the refusal.
        max_request_body_size=4 * MAX_REQUEST,
        clear_untrusted_proxy_headers=not app.config.get("PROXIES"),
    )
    server.channel_class = connections.Channel  # type: ignore[union-attr]
    if services := app.extensions.get("warpmaze"):
        resize = server.task_dispatcher.set_thread_count
        services.exports.waiting_room.on_change = lambda waiting: resize(THREADS + waiting)
    server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, backlog=1024, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another, as in --port {port + 1}."
        else:
            message = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise click.ClickException(message) from None
