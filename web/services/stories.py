"""The stories of one installation."""

import re

from werkzeug.exceptions import NotFound

from ..cache import Cache
from ..engine.registry import Registry
from ..engine.story import Story, load
from ..store import stories
from ..store.database import Database

ID = re.compile(r"[0-9a-f]{14}")


class Stories:
    def __init__(self, database: Database, registry: Registry) -> None:
        self._database, self._registry = database, registry
        # A story keeps its puzzle loaded.
        self._loaded = Cache[Story](
            192, lambda kept: 10 * len(kept.document) + kept.timeline.puzzle.size()
        )

    def keep(self, story: Story) -> Story:
        stories.put(self._database, story.id, story.document)
        return story

    def get(self, story_id: str) -> Story:
        def fetch() -> Story:
            document = stories.get(self._database, story_id) if ID.fullmatch(story_id) else None
            if document is None:
                raise NotFound("There is no story at this address.")
            return load(document, self._registry)

        return self._loaded.get(story_id, fetch)
