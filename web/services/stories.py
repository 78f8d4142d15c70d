"""The stories of one installation."""

from warpmaze.engine.story import Story, load
from warpmaze.store.stories import UNKNOWN

from .shelf import Shelf, Summary


class Stories(Shelf[Story]):
    kind = "story"

    def keep(self, story: Story, maker: str | None) -> Story:
        """This also restores a removed story. Without a `maker`, no visitor can remove it."""
        self._store.put(story.id, story.document, maker or UNKNOWN, _summary(story, copy=False))
        return story

    def adopt(self, story: Story, maker: str | None, *, copy: bool = False) -> Story:
        """Keep one that came from a file or from another story, as any reader could have it.

        So it gains no maker if it is here already, and gets a new link if it was removed.
        """
        summary = _summary(story, copy=copy)
        while not self._store.put_if_new(story.id, story.document, maker or UNKNOWN, summary):
            story = story.renamed()
        return story

    def is_by(self, story: Story, maker: str) -> bool:
        return self._store.is_by(story.id, maker)

    def _load(self, document: str) -> Story:
        return load(document, self._registry)

    def _size(self, loaded: Story) -> int:
        """A story keeps its puzzle loaded."""
        return 10 * len(loaded.document) + loaded.timeline.puzzle.size()


def _summary(story: Story, *, copy: bool) -> str:
    timeline = story.timeline
    return Summary(
        timeline.title, timeline.puzzle.definition.label, timeline.length, copy
    ).encoded()
