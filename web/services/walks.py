"""Walks: one visitor's puzzle, moves and undo cursor. Written once, for all puzzles."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple, Self

import msgspec
from werkzeug.exceptions import Conflict, Forbidden, NotFound
from werkzeug.utils import cached_property  # That of Python 3.11 has one lock for all walks.

from warpmaze.engine.definition import Blocked, Ends, Rules, Source, Step
from warpmaze.engine.footprints import Footprints
from warpmaze.engine.level import LevelRules, level_number
from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.registry import Registry
from warpmaze.engine.timeline import Timeline
from warpmaze.plumbing.cache import Cache
from warpmaze.render.frame import Frame
from warpmaze.store.database import Database
from warpmaze.store.walks import NOBODY, WalkRow, WalkStore, new_id

MAX_MOVES = 100_000
FEW_STEPS = 200  # The visits of more are remembered.
MOMENT, HOUR, DAY = 0.2, 3600, 24 * 3600
ID = re.compile(r"[0-9a-f]{16}")
_SEEK = re.compile(r"seek:([0-9]{1,9})")


class Origin(msgspec.Struct, frozen=True, omit_defaults=True):
    """How a walk's puzzle was made, so that its page can show the form as it was."""

    typing: bool = False  # Its text may be unfinished.
    given: bool = False  # It is an example or a random one, which a paste replaces.
    random: dict[str, Any] | None = None  # The options that Random last had.
    picture: str = ""  # The name under which the owner's browser keeps the one that was read.
    left: str = ""  # The id of someone else's walk, which its owner had followed.

    @classmethod
    def of(cls, row: WalkRow) -> Self:
        return msgspec.json.decode(row.origin or "{}", type=cls)

    def encoded(self) -> str:
        return _encode(self)


@dataclass(frozen=True)
class Walk:
    row: WalkRow
    puzzle: Puzzle
    reply: Frame | None = None  # The answer to a move that changed nothing.
    added: Sequence[Any] = ()  # The states that the last move made. They end the walk.

    def decode(self, state: str) -> Any:
        return self.puzzle.game.revive(msgspec.json.decode(state))

    @cached_property
    def state(self) -> Any:
        return self.decode(self.row.state)

    @cached_property
    def origin(self) -> Origin:
        return Origin.of(self.row)

    def followed_by(self, visitor: str) -> str:
        """Its id, if they can follow it."""
        return "" if self.row.owner in (visitor, NOBODY) else self.row.id

    @property
    def is_being_typed(self) -> bool:
        return not self.row.version and self.origin.typing

    @cached_property
    def level(self) -> LevelRules | None:
        number = self.row.level and level_number(self.puzzle.definition, self.row.level)
        return LevelRules(self.puzzle, number) if number else None

    @property
    def rules(self) -> Rules[Any]:
        return self.level or self.puzzle.game

    @property
    def stars(self) -> int:
        return self.level.stars(self.state, self.row.step, self.row.hinted) if self.level else 0

    @cached_property
    def described(self) -> Frame:
        return self.rules.describe(self.state)

    @property
    def frame(self) -> Frame:
        return self.reply or self.described

    def added_footprints(self) -> Footprints:
        """What the last move changed of the footprints."""
        visits = self.puzzle.definition.walking.footprints(self.puzzle.game)
        since = self.row.steps + 1 - len(self.added)
        return Footprints.of(map(visits, self.added) if visits else [], since)


class Visits(NamedTuple):
    """What each step of a walk visits, as of one version."""

    version: int
    by_step: list[list[str]]

    def size(self) -> int:
        return 8 * len(self.by_step) + 200 * len({*map(id, self.by_step)})


class Walks:
    def __init__(self, database: Database, registry: Registry, days: int) -> None:
        """Walks expire after so many `days` without a move; with 0 they never do."""
        self._store = WalkStore(database)
        self._registry = registry
        self._days = days
        self._swept = 0.0
        self._recent = Cache[WalkRow](1, lambda row: 1000 + len(row.state))
        self._visits = Cache[Visits](32, Visits.size)

    def create(self, source: Source, ends: Ends, owner: str) -> Walk:
        puzzle = self._registry.read(source)
        return self.begin(puzzle, puzzle.game.first(ends), owner)

    def begin(
        self,
        puzzle: Puzzle,
        state: object,
        owner: str,
        level: str = "",
        origin: Origin | None = None,
        parent_id: str = "",
        footprints: Iterable[str] = (),
    ) -> Walk:
        """`footprints` are the parts that were visited on the way to its first state."""
        self._sweep()
        row = WalkRow(new_id(), owner, puzzle.id, _encode(state), level=level, parent_id=parent_id)
        row = row._replace(origin=origin.encoded() if origin else "")
        self._store.create(row, puzzle.record, " ".join(footprints))
        return Walk(row, puzzle)

    def copy(self, walk_id: str, ends: Ends, owner: str) -> Walk:
        """A copy with the whole history or, given new ends, a fresh walk on the same puzzle."""
        while True:
            walk = self.get(walk_id)
            if ends != Ends():
                return self.begin(walk.puzzle, walk.puzzle.game.first(ends), owner)
            origin = Origin(left=walk.followed_by(owner))
            if row := self._store.copy(walk.row, owner, origin.encoded()):
                return Walk(row, walk.puzzle)

    def carry(
        self, walk: Walk, puzzle: Puzzle, change: Callable[[Any], Any], owner: str, origin: Origin
    ) -> Walk:
        """A child on another puzzle, with the same steps. `change` fits each state to that."""
        old, earlier = walk.row, self._earlier_footprints(walk)
        first, *rest = map(change, self._states(walk, range(old.steps + 1)))
        new = self.begin(puzzle, first, owner, "", origin, old.id, earlier).row
        row = new._replace(step=old.step, steps=old.steps, parent_step=old.step)
        row = row._replace(state=_encode(change(walk.state)))
        self._store.change(new, row, [*map(_encode, rest)])
        return Walk(row, puzzle)

    def link(self, row: WalkRow, **fields: Any) -> WalkRow:
        """Change what is no part of its steps."""
        self._store.link(row.id, **fields)
        if fields.keys() & {"next_id", "showing"}:
            self._recent.forget((row.id, _moment()))
        return row._replace(**fields)

    def disown(self, row: WalkRow) -> None:
        """This walk stays as it is for good, as do all its owner's that others know or reach.

        The way from one to the next is not enough to find them: a move in another tab cuts it.
        """
        leading = defaultdict(list)
        for walk_id, next_id in self._store.next_ids(row.owner).items():
            leading[next_id].append(walk_id)
        found = [row.id, *self._store.given_out(row.owner)]
        for walk_id in found:
            found += leading.pop(walk_id, ())
        self._store.disown({*found})
        for walk_id in found:
            self._recent.forget((walk_id, _moment()))

    def remove(self, row: WalkRow) -> None:
        self._store.remove(row)

    def get(self, walk_id: str) -> Walk:
        return self.load(self.row(walk_id))

    def hinted(self, walk_id: str) -> Walk:
        """With a hint as its reply, which is not counted. So a level has none."""
        walk = self.get(walk_id)
        return walk if walk.level else replace(walk, reply=walk.rules.hint(walk.state))

    def row(self, walk_id: str) -> WalkRow:
        """Where a walk stands. This needs no puzzle loaded."""
        row = self._store.get(walk_id) if ID.fullmatch(walk_id) else None
        if row is None:
            raise NotFound("There is no walk at this address. It may have expired.")
        return row

    def recent_row(self, walk_id: str) -> WalkRow:
        """A class shares one query. So another process's move may be missing, for a moment."""
        return self._recent.get((walk_id, _moment()), lambda: self.row(walk_id))

    def load(self, row: WalkRow) -> Walk:
        return Walk(row, self._registry.load(row.puzzle_id, self._store.record))

    def timeline(self, walk_id: str, lesson: str = "") -> Timeline:
        """The steps of a walk, or of a lesson about it."""
        timeline = self.timeline_of(self.get(walk_id))
        if lesson:
            return Timeline.of_lesson(timeline.puzzle, lesson, timeline.step(0).state)
        return timeline

    def footprints(self, walk: Walk, since: int = 0) -> Footprints:
        """Of its steps from `since` on, those that can be redone too."""
        visits = self.timeline_of(walk).visits
        return Footprints.of(visits(range(since, walk.row.steps + 1)) if visits else [], since)

    def first_written_after(self, walk: Walk, version: int) -> int:
        """The steps before this one are as they were in that version."""
        return self._store.last_unchanged(walk.row, version) + 1

    def move(self, walk: Walk, move: str, version: int, owner: str, receipt: str = "") -> Walk:
        """The walk after its puzzle's move, or "undo", "redo", "restart", "seek:N" or "hint"."""
        old = walk.row
        if old.owner != owner:
            raise Forbidden("This walk is someone else's. Make a copy to walk on from here.")
        stale = Conflict("The walk has changed meanwhile. Fetch it, and send its new version.")
        if old.version != version:
            raise stale
        if move == "hint":
            hint = walk.rules.hint(walk.state)
            new = old._replace(hinted=True) if walk.level and "hint" in hint.facts else old
            if new != old and not self._store.change(old, new):
                raise stale
            return Walk(new, walk.puzzle, hint)
        in_place = move in walk.puzzle.definition.walking.in_place
        try:
            sought = self._seek(old, move)
            states = () if sought else walk.rules.play(walk.state, move)
            if in_place:
                sought, states = old._replace(state=_encode(states[-1])), ()
            new, added = (sought, []) if sought else self._extend(walk, move, states)
        except Blocked as blocked:
            return Walk(old, walk.puzzle, walk.frame.saying(str(blocked)))
        new = new._replace(version=version + 1, receipt=receipt, next_id="", showing="")
        moved = Walk(new, walk.puzzle, added=states)
        if not self._store.change(old, moved.row, added, rewrite=in_place, stars=moved.stars):
            raise stale
        self._recent.forget((old.id, _moment()))
        return moved

    def timeline_of(self, walk: Walk) -> Timeline:
        def steps(numbers: range) -> list[Step]:
            found = [Step(walk.puzzle.game.describe(s), s) for s in self._states(walk, numbers)]
            if 0 in numbers and (earlier := self._earlier_footprints(walk)):
                frame, state = found[0]
                found[0] = Step(frame.but(visits=[*earlier, *frame.visits]), state)
            return found

        timeline = Timeline.of_walk(walk.puzzle, walk.row.steps + 1, steps)
        if visit := walk.puzzle.definition.walking.footprints(walk.puzzle.game):
            return replace(timeline, visits=partial(self._visits_of, walk, visit))
        return timeline

    def _states(self, walk: Walk, numbers: range) -> Iterator[Any]:
        return map(walk.decode, self._store.states(walk.row.id, numbers.start, numbers.stop - 1))

    def _earlier_footprints(self, walk: Walk) -> list[str]:
        return self._store.footprints(walk.row.id).split()

    def _visits_of(
        self, walk: Walk, visit: Callable[[Any], list[str]], numbers: range
    ) -> Iterable[list[str]]:
        visits = self._own_visits(walk, visit, numbers)
        if 0 in numbers and visits:
            visits[0] = self._earlier_footprints(walk) + visits[0]
        return visits

    def _own_visits(
        self, walk: Walk, visit: Callable[[Any], list[str]], numbers: range
    ) -> list[list[str]]:
        """A long walk is read whole only once. After that, only its new steps are."""
        if len(numbers) <= FEW_STEPS:
            return [*map(visit, self._states(walk, numbers))]
        row = walk.row
        known = self._visits.find(row.id) or Visits(-1, [])
        if known.version != row.version:
            kept = known.by_step and known.by_step[: self.first_written_after(walk, known.version)]
            new = map(visit, self._states(walk, range(len(kept), row.steps + 1)))
            alike: dict[tuple[str, ...], list[str]] = {}  # Steps that visit the same share a list.
            known = Visits(row.version, kept + [alike.setdefault((*each,), each) for each in new])
            self._visits.forget(row.id)
            self._visits.get(row.id, lambda: known)
        return known.by_step[numbers.start : numbers.stop]

    def _sweep(self) -> None:
        """Each new walk makes room for itself, so there is no need for a timer or a cron job."""
        now = time.time()
        if self._days and now > self._swept + HOUR and self._store.expire(now - self._days * DAY):
            self._swept = now

    def _seek(self, row: WalkRow, move: str) -> WalkRow | None:
        seek = _SEEK.fullmatch(move)
        named = {"undo": row.step - 1, "redo": row.step + 1, "restart": 0}
        step = int(seek[1]) if seek else named.get(move)
        if step is None:
            return None
        if not 0 <= step <= row.steps:
            raise Blocked("There is no such step." if seek else f"There is nothing to {move}.")
        [state] = self._store.states(row.id, step, step)
        if row.level and move == "restart":  # A fresh try, which owes nothing to earlier hints.
            row = row._replace(steps=0, hinted=False)
        return row._replace(step=step, state=state)

    def _extend(self, walk: Walk, move: str, states: Sequence[Any]) -> tuple[WalkRow, list[str]]:
        step = walk.row.step + len(states)
        if step > MAX_MOVES:
            raise Blocked(f"A walk holds at most {MAX_MOVES:,} moves. Restart it to go on.")
        added = [_encode(state) for state in states]
        try:  # A story file can begin a walk at the very edge of what a state may hold.
            walk.decode(added[-1])
        except ValueError:
            raise Blocked("This walk can go no further. Start a new one.") from None
        at = 0 if move in walk.puzzle.definition.walking.replayed else len(added) - 1
        row = walk.row._replace(step=walk.row.step + 1 + at, steps=step, state=added[at])
        # New steps take the place of all that Redo led to, and of any that came from the parent.
        parent_step = row.parent_step if walk.row.step >= row.parent_step else 0
        return row._replace(child_id="", parent_step=parent_step), added


def _moment() -> float:
    return time.monotonic() // MOMENT


def _encode(state: object) -> str:
    return msgspec.json.encode(state).decode()
