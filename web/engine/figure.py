"""A figure: all that a `<warp-maze>` element needs to play a timeline, with or without a server."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Self

from warpmaze.render.drawing import Panel
from warpmaze.render.frame import Frame

from .definition import Button, Listing
from .move_table import move_table, place_of
from .timeline import Timeline

TABLE_BYTES = 150_000  # The most that a page gives to playing by oneself.

Mode = Literal["steps", "play", "slider", "scrub", "still"]


class Figure(NamedTuple):
    title: str
    puzzle: str
    panels: Sequence[Panel]
    undrawn: Listing | None  # In place of panels.
    frame: Frame  # The one that is painted, with its footprints.
    step: int
    length: int
    data: dict[str, Any]  # For its script: see FigureData in static/js/types.d.ts.
    played: Sequence[str]  # The views in which a reader can play, if it has a table of moves.
    buttons: Sequence[Button]  # For that playing.
    mode: Mode  # What it offers at first.
    autoplay: bool = False
    theme: str = ""  # If not that of its page.

    @classmethod
    def of(
        cls,
        timeline: Timeline,
        step: int = 0,
        held: range | None = None,
        table_bytes: int = TABLE_BYTES,
        playable: bool = True,
    ) -> Self:
        """It opens at `step`, and has the frames of the steps `held`, or else of all."""
        puzzle, held = timeline.puzzle, held or range(timeline.length)
        played = [view.name for view in timeline.views if view.in_walks and playable]
        table = move_table(puzzle, timeline.step(0).state, table_bytes) if played else None
        offline, footprints = puzzle.definition.offline, timeline.footprints()
        data = {
            # Steps can be too large for JSON's numbers.
            "step": str(step),
            "length": str(timeline.length),
            "first": str(held.start),
            "frames": frames(timeline, held.start, len(held)),
            "footprints": footprints.to_json(),
            "table": table,
        }
        return cls(
            timeline.title,
            puzzle.definition.name,
            timeline.panels(),
            timeline.undrawn(),
            footprints.onto(timeline.step(step).frame, step),
            step,
            timeline.length,
            data,
            played if table else [],
            offline.buttons if offline and table else [],
            "play" if table and timeline.length == 1 else "steps",
        )

    @property
    def pulls(self) -> bool:
        """Whether threads can be pulled from one of its views into another."""
        names = {panel.name for panel in self.panels}
        flattenings = (panel.drawing.data.get("flattening", {}) for panel in self.panels)
        flights = [flight for each in flattenings for flight in each.get("flights", ())]
        return any({source, target} <= names for _, source, target in flights)

    @property
    def longest(self) -> str:
        """The sentence for which room is kept, so that the buttons stay where they are."""
        return max((str(frame["caption"]) for frame in self.data["frames"]), key=len)[:300]


def frames(timeline: Timeline, first: int, most: int) -> list[dict[str, object]]:
    """Each has its `place` in the table of moves, unless it only explains."""
    found = []
    for step in timeline.steps(range(first, min(first + most, timeline.length))):
        place = None if timeline.is_staged(step) else place_of(timeline.puzzle, step.state)
        found.append(step.frame.to_json() | ({} if place is None else {"place": place}))
    return found
