"""The stories of one installation."""

import re

from werkzeug.exceptions import NotFound

from ..cache import Cache
from ..engine import story
from ..engine.story import Story
from ..store.database import Database
from ..store.stories import StoryStore

ID = re.compile(r"[0-9a-f]{14}")


class Stories:
    def __init__(self, database: Database) -> None:
        self._store = StoryStore(database)
        # A story keeps its puzzle open.
        self._open = Cache[Story](
            192, lambda kept: 10 * len(kept.document) + kept.reel.opened.size()
        )

    def keep(self, told: Story) -> Story:
        self._store.put(told.id, told.document)
        return told

    def get(self, story_id: str) -> Story:
        def fetch() -> Story:
            document = self._store.get(story_id) if ID.fullmatch(story_id) else None
            if document is None:
                raise NotFound("There is no story at this address.")
            return story.load(document)

        return self._open.get(story_id, fetch)
