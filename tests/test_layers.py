"""Imports point one way."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from tests.mazes import EXAMPLE

WEB = Path(__file__).parents[1] / "web"
LAYERS = [
    {"allowance", "assets", "cache", "errors", "settings", "text", "words", "worker"},
    {"maze", "lights", "hanoi"},
    {"draw"},
    {"play", "store"},
    {"walks", "stories", "exports"},
    {"routes"},
    {"app"},
    {"server"},
    {"cli"},
    {"__init__", "__main__"},
]
LEVEL = {name: level for level, names in enumerate(LAYERS) for name in names}


@pytest.mark.parametrize("path", sorted(WEB.rglob("*.py")), ids=lambda p: str(p.relative_to(WEB)))
def test_a_module_imports_only_from_below(path):
    parts = path.relative_to(WEB).with_suffix("").parts
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.level == len(parts):
            for name in (
                [node.module.split(".")[0]] if node.module else [a.name for a in node.names]
            ):
                assert LEVEL[name] < LEVEL[parts[0]] or LEVEL[name] == 0, name


def test_flattening_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "warpmaze", "flatten"]
    log = subprocess.run(command, input=EXAMPLE, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "warpmaze.maze.trails" in loaded
    assert not loaded & {"flask", "sqlalchemy", "pygraphviz", "pydot", "networkx"}
