"""A visitor's progress: for each level begun, the most stars won and the latest walk."""

from typing import NamedTuple

import sqlalchemy as sa

from .database import Database
from .tables import progress, walks


class Progress(NamedTuple):
    stars: int = 0
    walk_id: str = ""


def record(
    database: Database, connection: sa.Connection, owner: str, level: str, now: Progress
) -> None:
    """In the transaction of the walk's own change. Stars once won are never lost."""
    most = sa.case((progress.c.stars > now.stars, progress.c.stars), else_=now.stars)
    keep = database.insert(progress).on_conflict_do_update(
        index_elements=["owner", "level"], set_={"stars": most, "walk_id": now.walk_id}
    )
    connection.execute(keep, {"owner": owner, "level": level, **now._asdict()})


def forget_unwon(connection: sa.Connection) -> None:
    """Rows with no stars are only there to find a walk, and go when that has."""
    gone = ~sa.exists().where(walks.c.id == progress.c.walk_id)
    connection.execute(progress.delete().where(progress.c.stars == 0, gone))


def latest_walk(database: Database, owner: str, level: str) -> str | None:
    mine = (progress.c.owner == owner) & (progress.c.level == level)
    found = database.read(sa.select(progress.c.walk_id).where(mine))
    return next((row.walk_id for row in found), None)


def stars(database: Database, owner: str) -> dict[str, int]:
    """By the id of each level that is won."""
    won = (progress.c.owner == owner) & (progress.c.stars > 0)
    return {row.level: row.stars for row in database.read(sa.select(progress).where(won))}
