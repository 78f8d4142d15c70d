"""The views of the Tower of Hanoi.

In the pegs, token `d3` is disk 3 and `g3` its outline at the goal. Place `B0` is the bottom of peg
B, and `AB` is in the air between two pegs. In the graph, part `qABA` is a state and `v7` an edge.
A place there is a state, or two with a hyphen for the way between them.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations

from ...hanoi.graph import PEGS, all_edges, all_states, corner_weights
from ...render.geometry import Box, Point, between
from ...render.graphviz import lay_out
from ...render.picture import Picture, render

APART = 160  # From peg to peg.
SIDE = 440  # Of the triangle.
MAX_NAMED = 4  # Disks up to which the states in the graph are labelled.
TIMELINE = 15  # The moves that it shows at a time.
MOVE = 70  # The width of each.
LEVELS = 4  # Of the call tree.
ROW = 30  # The height of a line of text.


def draw_pegs(disks: int) -> Picture:
    thickness = min(30, 250 / max(disks, 1))
    height = max(thickness * (disks + 0.7), 110)
    ceiling = -height - 8 - thickness / 2
    xs = {peg: float(index * APART) for index, peg in enumerate(PEGS)}
    places: dict[str, Point] = {
        f"{peg}{level}": (x, -(level + 0.5) * thickness)
        for peg, x in xs.items()
        for level in range(disks)
    }
    places |= {a + b: ((xs[a] + xs[b]) / 2, ceiling) for a, b in combinations(PEGS, 2)}
    widths = [146 - min(104 / disks, 30) * (disks - disk) for disk in range(1, disks + 1)]
    top = ceiling - thickness / 2 - 8
    body = render("hanoi/pegs", xs=xs, widths=widths, thickness=thickness, height=height, top=top)
    return Picture(body, Box(-APART / 2 - 4, top, 3 * APART + 8, 44 - top), places, ceiling=ceiling)


def draw_states(disks: int, warps: Mapping[str, str]) -> Picture:
    """`warps` names the node of the line that each state is, if there is a line."""
    states, edges, steps = all_states(disks), all_edges(disks), 2**disks - 1
    number = {state: index for index, state in enumerate(states)}
    # Graphviz works at a scale at which its nodes do not overlap.
    pins = [(50.0 * (b + 2 * c), -86.6 * b) for _, b, c in map(corner_weights, states)]
    layout = lay_out(pins, [(number[u], number[v]) for u, v in edges], "pinned")
    edge = min(SIDE / steps, 200)
    (x0, y0), scale = layout.nodes[0], edge / 100

    def scaled(points: Sequence[Point]) -> list[Point]:
        return [((x - x0) * scale, (y - y0) * scale) for x, y in points]

    spots = dict(zip(states, scaled(layout.nodes), strict=True))
    halfway = {f"{u}-{v}": between(spots[u], spots[v], 0.5) for u, v in edges}
    lines, radius = (
        [*map(scaled, layout.edges)],
        min(edge * (0.4 if disks <= MAX_NAMED else 0.24), 22),
    )
    body = render(
        "hanoi/states",
        spots=spots,
        lines=lines,
        radius=radius,
        warps=warps,
        disks=disks,
        named=disks <= MAX_NAMED,
    )
    side = edge * steps
    return Picture(
        body, Box(-36, -0.866 * side - 40, side + 72, 0.866 * side + 70), spots | halfway
    )


def draw_timeline() -> Picture:
    """Part `t3` is the fourth move shown, and place `t3` lies just before it."""
    places = {f"t{index}": (float(index * MOVE), 0.0) for index in range(TIMELINE + 1)}
    body = render("hanoi/timeline", moves=TIMELINE, width=MOVE)
    return Picture(body, Box(-10, -32, TIMELINE * MOVE + 20, 64), places)


def draw_calls(disks: int) -> Picture:
    """The root is `b1`, and call `n` makes the calls `2n` and `2n + 1`."""
    levels = min(disks, LEVELS)
    width = 2 ** (levels - 1) * 124
    calls = {
        number: ((index + 0.5) * width / 2**level, level * 44.0)
        for level in range(levels)
        for index, number in enumerate(range(2**level, 2 ** (level + 1)))
    }
    places = {f"b{number}": point for number, point in calls.items()}
    return Picture(render("hanoi/calls", calls=calls), Box(0, -20, width, levels * 44), places)


def draw_rows(name: str, indents: Sequence[int], width: int) -> Picture:
    """Lines for the frames to fill. Each is a part and a text, called `name` and its number."""
    body = render("hanoi/rows", name=name, indents=indents, width=width, height=ROW)
    return Picture(body, Box(0, -4, width, len(indents) * ROW + 8))
