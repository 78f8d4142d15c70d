"""How a visitor's walks follow one another.

Each new puzzle is a new walk, whose *parent* is the one that the page showed. Undo leads from a
walk to its parent, and Redo back to that *child*. Followers are led along, but never to a text
that is still being typed. They are also shown the lessons and stories that its owner opens.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace
from werkzeug.exceptions import Forbidden, NotFound

from warpmaze.engine.definition import Ends
from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.registry import Registry
from warpmaze.plumbing.cache import Cache
from warpmaze.store.walks import NOBODY, WalkRow

from .walks import Origin, Walk, Walks

MAX_HOPS = 20  # Walks that a follower skips at once.
FOLLOWED_SECONDS = 60  # After a follower's last poll. A few polls in that time are written down.
LONG_AGO = 1  # When a walk counts as followed whose QR code nobody has scanned yet.


class History:
    def __init__(self, walks: Walks, registry: Registry) -> None:
        self._walks, self._registry = walks, registry
        self._noted = Cache[bool](1, lambda _: 500)

    def go_on(
        self,
        parent: Walk | None,
        puzzle: Puzzle,
        owner: str,
        origin: Origin,
        carry: Callable[[Any], Any] | None = None,
    ) -> Walk:
        """A walk on the next puzzle. With `carry`, which fits a state to it, it keeps the steps.

        A page without a walk shows its example, which then becomes the parent.
        """
        example = self._registry.example(puzzle.source.puzzle)
        if not parent and puzzle.id != example.id:
            parent = self._walks.begin(example, example.game.first(Ends()), owner)
        if not parent:
            return self._walks.begin(puzzle, puzzle.game.first(Ends()), owner, origin=origin)
        left = parent.origin.left if parent.row.owner == owner else parent.followed_by(owner)
        origin = replace(origin, random=origin.random or parent.origin.random, left=left)
        if carry:
            walk = self._walks.carry(parent, puzzle, carry, owner, origin)
        else:
            first = puzzle.game.first(Ends())
            walk = self._walks.begin(puzzle, first, owner, origin=origin, parent_id=parent.row.id)
        self._adopt(parent.row, walk.row)
        return self._arrive(parent.row, walk)

    def settle(self, walk: Walk) -> Walk:
        """Its text is finished."""
        origin = replace(walk.origin, typing=False).encoded()
        return Walk(self._walks.link(walk.row, origin=origin), walk.puzzle)

    def discard(self, walk_id: str, owner: str) -> None:
        """Remove what an earlier key made, unless anything has come of it."""
        with suppress(NotFound):
            row = self._walks.row(walk_id)
            used = row.version or row.child_id or row.followed
            if row.owner == owner and Origin.of(row).typing and not used:
                self._walks.remove(row)

    def cross(self, walk: Walk, move: str) -> Walk | None:
        """The walk to which its owner's "undo" or "redo" leads, if that is another."""
        row = walk.row
        if row.step not in ways_out(row).get(move, ()):
            return None
        try:
            other = self._walks.get(row.parent_id if move == "undo" else row.child_id)
        except NotFound:
            which = "before" if move == "undo" else "after"
            raise NotFound(f"The puzzle {which} this one has expired.") from None
        if move == "undo":
            other = Walk(self._adopt(other.row, row), other.puzzle)
        return self._arrive(row, other)

    def lead(self, left: WalkRow, entered: WalkRow, owner: str) -> WalkRow:
        """Send a walk's followers on to another, whose row is given back."""
        if {left.owner, entered.owner} != {owner}:
            raise Forbidden("Followers can only be led from one walk of your own to another.")
        if left.id != entered.id:
            self._walks.link(left, next_id=entered.id, showing="")
        if entered.next_id or entered.showing or left.followed > entered.followed:
            followed = max(left.followed, entered.followed)
            return self._walks.link(entered, next_id="", showing="", followed=followed)
        return entered

    def invite(self, row: WalkRow, visitor: str) -> None:
        """Its address is given out, so `end` must find it."""
        if row.owner == NOBODY:
            raise Forbidden("This walk is no longer being presented, so nobody can follow it.")
        if row.owner == visitor and not row.followed:
            self._walks.link(row, followed=LONG_AGO)

    def show(self, row: WalkRow, address: str, owner: str) -> None:
        """Its followers get this page of ours, until its owner comes back."""
        _check_owner(row, owner)
        self._walks.link(row, next_id="", showing=address)

    def end(self, row: WalkRow, owner: str) -> Walk:
        """Its owner goes on in a copy. No address that they gave out shows what they do next."""
        _check_owner(row, owner)
        copy = self._walks.copy(row.id, Ends(), owner)
        self._walks.disown(row)
        past = {"origin": row.origin, "parent_id": row.parent_id, "parent_step": row.parent_step}
        return self.settle(Walk(self._walks.link(copy.row, **past), copy.puzzle))

    def latest(self, row: WalkRow) -> WalkRow:
        """The walk to which this one's followers are led."""
        for _ in range(MAX_HOPS):
            if row.next_id:
                row = self._walks.recent_row(row.next_id)
        return row

    def note_follower(self, row: WalkRow) -> None:
        now = int(time.time())
        if now > row.followed + FOLLOWED_SECONDS / 2:
            self._noted.get((row.id, now), lambda: bool(self._walks.link(row, followed=now)))

    def _adopt(self, parent: WalkRow, child: WalkRow) -> WalkRow:
        if parent.owner != child.owner:
            return parent
        return self._walks.link(parent, child_id=child.id, child_step=parent.step)

    def _arrive(self, left: WalkRow, walk: Walk) -> Walk:
        if left.owner != walk.row.owner or walk.is_being_typed:
            return walk
        return Walk(self.lead(left, walk.row, left.owner), walk.puzzle)


def _check_owner(row: WalkRow, owner: str) -> None:
    if row.owner != owner:
        raise Forbidden("Only a walk's owner decides what its followers see.")


def ways_out(row: WalkRow) -> dict[str, list[int]]:
    """The steps at which "undo" and "redo" lead to another walk."""
    return {
        "undo": sorted({0, row.parent_step}) if row.parent_id else [],
        "redo": [row.child_step] if row.child_id else [],
    }


def is_followed(row: WalkRow) -> bool:
    return time.time() < row.followed + FOLLOWED_SECONDS
