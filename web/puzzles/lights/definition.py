"""Lights Out, as the player sees it."""

from dataclasses import replace
from operator import attrgetter
from typing import Literal

import msgspec

from warpmaze.engine.definition import Definition, Example, Lesson, Levels, Source, View, Walking
from warpmaze.lights.arrays import from_rows
from warpmaze.lights.board import generate

from .game import MAX_SIDE, LightsGame, LightsSource
from .lessons import chasing, elimination, proof
from .levels import LEVELS
from .moves import BROWSING
from .parts import EQUATION, LIGHT, SWITCH
from .recipes import RECIPES
from .table import OFFLINE
from .views import draw_cells, draw_matrix

CELLS = ("board", "switches")
has_equations = attrgetter("has_equations")


class Facts(msgspec.Struct):
    solved: bool
    lit: int
    moves: int


class RandomBoard(msgspec.Struct):
    rows: int
    columns: int
    torus: bool
    seed: int
    fill: Literal["random", "on", "off"]

    def source(self) -> Source:
        board = generate(self.rows, self.columns, self.torus, self.seed, MAX_SIDE)
        lit = {"random": board.lit, "on": 2**board.size - 1, "off": 0}[self.fill]
        return LightsSource("lights", replace(board, lit=lit).text(), torus=board.torus)


def _example(title: str, idea: str, rows: str, torus: bool = False) -> Example:
    return Example(title, idea, LightsSource("lights", rows.replace(" ", "\n") + "\n", torus=torus))


def _parts_named(game: LightsGame, name: str) -> list[str]:
    """A light's number, from 1, stands for its switch and its equation too."""
    cell = int(name) - 1 if name.isascii() and name.isdigit() and len(name) < 9 else -1
    return [LIGHT(cell), SWITCH(cell), EQUATION(cell)] if 0 <= cell < game.board.size else []


DEFINITION = Definition[LightsGame](
    name="lights",
    label="Lights Out",
    title="A game of Lights Out",
    path="/lights",
    source=LightsSource,
    facts=Facts,
    read=LightsGame.read,
    load=LightsGame.load,
    examples=[
        _example("Warm-up", "4 rows of 3: one solution, of 4 presses.", "100 010 001 000"),
        _example("Classic", "5 × 5, all on: 4 solutions, of 15 presses.", " ".join(["11111"] * 5)),
        _example("Many ways", "4 × 4, all on: 16 solutions.", "1111 1111 1111 1111"),
        _example("Impossible", "One corner of 5 × 5: no solution.", "10000" + " 00000" * 4),
        _example("Torus", "3 × 3 with wrapped edges: 16 solutions.", "111 111 111", torus=True),
        _example("Large", "19 × 19, all on: 65,536 solutions.", " ".join(["1" * 19] * 19)),
    ],
    views=[
        View("board", "Board", lambda game: draw_cells(game.board, "board")),
        View(
            "switches",
            "Press map",
            lambda game: draw_cells(game.board, "switches"),
            on_request="A solution is a set of switches to press, in any order.",
            labelled=True,
        ),
        View(
            "equations",
            "Equations",
            lambda game: draw_matrix(game.board),
            has_equations,
            on_request="One row for each light a, which marks the switches x that toggle it.",
            labelled=True,
        ),
        View(
            "elimination",
            "Equations",
            lambda game: draw_matrix(game.board, changing=True),
            has_equations,
            in_walks=False,
            labelled=True,
        ),
    ],
    lessons=[
        Lesson(
            "elimination",
            "Gaussian elimination, mod 2",
            elimination.steps,
            [*CELLS, "elimination"],
            has_equations,
        ),
        Lesson("chasing", "Light chasing", chasing.steps, CELLS),
        Lesson("proof", "Why this board cannot be solved", proof.steps, CELLS, proof.applies),
    ],
    random=RandomBoard,
    from_object=lambda rows, *_: (from_rows(rows).text(), None),
    parts_named=_parts_named,
    walking=Walking(
        in_place=BROWSING,
        replayed=("solve",),
        state_marks=("on",),
        likely_moves=lambda game, turn, _: (
            "{},{}".format(*divmod(turn.last or 0, game.board.columns)),
            "solve",
        ),
    ),
    levels=Levels(LEVELS, RECIPES, LightsGame.presses_left, attrgetter("led")),
    offline=OFFLINE,
)
