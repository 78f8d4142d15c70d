"""Settings and their defaults. Each is read from `WARPMAZE_<NAME>` in the environment."""

import os
from collections.abc import Mapping
from typing import Any

import platformdirs

PREFIX = "WARPMAZE_"


def defaults() -> dict[str, Any]:
    folder = platformdirs.user_data_path("warpmaze", appauthor=False)
    return {"DATABASE_URL": f"sqlite:///{folder / 'warpmaze.db'}"}


def load(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults, then the environment, then `overrides`, whose names may have the prefix."""
    settings = {name: os.environ.get(PREFIX + name) or value for name, value in defaults().items()}
    return settings | {name.removeprefix(PREFIX): value for name, value in overrides.items()}
