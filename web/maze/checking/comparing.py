"""Rule 5: a line's graph against a maze's, with the difference put into words."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from warpmaze.maze.model.maze import Maze
from warpmaze.text.wording import count, listed

from .branches import LOOPED, Branches
from .isomorphism import Different, match


@dataclass(frozen=True)
class Difference:
    message: str
    in_maze: Sequence[str] = ()  # The nodes to look at.
    in_line: Sequence[str] = ()


def compare(maze: Maze, line: Maze, seconds: float) -> dict[str, str] | Difference:
    """For each node of the line that of the maze, or how they differ. May raise Undecided."""
    if needless := _needless_cuts(line):
        message = f"Warp {needless[0]} stands in the middle of a corridor, where no node is."
        return Difference(message, in_line=needless)
    left, right = ([n for n, kind in m.kinds.items() if kind != "cut"] for m in (maze, line))
    names, edges = left + right, []
    for side, nodes, offset in ((maze, left, 0), (line, right, len(left))):
        number = {name: index for index, name in enumerate(nodes, offset)}
        edges += [(number[u], number[v]) for u, v in side.true_edges()]
    graph, odd = Branches(len(names), edges), []
    counts = _differing_counts(maze, line)
    if not counts:
        try:
            return {names[theirs]: names[ours] for ours, theirs in match(graph, seconds).items()}
        except Different as different:
            odd = different.nodes
    ours, theirs = (_lacking_branch(graph, len(left), on_left) for on_left in (True, False))
    if ours or theirs:
        smaller = min(filter(None, (ours, theirs)), key=len)
        has, lacks = ("maze", "line") if smaller is ours else ("line", "maze")
        shown = [names[n] for n in smaller if has == "maze" or len(line.positions[names[n]]) > 1]
        where = f"The {has} has a branch of {count(len(smaller), 'node')} that the {lacks} lacks"
        where += f", at {listed(shown)}." if shown else "."
        if ours and theirs:
            where += (
                f" The {lacks} has one of {max(len(ours), len(theirs)):,} that the {has} lacks."
            )
        odd = ours + theirs
    else:
        where = "" if counts else "They have the same branches, but their loops join differently."
    return Difference(
        " ".join(filter(None, ["The graphs differ.", counts, where])),
        [names[node] for node in odd if node < len(left)],
        [names[node] for node in odd if node >= len(left)],
    )


def _needless_cuts(line: Maze) -> list[str]:
    """A part needs one extra warp pair if it has no node of odd degree, and else none."""
    degree = line.ways()
    cuts = [name for name in degree if line.kinds[name] in ("cut", "ring")]
    opened = {line.parts[name] for name, edges in degree.items() if cuts and edges % 2}
    needless = []
    for name in cuts:
        if line.parts[name] in opened:
            needless.append(name)
        opened.add(line.parts[name])
    return needless


def _differing_counts(maze: Maze, line: Maze) -> str:
    large = sorted({ways for side in (maze, line) for ways in side.ways().values() if ways > 4})

    def counts(side: Maze) -> dict[str, int]:
        degrees = Counter(side.ways().values())
        return {
            "dead end": degrees[1],
            "two-way node": [*side.kinds.values()].count("two-way node"),
            "three-way junction": degrees[3],
            "four-way junction": degrees[4],
            **{f"{ways}-way junction": degrees[ways] for ways in large},
            "loop": side.figures.loops,
            "separate part": side.figures.parts,
        }

    ours, theirs = counts(maze), counts(line)
    nouns = [noun for noun in ours if ours[noun] != theirs[noun]]
    has, gets = (listed([count(side[noun], noun) for noun in nouns]) for side in (ours, theirs))
    return f"The maze has {has}, but the line has {gets}." if nouns else ""


def _lacking_branch(graph: Branches, half: int, on_left: bool) -> list[int]:
    """The nodes of the smallest branch that one side has and the other has not."""
    own: dict[int, int] = {}
    others = {LOOPED}
    for dart, (shape, head) in enumerate(zip(graph.shape, graph.head, strict=True)):
        if (head < half) == on_left:
            own.setdefault(shape, dart)
        else:
            others.add(shape)
    with suppress(ValueError):
        return list(graph.nodes(own[min(sorted(own.keys() - others), key=graph.sizes.__getitem__)]))
    return []
