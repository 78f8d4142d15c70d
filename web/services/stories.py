"""The stories of one installation: who made each, and which have been removed."""

import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec
from werkzeug.exceptions import Forbidden, Gone, HTTPException, NotFound

from warpmaze.engine.registry import Registry
from warpmaze.engine.story import Story, load
from warpmaze.plumbing.cache import Cache
from warpmaze.store.database import Database
from warpmaze.store.stories import UNKNOWN, StoryStore

ID = re.compile(r"[0-9a-f]{14}")


class Summary(msgspec.Struct):
    """What a list says of a story, so that it need load none."""

    title: str
    puzzle: str
    steps: int
    copy: bool = False  # Whether it is a changed copy of another story.


class Listed(NamedTuple):
    id: str
    summary: Summary
    shared: bool  # Whether it has another maker, for whom it would stay.
    made: datetime


class Stories:
    def __init__(
        self, database: Database, registry: Registry, on_gone: Callable[[str], None]
    ) -> None:
        """`on_gone` is told the id of a story that this process finds to be removed."""
        self._store, self._registry, self._on_gone = StoryStore(database), registry, on_gone
        # A story keeps its puzzle loaded.
        self._loaded = Cache[Story](
            192, lambda kept: 10 * len(kept.document) + kept.timeline.puzzle.size()
        )

    def keep(self, story: Story, maker: str | None) -> Story:
        """This also restores a removed story. Without a `maker`, no visitor can remove it."""
        self._store.put(story.id, story.document, maker or UNKNOWN, _summary(story, copy=False))
        return story

    def adopt(self, story: Story, maker: str | None, *, copy: bool = False) -> Story:
        """Keep one that came from a file or from another story, as any reader could have it.

        So it gains no maker if it is here already, and gets a new link if it was removed.
        """
        summary = _summary(story, copy=copy)
        while not self._store.put_if_new(story.id, story.document, maker or UNKNOWN, summary):
            story = story.renamed()
        return story

    def get(self, story_id: str) -> Story:
        def fetch() -> Story:
            if (document := self._store.get(story_id)) is None:
                raise self._missing(story_id)
            return load(document, self._registry)

        self.check(story_id)
        return self._loaded.get(story_id, fetch)

    def check(self, story_id: str) -> None:
        """Only the database can tell that a story is still there: any process may remove it."""
        if not (ID.fullmatch(story_id) and self._store.exists(story_id)):
            raise self._missing(story_id)

    def made_by(self, maker: str, skip: int, most: int) -> list[Listed]:
        decode = msgspec.json.Decoder(Summary).decode
        return [
            Listed(story_id, decode(summary), shared, datetime.fromtimestamp(made // 10**9, UTC))
            for story_id, summary, shared, made in self._store.made_by(maker, skip, most)
        ]

    def is_by(self, story: Story, maker: str) -> bool:
        return self._store.is_by(story.id, maker)

    def withdraw(self, story_id: str, maker: str) -> bool:
        """Take it off this maker's list. True if it had no other, and so is gone."""
        self.check(story_id)
        if not self._store.withdraw(story_id, maker):
            raise Forbidden("This story is not among yours, so you cannot remove it.")
        if gone := not self._store.exists(story_id):
            self._forget(story_id)
        return gone

    def _missing(self, story_id: str) -> HTTPException:
        if ID.fullmatch(story_id) and self._store.was_removed(story_id):
            self._forget(story_id)
            return Gone("This story was removed.")
        return NotFound("There is no story at this address.")

    def _forget(self, story_id: str) -> None:
        self._loaded.forget(story_id)
        self._on_gone(story_id)


def _summary(story: Story, *, copy: bool) -> str:
    timeline = story.timeline
    summary = Summary(timeline.title, timeline.puzzle.definition.label, timeline.length, copy)
    return msgspec.json.encode(summary).decode()
