"""Footprints: the parts that have been visited. At step k they are the visits of steps 0 to k."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from warpmaze.render.frame import Frame


class Footprints(NamedTuple):
    """What a run of steps visits. It is never stored, so a move does not pay for its length."""

    since: int  # The first of these steps.
    firsts: dict[str, int]  # The step at which each part is first visited, in that order.

    @classmethod
    def of(cls, visits: Iterable[Iterable[str]], since: int = 0) -> Self:
        firsts: dict[str, int] = {}
        for step, parts in enumerate(visits, since):
            for part in parts:
                firsts.setdefault(part, step)
        return cls(since, firsts)

    def onto(self, frame: Frame, step: int) -> Frame:
        """This step's frame with all that was visited up to it, for showing by itself."""
        earlier = (part for part, first in self.firsts.items() if first < step)
        return frame.but(visits=list(dict.fromkeys([*earlier, *frame.visits])))

    def to_json(self) -> dict[str, object]:
        return {"since": self.since, "firsts": list(self.firsts.items())}
