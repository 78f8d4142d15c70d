"""A slideshow: all that a picture or a film is made from, in a form that a worker can be sent."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from warpmaze.engine.story import Story
from warpmaze.plumbing.folders import stylesheets
from warpmaze.plumbing.worker import Interrupted
from warpmaze.render.drawing import Panel
from warpmaze.render.frame import Frame

# It makes a file when called with `progress`, and can be sent to a worker.
Job = Callable[..., bytes]


class Order(NamedTuple):
    """Which file of a story is wanted."""

    kind: str
    step: int = 0  # These two are for stills.
    view: str = ""
    theme: str = ""  # Without one a picture is light, and a page follows its reader's.
    shape: str = ""  # Without one a picture is as high as its views need.
    short: bool = False
    autoplay: bool = False


def sheets_of(story: Story) -> tuple[Path, ...]:
    """The style sheets of its views."""
    definition = story.timeline.puzzle.definition
    marks = (mark for frame in story.frames() for mark, _ in frame.all_marks())
    sheets = [*stylesheets("views"), definition.stylesheet, *definition.lesson_stylesheets(marks)]
    return tuple(filter(Path.exists, sheets))


class Slideshow(NamedTuple):
    title: str
    panels: Sequence[Panel]
    frames: Sequence[Frame]
    stylesheets: tuple[Path, ...]  # Those of its views.
    theme: str = ""
    shape: str = ""

    @classmethod
    def of(cls, story: Story, order: Order | None = None) -> Self:
        timeline, order = story.timeline, order or Order("")
        puzzle = timeline.puzzle
        views = puzzle.views([order.view]) if order.view else timeline.views
        panels = puzzle.panels(views, timeline.layouts)
        if any(panel.drawing.temporary for panel in panels):  # A file would keep the makeshift.
            raise Interrupted("The graph's layout was interrupted.")
        return cls(
            timeline.title, panels, story.frames(), sheets_of(story), order.theme, order.shape
        )

    @property
    def jumps(self) -> tuple[str, ...]:
        return tuple(prefix for panel in self.panels for prefix in panel.drawing.jumps)

    def with_footprints(self) -> Iterator[Frame]:
        """Each frame, visiting all that was visited up to it."""
        footprints: dict[str, None] = {}
        for frame in self.frames:
            footprints |= dict.fromkeys(frame.visits)
            yield frame.but(visits=list(footprints))
