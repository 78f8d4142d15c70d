"""The folder of an article, in or under which lie all the files that it may name."""

import os
from base64 import b64encode
from pathlib import Path
from urllib.parse import unquote, urlsplit

from warpmaze.articles import markdown as commonmark
from warpmaze.articles.article import Article
from warpmaze.errors import InputError
from warpmaze.plumbing.cache import MEGABYTE
from warpmaze.puzzles.maze.commands import text_for_reading
from warpmaze.text.files import picture_format
from warpmaze.text.wording import quoted

MAX_FILE = 100 * MEGABYTE


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()
        self.used: set[Path] = set()  # The files that were read.

    def puzzle(self, name: str) -> str:
        """The text of any file that `export` takes."""
        return text_for_reading(self._read(name))

    def pictures(self, article: Article) -> tuple[dict[str, str], list[InputError]]:
        """A data address for each image that names a file, and the mistakes among them."""
        found, mistakes = {}, []
        for line, address in commonmark.images(article.tokens):
            if address.lower().startswith(("data:", "//")) or commonmark.is_link(address):
                continue
            name = unquote(urlsplit(address).path)
            try:
                if not (kind := picture_format(data := self._read(name))):
                    raise InputError(f"The file {quoted(name)} is no picture that a page can show.")
            except InputError as error:
                mistakes.append(InputError(error.message, line, 1))
                continue
            media_type = "image/svg+xml" if kind == "SVG" else f"image/{kind.lower()}"
            found[address] = f"data:{media_type};base64,{b64encode(data).decode()}"
        return found, mistakes

    def _read(self, name: str) -> bytes:
        file = f"The file {quoted(name)}"
        try:
            path = Path(os.path.realpath(self._path / name))
            if not path.is_relative_to(self._path):
                raise InputError(f"{file} lies outside the article's folder. Copy it there.")
            if not path.is_file():
                raise InputError(f"There is no file {quoted(name)} in the article's folder.")
            if path.stat().st_size > MAX_FILE:
                raise InputError(f"{file} is larger than {MAX_FILE // MEGABYTE} MB.")
            self.used.add(path)
            return path.read_bytes()
        except OSError as error:
            raise InputError(f"{file} could not be read: {error.strerror}.") from None
