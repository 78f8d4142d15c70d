"""A real `warpmaze serve`, in a process of its own."""

import os
import re
import subprocess
import sys
import threading


class Server:
    def __init__(self, database_url, **settings):
        settings["DATABASE_URL"] = database_url
        self.environment = os.environ | {f"WARPMAZE_{k}": str(v) for k, v in settings.items()}
        self.port = 0
        self.start()

    def start(self):
        """Start, on the same port as before if there was one."""
        command = [sys.executable, "-m", "warpmaze", "serve", "--no-browser", f"--port={self.port}"]
        self.process = subprocess.Popen(
            command, env=self.environment, stderr=subprocess.PIPE, text=True
        )
        greeting = self.process.stderr.readline()
        found = re.search(r"http://[^/]+:(\d+)", greeting)
        assert found, greeting
        self.url, self.port = found[0], int(found[1])
        threading.Thread(
            target=sys.stderr.writelines, args=[self.process.stderr], daemon=True
        ).start()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
