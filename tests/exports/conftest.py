import pytest

from tests.telling import tell
from warpmaze.exports.kinds import KINDS, order_of


@pytest.fixture
def story(app, client):
    """Takes what `tell` does, and gives the story itself."""
    stories = app.extensions["warpmaze"].stories
    return lambda *walk, **draft: stories.get(tell(client, *walk, **draft).removeprefix("/s/"))


@pytest.fixture
def make():
    """A story's file, made in this process, since a worker is slow to start."""

    def make(story, kind, **options):
        return KINDS[kind].job(story, order_of(story, kind, **options))(progress=lambda _: None)

    return make
