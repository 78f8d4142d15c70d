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

    from .standalone.notebook import Shown

__all__ = ["InputError", "create_app", "hanoi", "lights", "maze", "show"]


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """The WSGI app. `config` overrides the `WARPMAZE_*` environment variables."""
    from .server.app import build  # Late, so that the rules can be used without loading Flask.
    from .server.tuning import tune_python

    app = build(config or {})
    tune_python()
    return app


def show(
    thing: object,
    *,
    puzzle: str = "maze",
    lesson: str | None = None,
    moves: str | Iterable[Any] | None = None,
    visits: Iterable[Any] | None = None,
    path: Iterable[Any] | None = None,
    title: str | None = None,
    **options: Any,
) -> Shown:
    """A story that plays in a notebook, and has `save(path, **options)`.

    It is a lesson, a walk, or your own search, whose `visits` and `path` hold names of nodes or
    (row, column) pairs. `thing` is a puzzle as its functions take it, or a story file.
    Any other option of `warpmaze export` may follow, such as `goal` or `wall`.

    Raises InputError for bad input.
    """
    from .standalone.notebook import Shown  # Late, as above.

    chosen = None if puzzle == "maze" else puzzle  # A story file has its own.
    return Shown(thing, moves, visits, path, puzzle=chosen, lesson=lesson, title=title, **options)
