"""Stories in the database. Each is one JSON document, which is never changed or removed."""

import time

import sqlalchemy as sa

from .database import Database
from .tables import stories


class StoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, story_id: str, document: str) -> None:
        keep = self._database.insert(stories).on_conflict_do_nothing()
        with self._database.writing() as connection:
            connection.execute(
                keep, {"id": story_id, "document": document, "made": int(time.time())}
            )

    def get(self, story_id: str) -> str | None:
        with self._database.reading() as connection:
            found: str | None = connection.scalar(
                sa.select(stories.c.document).where(stories.c.id == story_id)
            )
        return found
