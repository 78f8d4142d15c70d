"""The commit that later work is measured against."""

import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

BASELINE = "b5b33f3"


@contextmanager
def checked_out(commit: str = BASELINE) -> Iterator[str]:
    """A folder to put on PYTHONPATH. It runs with the libraries that are installed now."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=Path(__file__).parents[2])
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        Path(folder, "web").rename(Path(folder, "warpmaze"))
        yield folder
