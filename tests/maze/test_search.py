"""The four searches, against networkx."""

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import mazes
from warpmaze import InputError
from warpmaze.maze import graph, search
from warpmaze.plumbing.folders import STATIC

METHODS = ("bfs", "dfs", "dijkstra", "astar")
LOOPS = STATIC / "examples" / "searches.txt"


def length(maze_graph, path):
    return nx.path_weight(maze_graph, path, "length")


@settings(max_examples=60)
@given(mazes.any_mazes, st.randoms())
def test_each_search_agrees_with_networkx(text, chance):
    whole = graph(text)
    start, goal = chance.choices([*whole], k=2)
    found = {method: search(text, method, start=start, goal=goal) for method in METHODS}
    breadth = [start, *(node for _, node in nx.bfs_edges(whole, start))]
    for method, order in ("bfs", breadth), ("dfs", [*nx.dfs_preorder_nodes(whole, start)]):
        assert found[method].visits == (order[: order.index(goal) + 1] if goal in order else order)
    far = nx.single_source_dijkstra_path_length(whole, start, weight="length")

    def estimate(node):
        return sum(abs(whole.nodes[node][k] - whole.nodes[goal][k]) for k in ("row", "column"))

    for method, rank in ("dijkstra", far.get), ("astar", lambda node: far[node] + estimate(node)):
        visits, path = found[method]
        assert visits == sorted(set(visits), key=lambda node: (rank(node), visits.index(node)))
        assert {node for node in far if rank(node) < far.get(goal, 1e9)} <= {*visits}
        assert (length(whole, path) if path else None) == far.get(goal)
    for _, path in found.values():
        assert (path[0], path[-1]) == (start, goal) if goal in far else path == []
        assert nx.is_path(whole, path)
    if goal in far:
        assert len(found["bfs"].path) == len(nx.shortest_path(whole, start, goal))


@pytest.mark.parametrize("seed", range(8))
def test_a_star_finds_a_shortest_way_among_many_loops(seed):
    text = mazes.lattice(16, 16, seed, opened=60)
    whole = graph(text)
    start, *others = whole
    for goal in others[::15]:
        path = search(text, "astar", start=start, goal=goal).path
        assert length(whole, path) == nx.dijkstra_path_length(whole, start, goal, "length")


def test_the_example_tells_all_four_apart():
    whole, found = graph(LOOPS), {method: search(LOOPS, method) for method in METHODS}
    assert len({tuple(each.visits) for each in found.values()}) == 4
    paths = found["bfs"].path, found["dijkstra"].path
    assert [(len(path) - 1, length(whole, path)) for path in paths] == [(5, 16), (6, 14)]


def test_without_a_goal_everything_is_visited():
    assert search(mazes.EXAMPLE, "dfs") == (list("ADCEFBJGHI"), [])


def test_without_cells_each_corridor_counts_one():
    assert search(mazes.LINE, "dijkstra", goal="J") == search(mazes.LINE, "bfs", goal="J")


@pytest.mark.parametrize(
    ("maze", "method", "ends", "words"),
    [
        (mazes.LINE, "astar", {"goal": "J"}, "has no cells"),
        (mazes.EXAMPLE, "greedy", {}, "only bfs, dfs, dijkstra and astar"),
        (mazes.EXAMPLE, "bfs", {"goal": "Z"}, "goal “Z” is not"),
        (mazes.EIGHT, "bfs", {"start": "D"}, "start “D” is not"),
    ],
)
def test_what_cannot_be_searched_is_refused(maze, method, ends, words):
    with pytest.raises(InputError, match=words):
        search(maze, method, **ends)
