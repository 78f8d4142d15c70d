"""What a busy process asks of the database's connections."""

from contextlib import ExitStack

import pytest
import sqlalchemy as sa

from warpmaze.store.database import Database
from warpmaze.store.tables import puzzles


@pytest.fixture
def database(database_url):
    database = Database(database_url)
    yield database
    database.engine.dispose()


def test_a_second_rush_opens_no_new_connection(database):
    def rush():
        with ExitStack() as stack:
            connections = [stack.enter_context(database.engine.connect()) for _ in range(15)]
            return {each.connection.dbapi_connection for each in connections}

    assert rush() == rush()


def test_a_write_after_a_read_is_still_one_transaction(database):
    def fail_halfway():
        with database.writing() as connection:
            for _ in range(2):
                connection.execute(puzzles.insert(), {"id": "twice", "record": ""})

    assert not database.read(sa.select(puzzles))
    with pytest.raises(sa.exc.IntegrityError):
        fail_halfway()
    assert not database.read(sa.select(puzzles))
