"""Databases as people set them up. Each works, or gives one line that says what to do."""

import secrets

import click
import platformdirs
import pytest
import sqlalchemy as sa

import warpmaze
from tests import mazes
from tests.walking import ApiWalk
from warpmaze.server import serving
from warpmaze.store.database import Database

BOXES = "┌───┐\n│   │\n└───┘\n"


def client_of(url):
    return warpmaze.create_app({"DATABASE_URL": url}).test_client()


def changed(url, **parts):
    return sa.make_url(url).set(**parts).render_as_string(hide_password=False)


def refusal(answer):
    assert answer.status_code == 503
    return answer.json["error"]["message"]


@pytest.fixture
def refusal_at_start(monkeypatch):
    def start(url):
        monkeypatch.setenv("WARPMAZE_DATABASE_URL", url)
        monkeypatch.setattr(serving, "serve", lambda *_: pytest.fail("It started."))
        with pytest.raises(click.ClickException) as refused:
            serving.run("127.0.0.1", 0, open_browser=False)
        [line] = refused.value.message.splitlines()
        return line

    return start


@pytest.fixture
def as_owner(postgresql_url):
    engine = Database(postgresql_url).engine

    def execute(statement):
        with engine.begin() as connection:
            connection.exec_driver_sql(statement)

    yield execute
    engine.dispose()


@pytest.fixture
def role(administer, as_owner):
    name = f"role_{secrets.token_hex(6)}"
    administer(f"CREATE ROLE {name} LOGIN")
    as_owner("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # As it is since version 15.
    yield name
    as_owner(f"DROP OWNED BY {name}")
    administer(f"DROP ROLE {name}")


@pytest.mark.parametrize("revoked", ["CREATE", "ALL"])
def test_a_role_that_may_not_create(postgresql_url, role, as_owner, refusal_at_start, revoked):
    url, advice = changed(postgresql_url, username=role), "GRANT ALL ON SCHEMA public TO "
    as_owner(f"REVOKE {revoked} ON SCHEMA public FROM PUBLIC")
    assert advice in refusal_at_start(url)
    client = client_of(url)
    assert advice in refusal(client.get("/healthz"))
    as_owner(advice + role)
    assert ApiWalk(client).move(">")["position"] == 2


def test_a_role_that_may_not_write(postgresql_url, role, as_owner):
    advice = "GRANT ALL ON ALL TABLES IN SCHEMA public TO "
    ApiWalk(client_of(postgresql_url))
    as_owner(advice + role)
    walk = ApiWalk(client_of(changed(postgresql_url, username=role)))
    as_owner(f"REVOKE INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public FROM {role}")
    assert advice in refusal(walk.post(">"))
    as_owner(advice + role)
    assert walk.move(">")["position"] == 2


def test_a_database_with_another_program_s_table(postgresql_url, as_owner, refusal_at_start):
    as_owner("CREATE TABLE stories (headline text)")
    assert "a database of its own" in refusal_at_start(postgresql_url)


@pytest.fixture
def encoded(postgresql_url, administer):
    def client(encoding):
        name = sa.make_url(postgresql_url).database
        administer(f"DROP DATABASE {name}")
        administer(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
        return client_of(postgresql_url)

    return client


def test_sql_ascii_holds_any_text(encoded, postgresql_url):
    client = encoded("SQL_ASCII")
    walk = ApiWalk(client, BOXES)
    story = client.post("/api/stories", json={"walk": walk.now["id"], "title": "迷路"}).json["url"]
    other = client_of(postgresql_url)
    assert BOXES in other.get(walk.now["url"]).text
    assert ">迷路</h1>" in other.get(story).text


def test_latin1_holds_what_it_can_and_says_what_to_do_for_the_rest(encoded):
    client = encoded("LATIN1")
    assert ApiWalk(client, mazes.EXAMPLE).move(">")["position"] == 2
    answer = client.post("/api/walks", json={"puzzle": "maze", "text": BOXES})
    assert "createdb --encoding=UTF8" in refusal(answer)


@pytest.mark.parametrize("name", ["a%41b", "a?b=c#d", "é @:"])
def test_the_data_folder_may_have_any_name(tmp_path, monkeypatch, name):
    monkeypatch.delenv("WARPMAZE_DATABASE_URL", raising=False)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / name)
    ApiWalk(warpmaze.create_app().test_client())
    assert list(tmp_path.rglob("*.db")) == [tmp_path / name / "warpmaze.db"]


@pytest.mark.parametrize("name", ["sherlock", "fuller", "readonly"])
def test_a_path_s_name_is_not_taken_for_the_cause(tmp_path, name):
    (tmp_path / name).touch()
    client = client_of(f"sqlite:///{tmp_path / name}/data/walks.db")
    assert "The database is out of reach." in refusal(client.get("/healthz"))


def test_a_database_s_name_is_not_taken_for_the_cause(postgresql_url, refusal_at_start):
    line = refusal_at_start(changed(postgresql_url, database="sherlock"))
    assert "The database is out of reach." in line
    assert '"sherlock" does not exist' in line


def test_a_file_that_is_no_database(tmp_path, refusal_at_start):
    (tmp_path / "notes").write_text("Not a database. " * 100)
    assert "The database is damaged." in refusal_at_start(f"sqlite:///{tmp_path}/notes")
