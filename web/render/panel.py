"""Views by name, views drawn, and a show: all that a picture or a film is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .frame import Frame
from .picture import Picture


@dataclass(frozen=True)
class View:
    name: str
    title: str
    strip: bool = False  # A wide, low view, which lies under the others.
    layouts: Mapping[str, str] = field(default_factory=dict)  # Titles by name.
    layout: str = ""  # The default.
    extra: bool = False  # Only lessons show it.

    def layout_among(self, layouts: Mapping[str, str]) -> str:
        """The layout that is chosen for this view, or else its default one."""
        chosen = layouts.get(self.name, "")
        return chosen if chosen in self.layouts else self.layout


class Panel(NamedTuple):
    """A view, drawn."""

    view: View
    layout: str
    picture: Picture


class Show(NamedTuple):
    title: str
    panels: Sequence[Panel]
    frames: Sequence[Frame]
