"""The views of a walk in the Tower of Hanoi."""

from collections.abc import Sequence
from itertools import permutations

from warpmaze.hanoi.graph import PEGS, all_edges, all_states, corner_weights
from warpmaze.puzzles.maze.views import line
from warpmaze.render.detail import Detail
from warpmaze.render.drawing import Drawing, render
from warpmaze.render.frame import Prefix
from warpmaze.render.geometry import Box, Point, between

from . import parts
from .moves import TIMELINE, Moves

APART = 160  # From peg to peg.
LEAN = 50  # A disk in the air stays by its own peg: halfway from A to C it would be over B.
SIDE = 440  # Of the triangle.
MAX_NAMED = 4  # Disks up to which the states in the graph are labelled.
MOVE_WIDTH = 70
ROW = 30  # The height of a line of text.


def draw_pegs(game: Moves) -> Drawing:
    disks = game.disks
    thickness = min(30, 250 / max(disks, 1))
    height = max(thickness * (disks + 0.7), 110)
    ceiling = -height - 8 - thickness / 2
    xs = {peg: float(index * APART) for index, peg in enumerate(PEGS)}
    places: dict[str, Point] = {
        f"{peg}{level}": (x, -(level + 0.5) * thickness)
        for peg, x in xs.items()
        for level in range(disks)
    }
    places |= {
        a + b: (xs[a] + (LEAN if a < b else -LEAN), ceiling) for a, b in permutations(PEGS, 2)
    }
    widths = [146 - min(104 / disks, 30) * (disks - disk) for disk in range(1, disks + 1)]
    top = ceiling - thickness / 2 - 8
    body = render(
        "hanoi/pegs", parts, xs=xs, widths=widths, thickness=thickness, height=height, top=top
    )
    return Drawing(body, Box(-APART / 2 - 4, top, 3 * APART + 8, 44 - top), places, ceiling=ceiling)


def draw_states(game: Moves) -> Drawing:
    disks, warps = game.disks, game.corridors.warps if game.corridors else {}
    states, edges, steps = all_states(disks), all_edges(disks), 2**disks - 1
    edge = min(SIDE / steps, 200)
    weights = zip(states, map(corner_weights, states), strict=True)
    spots = {state: (edge * (b / 2 + c), -0.866 * edge * b) for state, (_, b, c) in weights}
    halfway = {f"{u}-{v}": between(spots[u], spots[v], 0.5) for u, v in edges}
    lines, named = [(spots[u], spots[v]) for u, v in edges], disks <= MAX_NAMED
    radius = min(edge * (0.4 if named else 0.24), 25)
    font = min(radius * 2.3 / disks, 20)
    sizes = {"radius": radius, "font": font, "named": named}
    body = render("hanoi/states", parts, spots=spots, lines=lines, warps=warps, **sizes)
    side = edge * steps
    return Drawing(
        body,
        Box(-36, -0.866 * side - 40, side + 72, 0.866 * side + 70),
        spots | halfway,
        detail=Detail(font if named else 20),  # With no names to read, only the flags grow.
    )


def draw_line(game: Moves) -> Drawing:
    assert game.corridors
    states = {name: state for state, name in game.corridors.warps.items()}
    return line.draw_line(game.corridors.maze, states)


def draw_timeline(_: Moves) -> Drawing:
    places = {parts.MOVE(index): (float(index * MOVE_WIDTH), 0.0) for index in range(TIMELINE + 1)}
    body = render("hanoi/timeline", parts, moves=TIMELINE, width=MOVE_WIDTH)
    return Drawing(body, Box(-10, -32, TIMELINE * MOVE_WIDTH + 20, 64), places)


def draw_rows(name: Prefix, indents: Sequence[int], width: int) -> Drawing:
    """Lines for the frames to fill. Each is a part and a text, called `name` and its number."""
    body = render("hanoi/rows", parts, name=name, indents=indents, width=width, height=ROW)
    return Drawing(body, Box(0, -4, width, len(indents) * ROW + 8))
