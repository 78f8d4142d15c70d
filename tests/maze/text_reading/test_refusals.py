"""Bad text is refused with its cause and its spot, and raises nothing but InputError."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.maze.text_reading import writers as write
from tests.maze.text_reading.writers import read
from tests.mazes import lattice
from warpmaze.errors import InputError
from warpmaze.maze.model.grid import SOLID
from warpmaze.maze.text_reading.dialects import DIALECTS

MAZE = lattice(4, 4)
WRITERS = str, write.blocks, write.underscores, write.box, write.hex_bits, write.movingai
WRITERS += write.c_array, write.strings, lambda maze: write.box(maze, compact=True)


@pytest.mark.parametrize(
    ("text", "spot", "cause"),
    [
        ("Dear all,\nsee below.\nBest wishes", (1, 1), "No maze found"),
        ("+-+-+\n|   |\n+ +-+\n|   |", (4, 1), "bottom wall is missing"),
        ("|   |\n+ +-+\n|   |\n+-+-+", (1, 1), "top wall is missing"),
        ("+-+-+\n|   |\n+ +\n|   |\n+-+-+", (3, 4), "too short"),
        ("+-+-+\n|    |\n+ +-+\n|   |\n+-+-+", (2, 6), "too long"),
        ("Title\n>\t+-+-+\n>\t|  ||\n>\t+-+-+", (3, 6), "off the lattice"),
        ("+---+---+\n| |     |\n+---+---+", (2, 3), "off the lattice"),
        ("+--+--+\n|     |\n+- +  +\n|     |\n+--+--+", (3, 2), "does not reach"),
        ("+--+--+\n| |\n+ +--+\n| |\n+--+--+", (2, 4), "collapsed"),
        ("#######\n# # #\n# ### #\n# #\n### # #\n# # #\n#######", (2, 6), "collapsed"),
        (" _____\n| |_  |\n|   | |", (3, 1), "bottom wall is missing"),
        ("1,1,1,1\n1,0,0,1\n1,0,1\n1,1,1,1", (3, 6), "3 values, not 4"),
        ("95553\n95552\nC5556", (1, 1), "disagree"),
        ("height 3\nwidth 2\nmap\n..\n.@", (5, 1), "promises 3 rows"),
        ("1,1,1,1,1\n1,0,0,0,1\n1,1,n/a,1,1", (3, 5), "not a number"),
        ("###\n###\n###", (1, 1), "no floor"),
    ],
)
def test_a_broken_maze_is_refused_at_its_spot(text, spot, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(text)
    assert (caught.value.line, caught.value.column) == spot


@pytest.mark.parametrize("writer", WRITERS)
def test_the_limit_is_named(writer):
    assert read(writer(MAZE), most=4).grid.height in (4, 9)
    with pytest.raises(InputError, match="limit is 3 × 3"):
        read(writer(MAZE), most=3)


def test_a_choice_that_does_not_fit_is_refused():
    with pytest.raises(InputError, match="To be read as hex"):
        read(MAZE, "hex")
    with pytest.raises(InputError, match="“#” does not occur"):
        read(MAZE, wall="#")
    with pytest.raises(InputError, match="not among the values 0 and 1"):
        read(write.c_array(MAZE), wall="7")


SYMBOLS = "+-|_#.o SG01F,;[]'\"\n\n\t─│┌┘▀▄🧱>"


@st.composite
def garbled(draw):
    text = draw(st.sampled_from(WRITERS))(MAZE)
    for _ in range(draw(st.integers(1, 3))):
        at, length = draw(st.integers(0, len(text))), draw(st.sampled_from([0, 1, 1, 2, 10, 99]))
        text = text[:at] + draw(st.text(SYMBOLS, max_size=3)) + text[at + length :]
    return text


@settings(derandomize=True, deadline=None, max_examples=1200, database=None)
@given(
    st.text() | st.text(SYMBOLS) | garbled(),
    st.none() | st.sampled_from(DIALECTS),
    st.none() | st.text(SYMBOLS, max_size=2),
)
def test_any_text_gives_a_maze_or_an_input_error(text, read_as, wall):
    grid = spot = None
    try:
        grid = read(text, read_as, wall).grid
    except InputError as error:
        spot = error.line, error.column
    if not grid:
        assert min(spot) >= 1
        return
    assert all(grid.ways[cell] != SOLID for cell in (grid.start, grid.goal) if cell is not None)
    for cell, ways in enumerate(grid.ways):
        for side, step in enumerate(grid.steps):
            assert not ways >> side & 1 or grid.ways[cell + step] >> (3 - side) & 1
