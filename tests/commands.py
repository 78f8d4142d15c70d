"""Run the real command."""

import subprocess
import sys

COMMAND = [sys.executable, "-m", "warpmaze"]


def command_after(prelude):
    """The command, in a Python that first runs this code, as to imitate another system."""
    code = f"{prelude}\nfrom warpmaze.cli import main; main()"
    return [sys.executable, "-c", code] if prelude else COMMAND


def run(*arguments, text="", status=0, prelude=""):
    command = [*command_after(prelude), *map(str, arguments)]
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done
