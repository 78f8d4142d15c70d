import json

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache

import warpmaze
from tests.registry import REGISTRY
from warpmaze.server.app import AnyNameFlask, build

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _compile_once(tmp_path_factory):
    """Each test has its own app, which would compile the same pages."""
    compiled = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    create = AnyNameFlask.create_jinja_environment

    def environment(app):
        made = create(app)
        made.bytecode_cache = compiled
        return made

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(AnyNameFlask, "create_jinja_environment", environment)
        yield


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


@pytest.fixture
def said(tmp_path):
    """The sentences of the story that `show` makes."""

    def captions(thing, **own):
        warpmaze.show(thing, **own).save(tmp_path / "story.json")
        steps = json.loads((tmp_path / "story.json").read_bytes())["steps"]
        return [step["frame"]["caption"] for step in steps]

    return captions
