"""The entries of a person's own search, found in the maze."""

from collections.abc import Collection, Mapping
from typing import NamedTuple, Self

from warpmaze.maze.model.grid import Spot
from warpmaze.maze.searching.coordinates import Coordinates
from warpmaze.maze.searching.library import no_such_node
from warpmaze.maze.searching.own_search import FORMS, Entry
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.walker import Place

from .run import ends_of


class Stop(NamedTuple):
    label: str  # As it was given.
    position: int
    node: str | None
    cell: int | None  # If the maze was given as cells.

    @classmethod
    def of(
        cls,
        entry: Entry,
        game: MazeGame,
        coordinates: Coordinates | None,
        cells: Collection[Spot],
        nodes: Mapping[str, str],
    ) -> Self:
        """`cells` are those of all entries, and `nodes` has the node for each name."""
        if isinstance(entry.place, str):
            if not (node := nodes.get(entry.place)):
                if entry.place.isdigit() and not game.maze.own_names:
                    raise entry.error(f"is no entry. {FORMS.removesuffix('.')}")
                raise entry.error(no_such_node(game.maze))
            return cls.at(node, game)
        if not coordinates:
            raise entry.error("is a cell, but this maze was given without cells. Name its nodes")
        if fault := coordinates.fault(entry.place, cells):
            raise entry.error(fault)
        return cls.at(coordinates.cell(entry.place) or 0, game, str(entry))

    @classmethod
    def at(cls, place: str | int, game: MazeGame, label: str = "") -> Self:
        """On a node, by its name, or on a cell."""
        graph = game.search_graph
        if isinstance(place, str):
            return cls(place, game.maze.positions[place][0], place, graph.cells.get(place))
        return cls(label, game.position_of(place) or 1, graph.node_on.get(place), place)

    @property
    def place(self) -> str:
        """Equal for two stops at one place, however each was given. It can name a node."""
        return self.node or cell_name(self.cell or 0)

    @property
    def is_named(self) -> bool:
        return self.label == self.node


def cell_name(cell: int) -> str:
    return f"cell {cell:09}"  # So that names sort in reading order.


def flagged(game: MazeGame, first: Place) -> dict[str, Stop]:
    """The start and the goal. A maze without a goal has a start only because a walk needs one."""
    start, goal = ends_of(game, first)
    return {} if goal is None else {"start": Stop.at(start, game), "goal": Stop.at(goal, game)}
