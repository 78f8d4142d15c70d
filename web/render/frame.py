"""A frame: what the views show at one step, and one sentence about it.

Views are drawn once. A frame changes them in three ways only, which `Drawing.painted` and
the page's scripts both carry out:

- A *mark* goes on *parts*. An element names the parts it belongs to in `data-part`, and gets the
  names of their marks in `data-mark`.
- A *token* (`data-token`) goes to a *place*. Each view has its own table of places.
- A *text* goes into the element that has its name in `data-text`. One that has the id of
  a node is a *figure* on that node's label.

The cells of a grid are too many to be elements, so a layer `data-cells` draws those with marks.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

MAX_NAMES = 10
# A letter with any digits, unless it is the word "a".
_NAME = re.compile(
    r"(?<![\w'’])(?![aA] (?!(?:and|to|back|has|is|through)\b)\w)[A-Za-z][0-9]*\b(?!\*)"
)


class Lane(msgspec.Struct, frozen=True):
    """What one view shows in place of its frame's marks and texts, as in a race."""

    marks: dict[str, list[str]]
    texts: dict[str, str]


class Frame(msgspec.Struct, frozen=True, omit_defaults=True):
    caption: str
    marks: dict[str, list[str]] = {}
    tokens: dict[str, str] = {}
    texts: dict[str, str] = {}
    # The walker's way here: along each `data-track`, from one share of its length to another.
    via: list[tuple[str, float, float]] = []
    # Parts whose tracks fly from one view to another. Meanwhile a film has the class `flying`.
    flights: list[tuple[str, str, str]] = []
    focus: str = ""  # The place to keep in sight, if there is no walker.
    visits: list[str] = []  # Parts that stay marked from here on, as the footprints.
    lanes: dict[str, Lane] = {}  # By the name of a view.
    # What a program would ask, such as the position. In JSON these stand beside the caption.
    facts: dict[str, Any] = {}

    def but(self, **changes: Any) -> "Frame":
        return msgspec.structs.replace(self, **changes)

    def in_view(self, name: str) -> "Frame":
        lane = self.lanes.get(name)
        return self.but(marks=lane.marks, texts=lane.texts) if lane else self

    def all_marks(self) -> Iterator[tuple[str, list[str]]]:
        """Each mark with its parts, in the lanes too."""
        yield from self.marks.items()
        for lane in self.lanes.values():
            yield from lane.marks.items()

    def saying(self, caption: str) -> "Frame":
        """The same drawing, standing still, with another sentence."""
        return self.but(caption=caption, via=[])

    def marked(self, **marks: list[str]) -> "Frame":
        return self.but(marks=self.marks | marks)

    def hinting(self, move: str, parts: list[str], caption: str) -> "Frame":
        """The same drawing, with parts marked as where to go next."""
        return self.saying(caption).marked(hint=parts).but(facts=self.facts | {"hint": move})

    def names(self) -> list[str]:
        """The words of the caption that could be the names of nodes."""
        return list(dict.fromkeys(_NAME.findall(self.caption)))[:MAX_NAMES]

    def to_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = msgspec.to_builtins(self)
        return {**fields.pop("facts", {}), **fields, "names": self.names()}


class Prefix(str):
    """What the ids of one kind of part begin with. Each puzzle lists its own in `parts.py`."""

    def __call__(self, name: object) -> str:
        return f"{self}{name}"

    def bitset(self, bits: int) -> list[str]:
        """Many numbered parts as one key: "c#5" stands for "c0" and "c2"."""
        return [f"{self}#{bits:x}"] if bits else []

    def range(self, numbers: range) -> list[str]:
        return self.bitset((1 << numbers.stop) - (1 << numbers.start))


NODE = Prefix("n")  # Whatever the puzzle, `data-node="E"` is the part "nE".


def unpack(keys: Iterable[str]) -> Iterator[str]:
    for key in keys:
        prefix, packed, digits = key.partition("#")
        if packed:
            bits = reversed(f"{int(digits, 16):b}")
            yield from (f"{prefix}{index}" for index, bit in enumerate(bits) if bit == "1")
        else:
            yield key
