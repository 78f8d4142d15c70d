"""Walks in the database. Puzzles and states are JSON text here: the store knows no rules."""

import secrets
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa

from . import progress
from .database import Database
from .tables import puzzles, states, walks

ID_BYTES = 8
NOBODY = ""  # The owner of a walk that was presented, and now stays as it is.
SWEEP = 200  # Walks removed at a time, so that no move waits long for the lock.


class WalkRow(NamedTuple):
    id: str
    owner: str
    puzzle_id: str
    state: str  # The one at `step`.
    version: int = 0
    step: int = 0
    steps: int = 0
    receipt: str = ""
    level: str = ""  # Its id, if this is a walk of a level.
    hinted: bool = False
    parent_id: str = ""
    parent_step: int = 0
    child_id: str = ""
    child_step: int = 0
    next_id: str = ""
    showing: str = ""
    followed: int = 0
    origin: str = ""


_GET = (
    sa.select(*((states if name == "state" else walks).c[name] for name in WalkRow._fields))
    .join(states, (states.c.walk_id == walks.c.id) & (states.c.step == walks.c.step))
    .where(walks.c.id == sa.bindparam("walk"))
)
_UNUSED = ~sa.exists().where(walks.c.puzzle_id == puzzles.c.id)
_CHANGE = walks.update().where(
    walks.c.id == sa.bindparam("walk"), walks.c.version == sa.bindparam("expected")
)


class WalkStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        insert = database.insert(states)
        self._put_states = insert.on_conflict_do_update(
            index_elements=["walk_id", "step"],
            set_={"state": insert.excluded.state, "version": insert.excluded.version},
        )

    def create(self, row: WalkRow, record: str, footprints: str) -> None:
        with self._database.writing() as connection:
            # An update that changes nothing still locks the row, so that `expire` cannot take it.
            keep = self._database.insert(puzzles).on_conflict_do_update(
                index_elements=["id"], set_={"id": puzzles.c.id}
            )
            connection.execute(keep, {"id": row.puzzle_id, "record": record})
            _insert(connection, row, footprints)
            connection.execute(states.insert(), {"walk_id": row.id, "step": 0, "state": row.state})
            if row.level:
                self._score(connection, row, 0)

    def copy(self, original: WalkRow, owner: str, origin: str) -> WalkRow | None:
        """A copy with the whole history, or None if the original has changed meanwhile.

        It is of no level, since its moves are not its owner's.
        """
        row = WalkRow(new_id(), owner, original.puzzle_id, original.state, origin=origin)
        row = row._replace(step=original.step, steps=original.steps)
        footprints = self.footprints(original.id)
        history = sa.select(sa.literal(row.id), states.c.step, states.c.state).where(
            states.c.walk_id == original.id, states.c.step <= original.steps
        )
        with self._database.writing() as connection:
            if not _touch(connection, original):
                return None
            _insert(connection, row, footprints)
            connection.execute(states.insert().from_select(["walk_id", "step", "state"], history))
        return row

    def get(self, walk_id: str) -> WalkRow | None:
        found = self._database.read(_GET, walk=walk_id)
        return WalkRow._make(found[0]) if found else None

    def record(self, puzzle_id: str) -> str:
        [found] = self._database.read(sa.select(puzzles.c.record).where(puzzles.c.id == puzzle_id))
        return str(found.record)

    def footprints(self, walk_id: str) -> str:
        """They may be many, so they are no part of the row that each move reads."""
        found = self._database.read(sa.select(walks.c.footprints).where(walks.c.id == walk_id))
        return found[0].footprints if found else ""

    def states(self, walk_id: str, first: int, last: int) -> list[str]:
        query = sa.select(states.c.state).order_by(states.c.step)
        query = query.where(states.c.walk_id == walk_id, states.c.step.between(first, last))
        return [state for (state,) in self._database.read(query)]

    def last_unchanged(self, row: WalkRow, version: int) -> int:
        """The last step that was there in that version, or -1.

        A new step cuts off all after it. So the search goes back from the end, over the new alone.
        """
        query = sa.select(states.c.step).order_by(states.c.step.desc()).limit(1)
        query = query.where(states.c.walk_id == row.id, states.c.step <= row.steps)
        found = self._database.read(query.where(states.c.version <= version))
        return found[0].step if found else -1

    def change(
        self,
        old: WalkRow,
        new: WalkRow,
        added: Sequence[str] = (),
        rewrite: bool = False,
        stars: int = 0,
    ) -> bool:
        """Replace `old`, with `added` as the states after its step. False if `old` is stale.

        With `rewrite`, the state of `new` takes the place of the one at its step.
        """
        rows = [(new.step, new.state)] * rewrite + [*enumerate(added, old.step + 1)]
        fields = {"version": new.version, "step": new.step, "steps": new.steps}
        # These can change without a new version, so an old value must not be written back.
        for name in "hinted", "parent_step", "child_id", "next_id", "showing":
            if getattr(new, name) != getattr(old, name):
                fields[name] = getattr(new, name)
        with self._database.writing() as connection:
            if not _touch(connection, old, **fields, receipt=new.receipt):
                return False
            if rows:
                walk = {"walk_id": old.id, "version": new.version}
                values = [walk | {"step": n, "state": state} for n, state in rows]
                connection.execute(self._put_states, values)
            if stars:
                self._score(connection, new, stars)
        return True

    def link(self, walk_id: str, **fields: Any) -> None:
        """Change what is no part of its steps. It keeps its version."""
        with self._database.writing() as connection:
            connection.execute(walks.update().where(walks.c.id == walk_id).values(**fields))

    def next_ids(self, owner: str) -> dict[str, str]:
        """For each of the owner's walks that leads its followers on."""
        query = sa.select(walks.c.id, walks.c.next_id).where(walks.c.owner == owner)
        return {row.id: row.next_id for row in self._database.read(query) if row.next_id}

    def given_out(self, owner: str) -> list[str]:
        """The owner's walks that have ever had followers or a QR code, except those of levels."""
        query = sa.select(walks.c.id).where(walks.c.owner == owner, walks.c.level == "")
        return [row.id for row in self._database.read(query.where(walks.c.followed > 0))]

    def disown(self, walk_ids: Iterable[str]) -> None:
        """A new version stops any move that is on its way."""
        fields = {"owner": NOBODY, "next_id": "", "showing": "", "version": walks.c.version + 1}
        update = walks.update().where(walks.c.id == sa.bindparam("walk")).values(**fields)
        with self._database.writing() as connection:
            connection.execute(update, [{"walk": walk_id} for walk_id in walk_ids])

    def remove(self, row: WalkRow) -> None:
        """With its puzzle, unless another walk has that. A walk that has moved since stays."""
        with suppress(sa.exc.IntegrityError), self._database.writing() as connection:
            same = walks.c.id == row.id, walks.c.version == row.version
            connection.execute(walks.delete().where(*same))
            connection.execute(puzzles.delete().where(puzzles.c.id == row.puzzle_id, _UNUSED))

    def expire(self, before: float) -> bool:
        """Remove some of the walks last changed before this time. True if that was all of them."""
        idle = walks.c.touched < int(before)
        some = sa.select(walks.c.id).where(idle).limit(SWEEP)
        # A puzzle that someone has just taken up again makes this fail, and it is tried later.
        with suppress(sa.exc.IntegrityError), self._database.writing() as connection:
            removed = connection.execute(walks.delete().where(idle, walks.c.id.in_(some))).rowcount
            if removed:
                connection.execute(puzzles.delete().where(_UNUSED))
                progress.forget_unwon(connection)
            return removed < SWEEP
        return False

    def _score(self, connection: sa.Connection, row: WalkRow, stars: int) -> None:
        now = progress.Progress(stars, row.id)
        progress.record(self._database, connection, row.owner, row.level, now)


def new_id() -> str:
    return secrets.token_hex(ID_BYTES)


def _insert(connection: sa.Connection, row: WalkRow, footprints: str) -> None:
    fields = row._asdict() | {"footprints": footprints}
    del fields["state"]
    connection.execute(walks.insert(), fields | {"touched": int(time.time())})


def _touch(connection: sa.Connection, row: WalkRow, **fields: object) -> bool:
    """The conditional update on which every change rests."""
    values = {"walk": row.id, "expected": row.version, "touched": int(time.time()), **fields}
    return connection.execute(_CHANGE, values).rowcount == 1
