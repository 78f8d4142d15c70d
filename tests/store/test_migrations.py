import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from tests.walking import ApiWalk
from warpmaze import InputError
from warpmaze.store.database import Database, Unavailable
from warpmaze.store.tables import metadata

PREPARE = """
import sys
from warpmaze.store.database import Database
database = Database(sys.argv[1])
print(flush=True)
input()
database.prepare()
"""


def test_the_migrations_make_the_tables_of_today(app):
    with app.extensions["warpmaze"].database.writing() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_several_processes_can_start_together(database_url, sql):
    command, pipe = [sys.executable, "-c", PREPARE, database_url], subprocess.PIPE
    processes = [subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(4)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
    assert [process.wait(60) for process in processes] == [0] * 4
    assert len(sql("SELECT * FROM alembic_version")) == 1


def test_a_newer_database_is_refused_untouched(client, sql, database_url):
    ApiWalk(client)
    sql("UPDATE alembic_version SET version_num = '999'")
    sql("DROP TABLE removals")
    before = sql("SELECT * FROM walks, alembic_version")
    with pytest.raises(Unavailable, match="newer Warpmaze"):
        Database(database_url).prepare()
    assert sql("SELECT * FROM walks, alembic_version") == before


@pytest.mark.parametrize(
    "url",
    [
        "walks.db",
        "mysql://localhost/walks",
        "sqlite://",
        "sqlite://tmp/a.db",
        "sqlite:///a?timeout=x",
    ],
)
def test_a_useless_address_is_explained(url):
    with pytest.raises(InputError, match="sqlite:///"):
        Database(url)
