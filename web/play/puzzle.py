"""What the player needs from a puzzle. Undo, scrubbing and storage are built on this alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Protocol, Self, TypeVar

import msgspec

from ..draw.frame import Frame
from ..draw.picture import Picture

S = TypeVar("S")


class Source(msgspec.Struct, frozen=True, omit_defaults=True):
    """A puzzle as a person gave it: its text, and any choices about how to read it."""

    puzzle: str
    text: str
    read_as: str = ""
    wall: str = ""
    line: str = ""  # For a maze: a right answer, to be walked in place of our own.


class Ends(msgspec.Struct, frozen=True):
    """Where a walk should start and end, if not where its puzzle says."""

    start: int | str | None = None
    goal: int | str | None = None


@dataclass(frozen=True)
class View:
    name: str
    title: str
    strip: bool = False  # A wide, low view, which lies under the others.
    layouts: Mapping[str, str] = field(default_factory=dict)  # Titles by name.
    layout: str = ""  # The default.


class Panel(NamedTuple):
    """A view, drawn."""

    view: View
    layout: str
    picture: Picture


class Example(NamedTuple):
    title: str
    idea: str  # What it shows.
    source: Source


class Blocked(Exception):
    """A move that the rules do not allow. The message says why, and nothing changes."""


class Puzzle(Protocol[S]):
    examples: ClassVar[Sequence[Example]]  # Its page opens with the first.

    @property
    def state_type(self) -> type[S]:
        """States are stored as JSON, so this is a NamedTuple of plain values."""

    @classmethod
    def read(cls, source: Source) -> Self:
        """Raises InputError."""

    @classmethod
    def load(cls, saved: Any) -> Self:
        """The inverse of `save`. Raises ValueError or LookupError for anything else."""

    def save(self) -> msgspec.Struct:
        """All that a later release needs to show the very same puzzle."""

    def summary(self) -> list[str]:
        """How the text was read, and the puzzle's figures."""

    def views(self) -> list[View]: ...

    def draw(self, view: str, layout: str) -> Picture: ...

    def first(self, ends: Ends) -> S: ...

    def play(self, state: S, move: str) -> Sequence[S]:
        """The state after each step of the move. Raises Blocked, or InputError for nonsense."""

    def describe(self, state: S) -> Frame: ...

    def hint(self, state: S) -> Frame:
        """The state's frame, with the best next move. The fact `hint` is that move."""
