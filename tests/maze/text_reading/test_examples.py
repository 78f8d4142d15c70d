"""The examples in the docs, and the sample files if they lie beside the checkout."""

import json
import re
from pathlib import Path

import networkx as nx
import pytest

from tests.maze.text_reading.writers import graph, read
from tests.mazes import SHARED, equivalent
from warpmaze.errors import InputError
from warpmaze.maze.text_reading.dialects import DIALECTS
from warpmaze.text.rows import decode

FORMATS = Path(__file__).parents[3] / "docs" / "formats.md"
SAMPLES = sorted(p for kind in ("drawn", "public") for p in SHARED.glob(f"mazes/{kind}/*.txt"))


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_docs_show_each_dialect(dialect):
    page = FORMATS.read_text(encoding="utf-8")
    examples = re.findall(rf"^```{dialect}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    assert examples
    for reading in map(read, examples):
        assert (reading.dialect, reading.doubts) == (dialect, ())
        assert equivalent(graph(reading.grid), nx.star_graph(3))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_gives_its_graph(path):
    listing = json.loads(path.with_suffix(".json").read_text())
    expected = nx.empty_graph(listing["nodes"], nx.MultiGraph)
    expected.add_edges_from(listing["edges"])
    assert equivalent(graph(read(decode(path.read_bytes())).grid), expected)


@pytest.mark.skipif(not SAMPLES, reason="The samples are not here.")
@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("last-row-missing", 10, "bottom wall is missing"),
        ("prose", 1, "No maze found"),
        ("row-too-short", 5, "too short: it has 11"),
        ("spaces-collapsed", 2, "collapsed"),
        ("wall-off-lattice", 6, "off the lattice"),
    ],
)
def test_a_broken_sample_is_refused_with_its_cause(name, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read((SHARED / "mazes" / "broken" / f"{name}.txt").read_text())
    assert caught.value.line == line
