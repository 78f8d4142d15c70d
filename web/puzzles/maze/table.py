"""Every step along a maze's line, for playing with no server."""

from math import inf

from warpmaze.engine.definition import Button, OfflinePlay
from warpmaze.engine.move_table import Json, endings, places_table
from warpmaze.render.frame import Frame

from .game import MazeGame
from .walker import BUTTON, OUT_OF_REACH, THERE_ALREADY, Place


def _table(game: MazeGame, first: Place) -> Json:
    first = game.begin(first.start, first.goal)
    opening = game.describe(first)
    flags = {name: at for name, at in opening.tokens.items() if name != "walker"}

    def shown(place: Place) -> Frame:
        return game.describe(place).but(tokens={"walker": str(place.position)}, facts={})

    def standing(position: int) -> Frame:
        caption = f"You are {'at' if position % 2 else 'in'} {game.name(position)}."
        return shown(_at(game, position)).saying(caption)

    def after(position: str, move: str) -> tuple[str, Frame]:
        place = game.step(_at(game, int(position)), move)
        return str(place.position), shown(place)

    positions = filter(game.line.is_open, range(len(game.line)))
    return places_table({str(at): standing(at) for at in positions}, "><", after) | {
        "start": str(first.position),
        "opening": Frame(opening.caption).to_json(),
        "backdrops": [{"tokens": flags, "marks": {"route": opening.marks.get("route", [])}}],
        "targets": {name: " ".join(map(str, at)) for name, at in game.maze.positions.items()},
        "refusals": {"there": THERE_ALREADY, "far": OUT_OF_REACH},
        **_goal(game, first),
    }


def _at(game: MazeGame, position: int) -> Place:
    """A walker who has no goal, and remembers nothing."""
    return Place(position, "", game.maze.node_at(position), None, 0, position, None)


def _goal(game: MazeGame, first: Place) -> Json:
    if first.goal is None:
        return {"goals": []}
    arrived = first._replace(position=first.goal, move=">")
    return {
        "goals": [*map(str, game.goals(first.goal))],
        "endings": endings(
            game.to_goal(first.goal).get(first.start, 0),
            lambda moves, led: game.progress(arrived._replace(moves=moves, led=led)),
            " That is the goal.",
        ),
    }


OFFLINE = OfflinePlay(
    _table,
    place_of=lambda place: str(place.position),
    least_bytes=lambda game: 25 * len(game.line) if game.is_drawn() else inf,
    buttons=[Button("<", BUTTON["<"], "ArrowLeft"), Button(">", BUTTON[">"], "ArrowRight")],
)
