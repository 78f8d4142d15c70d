"""Here each test runs on both databases. scripts/with-postgresql provides the second."""

import os
import secrets

import pytest
import sqlalchemy as sa

from tests.registry import REGISTRY
from warpmaze.server.app import build
from warpmaze.store.database import Database


@pytest.fixture
def administer():
    """Runs a statement as the owner of the PostgreSQL server."""
    url = os.environ.get("WARPMAZE_TEST_POSTGRESQL")
    if not url:
        pytest.skip("Run the tests under scripts/with-postgresql")
    engine = Database(url).engine
    with engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        yield connection.exec_driver_sql
    engine.dispose()


@pytest.fixture
def postgresql_url(administer):
    name = f"test_{secrets.token_hex(6)}"
    administer(f"CREATE DATABASE {name}")
    url = sa.make_url(os.environ["WARPMAZE_TEST_POSTGRESQL"]).set(database=name)
    yield url.render_as_string(hide_password=False)
    administer(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    return request.getfixturevalue("postgresql_url")


@pytest.fixture
def sql(app):
    """Runs a statement in the app's database, and gives its rows."""

    def run(statement):
        with app.extensions["warpmaze"].database.writing() as connection:
            result = connection.exec_driver_sql(statement)
            return result.all() if result.returns_rows else None

    return run


@pytest.fixture
def elsewhere(database_url):
    """Another app on the same database, with caches of its own."""
    app = build({"DATABASE_URL": database_url}, workers=REGISTRY.workers)
    yield app
    app.extensions["warpmaze"].close()
