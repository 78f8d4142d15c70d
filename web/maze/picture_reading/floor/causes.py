"""Why a picture is refused."""

from enum import Enum
from typing import Self

from warpmaze.errors import InputError

MOST_NODES = 5_000
_NONE = "No maze was found in this picture."


class Cause(Enum):
    BLANK = f"{_NONE} It is blank, or its lines are too faint to see."
    SCRAPS = f"{_NONE} It has separate marks, such as writing or dots, but no walls round a floor."
    SHADED = (
        f"{_NONE} It has shades and patches, as a photo or a painting has, and no clear lines."
        " If it shows a maze, crop it to that."
    )
    FINE = (
        f"{_NONE} Its detail is as fine as a texture's."
        " If it shows a maze, use a larger copy, with corridors of 5 pixels or more."
    )
    OPEN = f"{_NONE} Its lines have no rim round them, so nearly all of the floor is outside."
    CELLS = f"{_NONE} Its lines close off separate cells, as a grid or a pattern does."
    WOVEN = (
        f"{_NONE} Its corridors are cut into many short pieces, as in a weave."
        " Corridors that pass over and under each other cannot be read."
    )
    PLAIN = f"{_NONE} Its lines enclose a room or two, but no corridors."
    LARGE = (
        f"This maze is too large. Off the square grid, about {MOST_NODES:,} dead ends and"
        " junctions can be read. Crop it to a part."
    )
    LARGE_SQUARE = (
        "This maze is too large. Its cells are square but fill no rectangle, and of such a maze"
        f" about {MOST_NODES:,} dead ends and junctions can be read. Crop it to a part."
    )


class Unreadable(InputError):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause.value)
        self.cause = cause

    def __reduce__(self) -> tuple[type[Self], tuple[Cause]]:
        """It comes from a worker by pickle."""
        return type(self), (self.cause,)
