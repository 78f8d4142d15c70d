import pytest
from hypothesis import settings

from tests.registry import REGISTRY
from warpmaze.app import build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'test.db'}"


@pytest.fixture
def app(database_url):
    app = build({"DATABASE_URL": database_url}, workers=REGISTRY.workers)
    yield app
    app.extensions["warpmaze"].close()


@pytest.fixture
def client(app):
    return app.test_client()
