"""Where the templates and static files are."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
# They lie inside the package when it is installed, and beside it in a checkout.
ROOT = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = ROOT / "templates"
STATIC = ROOT / "static"


def stylesheets(*names: str) -> list[Path]:
    return [STATIC / "css" / f"{name}.css" for name in names]
