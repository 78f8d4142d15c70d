import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext

from tests.walking import ApiWalk
from warpmaze import InputError
from warpmaze.store import migrations
from warpmaze.store.database import Database, Unavailable
from warpmaze.store.tables import metadata

FORMAT_1 = Path(__file__).parents[1] / "data" / "format-1"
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


def test_revision_2_is_upgraded_whole_and_its_stories_have_an_unknown_maker(
    client, database_url, tmp_path
):
    released = sa.create_engine(f"sqlite:///{shutil.copy(FORMAT_1 / 'warpmaze.db', tmp_path)}")
    config, tables = Config(), sa.MetaData()
    config.set_main_option("script_location", migrations.__path__[0])
    with Database(database_url).engine.begin() as new, released.connect() as old:
        config.attributes["connection"] = new
        command.upgrade(config, "2")
        tables.reflect(old, only=["puzzles", "walks", "states", "stories"])
        rows = {table: set(old.execute(table.select())) for table in tables.sorted_tables}
        for table, found in rows.items():
            new.execute(table.insert(), [row._asdict() for row in found])
    story = "d80f008bf5cd31"
    assert (
        client.post("/_/files", data=client.get(f"/s/{story}.json").data).json["url"][3:] == story
    )
    assert client.delete(f"/api/stories/{story}").status_code == 403
    database = Database(database_url)
    assert {table: set(database.read(table.select())) for table in rows} == rows


def test_several_processes_can_start_together(database_url, sql):
    start, pipe = [sys.executable, "-c", PREPARE, database_url], subprocess.PIPE
    processes = [subprocess.Popen(start, stdin=pipe, stdout=pipe, bufsize=0) for _ in range(4)]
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
