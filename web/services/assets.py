"""The pages' scripts and style sheets, bundled when first asked for.

A bundle's name says what is in it, so any process can serve the one that another has linked to.
"""

import gzip
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from werkzeug.exceptions import NotFound

from warpmaze.engine.definition import Definition
from warpmaze.engine.registry import digest
from warpmaze.plumbing import bundles
from warpmaze.plumbing.cache import Cache
from warpmaze.plumbing.folders import STATIC


class Bundle(NamedTuple):
    plain: bytes
    gzipped: bytes
    hash: str


class Assets:
    def __init__(self, definitions: Iterable[Definition[Any]]) -> None:
        """A puzzle's own static files count as lying among the shared ones."""
        folders = dict.fromkeys([STATIC, *(each.root / "static" for each in definitions)])
        self._scripts = bundles.files(*(folder / "js" for folder in folders))
        self._sheets = bundles.files(*(folder / "css" for folder in folders))
        self._names = {path: name for name, path in (self._scripts | self._sheets).items()}
        self._styles = Cache[str](4, len)
        self._bundles = Cache[Bundle](8, lambda bundle: len(bundle.plain) + len(bundle.gzipped))

    def name(self, source: Path) -> str | None:
        """Such as "puzzles/maze.css", if there is such a file."""
        return self._names.get(source)

    def get(self, name: str) -> Bundle:
        """The bundle of one module and its imports, or of style sheets joined by commas."""
        sheets = name.split(",")
        if name in self._scripts and name.endswith(".js"):
            return self._bundle(name, lambda: bundles.script(name, self._scripts))
        if len(sheets) == len(self._sheets.keys() & sheets):
            return self._bundle(name, lambda: "".join(map(self._style, sheets)))
        raise NotFound("There is no such script or style sheet.")

    def _style(self, name: str) -> str:
        return self._styles.get(name, partial(bundles.styles, [self._sheets[name]]))

    def _bundle(self, name: str, write: Callable[[], str]) -> Bundle:
        def make() -> Bundle:
            plain = write().encode()
            return Bundle(plain, gzip.compress(plain, mtime=0), digest(plain)[:12])

        return self._bundles.get(name, make)
