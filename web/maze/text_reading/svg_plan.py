"""The text of a maze off the square grid: an SVG of its walls, with its graph kept in it.

Only numbers are read from it, so nothing that a person adds to one goes any further.
"""

import re
from collections.abc import Iterable
from typing import Any

import msgspec

from warpmaze.errors import InputError
from warpmaze.maze.model.plan import FloorPlan, Point, fault_in
from warpmaze.text.files import sealed

PIXELS = 32  # For each unit of the plan.
INK, START, GOAL = "#1d2433", "#009e73", "#d81b50"
_MAX_CHARACTERS = 10_000_000
_GRAPH = re.compile(r"<metadata>([^<]*)<")


def write_svg(plan: FloorPlan) -> str:
    """Lengths are kept to a hundredth of a unit."""
    graph = _rounded(msgspec.to_builtins(msgspec.structs.replace(plan, walls=[], solids=[])))
    marks = [(at, colour) for at, colour in ((plan.start, START), (plan.goal, GOAL)) if at]
    xs, ys = zip((0, 0), (plan.width, plan.height), *(at for at, _ in marks), strict=True)
    x, y, width, height = _rounded(
        [min(xs) - 0.5, min(ys) - 0.5, max(xs) - min(xs) + 1, max(ys) - min(ys) + 1]
    )
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}"',
        f' width="{width * PIXELS:.0f}" height="{height * PIXELS:.0f}">',
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="#fff"/>',
        f'<path id="walls" fill="none" stroke="{INK}" stroke-width="0.1"',
        f' stroke-linecap="round" stroke-linejoin="round" d="{_path(plan.walls)}"/>',
        f'<path id="solids" fill="{INK}" fill-rule="evenodd" d="{_path(plan.solids)}"/>',
        *(
            f'<circle cx="{_rounded(at[0])}" cy="{_rounded(at[1])}" r="0.22" fill="{colour}"/>'
            for at, colour in marks
        ),
        "<metadata>",
        msgspec.json.encode(graph).decode().replace("]]],", "]]],\n"),
        "</metadata>",
        "</svg>\n",
    ]
    return sealed("\n".join(lines))


def read_svg(text: str) -> FloorPlan:
    """The inverse of `write_svg`, for a text that `is_sealed`."""
    graph = _GRAPH.search(text)
    try:
        if len(text) > _MAX_CHARACTERS:
            raise ValueError(f"it has over {_MAX_CHARACTERS:,} characters")
        if not graph:
            raise ValueError("it has no graph")
        plan = msgspec.json.decode("".join(graph[1].split()), type=FloorPlan)
        plan = msgspec.structs.replace(
            plan, walls=_lines(text, "walls"), solids=_lines(text, "solids")
        )
        fault = fault_in(plan)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        fault = str(error)[:200]
    if fault:
        line = text.count("\n", 0, graph.start() if graph else 0) + 1
        raise InputError(f"The maze in this SVG cannot be read: {fault}.", line, 1)
    return plan


def _rounded(value: Any) -> Any:
    if isinstance(value, float):
        return near if (near := round(value, 2)) % 1 else int(near)
    if isinstance(value, dict):
        return {key: _rounded(each) for key, each in value.items()}
    return [*map(_rounded, value)] if isinstance(value, list | tuple) else value


def _path(lines: Iterable[list[Point]]) -> str:
    return "".join("\nM" + " ".join(f"{x},{y}" for x, y in _rounded(line)) for line in lines)


def _lines(text: str, name: str) -> list[list[Point]]:
    tag = text.partition(f'id="{name}"')[2].partition(">")[0]
    data = re.search(r'\sd="([^"]*)"', tag)
    try:
        pairs = (
            (pair.split(",") for pair in line.split())
            for line in (data[1] if data else "").split("M")[1:]
        )
        return [[(float(x), float(y)) for x, y in line] for line in pairs]
    except ValueError:
        raise ValueError("a wall is not a list of points") from None
