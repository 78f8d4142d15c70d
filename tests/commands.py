"""Run the real command."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "warpmaze"]


def run(*arguments, text="", status=0):
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)], input=text, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done
