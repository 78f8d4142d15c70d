"""Runs JavaScript under the Node.js that comes in Playwright's package."""

import json
import subprocess
import sys
from pathlib import Path

import playwright

NODE = (
    Path(playwright.__file__).parent
    / "driver"
    / ("node.exe" if sys.platform == "win32" else "node")
)


def node(*arguments, source=""):
    done = subprocess.run([NODE, *arguments], input=source, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def printed(module):
    """The JSON that a module prints."""
    return json.loads(node("--input-type=module", source=module))
