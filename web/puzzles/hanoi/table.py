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

MOVES = [source + target for source in PEGS for target in PEGS]
FACTS = ("state", "start", "goal", "remaining", "step", "count", "targets")  # With no history.


def _table(game: HanoiGame, first: Tower) -> Json:
    assert game.corridors
    start, goal, line = first.start, first.goal, game.corridors.maze.line
    towers = {pegs: game.begin(pegs, goal)._replace(start=start) for pegs in all_states(game.disks)}

    def shown(tower: Tower) -> Frame:
        frame = game.describe(tower)
        return frame.but(facts={name: frame.facts[name] for name in FACTS})

    def after(pegs: str, move: str) -> tuple[str, Frame]:
        [tower] = game.play(towers[pegs], move)
        frame = shown(tower)
        return tower.pegs, frame.but(caption=event(game, tower)) if tower.pegs == goal else frame

    def verdict(moves: int, led: bool) -> str:
        tower = towers[goal]._replace(moves=str(moves), led=led)
        return outlook(tower, progress(tower))

    return places_table({pegs: shown(tower) for pegs, tower in towers.items()}, MOVES, after) | {
        "start": start,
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
