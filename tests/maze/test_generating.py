import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import mazes
from warpmaze import InputError
from warpmaze.maze import flatten, graph
from warpmaze.maze.generating.algorithms import ALGORITHMS, generate
from warpmaze.maze.text_reading import read
from warpmaze.maze.writing import toggled, write
from warpmaze.puzzles.maze.examples import EXAMPLES


@given(
    st.integers(1, 9), st.integers(1, 9), st.integers(), st.sampled_from([*ALGORITHMS]), st.data()
)
def test_a_random_maze_is_connected_and_has_its_loops(width, height, seed, algorithm, data):
    loops = data.draw(st.integers(0, (width - 1) * (height - 1)))
    text = write(generate(width, height, seed, loops, algorithm))
    cells = mazes.cell_graph(text)
    assert nx.is_connected(cells)
    assert (len(cells), cells.number_of_edges()) == (width * height, width * height - 1 + loops)
    assert text == write(generate(width, height, seed, loops, algorithm))


def test_the_algorithms_differ_in_texture():
    texts = {name: write(generate(40, 40, 1, 0, name)) for name in ALGORITHMS}
    assert 2 * len(graph(texts["backtracker"])) < len(graph(texts["prim"]))
    assert [name for name in texts if "+-" * 18 in texts[name][82:-82]] == ["division"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((0, 3, 1), "0 × 3"), ((2001, 3, 1), "2,000"), ((2, 2, 1, 2), "1 loop")],
)
def test_impossible_wishes_are_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        generate(*arguments)


@given(mazes.any_mazes)
def test_writing_undoes_reading(text):
    assert write(read(text).maze.grid) == text


def test_toggling_a_wall():
    opened = toggled(read("+-+-+\n| | |\n+-+-+").maze.grid, 1, 2)
    assert opened == "+-+-+\n|   |\n+-+-+\n"
    assert toggled(read(opened).maze.grid, 0, 1) == "+ +-+\n|   |\n+-+-+\n"
    with pytest.raises(InputError):
        toggled(read(opened).maze.grid, 1, 1)


def test_toggling_a_block_keeps_the_marks():
    grid = read("#####\n#S G#\n#####").maze.grid
    assert toggled(grid, 1, 2) == "#####\n#S#G#\n#####\n"


def test_each_example_shows_its_idea():
    text = {example.title: example.source.text for example in EXAMPLES}
    assert sorted(dict(graph(text["Four-way junction"]).degree).values()) == [1, 1, 1, 1, 4]
    assert read(text["Loop"]).maze.figures[2:] == (1, 1)
    assert flatten(text["Ring"]) == "|A A|"
    assert read(text["Entrance and goal"]).maze.grid.goal
    assert read(text["Blocks"]).maze.grid.blocks
    assert "A1" in flatten(text["More than 52 warps"])
