"""What `warpmaze.show` returns."""

import os
import warnings
from base64 import b64encode
from collections.abc import Iterable
from copy import deepcopy
from itertools import chain, islice
from pathlib import Path
from typing import Any

from warpmaze.engine.story import MAX_STEPS
from warpmaze.errors import InputError
from warpmaze.exports.formats.still import thumbnail
from warpmaze.maze.objects import traced_if_picture
from warpmaze.maze.searching.library import doubts_about_names
from warpmaze.maze.searching.own_search import MAX_ENTRIES
from warpmaze.plumbing.disk import write
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.render.drawing import templates
from warpmaze.text.files import text_of
from warpmaze.text.wording import count

from .export import Export, kind_for
from .options import from_keywords
from .subject import timeline_of

MAX_MOVES = 100_000


class Shown:
    """A story that shows itself in a notebook, and can be saved as any kind of file."""

    def __init__(self, thing: object, moves: Any, visits: Any, path: Any, **keywords: Any) -> None:
        if keywords.get("puzzle") in (None, "maze"):
            thing = traced_if_picture(thing)
        if isinstance(thing, os.PathLike):
            thing = text_of(Path(thing).read_bytes())
        self._thing = deepcopy(thing)  # A program may go on to change its own.
        own = {"visits": _kept(visits), "path": _kept(path)}
        self._options = {**from_keywords(keywords | {"moves": _written(moves)}), **own}
        timeline = timeline_of(self._thing, self._options)
        self._title, self._length = self._options.get("title") or timeline.title, timeline.length
        for doubt in *timeline.puzzle.game.doubts, *self._doubts_about_names(timeline.puzzle.game):
            warnings.warn(doubt, stacklevel=3)

    def _doubts_about_names(self, game: object) -> list[str]:
        if not isinstance(game, MazeGame):
            return []
        ends = map(self._options.get, ("start", "goal"))
        lists = [each for each in map(self._options.get, ("visits", "path")) if type(each) is list]
        return doubts_about_names(game.maze, ends, positions=True) or doubts_about_names(
            game.maze, chain(*lists)
        )

    def __repr__(self) -> str:
        return f"<Warpmaze story {self._title!r}, {count(self._length - 1, 'step')}>"

    def _repr_html_(self) -> str:
        """The offline file in a frame of its own, so that its ids, styles and keys stay there.

        A notebook that is not trusted drops frames and styles, which uncovers the stand-in.
        All is on one line, since in Markdown a blank line would end the HTML.
        """
        options = dict(self._options)
        if self._length > MAX_STEPS:
            title = f"{self._title} (the first {MAX_STEPS:,} steps)"
            options |= {"last": MAX_STEPS - 1, "title": title}
        export = Export.of(self._thing, "html", options)
        drawn = bool(export.story.timeline.views)
        html = templates.get_template("exports/notebook.html").render(
            title=self._title,
            page=export.job(progress=lambda _: None).decode(),
            still=drawn and b64encode(thumbnail(export.story)).decode(),
        )
        return html.strip().replace("\r", "&#13;").replace("\n", "&#10;")

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write the kind of file that the path's ending names. The options are those of `export`.

        For example, `save("slide.svg", step=3, view="maze")`.
        """
        output, chosen = Path(path), {**self._options, **from_keywords(options)}
        export = Export.of(self._thing, kind_for(output, chosen), chosen)
        write(output, export.job(progress=lambda _: None))


def _kept(entries: Any) -> Any:
    """A copy that can be read again. One entry too many is enough to have them refused."""
    if isinstance(entries, str | Path | None):
        return entries
    return list(islice(entries, MAX_ENTRIES + 1))


def _written(moves: str | Iterable[Any] | None) -> str | None:
    """Moves as the command takes them. Each may also be as a solver gives it."""
    if moves is None or isinstance(moves, str):
        return moves
    listed = list(islice(moves, MAX_MOVES + 1))
    if len(listed) > MAX_MOVES:
        raise InputError(f"A walk holds at most {MAX_MOVES:,} moves.")
    return " ".join(map(_written_move, listed))


def _written_move(move: Any) -> str:
    """The letters of (1, "A", "C") are the move, and (2, 0) is "2,0"."""
    pieces = [*move] if isinstance(move, Iterable) else [move]
    return "".join(piece for piece in pieces if isinstance(piece, str)) or ",".join(
        map(str, pieces)
    )
