"""Where the templates and static files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# They lie inside the package when it is installed, and beside it in a checkout.
_ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"

VIEW_SHEETS = ("views", "puzzles/lights", "puzzles/hanoi")


def sheet(name: str) -> str:
    return (STATIC / "css" / f"{name}.css").read_text(encoding="utf-8")
