import networkx as nx
import pytest

from tests import mazes
from warpmaze import InputError
from warpmaze.maze import flatten, graph
from warpmaze.maze.text_reading import read

LONG = "x" * 20_000


@pytest.mark.parametrize(
    ("dot", "line"),
    [
        ("graph { x -- {y z w} }", "|  x|  x  |"),
        ('// mine\ndigraph G\n{\n subgraph s { "a:b" -> node1 -> é }\n}', "|   |"),
        ("```dot\nstrict graph { a -- b -- c -- a [label=<<b>x</b>>] }\n```", "|a a|"),
    ],
)
def test_dot_is_read(dot, line):
    assert mazes.equivalent(mazes.line_graph(flatten(dot)), mazes.line_graph(line))
    assert set(flatten(dot)) == set(line)


@pytest.mark.parametrize(
    ("dot", "spot", "cause"),
    [
        ("Title\ngraph {\n a -- b\n c -- ;\n}", (4, 7), "did not expect “;”"),
        ("graph {\n a -- b", (2, 8), "not closed"),
        ("graph {}", (1, 1), "no nodes"),
        ('graph {\n a [label="x]\n}', (2, 11), "quote is not closed"),
        ("graph {\n a [label=<<b>]\n}", (2, 11), "angle bracket is not closed"),
        ("graph {\n a /* b\n}", (2, 4), "comment is not closed"),
        ("graph { a -> b -> c }", (1, 11), "did not expect “->”"),
        ("graph { a -- b }\n b -- c }", (1, 16), "more edges follow"),
        ("graph { 1_2 -- 1_3 }", (1, 9), "needs quotes"),
        ("graph { a – b }", (1, 11), "write --"),
    ],
)
def test_bad_dot_is_refused_at_its_spot(dot, spot, cause):
    with pytest.raises(InputError, match=cause) as caught:
        flatten(dot)
    assert (caught.value.line, caught.value.column) == spot


@pytest.mark.parametrize(
    "dot",
    [
        'graph { "" -- b }',
        'graph { "%a" -- b }',
        'graph { "%a" -- "%b" -- "%c" }',
        "/* x */ graph G {a--b}",
        "/*\ngraph old { x -- {y z w} }\n*/ STRICT\ngraph /* c */ -1.5 // d\n\n\n{ a--b }",
        f'graph {{ a [label="{LONG}"]; b [label=<<i>{LONG}</i>>] /*{LONG}*/ a--b //{LONG}\n}}',
        f"graph {{ {LONG} -- b }}",
        'graph { charset="big-5"; 迷 -- 宮 }',
        'graph { a -- "x" /* "y" */ + "\\"z}"; "x\\\n\\"z}" -- b:port:n }',
        'graph { a -- "node"; "node" -- "{" }',
        "graph { a -- b [key=1]; a -- b [key=1] }",
        "Graph\n\ngraph { a -- b }",
        "graph { -1 -- .5 -- 2. }",
        "graph { a -- b }\nThat's all -- thanks.",
    ],
    ids=lambda dot: dot[:40],
)
def test_odd_but_valid_dot_is_read(dot):
    assert flatten(dot) == "|   |"


def test_a_long_chain_is_read_whole():
    chain = " -- ".join(f"n{k}" for k in range(2500))
    teeth = "".join(f"n{k} -- t{k}\n" for k in range(2500))
    comb = graph(f"graph {{ {chain}\n{teeth} }}")
    assert nx.is_tree(comb)
    assert [degree for _, degree in comb.degree].count(1) == 2500
    assert len(comb) == 4998


@pytest.mark.parametrize("deep", ["{" * 4000 + "c" + "}" * 4000, "{c} -- " * 4000 + "d"], ids=len)
def test_half_a_graph_is_never_taken_for_all_of_it(deep):
    with pytest.raises(InputError, match="more deeply than Graphviz can read") as caught:
        flatten(f"graph {{ a -- b\n{deep}\ne -- f }}")
    assert caught.value.line == 2
    assert flatten("graph { a -- b }") == "|   |"


def test_names_are_as_typed_whatever_the_charset():
    assert "“é” is A" in read("graph { charset=latin1; é -- b }").notes[-1]


def test_a_second_graph_is_mentioned():
    assert "the first was read" in read("graph { a -- b } graph { c -- d }").notes[0]


def test_comments_are_no_graph():
    with pytest.raises(InputError, match="only comments"):
        flatten("// a -- b", read_as="dot")
