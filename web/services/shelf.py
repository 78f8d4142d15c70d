"""What stories and articles have in common: who made each, and which have been removed."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from datetime import UTC, datetime
from typing import ClassVar, Generic, NamedTuple, TypeVar

import msgspec
from werkzeug.exceptions import Forbidden, Gone, HTTPException, NotFound

from warpmaze.engine.registry import Registry
from warpmaze.plumbing.cache import Cache
from warpmaze.store.database import Database
from warpmaze.store.stories import Kind, StoryStore

T = TypeVar("T")

ID = re.compile(r"[0-9a-f]{14}")


class Summary(msgspec.Struct, omit_defaults=True):
    """What a list says of a story or an article, so that it need load none."""

    title: str
    puzzle: str = ""
    steps: int = 0
    copy: bool = False  # Whether it is a changed copy of another story.
    figures: int = 0  # Of an article.
    pictured: bool = True

    def encoded(self) -> str:
        return msgspec.json.encode(self).decode()


class Listed(NamedTuple):
    id: str
    kind: Kind
    summary: Summary
    shared: bool  # Whether it has another maker, for whom it would stay.
    made: datetime


class Shelf(ABC, Generic[T]):
    """The stored documents of one kind. Each is loaded once, and kept while there is room."""

    kind: ClassVar[Kind]

    def __init__(
        self, database: Database, registry: Registry, on_gone: Callable[[str], None]
    ) -> None:
        """`on_gone` is told the id of one that this process finds to be removed."""
        self._store = StoryStore(database, self.kind)
        self._registry, self._on_gone = registry, on_gone
        self._loaded = Cache[T](192, self._size)

    @abstractmethod
    def _load(self, document: str) -> T: ...

    @abstractmethod
    def _size(self, loaded: T) -> int: ...

    def get(self, its_id: str) -> T:
        self.check(its_id)
        return self._loaded.get(its_id, lambda: self._load(self._document(its_id)))

    def check(self, its_id: str) -> None:
        """Only the database can tell that one is still there: any process may remove it."""
        if not (ID.fullmatch(its_id) and self._store.exists(its_id)):
            raise self._missing(its_id)

    def made_by(self, maker: str, skip: int, most: int) -> list[Listed]:
        """Stories and articles alike."""
        decode = msgspec.json.Decoder(Summary).decode
        return [
            Listed(
                its_id, kind, decode(summary), shared, datetime.fromtimestamp(made // 10**9, UTC)
            )
            for its_id, kind, summary, shared, made in self._store.made_by(maker, skip, most)
        ]

    def withdraw(self, its_id: str, maker: str) -> bool:
        """Take it off this maker's list. True if it had no other, and so is gone."""
        self.check(its_id)
        if not self._store.withdraw(its_id, maker):
            raise Forbidden(f"This {self.kind} is not among yours, so you cannot remove it.")
        if gone := not self._store.exists(its_id):
            self._forget(its_id)
        return gone

    def _document(self, its_id: str) -> str:
        if (document := self._store.get(its_id)) is None:
            raise self._missing(its_id)
        return document

    def _missing(self, its_id: str) -> HTTPException:
        if ID.fullmatch(its_id) and self._store.was_removed(its_id):
            self._forget(its_id)
            return Gone(f"This {self.kind} was removed.")
        return NotFound(f"There is no {self.kind} at this address.")

    def _forget(self, its_id: str) -> None:
        self._loaded.forget(its_id)
        self._on_gone(its_id)
