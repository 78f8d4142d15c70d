"""Connections and migrations, for SQLite and PostgreSQL."""

import math
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

from warpmaze.errors import InputError

from .faults import explain

PATIENCE = 5  # Seconds to wait for a lock or a connection.
TRUSTED = 0.5  # Seconds after its last use, for which a connection is taken to be alive.
_ADDRESS = "WARPMAZE_DATABASE_URL is sqlite:///FILE or postgresql://USER@HOST/NAME."
_MIGRATION_LOCK = 0x7761_7270


class Unavailable(Exception):
    """The database cannot be used just now. The message says why."""


class Database:
    def __init__(self, url: str) -> None:
        try:
            address = sa.make_url(url)
            self._sqlite = address.get_backend_name() == "sqlite"
            self.engine = _sqlite_engine(address) if self._sqlite else _postgresql_engine(address)
        except InputError:
            raise
        except (sa.exc.ArgumentError, ValueError):
            raise InputError(_ADDRESS) from None
        # One query needs no transaction. On PostgreSQL it would cost two more round trips.
        alone = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._reader = self.engine if self._sqlite else alone
        self._prepared = False
        self._preparing = threading.Lock()
        # SQLite has one writer at a time, and its own wait for a turn sleeps in long steps.
        self._writers = threading.Lock() if self._sqlite else threading.Semaphore(1000)

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can have an ON CONFLICT clause."""
        return sqlite.insert(table) if self._sqlite else postgresql.insert(table)

    def read(self, query: sa.Executable, **values: object) -> Sequence[sa.Row[Any]]:
        self.prepare()
        with _explained(), self._reader.connect() as connection:
            return connection.execute(query, values).all()

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction. Make its first statement a write: only that takes SQLite's lock."""
        self.prepare()
        if not self._writers.acquire(timeout=PATIENCE):
            raise Unavailable("The database is locked.")
        try:
            with _explained(), self.engine.begin() as connection:
                yield connection
        finally:
            self._writers.release()

    def prepare(self) -> None:
        """Bring the schema up to date, once, even if several processes start together."""
        if self._prepared:  # Without the lock, at which all requests would queue.
            return
        with self._preparing, _explained():
            if not self._prepared:
                self._migrate()
                self._prepared = True

    def _migrate(self) -> None:
        config = Config()
        scripts = Path(__file__).parent / "migrations"
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if self._sqlite and self.engine.url.database:
            Path(self.engine.url.database).parent.mkdir(parents=True, exist_ok=True)
        with self.engine.begin() as connection:
            lock = f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"
            connection.exec_driver_sql("BEGIN IMMEDIATE" if self._sqlite else lock)
            found = MigrationContext.configure(connection).get_current_revision()
            if found is not None and found not in known:
                raise Unavailable(
                    f"The database is from a newer Warpmaze (schema {found}), and was left"
                    " untouched. Upgrade Warpmaze to open it."
                )
            config.attributes["connection"] = connection
            with _one_alembic_at_a_time:
                command.upgrade(config, "head")
        if self._sqlite:
            self._switch_to_wal()

    def _switch_to_wal(self) -> None:
        """The switch does not wait for other connections by itself."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                with self.engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except sa.exc.OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.02)


_one_alembic_at_a_time = threading.Lock()  # Alembic keeps its context in module globals.


def _sqlite_engine(address: sa.URL) -> sa.Engine:
    if not address.database or address.database == ":memory:":
        raise InputError(f"SQLite needs a file, since memory keeps no walk. {_ADDRESS}")
    address = address.set(drivername="sqlite", database=str(Path(address.database).expanduser()))
    engine = sa.create_engine(address, connect_args={"timeout": PATIENCE}, pool_size=32)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


def _postgresql_engine(address: sa.URL) -> sa.Engine:
    if address.get_backend_name() not in ("postgres", "postgresql"):
        raise InputError(_ADDRESS)
    if not find_spec("psycopg"):
        raise InputError("PostgreSQL needs a driver: install Warpmaze with the extra [postgresql].")
    engine = sa.create_engine(
        address.set(drivername="postgresql+psycopg"),
        connect_args={
            "client_encoding": "utf8",  # Else a SQL_ASCII database would give bytes.
            "connect_timeout": PATIENCE,
            "tcp_user_timeout": 2000 * PATIENCE,
            "options": f"{address.query.get('options', '')} -c lock_timeout={PATIENCE}s",
        },
        pool_timeout=PATIENCE,
        # All are kept: one from an overflow is closed after use, and is dear to open.
        pool_size=16,
        max_overflow=0,
    )
    _replace_dead_connections(engine)
    return engine


def _replace_dead_connections(engine: sa.Engine) -> None:
    """Like `pool_pre_ping`, but only after a rest: each time, it would slow a move by a third."""

    @sa.event.listens_for(engine, "checkin")
    def note(_: Any, record: Any) -> None:
        record.info["rests since"] = time.monotonic()

    @sa.event.listens_for(engine, "checkout")
    def ping(connection: Any, record: Any, _: Any) -> None:
        if time.monotonic() - record.info.get("rests since", math.inf) > TRUSTED:
            try:
                engine.dialect.do_ping(connection)
            except connection.Error as error:
                raise sa.exc.DisconnectionError from error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sa.exc.DBAPIError, sa.exc.TimeoutError, OSError) as error:
        if meaning := explain(error):
            raise Unavailable(meaning) from error
        raise
