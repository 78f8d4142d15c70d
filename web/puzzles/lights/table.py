"""What each press toggles, for playing with no server. The states would be too many to list."""

from operator import attrgetter

from warpmaze.engine.definition import OfflinePlay
from warpmaze.engine.move_table import Json, endings, with_any_count
from warpmaze.lights.board import cells

from .game import LightsGame
from .moves import Turn, leaving, task
from .parts import LIGHT, SWITCH


def _table(game: LightsGame, _: Turn) -> Json:
    board = game.board
    return {
        "lit": f"{board.lit:x}",
        "ids": {"light": LIGHT(""), "switch": SWITCH("")},
        "presses": [
            ["{},{}".format(*divmod(n, board.columns)), cells(board.toggles(n)), game.toggling(n)]
            for n in range(board.size)
        ],
        "tasks": [task(0), task(1), with_any_count(task)],
        "leaving": with_any_count(leaving),
        "endings": endings(
            (game.analysis.presses or 0).bit_count(),
            lambda moves, led: game.verdict(Turn(moves=moves, led=led)),
            "All are out.",
        ),
    }


OFFLINE = OfflinePlay(
    _table, place_of=attrgetter("pressed"), least_bytes=lambda game: 40 * game.board.size
)
