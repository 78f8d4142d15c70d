"""A maze written in any dialect, and then damaged, reads back as the same maze."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.maze.text_reading import writers as write
from tests.maze.text_reading.writers import DAMAGE, ends, floor, graph, read, ways
from tests.mazes import cell_graph, equivalent, lattice

sides, seeds = st.integers(4, 8), st.integers(0, 10**6)
mazes = st.builds(lattice, sides, sides, seeds, st.integers(0, 3), st.just(0), st.integers(0, 2))
damage = st.sampled_from(sorted(DAMAGE))
seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)

THIN = {
    "lattice": str,
    "lattice, 3 wide": lambda maze: write.stretched(maze, 2),
    "lattice, tall": lambda maze: write.stretched(maze, 5, 2),
    "lattice, o": lambda maze: write.stretched(maze, 3).replace("+", "o"),
    "lattice, _": lambda maze: write.stretched(maze, 2).replace("-", "_"),
    "lattice, no posts": lambda maze: maze.replace("+", " "),
    "lattice, wide, no posts": lambda maze: write.stretched(maze, 3).replace("+", " "),
    "underscores": write.underscores,
    "underscores, wide": lambda maze: write.underscores(maze, 2),
    "box": lambda maze: write.box(maze, wide=3),
    "box, heavy": lambda maze: write.box(maze, write.HEAVY),
    "box, compact": lambda maze: write.box(maze, write.ROUNDED, compact=True),
    "hex": write.hex_bits,
}
SOLID = {
    "blocks": write.blocks,
    "blocks, double": lambda maze: write.blocks(maze, "██", "  "),
    "blocks, brackets": lambda maze: write.blocks(maze, "[]", "  "),
    "blocks, dots": lambda maze: write.blocks(maze, "%", "."),
    "blocks, plus": lambda maze: write.blocks(maze, "+"),
    "blocks, letters": lambda maze: write.blocks(maze, "X", "O"),
    "blocks, dashes": lambda maze: write.blocks(maze, "#", "-"),
    "blocks, spaced": lambda maze: write.blocks(maze, "# ", ". "),
    "blocks, emoji": lambda maze: write.blocks(maze, "⬜\ufe0f", "⬛\ufe0f"),
    "blocks, bricks": lambda maze: write.blocks(maze, "🧱", "  "),
    "blocks, strings": write.strings,
    "matrix": lambda maze: write.table(maze, ""),
    "matrix, zero": lambda maze: write.table(maze, ";", 0, 1),
    "matrix, tabs": lambda maze: write.table(maze, "\t", -1, 0),
    "matrix, JSON": lambda maze: json.dumps({"start": [1, 1], "maze": write.values(maze)}),
    "matrix, booleans": lambda maze: repr(write.values(maze, True, False)),
    "matrix, characters": lambda maze: repr(write.values(maze, "#", " ")),
    "matrix, C": write.c_array,
    "matrix, NumPy": write.numpy_print,
    "movingai": write.movingai,
}


@pytest.mark.parametrize("style", THIN)
@seeded
@given(mazes, damage)
def test_thin_walls_read_back(style, maze, harm):
    reading = read(DAMAGE[harm](THIN[style](maze)))
    assert reading.dialect == style.split(",")[0]
    assert reading.grid.rows() == ways(maze)


@pytest.mark.parametrize("between", ["", " ", ","])
@pytest.mark.parametrize(
    "maze", ["9793 8146 AC3B C786", "9557 8153 8292 EC6E", "97B97 2BAC3 80412 42942 D6C7E"]
)
def test_rows_of_hex_without_letters_are_no_maze_of_their_own(maze, between):
    rows = maze.split()
    reading = read("\n".join(map(between.join, rows)))
    assert reading.description.startswith("hex wall bits")
    assert (reading.grid.width, reading.grid.height) == (len(rows[0]), len(rows))


def test_a_title_of_hex_letters_leaves_a_decimal_maze_decimal():
    reading = read("Face\n9 5 5 7\n8 1 5 3\n8 2 9 2\n14 12 6 14")
    assert reading.description.startswith("decimal wall bits")
    assert (reading.grid.width, reading.grid.height) == (4, 4)


@pytest.mark.parametrize("style", SOLID)
@seeded
@given(mazes, damage)
def test_solid_walls_read_back(style, maze, harm):
    reading = read(DAMAGE[harm](SOLID[style](maze)))
    assert reading.dialect == style.split(",")[0]
    assert floor(reading.grid) == write.blocks(maze).splitlines()


@seeded
@given(st.builds(lattice, sides, sides, seeds), st.integers(2, 3), st.integers(2, 3))
def test_wide_corridors_are_squeezed(maze, wide, tall):
    reading = read(write.blocks(write.stretched(maze, wide, tall)))
    assert reading.notes == ("Squeezed the wide corridors to one block.",)
    assert equivalent(graph(reading.grid), cell_graph(maze))


@st.composite
def edited(draw):
    """A lattice with any walls at all, and two different cells or none."""
    width, height = draw(st.integers(1, 5)), draw(st.integers(1, 5))
    chance, shut = draw(st.randoms(use_true_random=True)), draw(st.sampled_from([0, 0.3, 0.7, 1]))
    rows = [
        "".join(
            c if c in "+ " or chance.random() < shut else " "
            for c in ("| " if y % 2 else "+-") * width + "+|"[y % 2]
        )
        for y in range(2 * height + 1)
    ]
    cells = [(y, x) for y in range(height) for x in range(width)]
    return "\n".join(rows), chance.sample(cells, min(len(cells), draw(st.integers(0, 2))))


def marked(text, cells):
    rows = [list(row) for row in text.splitlines()]
    for mark, (y, x) in zip("SG", cells, strict=False):
        rows[2 * y + 1][2 * x + 1] = mark
    return "\n".join(map("".join, rows))


@settings(seeded, max_examples=600)
@given(edited())
def test_whatever_the_editor_writes_reads_back(drawn):
    maze, cells = drawn
    thin = read(marked(maze, cells))
    assert thin.grid.rows() == ways(maze)
    assert list(ends(thin)[: len(cells)]) == cells
    solid = read(marked(write.blocks(maze), cells), "blocks", "#")
    assert floor(solid.grid) == write.blocks(maze).splitlines()
    assert list(ends(solid)[: len(cells)]) == [(2 * y + 1, 2 * x + 1) for y, x in cells]
