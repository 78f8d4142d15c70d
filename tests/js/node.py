"""Runs JavaScript under the Node.js that comes in Playwright's package."""

import json
import subprocess
import sys
from pathlib import Path

import playwright
import pytest

from warpmaze.plumbing.folders import STATIC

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


def evaluate(module, expression, **values):
    """The value of an expression, in which `m` is one of the page's modules."""
    address = json.dumps((STATIC / "js" / module).as_uri())
    given = "".join(f"const {name} = {json.dumps(value)};" for name, value in values.items())
    return printed(
        f"import * as m from {address}; {given} console.log(JSON.stringify({expression}))"
    )


def numbers(nested):
    if isinstance(nested, list | tuple):
        return [number for item in nested for number in numbers(item)]
    return [nested]


def assert_close(script, python):
    assert numbers(script) == pytest.approx(numbers(python), abs=1e-9)
