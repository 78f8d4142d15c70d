"""Runs the scripts' own unit tests. `node --test tests/js/*.test.js` does the same."""

import re
from pathlib import Path

import pytest

from tests.js.node import node


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda f: f.name
)
def test_the_unit_tests_pass(file):
    report = node("--test", "--test-reporter=tap", file)
    assert re.search(r"^# pass [1-9]", report, re.MULTILINE)
