"""The words in which the four searches differ."""

from typing import NamedTuple


class Method(NamedTuple):
    name: str  # As in web/maze/searching/algorithms.py.
    title: str
    called: str  # Within a sentence.
    frontier: str
    order: str  # In which the frontier gives out its nodes.
    favourite: str
    take: str  # These two are lines of the pseudocode.
    add: str
    idea: str
    why: str  # A node is next. It is formatted with its `Way`.
    wave: str  # Which nodes a wave has, by its last `Way`.
    by_length: bool = False  # Whether its distances add up lengths, and do not count corridors.
    needs_cells: bool = False


METHODS = {
    method.name: method
    for method in (
        Method(
            "bfs",
            "Breadth-first",
            "breadth-first",
            frontier="queue",
            order="oldest first",
            favourite="oldest",
            take="take the oldest, and visit it",
            add="add it, unless it is waiting",
            idea="Breadth-first search visits nodes in the order in which it finds them.",
            why="it has waited longest in the queue, {corridors} from the start",
            wave="that waited longest, up to {corridors} away",
        ),
        Method(
            "dfs",
            "Depth-first",
            "depth-first",
            frontier="stack",
            order="newest first",
            favourite="newest",
            take="take the top one, and visit it",
            add="put it on top of the stack",
            idea="Depth-first search goes on from its newest finds, in the order of their names.",
            why="it is on top of the stack",
            wave="next on top of the stack, ending {corridors} deep",
        ),
        Method(
            "dijkstra",
            "Dijkstra",
            "Dijkstra",
            frontier="heap",
            order="nearest first",
            favourite="nearest",
            take="take the nearest, and visit it",
            add="add it, or lower its distance",
            idea="Dijkstra's search adds up the corridors' lengths, and visits the nearest first.",
            why="it is {length} from the start, and no node in the heap is nearer",
            wave="next nearest, up to {length} away",
            by_length=True,
        ),
        Method(
            "astar",
            "A*",
            "A*",
            frontier="heap",
            order="least distance + estimate first",
            favourite="most promising",
            take="take the least sum, and visit it",
            add="add it, or lower its distance",
            idea="A* adds to each distance an estimate of the rest, as if there were no walls.",
            why="{length} so far and at least {estimate} to go make {total}, and no sum in the"
            " heap is less",
            wave="with the least sums, up to {total}",
            by_length=True,
            needs_cells=True,
        ),
    )
}
