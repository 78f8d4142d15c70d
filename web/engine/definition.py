"""What a puzzle offers. Pages, undo, storage, stories and exports rest on this alone."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

import msgspec

from warpmaze.plumbing.dice import Dice
from warpmaze.plumbing.folders import ROOT
from warpmaze.plumbing.worker import Pool
from warpmaze.render.drawing import Drawing, Panel
from warpmaze.render.frame import Frame

S = TypeVar("S")  # A state. States are stored as JSON, so each is a NamedTuple of plain values.
G = TypeVar("G")  # A game.
Visits = Callable[[Any], list[str]]


class Source(msgspec.Struct, frozen=True, omit_defaults=True):
    """A puzzle as a person gave it. A subclass adds the choices about how to read its text."""

    puzzle: str
    text: str


class Ends(msgspec.Struct, frozen=True):
    """Where a walk should start and end, if not where its puzzle says."""

    start: int | str | None = None
    goal: int | str | None = None


class Example(NamedTuple):
    title: str
    idea: str  # What it shows.
    source: Source
    shows: str = ""  # A view that comes on request, and that the idea speaks of.


class Level(NamedTuple):
    title: str  # Its one new idea, in a word or two.
    aim: str  # The one sentence on its page.
    source: Source
    lesson: str  # The answer to "Why?".
    views: Sequence[str]
    hidden: str = ""  # One of those views, which only a win reveals.
    cover: str = ""  # The view that stands for it in the list, if that is not the first.


class Listing(NamedTuple):
    """A puzzle as text, for a code block."""

    title: str
    text: str | Callable[[], str]  # If it is slow to write: a job that a worker can be sent.
    language: str = "text"


class Step(NamedTuple):
    frame: Frame
    state: Any  # From which a reader can walk on.


class Steps(NamedTuple):
    """Steps that are reached by number. Those of 64 disks could never be listed."""

    length: int
    step: Callable[[int], Step]

    @classmethod
    def of(cls, steps: Iterable[Step]) -> Self:
        few = list(steps)
        return cls(len(few), few.__getitem__)


class Blocked(Exception):
    """A move that the rules do not allow. The message says why, and nothing changes."""


class Rules(Protocol[S]):
    """What moves do. A game has its own, and a level has stricter ones."""

    def play(self, state: S, move: str, /) -> Sequence[S]:
        """The state after each step of the move. Raises Blocked, or InputError for nonsense."""

    def describe(self, state: S, /) -> Frame: ...

    def hint(self, state: S, /) -> Frame:
        """The state's frame, with the best next move. The fact `hint` is that move."""


class Game(Rules[S], Protocol[S]):
    """One maze, board or tower, with the moves that can be made on it."""

    @property
    def doubts(self) -> Sequence[str]:
        """What was guessed in reading it."""

    def summary(self) -> list[str]:
        """How the text was read, and the puzzle's figures."""

    def listings(self, text: str) -> list[Listing]: ...

    def save(self) -> msgspec.Struct:
        """All that a later release needs to show the very same puzzle."""

    def revive(self, stored: Any) -> S:
        """A state from its JSON. Raises ValueError if this game has no such state."""

    def first(self, ends: Ends) -> S: ...


class RandomOptions(Protocol):
    """A Struct of the fields that the page's Random sends."""

    def source(self) -> Source: ...


class Layouts(NamedTuple):
    titles: Mapping[str, str] = {}  # By name.
    default: str = ""
    quick: tuple[str, ...] = ()  # Those that leave little for a worker to do.


@dataclass(frozen=True)
class View(Generic[G]):
    name: str
    title: str
    draw: Callable[..., Drawing]  # Given the game and, if the view has layouts, the name of one.
    applies: Callable[[G], object] = lambda _: True
    strip: bool = False  # A wide, low view, which lies under the others.
    in_walks: bool = True  # Otherwise only the lessons that name it show it.
    extra: str = ""  # What it is, if any story or picture can ask for it by name.
    layouts: Callable[[G], Layouts] = lambda _: Layouts()
    on_request: str = ""  # A sentence that says what it is, if the page shows it only when asked.
    labelled: bool = False  # Its drawing does not say what it is, so a picture shows its title.

    def layout(self, game: G, chosen: Mapping[str, str]) -> str:
        """The layout that is chosen for this view, or else its default one."""
        titles, default, _ = self.layouts(game)
        return chosen[self.name] if chosen.get(self.name) in titles else default

    def waits_for_layout(self, game: G, chosen: Mapping[str, str]) -> bool:
        return self.layout(game, chosen) not in ("", *self.layouts(game).quick)

    def panel(self, game: G, chosen: Mapping[str, str] = {}) -> Panel:
        layout, titles = self.layout(game, chosen), self.layouts(game).titles
        drawing = self.draw(game, layout) if titles else self.draw(game)
        return Panel(self.name, self.title, drawing, self.strip, titles, layout, self.labelled)


@dataclass(frozen=True)
class Lesson(Generic[G]):
    name: str
    title: str
    steps: Callable[[G, Any], Steps]  # Given the game, and the first state of the visitor's walk.
    views: Sequence[str]
    applies: Callable[[G], object] = lambda _: True
    group: str = ""  # The one entry in the menu that it shares with its neighbours.
    variants: Sequence["Lesson[G]"] = ()  # Which its page offers. The first is the same as itself.


class Walking(NamedTuple):
    """What is special about some of a puzzle's moves and marks."""

    # The moves whose frames a page gets in advance, so that it can paint them at once.
    foreseen: Sequence[str] = ()
    # Those that change only what the current step shows, and so add no step to a walk.
    in_place: Sequence[str] = ()
    # Those that stop after the first of their steps, and leave the others to be played by Redo.
    replayed: Sequence[str] = ()
    # The marks that show a part of the state, as tokens do. A lit light is one.
    state_marks: Sequence[str] = ()
    # If a game's walks leave footprints: what gives a state's `visits` without its whole frame.
    footprints: Callable[[Any], Visits | None] = lambda _: None
    # These two let a walk be written as options. The first gives the ends that a state has.
    ends: Callable[[Any], Ends] = lambda _: Ends()
    # Given a game and a walk's next two states: moves that may have led there.
    likely_moves: Callable[[Any, Any, Any], Sequence[str]] = lambda *_: ()


class Recipe(Hashable, Protocol):
    """One kind of generated level."""

    @property
    def title(self) -> str: ...

    def level(self, lap: int, dice: Dice) -> Level:
        """`lap` counts the levels of this kind that came before."""


class Levels(NamedTuple):
    table: Sequence[Level]
    recipes: Sequence[Recipe]  # After the table these take turns, with no end.
    moves_left: Callable[[Any, Any], int]  # Given a game and a state: the fewest to the goal.
    is_led: Callable[[Any], bool]  # Whether a shortcut led to a state.


class Button(NamedTuple):
    move: str
    label: str
    key: str


class OfflinePlay(NamedTuple):
    """For playing with no server. See move_table.py."""

    move_table: Callable[[Any, Any], dict[str, Any]]  # Given a game and a first state.
    place_of: Callable[[Any], str]  # A state's key in that table.
    least_bytes: Callable[[Any], float]  # Of a game's table, so that a large one is never made.
    buttons: Sequence[Button] = ()  # For the moves that are not clicks on a drawing.


class Searches(NamedTuple):
    """What a puzzle needs for lessons on searching, beside their records."""

    # Given the puzzle as a person gave it, its source, and the visits and path of their own
    # algorithm: the source that reads the puzzle as that algorithm saw it,
    own_source: Callable[[Any, Any, Any, Any], Any]
    # and the lesson that plays them, in the race of some name or alone. Its page is the puzzle's
    # own route for the lesson "own".
    own_lesson: Callable[[Any, Any, Any, Any, str | None], Lesson[Any]]
    stylesheet: str  # Beside the puzzle's own. A file gets it if a frame has one of these `marks`.
    marks: Sequence[str]


class LargeGames(NamedTuple):
    """For a puzzle whose games can be too large to draw."""

    undrawn: Callable[[Any], Listing]  # What a story shows if no view applies.
    weight: Callable[[Any], int]  # A loaded game's bytes for each byte that is stored of it.


@dataclass(frozen=True)
class Definition(Generic[G]):
    name: str
    label: str  # In the navigation.
    title: str  # Of a walk's story, unless its author gives one.
    path: str  # Of its page.
    source: type[Source]
    facts: type  # What its frames promise to programs.
    read: Callable[[Any, Pool], G]  # From its kind of source. Raises InputError.
    load: Callable[[Any, Pool], G]  # From anyone's `save`. Raises ValueError or LookupError.
    examples: Sequence[Example]  # Its page opens with the first.
    views: Sequence[View[G]]
    lessons: Sequence[Lesson[G]] = ()
    random: type[RandomOptions] | None = None
    # For a Python program's object, given a source without a text: its text, and its game if
    # reading that text would not give the same.
    from_object: Callable[[Any, Any, Pool], tuple[str, G | None]] = lambda it, *_: (str(it), None)
    # The parts that an author means by a name, such as that of a node. A wrong name has none.
    parts_named: Callable[[G, str], list[str]] = lambda *_: []
    walking: Walking = field(default_factory=Walking)
    levels: Levels | None = None
    offline: OfflinePlay | None = None
    searches: Searches | None = None
    large_games: LargeGames | None = None
    root: Path = ROOT  # Where its templates/ and static/ are.

    @property
    def stylesheet(self) -> Path:
        return self.root / "static" / "css" / "puzzles" / f"{self.name}.css"

    def lesson_stylesheets(self, marks: Iterable[str] | None = None) -> list[Path]:
        """Those that frames with these marks need, or that any may."""
        searches = self.searches
        if not searches or (marks is not None and {*searches.marks}.isdisjoint(marks)):
            return []
        return [self.stylesheet.with_stem(searches.stylesheet)]

    @property
    def script(self) -> Path:
        return self.root / "static" / "js" / "puzzles" / self.name / "page.js"

    @property
    def level_script(self) -> Path:
        return self.script.with_name("level.js")


def groups(total: int, most: int) -> list[range]:
    """The numbers below `total`, in at most `most` runs of nearly equal length."""
    runs = min(total, most)
    return [range(a, b) for a, b in pairwise(total * run // (runs or 1) for run in range(runs + 1))]
