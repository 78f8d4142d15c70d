"""A person's own visits and path: by `show`, by the command, and pasted in the page."""

import json

import networkx as nx
import numpy as np
import pytest
from lxml import etree

from tests import mazes
from tests.commands import run
from tests.walking import ApiWalk
from warpmaze import InputError, maze, show
from warpmaze.maze.searching.own_search import read_text
from warpmaze.plumbing.folders import STATIC

LOOPS = (STATIC / "examples" / "searches.txt").read_text()
ROWS = ["#######", "#S    #", "# ### #", "#  G  #", "### ###", "#######"]
WIDE = [
    "#########",
    "#S      #",
    "#       #",
    "######  #",
    "######  #",
    "#  G    #",
    "#       #",
    "#########",
]
MAP = (STATIC / "examples" / "weights.txt").read_text()
ARRAY = np.array([[symbol == "#" for symbol in row] for row in ROWS], int)
SHORT = [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3)]
LONG = [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5), (3, 4), (3, 3)]


def test_each_visit_is_a_step_whether_it_is_a_name_or_a_cell(said):
    assert said(ARRAY, visits=iter([(1, 1), np.array([3, 3]), "B", "B"]))[1:] == [
        "Visit 1: (1, 1), in the corridor from A back to itself.",
        "Visit 2: (3, 3), junction A.",
        "Visit 3: dead end B.",
        "Visit 4: dead end B. It was visited before.",
        "In all, it visited 3 cells.",
    ]


@pytest.mark.parametrize(
    ("text", "path", "words"),
    [
        (ROWS, SHORT, "from (1, 1) to (3, 3) takes 4 steps: it is a shortest one."),
        (ROWS, SHORT[::-1], "takes 4 steps: it is a shortest one."),
        (ROWS, LONG, "takes 8 steps, and is not the shortest: that takes 4."),
        (ROWS, SHORT[:3], "a shortest one. Neither of its ends is the goal."),
        (ROWS, [(1, 1), (1, 2), (3, 2)], "broken: no step leads from (1, 2) to (3, 2)."),
        (ROWS, [], "no path, but a way leads to the goal."),
        (LOOPS, [*"JLDCIK"], "the shortest: that takes 14. It does have the fewest corridors."),
        (LOOPS, [*"JLEFGIK"], "takes 14 steps: it is a shortest one."),
        (LOOPS, [*"JEK"], "broken: no corridor leads from J to E. It has 1 more gap."),
        (LOOPS, [(3, 0), (2, 0), (1, 0)], "no step leads from (3, 0) to (2, 0)."),
        (
            "graph { a -- b -- c -- a; a -- d; b -- e }",
            [*"dabe"],
            "3 edges: it is a shortest one.",
        ),
    ],
)
def test_the_last_step_judges_the_path(said, text, path, words):
    assert said(text, visits=["A" if text in (ROWS, LOOPS) else "a"], path=path)[-1].endswith(words)


@pytest.mark.parametrize(
    ("thing", "cell"),
    [
        (ARRAY, (3, 3)),
        (np.pad(ARRAY, 2, constant_values=1), (5, 5)),
        (np.kron(ARRAY, np.ones((3, 2), int)), (11, 7)),
        (["", *(f"  {row}" for row in ROWS)], (4, 5)),
        ("My maze\n\n" + "\n".join(ROWS), (3, 3)),
        (
            nx.grid_2d_graph(range(-9, -6), range(5, 7))
            .subgraph([(-9, 5), (-8, 5), (-7, 5), (-8, 6)])
            .copy(),
            (-8, 5),
        ),
        (
            "(1,1) <--> (1,2)\n(1,2) <--> (1,3)\n(1,2) <--> (2,2)\n"
            "(2,2) <--> (2,1)\n(2,3) <--> (1,3)",
            (1, 2),
        ),
    ],
)
def test_cells_are_those_of_the_input(said, thing, cell):
    assert f"{cell}, junction" in said(thing, visits=[cell])[1]


@pytest.mark.parametrize(
    ("own", "words"),
    [
        ({"visits": [(1, 1), (2, 2)]}, r"Visit 2, \(2, 2\), is a wall"),
        ({"visits": [(6, 1)]}, r"\(6, 1\), lies outside the maze, which has rows 0 to 5"),
        ({"visits": [(-1, 1)]}, "lies outside"),
        ({"path": ["A", "Q"]}, "Path entry 2, “Q”, is not the name of a node"),
        ({"visits": [7]}, "Visit 1, “7”, is no entry"),
        ({"visits": [(1, 1.5)]}, "is no entry"),
        ({"visits": []}, "no visits"),
        ({"visits": ["A"], "lesson": "bfs"}, "not two of them"),
    ],
)
def test_a_bad_entry_is_named(own, words):
    with pytest.raises(InputError, match=words):
        show(ARRAY, **own)


@pytest.mark.parametrize(
    "text",
    [
        '{"visits": ["A", [3, 4]], "path": [[0, 1]]}',
        json.dumps({"path": [[0, 1]], "visits": ["A", [3, 4]]}, indent=1),
        "\ufeffA\r\n3,4\r\n\r\nPath:\r\n0 1\r\n",
        "# my search\nvisited = ['A', (np.int64(3), np.int64(4))]\npath = [(0.0, 1.0)]",
        "row;column\nA\n3;4\npath\n0\t1",
    ],
)
def test_a_text_is_read_as_people_write_it(text):
    assert [[entry.place for entry in part] for part in read_text(text)] == [
        ["A", (3, 4)],
        [(0, 1)],
    ]


@pytest.mark.parametrize(
    ("text", "spot", "words"),
    [
        ("A\n  1,2,3", (2, 3), "“1,2,3” is no entry"),
        ("[[1,\n2],\n__import__('os')]", (3, 1), "is no entry"),
        ("x,y\n1,2", (1, 1), "y comes before x"),
    ],
)
def test_a_bad_text_is_refused_at_its_spot(text, spot, words):
    with pytest.raises(InputError, match=words) as raised:
        read_text(text)
    assert (raised.value.line, raised.value.column) == spot


def test_a_long_search_of_cells_has_each_visit_or_waves_and_paints_each_cell(said, tmp_path):
    text = mazes.lattice(12, 12)
    visits = [*nx.bfs_tree(mazes.cell_graph(text), (0, 0))]
    assert len(said(text, visits=visits)) == 144 + 2
    assert len(said(text, visits=visits * 5)) == 10 + 2
    show(text, visits=visits).save(tmp_path / "a.svg", view="maze")
    painted = etree.parse(tmp_path / "a.svg").xpath("//*[starts-with(@data-mark, 'band')]/@d")
    assert sum(shape.count("h48") for shape in painted) == 144


def test_the_command_and_the_page_tell_the_same_story(said, tmp_path, client):
    found = maze.search(LOOPS, "dfs")._asdict()
    (tmp_path / "visits.json").write_text(text := json.dumps(found))
    run("export", "--visits", tmp_path / "visits.json", "-o", tmp_path / "a.json", text=LOOPS)
    said(LOOPS, **found)
    page = f"/w/{ApiWalk(client, text=LOOPS).id}/lessons/own"
    story = client.post(page, data={"text": text}).location
    assert (
        client.get(f"{story}.json").data
        == (tmp_path / "a.json").read_bytes()
        == (tmp_path / "story.json").read_bytes()
    )
    refused = client.post(page, data={"text": "J\n<b>"})
    assert refused.status_code == 400
    assert "Line 2, column 1" in refused.text
    assert "J\n&lt;b&gt;</textarea>" in refused.text


def test_a_trace_is_judged_on_its_own_cells_which_are_floor(said):
    array, floor = mazes.u_shaped()
    best = nx.shortest_path(floor, (7, 2), (7, 22))
    detour = [*nx.shortest_path(floor, (7, 2), (0, 0)), *nx.shortest_path(floor, (0, 1), (7, 22))]
    for thing in array, np.array(array), str(array):
        assert said(thing, path=best)[-1].endswith("takes 28 steps: it is a shortest one.")
    assert said(array, path=detour)[-1].endswith(
        "38 steps, and is not the shortest: that takes 28."
    )
    with pytest.raises(InputError, match=r"would fit as \(x, y\)"):
        show(array, path=[(x, y) for y, x in best])


def test_a_path_is_judged_by_weight(said):
    assert said(MAP, path=[*"SBG"])[-1].endswith(
        "has length 17, and is not the shortest: that has 9. It does have the fewest corridors."
    )


@pytest.mark.parametrize(
    "rows", [[*ROWS[:3], "#   G #", *ROWS[4:]], [r.replace("S ", " S") for r in ROWS], WIDE]
)
def test_the_sample_runs_between_the_marks_wherever_they_lie(client, rows):
    page = f"/w/{ApiWalk(client, text=chr(10).join(rows)).id}/lessons/own"
    [sample] = etree.HTML(client.get(page).text).xpath("//@data-sample")
    story = client.post(page, data={"text": sample}).location
    verdict = client.get(f"{story}.json").json["steps"][-1]["frame"]["caption"]
    assert "takes" in verdict
    assert "Neither" not in verdict


@pytest.mark.parametrize(
    "text",
    [
        "Visited order: A, (3, 4)\nShortest path: (0, 1)",
        "Nodes visited: 2\nBFS visit order:\nA\n3,4\nA* path (1 cell):\n0,1\nPath length: 0 steps",
        "Explored: A -> (3,4)\nPath from A to B: [(0, 1)]",
        '{"visited_order": ["A", [3, 4]], "cost": 2.5, "shortest_path": [[0, 1]], "length": 1}',
    ],
)
def test_headings_are_understood(text):
    assert [[each.place for each in part] for part in read_text(text)] == [["A", (3, 4)], [(0, 1)]]


def test_it_races_ours_cell_by_cell_or_node_by_node(said):
    array, floor = mazes.u_shaped()
    order = [*nx.bfs_tree(floor, (7, 2))]
    order, path = order[: order.index((7, 22)) + 1], nx.shortest_path(floor, (7, 2), (7, 22))
    captions = said(array, visits=order, path=path, lesson="race-astar")
    assert captions[1] == "Visit 1: yours is at (7, 2), and A* is at (7, 2)."
    assert captions[-1].endswith("it is a shortest one. The way of A* takes 28 steps.")
    captions = said(LOOPS, **maze.search(LOOPS, "astar")._asdict(), lesson="race-dijkstra")
    assert captions[-1].startswith("Yours made 8 visits, and Dijkstra 12.")


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("form", [list, np.array])
def test_cells_that_bear_out_the_guess_at_the_wall_leave_no_doubt(said, form):
    rows = ["00001000", "01101010", "00100010", "10111010", "00001000", "01100010"]
    grid, way = form([[*map(int, row)] for row in rows]), [(0, 0), (0, 1), (0, 2)]
    with pytest.warns(UserWarning, match="The walls may be 0"):
        show(grid)
    assert "it is a shortest one" in said(grid, visits=way, path=way)[-1]


@pytest.mark.parametrize("thing", [ARRAY, "\n".join(ROWS)], ids=["array", "text"])
def test_the_start_and_the_goal_may_be_cells(said, thing):
    ends = {"start": (1, 2), "goal": np.array([3, 4])}
    assert maze.search(thing, "astar", **ends).length == 6
    assert "and 6 cells" in said(thing, lesson="astar", **ends)[-1]
    assert "goal" in said(thing, path=LONG[1:4], **ends)[-1]
    assert said(thing, path=LONG[1:-1], **ends)[-1].endswith("it is a shortest one.")
    with pytest.raises(InputError, match=r"The start, \(0, 0\), is a wall"):
        show(thing, start=(0, 0))
