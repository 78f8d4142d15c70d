"""Stories in the database. Each is one JSON document, which is never changed or removed."""

import time

import sqlalchemy as sa

from .database import Database
from .tables import stories


def put(database: Database, story_id: str, document: str) -> None:
    keep = database.insert(stories).on_conflict_do_nothing()
    with database.writing() as connection:
        connection.execute(keep, {"id": story_id, "document": document, "made": int(time.time())})


def get(database: Database, story_id: str) -> str | None:
    found = database.read(sa.select(stories.c.document).where(stories.c.id == story_id))
    return found[0].document if found else None
