"""From a picture of a maze on a square grid to its text.

    picture → inks → outlines → straightened → plans → the plan most like a maze

Each stage offers several guesses, the likeliest first, and the search ends at a sure plan.
This module and its stages load numpy and Pillow, so import it late.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from PIL import Image

from warpmaze.errors import InputError
from warpmaze.maze.model.grid import Spot
from warpmaze.text.wording import count, listed

from .decoding import least_reduction
from .ink import Ink, inks
from .marks import find_marks, with_hidden_walls
from .outline import Corners, is_upright, outlines, sheet_in, size_of, straightened, within
from .plans import Plan, plans
from .result import Point, Size, Tracing

_SIDE = 1400  # Pixels to work with, as a rule.
_SHOWN = 100_000  # Doubtful places. A grid that was forced on noise may have millions.
SURE, _FAIR, _WORST = 0.04, 0.12, 0.33  # Faults of a plan.


class _Guess(NamedTuple):
    plan: Plan
    ink: Ink
    corners: Corners
    margin: int
    left_out: float  # The share of the ink that lies outside the corners.
    has_table: bool  # Whether the edge of a sheet may have been taken for the rim.

    def is_fair(self) -> bool:
        """Whether it is good enough to spare the other inks."""
        is_large = self.plan.walls.size > 200
        return (
            self.plan.faults if is_large else self.faults
        ) < _FAIR / 2 and self.faults < 2 * _FAIR

    def beats(self, other: "_Guess") -> bool:
        """A harsher ink may hide a doubt, and that is no gain where the walls are the same."""
        is_same = np.array_equal(self.plan.walls, other.plan.walls)
        if is_same and 0 < other.plan.doubtful.sum() <= 3 and self.ink is not other.ink:
            return False
        return self.faults < other.faults - 0.001 and not self._is_piece_of(other)

    def _is_piece_of(self, other: "_Guess") -> bool:
        """Leaving out a corner with a fault in it makes no better reading."""
        mine, its = (np.ptp(g.plan.xs) / max(len(g.plan.xs) - 1, 1) for g in (self, other))
        is_smaller = self.plan.walls.size < other.plan.walls.size
        is_whole = other.plan.gaps <= 4 and other.plan.stray < 0.02 and other.faults < 2 * _FAIR
        is_alike = abs(mine - its) < 0.1 * its
        is_piece = is_whole and is_smaller and is_alike and not other.plan.is_framed
        return bool(is_piece) and not self.ink.is_negative_of(other.ink)

    @property
    def faults(self) -> float:
        """A small maze among much other ink may be a chance piece of something larger."""
        chance = self.left_out * min(0.4, 25 / self.plan.walls.size)
        return self.plan.faults + chance + _FAIR * self.has_table


def trace(
    picture: Image.Image,
    corners: Sequence[Point] | None = None,
    size: Size | None = None,
    tries: int | None = None,
) -> Tracing:
    """The maze in an upright RGB picture. Raises InputError if there is none.

    With a person's `corners`, or their `size` in cells or blocks, even a poor reading is given.
    `tries` limits the outlines that are looked at.
    """
    best = None
    for guess in _guesses(picture, corners, size, tries):
        if best and best.ink is not guess.ink and best.is_fair():
            break
        if not best or guess.beats(best):
            best = guess
        if best.faults < SURE:
            break
        del guess  # A large one should not outlast the making of the next.
    if not best or best.faults >= (np.inf if corners or size else _WORST):
        if size:
            raise InputError(f"No maze of {size[0]} × {size[1]} fits between these corners.")
        raise InputError("No maze on a square grid was found in this picture.")
    return _tracing(best)


def _guesses(
    picture: Image.Image, near: Sequence[Point] | None, size: Size | None, tries: int | None
) -> Iterator[_Guess]:
    scaled = _scaled(picture)
    for ink, has_table in islice(_inks(scaled), tries and 1):
        total = np.asarray(ink.walls).sum(dtype=float)
        found = outlines(ink.walls, np.array(near) * scaled.size if near else None)
        for corners in islice(found, tries):
            margin = 2 + min(size_of(corners)) // 25
            straight = np.asarray(straightened(ink.walls, corners, margin))
            left_out = max(1 - straight.sum(dtype=float) / max(total, 1), 0)
            for plan in plans(straight, margin, size, is_upright(corners)):
                yield _Guess(plan, ink, corners, margin, left_out, has_table)


def _inks(picture: Image.Image) -> Iterator[tuple[Ink, bool]]:
    """Each with whether it shows a table round the sheet. The likeliest comes without, too."""
    sheet = sheet_in(picture) if max(picture.size) <= 2 * _SIDE else None
    for index, ink in enumerate(inks(picture)):
        if sheet is not None and index < 2:
            scale = 1 - 4 / min(size_of(sheet))
            yield ink._replace(walls=within(ink.walls, sheet, scale)), False
        yield ink, sheet is not None


def _scaled(picture: Image.Image) -> Image.Image:
    """Smaller if it is large, but with some ten pixels left for each edge that a row crosses."""
    rows = np.asarray(picture.resize((picture.width, 15), Image.Resampling.NEAREST).convert("L"))
    edges = abs(np.diff(rows.astype(int))) > 40
    crossed = np.percentile((edges[:, 1:] & ~edges[:, :-1]).sum(1), 75)
    factor = np.ceil(max(picture.size) / _SIDE)
    factor = min(factor, max(picture.size) // max(10 * crossed, 1))
    factor = int(max(factor, least_reduction(picture)))
    return picture.reduce(factor) if factor > 1 else picture


def _tracing(guess: _Guess) -> Tracing:
    plan, ink, corners, margin, *_ = guess
    width, height = size_of(corners)
    colours = straightened(ink.colours, corners, margin)
    marks = find_marks(colours, plan)
    plan = with_hidden_walls(colours, plan, marks)
    return Tracing(
        _text(plan, marks),
        plan.blocks,
        [(x, y) for x, y in (corners / ink.walls.size).tolist()],
        ((plan.xs - margin) / width).tolist(),
        ((plan.ys - margin) / height).tolist(),
        [(row, column) for row, column in np.argwhere(plan.doubtful)[:_SHOWN].tolist()],
        _doubts(plan),
        float(guess.faults),
        len(plan.areas) == 1 and plan.gaps <= 4,
    )


def _text(plan: Plan, marks: list[Spot]) -> str:
    signs = np.full(plan.walls.shape, ord("#" if plan.blocks else "|"), np.uint8)
    if not plan.blocks:
        signs[::2], signs[::2, ::2] = ord("-"), ord("+")
    text = np.where(plan.walls | (signs == ord("+")), signs, np.uint8(ord(" ")))
    for spot, mark in zip(marks, b"SG", strict=False):
        text[spot] = mark
    return "".join(f"{row.tobytes().decode()}\n" for row in text)


def _doubts(plan: Plan) -> list[str]:
    places = np.argwhere(plan.doubtful)
    doubts = []
    if len(places):
        named = [f"line {row + 1} column {column + 1}" for row, column in places[:3]]
        more = [f"{len(places) - 3:,} more"] if len(places) > 3 else []
        doubts.append(
            f"{count(len(places), 'place')} could be wall or floor: {listed(named + more)}."
        )
    # Sealed parts and gaps are faults too, but have their own words.
    is_whole = len(plan.areas) == 1 and plan.gaps <= 4
    if plan.faults > (_FAIR if is_whole else _WORST) or plan.stray > _FAIR / 2:
        doubts.append("The picture fits this grid poorly, so compare the two.")
    if (parts := len(plan.areas)) > 1:
        doubts.append(
            f"It has {parts:,} sealed parts, so a passage may have been taken for a wall."
        )
    if plan.gaps > 4:
        doubts.append(f"Its rim has {plan.gaps:,} gaps, so a part may be cut off or too faint.")
    return doubts
