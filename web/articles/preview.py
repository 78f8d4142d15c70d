"""The preview of an article that is being written. No figure is made or drawn a second time."""

from collections import Counter
from collections.abc import Callable, Collection

from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.registry import Registry, digest
from warpmaze.errors import InputError
from warpmaze.plumbing.cache import Cache

from .article import Article
from .fences import Exhibit, ReadFile, exhibit
from .html import body, figure_html
from .markdown import Fence


class Exhibits:
    """Makes them as `fences.exhibit` does, and keeps them by what their fences say."""

    def __init__(self) -> None:
        self._made = Cache[Exhibit](
            64, lambda kept: 10 * len(kept.story.document) + kept.story.timeline.puzzle.size()
        )

    def __call__(
        self, fence: Fence, before: Puzzle | None, registry: Registry, read_file: ReadFile | None
    ) -> Exhibit:
        taken_up = before.id if before and not fence.body.strip() else ""
        key = digest(repr((fence.options, fence.body, taken_up)).encode())
        return self._made.get(key, lambda: exhibit(fence, before, registry, read_file))


def preview(
    article: Article, have: Collection[str], each_figure: Callable[[], None]
) -> dict[str, object]:
    """Its body has a slot for each figure. Those whose keys the page has come without drawings."""
    figures, seen = [], Counter[str]()
    for number, shown in enumerate(article.exhibits):
        looks = shown.args if isinstance(shown, InputError) else (shown.story.id, *shown[1:])
        seen[look := digest(repr(looks).encode())] += 1
        slot: dict[str, object] = {"key": f"{look}-{seen[look]}", "named": article.named(number)}
        if isinstance(shown, InputError):
            slot["mistake"] = _told(shown)
        elif slot["key"] not in have:
            each_figure()
            slot["html"] = figure_html(article.figure(number))
        figures.append(slot)
    return {
        "body": body(article, lambda number: f'<div data-slot="{number}"></div>'),
        "lines": [token.map[0] + 1 for token in article.tokens if token.map and not token.level],
        "figures": figures,
        "mistakes": [*map(_told, article.mistakes)],
    }


def _told(mistake: InputError) -> dict[str, object]:
    return {"message": mistake.message, "line": mistake.line}
