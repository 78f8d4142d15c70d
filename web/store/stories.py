"""Stories in the database. Each is one JSON document, which stays while it has a maker."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from .database import Database
from .tables import makers, removals, stories

UNKNOWN = ""  # The maker who had no cookie, and so can never withdraw.

_EXISTS = sa.select(stories.c.id).where(stories.c.id == sa.bindparam("story"))


class Made(NamedTuple):
    story_id: str
    summary: str
    shared: bool  # Whether it has another maker.
    made: int  # Unix time, in nanoseconds.


class StoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def put(self, story_id: str, document: str, maker: str, summary: str) -> None:
        with self._database.writing() as connection:
            self._hold(connection, story_id, document)
            self._sign(connection, story_id, maker, summary)
            connection.execute(removals.delete().where(removals.c.story_id == story_id))

    def put_if_new(self, story_id: str, document: str, maker: str, summary: str) -> bool:
        """A story that is here keeps its makers. False if it was removed, which it stays."""
        with self._database.writing() as connection:
            self._hold(connection, story_id, document)
            if connection.scalar(sa.select(sa.exists().where(removals.c.story_id == story_id))):
                connection.execute(stories.delete().where(stories.c.id == story_id))
                return False
            if not connection.scalar(sa.select(sa.exists().where(makers.c.story_id == story_id))):
                self._sign(connection, story_id, maker, summary)
        return True

    def _hold(self, connection: sa.Connection, story_id: str, document: str) -> None:
        # An update that changes nothing still locks the row, so that `withdraw` cannot take it.
        keep = self._database.insert(stories).on_conflict_do_update(
            index_elements=["id"], set_={"made": stories.c.made}
        )
        connection.execute(keep, {"id": story_id, "document": document, "made": int(time.time())})

    def _sign(self, connection: sa.Connection, story_id: str, maker: str, summary: str) -> None:
        latest = {"summary": summary, "made": time.time_ns()}
        sign = self._database.insert(makers).on_conflict_do_update(
            index_elements=["story_id", "maker"], set_=latest
        )
        connection.execute(sign, {"story_id": story_id, "maker": maker, **latest})

    def is_by(self, story_id: str, maker: str) -> bool:
        theirs = sa.select(makers.c.made).filter_by(story_id=story_id, maker=maker)
        return bool(self._database.read(theirs))

    def exists(self, story_id: str) -> bool:
        return bool(self._database.read(_EXISTS, story=story_id))

    def was_removed(self, story_id: str) -> bool:
        return bool(self._database.read(removals.select().where(removals.c.story_id == story_id)))

    def get(self, story_id: str) -> str | None:
        found = self._database.read(sa.select(stories.c.document).where(stories.c.id == story_id))
        return found[0].document if found else None

    def made_by(self, maker: str, skip: int, most: int) -> Sequence[Made]:
        """The newest first."""
        other = makers.alias()
        shared = sa.exists().where(other.c.story_id == makers.c.story_id, other.c.maker != maker)
        query = sa.select(makers.c.story_id, makers.c.summary, shared, makers.c.made)
        query = query.where(makers.c.maker == maker).order_by(makers.c.made.desc())
        return [*map(Made._make, self._database.read(query.offset(skip).limit(most)))]

    def withdraw(self, story_id: str, maker: str) -> bool:
        """Strike out one maker, and the story with its last. False if this was none of them."""
        lock = stories.update().where(stories.c.id == story_id).values(made=stories.c.made)
        its = makers.c.story_id == story_id
        with self._database.writing() as connection:
            connection.execute(lock)  # Or two makers at once would each see the other stay.
            if not connection.execute(makers.delete().where(its, makers.c.maker == maker)).rowcount:
                return False
            if not connection.scalar(sa.select(sa.exists().where(its))):
                _remove(connection, story_id)
        return True

    def remove(self, story_id: str) -> bool:
        """Remove it, whoever made it. False if it was not there."""
        with self._database.writing() as connection:
            return _remove(connection, story_id)


def _remove(connection: sa.Connection, story_id: str) -> bool:
    if found := connection.execute(stories.delete().where(stories.c.id == story_id)).rowcount:
        connection.execute(removals.insert(), {"story_id": story_id})
    return bool(found)
