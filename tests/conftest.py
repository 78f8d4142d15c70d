import pytest
from hypothesis import settings

import warpmaze

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture
def app(database_url):
    app = warpmaze.create_app({"DATABASE_URL": database_url})
    yield app
    app.extensions["warpmaze"].database.engine.dispose()


@pytest.fixture
def client(app):
    return app.test_client()
