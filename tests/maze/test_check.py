import random
import re

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import mazes
from warpmaze.maze import check, flatten, graph
from warpmaze.maze.checking.branches import Branches
from warpmaze.maze.checking.isomorphism import Different, match
from warpmaze.maze.flattening import lay_out
from warpmaze.maze.model.line import all_names
from warpmaze.maze.model.network import Network

CORRIDOR = "+-+-+\n|   |\n+-+-+"


def disguised(line, seed=0):
    """An equivalent line: segments shuffled and turned, and warps renamed."""
    chance = random.Random(seed)
    segments = [re.findall(r"\w+| ", segment) for segment in line.split("|")[1:-1]]
    warps = sorted(set(re.findall(r"\w+", line)))
    name = dict(zip(chance.sample(warps, len(warps)), all_names(), strict=False))
    chance.shuffle(segments)
    turned = ("".join(name.get(s, s) for s in seg[:: chance.choice([1, -1])]) for seg in segments)
    return f"|{'|'.join(turned)}|"


def line_of(network):
    network = nx.convert_node_labels_to_integers(network)
    return str(lay_out(Network.from_edges(len(network), network.edges()))[0])


def test_the_published_line_pairs_as_in_the_challenge():
    verdict = check(mazes.EXAMPLE, mazes.LINE + "\r\n")
    assert (verdict.ok, verdict.problems, verdict.notes) == (True, [], [])
    assert [verdict.pairing[at] for at in (3, 9, 11, 15)] == list("DEGF")


@pytest.mark.parametrize(
    ("maze", "line", "broken"),
    [
        (CORRIDOR, "|   |\n\n", [(1, 4)]),
        (CORRIDOR, " |   |x", [(2, 0), (2, 4)]),
        (CORRIDOR, "|  |", [(3, 3), (4, 3)]),
        (CORRIDOR, "|  A|A  |", [(5, 3)]),
        (CORRIDOR, "|     |", [(6, 3)]),
        (CORRIDOR, "|  A|", [(7, 3)]),
        (CORRIDOR, "| ? |", [(7, 2)]),
        (CORRIDOR, "|  A|A|", [(8, 5)]),
        (CORRIDOR, "", [(2, 0)]),
        (mazes.RING, "|A1 A1|", [(7, 3)]),
        (mazes.RING, "|A B|B A|", [(5, 3)]),
    ],
)
def test_each_broken_rule_is_reported_at_its_position(maze, line, broken):
    verdict = check(maze, line)
    assert verdict.ok is False
    assert [(problem.rule, problem.position) for problem in verdict.problems] == broken


def test_a_collapsed_line_is_wrong_but_is_offered_restored():
    verdict = check(mazes.EXAMPLE, re.sub(" +", " ", mazes.LINE))
    assert ({p.rule for p in verdict.problems}, verdict.restored) == ({4}, mazes.LINE)


def test_a_differing_count_and_a_lacking_branch_are_named():
    assert "has 4 three-way junctions and 0 four-way" in (
        check(mazes.EXAMPLE, mazes.LINE_2).problems[0].message
    )
    [problem] = check(
        mazes.EXAMPLE, "|  P  |  Q P|  R Q|  S R|  S|".replace("|  S|", "|S  |")
    ).problems
    assert "The line has a branch of 5 nodes that the maze lacks" in problem.message


def test_extensions_are_named():
    assert check(mazes.EIGHT, flatten(mazes.EIGHT)).notes == [
        "It is right only under Warpmaze's extensions, for loops and sealed parts."
    ]


@settings(max_examples=200)
@given(mazes.any_mazes, st.integers())
def test_a_disguised_line_is_right_and_its_pairing_is_an_isomorphism(maze, seed):
    line = disguised(flatten(maze), seed)
    verdict, spots = check(maze, line), re.findall(r"\w+|.", line)
    names = {str(at) if spots[at] == " " else spots[at]: n for at, n in verdict.pairing.items()}
    renamed = nx.relabel_nodes(mazes.line_graph(line), lambda n: names.get(n, f"~{n}"))
    assert verdict.ok
    assert sorted(map(sorted, mazes.smoothed(renamed).edges())) == sorted(
        map(sorted, graph(maze).edges())
    )


@settings(max_examples=400)
@given(st.lists(st.integers(0, 4), min_size=1, max_size=7), st.integers(), st.integers())
def test_matching_agrees_with_networkx_on_small_multigraphs(degrees, one, other):
    degrees = [*degrees, sum(degrees) % 2]
    left, right = (nx.configuration_model(degrees, seed=random.Random(s)) for s in (one, other))
    both = nx.disjoint_union(left, right)
    try:
        found = bool(match(Branches(len(both), list(both.edges())), 60))
    except Different:
        found = False
    assert found == nx.is_isomorphic(left, right)


def test_regular_graphs_need_backtracking_and_get_it():
    frucht, prism = line_of(nx.frucht_graph()), line_of(nx.circular_ladder_graph(6))
    assert check(frucht, disguised(frucht)).ok
    assert check(frucht, prism).ok is False
    assert check(frucht, disguised(frucht), seconds=-1).ok is None


def test_a_near_miss_with_many_loops_is_decided():
    maze = mazes.lattice(50, 50, opened=400)
    line = disguised(flatten(maze))
    a, b = re.findall(r"\| *(\w\d+) \w+ ", line)[:2]
    swapped = re.sub(rf"\b({a}|{b})\b", lambda hit: b if hit[0] == a else a, line, count=2)
    assert check(maze, line).ok
    assert not mazes.equivalent(mazes.line_graph(swapped), mazes.line_graph(line))
    assert check(maze, swapped).ok is False


@given(st.text("| AB\n1", max_size=14))
def test_any_answer_gets_a_verdict(line):
    assert check(CORRIDOR, line).ok == (line.removesuffix("\n") == "|   |")
