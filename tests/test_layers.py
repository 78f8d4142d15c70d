"""Imports point one way, and a folder can be taken in at a glance."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from tests.mazes import EXAMPLE

ROOT = Path(__file__).parents[1]


def lint_imports(folder):
    """The contracts in pyproject.toml, on the package in that folder if it has one."""
    command = [Path(sys.executable).with_name("lint-imports"), "--no-cache", "--config"]
    return subprocess.run([*command, ROOT / "pyproject.toml"], cwd=folder, capture_output=True)


def test_imports_point_down(tmp_path):
    done = lint_imports(tmp_path)
    assert done.returncode == 0, done.stdout.decode()


@pytest.mark.parametrize("planted", ["import warpmaze.routes.api", "from ..services import walks"])
def test_an_import_against_the_layers_is_caught(tmp_path, planted):
    copy = shutil.copytree(ROOT / "web", tmp_path / "warpmaze")
    (copy / "engine" / "planted.py").write_text(planted)
    assert b"warpmaze.engine is not allowed to import" in lint_imports(tmp_path).stdout


@pytest.mark.parametrize("top", ["web", "static", "tests", "benchmarks"])
def test_no_folder_has_more_than_16_modules(top):
    files = (ROOT / top).rglob("[!_]*")
    sizes = Counter(file.parent for file in files if file.suffix in (".py", ".js", ".css"))
    assert [folder for folder, size in sizes.items() if size > 16] == []


def test_flattening_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "warpmaze", "flatten"]
    log = subprocess.run(command, input=EXAMPLE, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "warpmaze.maze.flattening" in loaded
    assert not loaded & {"flask", "sqlalchemy", "pygraphviz", "pydot", "networkx", "jinja2", "lxml"}
