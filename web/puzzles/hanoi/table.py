"""Every move of a small tower, for playing with no server."""

from math import inf
from operator import attrgetter

from warpmaze.engine.definition import OfflinePlay
from warpmaze.engine.move_table import Json, endings, places_table
from warpmaze.hanoi.graph import PEGS, all_states
from warpmaze.render.frame import Frame

from .frames import event, outlook
from .game import HanoiGame
from .moves import THERE_ALREADY, Tower, progress
from .parts import MOVE

MOVES = [source + target for source in PEGS for target in PEGS]
FACTS = ("state", "start", "goal", "remaining", "step", "count")  # Those with no history.
OWN_MARKS = ("last", "jump", "fresh", "walked")  # Most others are the timeline's.


def _table(game: HanoiGame, first: Tower) -> Json:
    assert game.corridors
    start, goal, line = first.start, first.goal, game.corridors.maze.line
    towers = {pegs: game.begin(pegs, goal)._replace(start=start) for pegs in all_states(game.disks)}

    backdrops: list[Json] = []  # The timeline is long, and the same for many states.

    def shown(tower: Tower) -> Frame:
        frame = game.describe(tower)
        marks = {mark: parts for mark, parts in frame.marks.items() if mark in OWN_MARKS}
        rest = {m: parts for m, parts in frame.marks.items() if m not in (*marks, "before", "done")}
        backdrop = {"marks": rest, "texts": frame.texts, "targets": frame.facts["targets"]}
        if backdrop not in backdrops:
            backdrops.append(backdrop)
        if done := frame.marks.get("done"):
            marks["done"] = MOVE.bitset(sum(1 << int(card.removeprefix(MOVE)) for card in done))
        facts = {name: frame.facts[name] for name in FACTS}
        return frame.but(
            marks=marks, texts={}, facts=facts | {"backdrop": backdrops.index(backdrop)}
        )

    def after(pegs: str, move: str) -> tuple[str, Frame]:
        [tower] = game.play(towers[pegs], move)
        frame = shown(tower)
        return tower.pegs, frame.but(caption=event(game, tower)) if tower.pegs == goal else frame

    def verdict(moves: int, led: bool) -> str:
        tower = towers[goal]._replace(moves=str(moves), led=led)
        return outlook(tower, progress(tower))

    return places_table({pegs: shown(tower) for pegs, tower in towers.items()}, MOVES, after) | {
        "start": start,
        "backdrops": backdrops,
        "growing": ["walked"],
        "targets": {str(at): game.find(at) for at in range(len(line)) if line.is_open(at)},
        "refusals": {"there": THERE_ALREADY},
        "goals": [goal],
        "endings": endings(progress(first).way.count, verdict, "That is the goal."),
    }


OFFLINE = OfflinePlay(
    _table,
    place_of=attrgetter("pegs"),
    least_bytes=lambda game: 150 * 3**game.disks if game.corridors else inf,
)
