"""The one list of puzzles. Each is a package with some of these modules:

- `definition` has the record DEFINITION.
- `commands` has COMMANDS, and READING_OPTIONS for `warpmaze export`.
- `routes` has the `blueprint` of any addresses beyond its page.

They are imported only when they are asked for, so that a command loads no more than it needs.
"""

from collections.abc import Iterable
from importlib import import_module
from importlib.util import find_spec
from typing import Any

PUZZLES = [f"{__name__}.{name}" for name in ("maze", "lights", "hanoi")]


def collect(module: str, attribute: str, puzzles: Iterable[str] = PUZZLES) -> list[Any]:
    """The attribute of that module, from each puzzle that has it."""
    modules = map(import_module, filter(find_spec, (f"{puzzle}.{module}" for puzzle in puzzles)))
    return [getattr(found, attribute) for found in modules if hasattr(found, attribute)]
