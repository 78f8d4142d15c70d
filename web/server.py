"""The playground under waitress, for one machine."""

import errno
import logging
import signal
import socket
import sys
import threading
import webbrowser

import click
import waitress

from .app import MAX_REQUEST, build
from .store.database import Unavailable


def run(host: str, port: int, *, open_browser: bool) -> None:
    listener = _listen(host, port)
    try:
        app = build({})
        app.extensions["warpmaze"].database.prepare()
    except Unavailable as error:
        raise click.ClickException(f"{error} See the setting WARPMAZE_DATABASE_URL.") from None
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    url = f"http://{shown}:{listener.getsockname()[1]}/"
    click.echo(f"Warpmaze is at {url} (Ctrl-C stops it)", err=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    waitress.serve(
        app,
        sockets=[listener],
        threads=16,
        connection_limit=1000,
        asyncore_use_poll=True,
        # Above the app's own limit, so that the app can explain its refusal.
        max_request_body_size=4 * MAX_REQUEST,
        _quiet=True,
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=1024)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another, as in --port {port + 1}."
        else:
            message = f"Cannot listen on {host}, port {port}: {error.strerror}."
        raise click.ClickException(message) from None
