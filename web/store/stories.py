"""Stories and articles in the database. Each is a JSON document, kept while it has a maker."""

import time
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

import sqlalchemy as sa

from .database import Database
from .tables import makers, removals, stories

UNKNOWN = ""  # The maker who had no cookie, and so can never withdraw.

Kind = Literal["story", "article"]
KINDS: tuple[Kind, ...] = get_args(Kind)

_EXISTS = sa.select(stories.c.id).filter_by(id=sa.bindparam("story"), kind=sa.bindparam("kind"))


class Made(NamedTuple):
    story_id: str
    kind: Kind
    summary: str
    shared: bool  # Whether it has another maker.
    made: int  # Unix time, in nanoseconds.


class StoryStore:
    def __init__(self, database: Database, kind: Kind = "story") -> None:
        """It finds only documents of its own kind by their ids."""
        self._database, self._kind = database, kind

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
        row = {"id": story_id, "kind": self._kind, "document": document, "made": int(time.time())}
        connection.execute(keep, row)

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
        return bool(self._database.read(_EXISTS, story=story_id, kind=self._kind))

    def was_removed(self, story_id: str) -> bool:
        removal = removals.select().filter_by(story_id=story_id, kind=self._kind)
        return bool(self._database.read(removal))

    def get(self, story_id: str) -> str | None:
        query = sa.select(stories.c.document).filter_by(id=story_id, kind=self._kind)
        found = self._database.read(query)
        return found[0].document if found else None

    def made_by(self, maker: str, skip: int, most: int) -> Sequence[Made]:
        """Of every kind, and the newest first."""
        other = makers.alias()
        shared = sa.exists().where(other.c.story_id == makers.c.story_id, other.c.maker != maker)
        query = sa.select(stories.c.id, stories.c.kind, makers.c.summary, shared, makers.c.made)
        query = query.join_from(makers, stories).where(makers.c.maker == maker)
        query = query.order_by(makers.c.made.desc())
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
                self._remove(connection, story_id)
        return True

    def remove(self, story_id: str) -> bool:
        """Remove it, whoever made it. False if it was not there."""
        with self._database.writing() as connection:
            return self._remove(connection, story_id)

    def _remove(self, connection: sa.Connection, story_id: str) -> bool:
        deletion = stories.delete().filter_by(id=story_id, kind=self._kind)
        if found := connection.execute(deletion).rowcount:
            connection.execute(removals.insert(), {"story_id": story_id, "kind": self._kind})
        return bool(found)
