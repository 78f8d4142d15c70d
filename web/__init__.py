"""Warpmaze: puzzles to play, explain and share.

The public interface is what docs/reference.md lists. Every other name is private.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import hanoi, lights, maze
from .errors import InputError

if TYPE_CHECKING:
    from flask import Flask

    from .showing.shown import Shown

__all__ = ["InputError", "create_app", "hanoi", "lights", "maze", "show"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI app. `config` overrides the `WARPMAZE_*` environment variables."""
    from .app import build  # Late, so that the rules can be used without loading Flask.
    from .tuning import tune_python

    app = build(config or {})
    tune_python()
    return app


def show(
    thing: object,
    *,
    puzzle: str = "maze",
    lesson: str | None = None,
    moves: str | Iterable[Any] | None = None,
    title: str | None = None,
) -> Shown:
    """A lesson or a walk as a story, which plays in a notebook and has `save(path, **options)`.

    `thing` is a puzzle as its functions take it, or a story file. Raises InputError for bad input.
    """
    from .showing.shown import Shown  # Late, as above.

    chosen = None if puzzle == "maze" else puzzle  # A story file has its own.
    return Shown(thing, moves, puzzle=chosen, lesson=lesson, title=title)
