"""The least that a move could cost: a Flask route that does one SQLite update.

It runs under the playground's own server and with its SQLite settings: `bare FILE` prints the port.
"""

import socket
import sqlite3
import sys
import threading

from flask import Flask, request

from warpmaze.server.serving import serve

app, local = Flask(__name__), threading.local()


def database() -> sqlite3.Connection:
    if not hasattr(local, "connection"):
        local.connection = sqlite3.connect(sys.argv[1])
        local.connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
    return local.connection


@app.post("/api/walks/<walk_id>/moves")
def move(walk_id: str) -> dict[str, object]:
    version = request.get_json()["version"] + 1
    with database() as connection:
        connection.execute("UPDATE walks SET version = ? WHERE id = ?", (version, walk_id))
    return {"id": walk_id, "version": version}


if __name__ == "__main__":
    database().executescript(
        "CREATE TABLE walks (id TEXT PRIMARY KEY, version); INSERT INTO walks VALUES ('w', 0)"
    )
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    serve(app, listener)
