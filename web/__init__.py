"""Warpmaze: puzzles to play, explain and share.

The public interface is what docs/reference.md lists. Every other name is private.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from . import hanoi, lights, maze
from .errors import InputError

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["InputError", "create_app", "hanoi", "lights", "maze"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI app. `config` overrides the `WARPMAZE_*` environment variables."""
    from .app import build  # Late, so that the rules can be used without loading Flask.
    from .tuning import tune_python

    app = build(config or {})
    tune_python()
    return app
