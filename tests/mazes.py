"""Mazes for tests, and a referee that shares no code with the product."""

import random
import re
from collections import Counter
from pathlib import Path

import networkx as nx
from hypothesis import strategies as st

DATA = Path(__file__).parent / "data"
SHARED = Path(__file__).parents[2] / "shared"
EXAMPLE = (DATA / "example-1.txt").read_text()
EXAMPLE_2 = (DATA / "example-2.txt").read_text()
LINE = "|  D|  D E|G E F|  F  |  G  |"
LINE_2 = "|  D|  D E  |F E  |  F  |"
RING = "+-+-+\n|   |\n+ + +\n|   |\n+-+-+\n"
EIGHT = "+-+-+-+\n|   | |\n+ + +-+\n|     |\n+-+ + +\n| |   |\n+-+-+-+\n"


def lattice(width, height, seed=0, opened=0, shut=0, gaps=0):
    """A perfect maze, in which some walls are then opened or shut, and gaps made in the rim."""
    chance = random.Random(seed)
    rows = [list(("| " if y % 2 else "+-") * width + "+|"[y % 2]) for y in range(2 * height + 1)]
    cells = nx.grid_2d_graph(height, width)
    for edge in cells.edges.values():
        edge["weight"] = chance.random()
    inner = [(a + c + 1, b + d + 1) for (a, b), (c, d) in cells.edges]
    tree = [(a + c + 1, b + d + 1) for (a, b), (c, d) in nx.minimum_spanning_tree(cells).edges]
    rim = [(y, x) for y in (0, 2 * height) for x in range(1, 2 * width, 2)]
    rim += [(y, x) for x in (0, 2 * width) for y in range(1, 2 * height, 2)]
    extra = chance.sample(inner, min(opened, len(inner))) + chance.sample(rim, gaps)
    for y, x in {*tree, *extra} - set(chance.sample(inner, min(shut, len(inner)))):
        rows[y][x] = " "
    return "".join("".join(row) + "\n" for row in rows)


_sides, _seeds = st.integers(1, 7), st.integers(0, 10**6)
perfect_mazes = st.builds(lattice, _sides, _sides, _seeds)
any_mazes = st.builds(
    lattice, _sides, _sides, _seeds, st.integers(0, 70), st.integers(0, 12), st.integers(0, 2)
)


def cell_graph(text):
    """One node for each cell of a `+-+` maze, and one outside each gap."""
    rows = text.splitlines()
    width, height = len(rows[0]) // 2, len(rows) // 2
    graph = nx.MultiGraph()
    graph.add_nodes_from((y, x) for y in range(height) for x in range(width))
    for y, row in enumerate(rows):
        for x, char in enumerate(row):
            if char == " " and (x + y) % 2:
                graph.add_edge(((y - 1) // 2, (x - 1) // 2), (y // 2, x // 2))
    return graph


def smoothed(graph):
    graph = nx.MultiGraph(graph)
    for node in sorted(graph, reverse=True):
        around = [other for _, other in graph.edges(node)]
        if len(around) == 2 and node not in around:
            graph.remove_node(node)
            graph.add_edge(*around)
    return graph


def line_graph(line):
    """The graph of a line, whose format is checked on the way."""
    spots = re.findall(r"[A-Za-z]\d*|[| ]", line)
    assert "".join(spots) == line
    assert len(spots) % 2 == 1
    assert spots[0] == spots[-1] == "|"
    assert set(spots[::2]) <= {"|", " "}
    assert "|" not in spots[1::2]
    assert set(Counter(spot for spot in spots[1::2] if spot != " ").values()) <= {2}
    graph, before = nx.MultiGraph(), None
    for at in range(1, len(spots), 2):
        assert spots[at - 1 : at + 2] != [" "] * 3, "not compact"
        assert spots[at] == " " or " " in (spots[at - 1], spots[at + 1]), "a trap"
        graph.add_node(node := str(at) if spots[at] == " " else spots[at])
        if spots[at - 1] == " ":
            graph.add_edge(before, node)
        before = node
    return graph


def fingerprint(graph):
    """Equal for isomorphic multigraphs, and for different trees never."""
    simple = nx.Graph()
    simple.add_nodes_from((("node", node) for node in graph), kind="node")
    for number, (u, v) in enumerate(graph.edges()):
        simple.add_node(number, kind="loop" if u == v else "edge")
        simple.add_edges_from([(("node", u), number), (("node", v), number)])
    rounds = min(len(simple), 60)
    return nx.weisfeiler_lehman_graph_hash(simple, node_attr="kind", iterations=rounds)


def equivalent(one, other):
    return fingerprint(smoothed(one)) == fingerprint(smoothed(other))


def u_shaped():
    """An open grid of zeros with one obstacle of ones, and the graph of its floor."""
    walls = {(row, 15) for row in range(4, 11)} | {(r, c) for r in (4, 10) for c in range(9, 15)}
    floor = nx.grid_2d_graph(15, 25)
    floor.remove_nodes_from(walls)
    return [[int((row, column) in walls) for column in range(25)] for row in range(15)], floor


def planar_graph(nodes, seed, edges):
    """A random multigraph with at most four ways at a node. It may have sealed parts."""
    chance, graph = random.Random(seed), nx.empty_graph(nodes, nx.MultiGraph)
    for _ in range(edges):
        if not (free := [node for node in graph for _ in range(4 - graph.degree(node))])[1:]:
            break
        a, b = chance.sample(free, 2)
        graph.add_edge(a, b)
        if not nx.is_planar(graph):
            graph.remove_edge(a, b)
    return graph
