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


class Panel(NamedTuple):
    """A view, drawn."""

    view: View
    layout: str
    picture: Picture


class Show(NamedTuple):
    title: str
    panels: Sequence[Panel]
    frames: Sequence[Frame]
