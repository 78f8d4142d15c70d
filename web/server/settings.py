"""Settings and their defaults. Each is read from `WARPMAZE_<NAME>` in the environment."""

import os
from collections.abc import Mapping
from typing import Any

import platformdirs

from warpmaze.errors import InputError
from warpmaze.text.wording import quoted

PREFIX = "WARPMAZE_"


def defaults() -> dict[str, Any]:
    folder = platformdirs.user_data_path("warpmaze", appauthor=False)
    file = str(folder / "warpmaze.db").replace("%", "%25").replace("?", "%3F")
    return {
        "DATABASE_URL": f"sqlite:///{file}",
        "HOSTS": "",
        "PROXIES": 0,
        "RATE_LIMIT": 6000,
        "WALK_DAYS": 180,
    }


def load(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The defaults, then the environment, then `overrides`, whose names may have the prefix."""
    settings = {name.removeprefix(PREFIX): value for name, value in overrides.items()}
    for name, default in defaults().items():
        given = settings.get(name, os.environ.get(PREFIX + name) or default)
        value = ",".join(given) if isinstance(given, list | tuple) else str(given).strip()
        if isinstance(default, int) and not (value.isdecimal() and len(value) < 10):
            raise InputError(f"{PREFIX}{name} is a whole number from 0, not {quoted(value)}.")
        settings[name] = type(default)(value)
    return settings
