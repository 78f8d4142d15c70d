"""The four searches, against networkx."""

from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import mazes
from tests.commands import run
from warpmaze import InputError, show
from warpmaze.maze import flatten, generate, graph, search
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


@pytest.mark.parametrize("seed", range(40))
def test_random_weighted_graphs_agree_with_networkx(seed):
    chance, given = Random(seed), nx.MultiGraph()
    for _ in range(chance.randint(3, 22)):
        weight = chance.choice([chance.randint(0, 9), chance.randint(1, 99) / 10])
        given.add_edge(*chance.choices("abcdefghij", k=2), weight=weight)
    for exact in True, False:
        kept = graph(given, exact=exact)
        start, goal = chance.choices([*kept], k=2)
        found = {m: search(given, m, start=start, goal=goal, exact=exact) for m in METHODS[:3]}
        if not nx.has_path(given, start, goal):
            assert {each.length for each in found.values()} == {None}
            continue
        least = pytest.approx(nx.dijkstra_path_length(given, start, goal))
        assert found["dijkstra"].length == least == nx.dijkstra_path_length(kept, start, goal)
        assert len(found["bfs"].path) == len(nx.shortest_path(kept, start, goal))
        for each in found.values():
            assert each.length == pytest.approx(nx.path_weight(kept, each.path, "weight"))


@pytest.mark.parametrize("seed", range(20))
def test_open_grids_agree_with_networkx_between_any_cells(seed):
    chance, floor = Random(seed), nx.grid_2d_graph(7, 9)
    floor.remove_nodes_from(chance.sample(sorted(floor), 9))
    array = [[int((row, column) not in floor) for column in range(9)] for row in range(7)]
    start, goal = chance.sample(sorted(max(nx.connected_components(floor), key=len)), 2)
    for thing in array, floor:
        for method in "dijkstra", "astar":
            least = nx.dijkstra_path_length(floor, start, goal)
            assert search(thing, method, start=start, goal=goal).length == pytest.approx(least)
        nx.set_edge_attributes(
            floor, {e: chance.randint(1, 30) / 10 for e in floor.edges}, "weight"
        )


def test_a_cell_is_on_the_floor_as_it_was_given():
    array, _ = mazes.u_shaped()
    found = search(array, "astar", start=(0, 0), goal=(7, 22))
    assert (found.path[0], found.length) == ((0, 0), 29)
    with pytest.raises(InputError, match=r"The goal, \(4, 15\), is a wall"):
        search(array, "bfs", start=(0, 0), goal=(4, 15), wall=1)


@pytest.mark.parametrize("attribute", ["weight", "len", "label"])
def test_dot_gives_weights_and_joined_edges_add_up(attribute):
    dot = "graph { S -- A [@=1]; A -- m -- B [@=.5]; S -- B [@=10]; S -- x; A -- y; B -- z }"
    found = search(dot.replace("@", attribute), "dijkstra", start="S", goal="B")
    assert (found.path, found.length) == ([*"SAB"], 2)


def test_without_weights_each_edge_that_was_given_counts():
    assert search(nx.path_graph("abcde"), "bfs", start="a", goal="e").length == 4


@pytest.mark.parametrize("weight", ["-1", "heavy", "nan"])
def test_a_bad_weight_is_refused_only_for_a_search(weight):
    dot = f'graph {{ a -- b [weight=5]; b -- c [weight="{weight}"] }}'
    assert flatten(dot) == "|   |"
    with pytest.raises(InputError, match=f"from “b” to “c” has the weight “{weight}”"):
        search(dot, "dijkstra")


def test_one_way_arrows_are_warned_of():
    with pytest.warns(UserWarning, match="both ways"):
        assert search(nx.DiGraph(["ab"]), "bfs", start="b", goal="a").path == ["b", "a"]


def test_generate_gives_what_the_command_prints():
    assert (
        generate(5, 4, loops=2, seed=3) == run("generate", 5, 4, "--loops", 2, "--seed", 3).stdout
    )
    with pytest.raises(InputError, match="No shape is"):
        generate(5, 4, shape="star")


def test_ends_may_have_the_names_that_the_graph_gave_them():
    given = nx.Graph()
    given.add_weighted_edges_from([("hub", "C", 1), ("hub", "A", 2), ("hub", "Oslo", 4)])
    assert search(given, "dijkstra", start="A", goal="Oslo").length == 6
    assert search(given, "dijkstra", start="C", goal="Oslo").length == 5


def weighted(*edges):
    found = nx.Graph()
    found.add_weighted_edges_from(edges)
    return found


MIXED = weighted(
    ("Start", "A", 1), ("A", "B", 1), ("Start", "B", 10), ("B", "Goal", 4), ("A", "C", 7),
    ("Start", "D", 2),
)  # fmt: skip
NUMBERED = weighted((0, 1, 1), (1, 2, 2), (1, 3, 4), (3, 4, 8), (3, 5, 16))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("given", "start", "goal"), [(MIXED, "Start", "B"), (NUMBERED, 0, 5)])
def test_one_name_that_only_the_graph_has_settles_both_ends(given, start, goal, said):
    best, path = nx.single_source_dijkstra(given, start, goal)
    assert search(given, "dijkstra", start=start, goal=goal).length == best
    assert f"length {best}" in said(given, lesson="dijkstra", start=start, goal=goal)[-1]
    assert f"length {best}" in said(given, path=path)[-1]


def test_names_that_fit_the_graphs_nodes_and_ours_are_warned_of():
    with pytest.warns(UserWarning, match="taken as our letter.*give its letter, [BE]"):
        search(MIXED, "dijkstra", start="A", goal="C")
    with pytest.warns(UserWarning, match="taken as our letter"):
        show(MIXED, path=["A", "C"])
    with pytest.warns(UserWarning, match="taken as a position"):
        show(NUMBERED, lesson="dijkstra", start=1, goal=5)


@pytest.mark.parametrize(("floor", "wall"), [(0, None), (0, 1), (1, None), (False, True)])
def test_a_grid_with_no_obstacle_is_all_floor(floor, wall):
    assert search([[floor] * 6] * 4, "astar", start=(0, 0), goal=(3, 5), wall=wall).length == 8


def test_labels_that_are_not_quite_weights_are_warned_of():
    with pytest.warns(UserWarning, match="takes none of them as a length"):
        assert (
            search('graph { S -- A [label="9 km"] }', "dijkstra", goal="A", start="S").length == 1
        )


@pytest.mark.parametrize("call", [flatten, graph, lambda text: search(text, "bfs")])
def test_a_program_is_warned_of_a_doubt(call):
    with pytest.warns(UserWarning, match="Only lines 1 to 4 were read"):
        call("\n".join(["#####\n#   #\n## ##\n#####\n"] * 2))
