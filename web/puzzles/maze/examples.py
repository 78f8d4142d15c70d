"""The examples, each with one idea. Their texts are in static/examples/."""

from typing import Any

from warpmaze.engine.definition import Example
from warpmaze.plumbing.folders import STATIC

from .game import MazeSource


def _example(name: str, title: str, idea: str, **fields: Any) -> Example:
    text = (STATIC / "examples" / f"{name}.txt").read_text(encoding="utf-8")
    return Example(title, idea, MazeSource("maze", text, **fields))


EXAMPLES = (
    _example("challenge", "The challenge's maze", "Four junctions become four pairs of warps."),
    _example("crossing", "Four-way junction", "Two segments cross, and neither ends there."),
    _example("loop", "Loop", "Two ways lead to the same place."),
    _example("ring", "Ring", "No dead end and no junction: one warp cuts it open."),
    _example("searches", "Four searches", "Each takes its own course: see Explain."),
    _example(
        "weights",
        "Weighted map",
        "The fewest roads are not the shortest way.",
        start_at="S",
        goal_at="G",
    ),
    _example("one-stroke", "One stroke", "Only two nodes are odd, so the line has one segment."),
    _example("entrance", "Entrance and goal", "Gaps in the rim give the walk its ends."),
    _example("blocks", "Blocks", "Thick walls, with S and G as marks."),
    _example("hanoi", "Hanoi's three disks", "Each junction is a state, and each corridor a move."),
    _example("many-warps", "More than 52 warps", "After z come A1, B1 and so on."),
    _example("koenigsberg", "Königsberg", "Seven bridges, and no walk that crosses each once."),
    _example(
        "house", "The house", "Draw it in one stroke, from a corner of its floor.", exact=True
    ),
)


def _shaped(shape: str, side: int, seed: int, loops: int = 0) -> dict[str, str | int]:
    size = {"width": side, "height": side}
    return {"shape": shape, **size, "seed": seed, "loops": loops, "algorithm": "backtracker"}


# Their texts would outweigh the page, so it holds only Random's options for them.
SHAPED_EXAMPLES = (
    ("Round", "From the gap in the rim to the room in the middle.", _shaped("round", 11, 7)),
    ("Hexagonal", "Six walls to a cell, and still one line.", _shaped("hex", 7, 1)),
    ("Triangular", "No junction has more than three ways.", _shaped("triangle", 9, 5, loops=1)),
)
