"""What the player needs from a puzzle. Undo, storage, stories and exports rest on this alone."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar, runtime_checkable

import msgspec

from ..render.frame import Frame
from ..render.panel import View
from ..render.picture import Picture

S = TypeVar("S")


class Source(msgspec.Struct, frozen=True, omit_defaults=True):
    """A puzzle as a person gave it: its text, and any choices about how to read it."""

    puzzle: str
    text: str
    read_as: str = ""
    wall: str = ""
    line: str = ""  # For a maze: a right answer, to be walked in place of our own.
    lit: str = ""  # For Lights Out: the symbol of a lit cell.
    torus: bool = False


class Ends(msgspec.Struct, frozen=True):
    """Where a walk should start and end, if not where its puzzle says."""

    start: int | str | None = None
    goal: int | str | None = None


class Example(NamedTuple):
    title: str
    idea: str  # What it shows.
    source: Source


class Listing(NamedTuple):
    """A puzzle as text, for a code block."""

    title: str
    text: str
    language: str = "text"


class Step(NamedTuple):
    frame: Frame
    state: Any  # From which a reader can walk on.


class Lesson(NamedTuple):
    views: Sequence[str]
    length: int
    step: Callable[[int], Step]

    @classmethod
    def of(cls, views: Sequence[str], steps: Iterable[Step]) -> Self:
        """A lesson that is never long."""
        few = list(steps)
        return cls(views, len(few), few.__getitem__)


class Blocked(Exception):
    """A move that the rules do not allow. The message says why, and nothing changes."""


class Puzzle(Protocol[S]):
    """States are stored as JSON, so `S` is a NamedTuple of plain values."""

    title: ClassVar[str]
    examples: ClassVar[Sequence[Example]]  # Its page opens with the first.

    @classmethod
    def read(cls, source: Source) -> Self:
        """Raises InputError."""

    @classmethod
    def load(cls, saved: Any) -> Self:
        """The inverse of `save`. Raises ValueError or LookupError for anything else."""

    def save(self) -> msgspec.Struct:
        """All that a later release needs to show the very same puzzle."""

    def revive(self, stored: Any) -> S:
        """A state from its JSON. Raises ValueError if this puzzle has no such state."""

    def summary(self) -> list[str]:
        """How the text was read, and the puzzle's figures."""

    def doubts(self) -> Sequence[str]:
        """What was guessed in reading it."""

    def listings(self, source: Source) -> list[Listing]: ...

    def views(self) -> list[View]: ...

    def draw(self, view: str, layout: str) -> Picture: ...

    def first(self, ends: Ends) -> S: ...

    def play(self, state: S, move: str) -> Sequence[S]:
        """The state after each step of the move. Raises Blocked, or InputError for nonsense."""

    def describe(self, state: S) -> Frame: ...

    def hint(self, state: S) -> Frame:
        """The state's frame, with the best next move. The fact `hint` is that move."""

    def lessons(self) -> dict[str, str]:
        """Their titles, by name."""

    def lesson(self, name: str, first: S) -> Lesson:
        """A lesson about the walk that begins with `first`."""


@runtime_checkable
class Roamable(Protocol):
    """A puzzle so small in moves that the offline file can hold them all."""

    def table(self) -> dict[str, Any]:
        """`first`, a frame, and `moves`: for each place, the frames after Back and Forward."""


def groups(total: int, most: int) -> list[range]:
    """The numbers below `total`, in at most `most` runs of nearly equal length."""
    runs = min(total, most)
    return [range(a, b) for a, b in pairwise(total * run // (runs or 1) for run in range(runs + 1))]
