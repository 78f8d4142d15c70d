"""Mazes kept as lists of walls or passages, and the matrices that must not be taken for one."""

import json
from itertools import permutations
from random import Random

import pytest

from tests.maze.text_reading.writers import ends, read
from warpmaze.errors import InputError
from warpmaze.maze import text_reading
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.model.grid import EAST, NORTH, SOUTH, E, Grid, N, S, W
from warpmaze.maze.objects import read_object
from warpmaze.maze.writing import write

WAYS = {"N": N, "E": E, "S": S, "W": W}


def maze(width=5, height=4, seed=1):
    return generate(width, height, seed).rows()


def cells(rows):
    return [(y, x, ways) for y, row in enumerate(rows) for x, ways in enumerate(row)]


def lines(table, separator=" "):
    return "\n".join(separator.join(map(str, row)) for row in table)


def flags(ways, order, wall=1):
    return [wall ^ bool(ways & WAYS[side]) for side in order]


def num(rows):
    return lines(sorted((x, len(rows) - 1 - y, *flags(w, "NESW")) for y, x, w in cells(rows)))


def pyamaze(rows):
    table = [(f'"({y + 1}, {x + 1})"', *flags(w, "EWNS", 0)) for y, x, w in cells(rows)]
    return "  cell  ,E,W,N,S\r\n" + lines(table, ",").replace("\n", "\r\n")


def named_sides(rows):
    table = [(x + 1, y + 1, *flags(w, "NSWE")) for y, x, w in cells(rows)]
    return "x;y;top;bottom;left;right\n" + lines(table, ";")


def bits(rows, order="NSEW", wall=0):
    return [[sum(f << i for i, f in enumerate(flags(w, order, wall))) for w in row] for row in rows]


def sides(rows, side, wall=1):
    return [[flags(ways, side, wall)[0] for ways in row] for row in rows]


def two(rows):
    return f"{len(rows)} {len(rows[0])}\n{lines(sides(rows, 'E'))}\n\n{lines(sides(rows, 'S'))}"


def all_walls(rows):
    upright = [
        [west[0], *east] for west, east in zip(sides(rows, "W"), sides(rows, "E"), strict=True)
    ]
    across = [sides(rows, "N")[0], *sides(rows, "S")]
    return f"horizontal = {across}\nvertical = {upright}"


def passages(rows):
    steps = (E, 0, 1), (S, 1, 0)
    return [((y, x), (y + a, x + b)) for y, x, w in cells(rows) for way, a, b in steps if w & way]


def pairs(rows, first=0):
    return [[y * len(rows[0]) + x + first for y, x in pair] for pair in passages(rows)]


def tokens(rows):
    listed = "".join(f"({a},{b}) <--> ({c},{d}) ; " for (a, b), (c, d) in passages(rows))
    return (
        f"<ADJLIST_START> {listed}<ADJLIST_END> <ORIGIN_START> (1,0) <ORIGIN_END> "
        "<TARGET_START> (0,2) <TARGET_END> <PATH_START> (1,0) (0,0) <PATH_END>"
    )


WITH_GAPS = {
    "num": num,
    "num under a size": lambda rows: f"{len(rows[0])} {len(rows)}\n{num(rows)}",
    "pyamaze": pyamaze,
    "pyamaze without its header": lambda rows: pyamaze(rows).split("\n", 1)[1],
    "named sides": named_sides,
    "bits": lambda rows: lines(bits(rows), ","),
    "bits under a size": lambda rows: f"{len(rows)} {len(rows[0])}\n{lines(bits(rows, 'WNES', 1))}",
    "bits in JSON": lambda rows: json.dumps(bits(rows)),
    "all walls": all_walls,
}
CLOSED = {
    "two matrices": two,
    "two without a size": lambda rows: two(rows).split("\n", 1)[1],
    "two without a break": lambda rows: two(rows).replace("\n\n", "\n"),
    "two bare": lambda rows: f"{lines(sides(rows, 'N'), '')}\n\n{lines(sides(rows, 'W'), '')}",
    "two of openings": lambda rows: json.dumps([sides(rows, "S", 0), sides(rows, "E", 0)]),
    "two in an object": lambda rows: json.dumps(
        {"right": sides(rows, "E"), "down": sides(rows, "S"), "start": [0, 0]}, indent=1
    ),
    "inner walls": lambda rows: "Vertical\n{}\nHorizontal\n{}".format(
        lines(row[:-1] for row in sides(rows, "E")), lines(sides(rows, "S")[:-1])
    ),
    "tokens": tokens,
    "split tokens": lambda rows: str(tokens(rows).replace(",", " , ").split()),
    "cells": lambda rows: lines(passages(rows), " - "),
    "cells as networkx writes": lambda rows: lines((*pair, {}) for pair in passages(rows)),
    "cells in JSON": lambda rows: json.dumps(passages(rows)),
    "pairs": lambda rows: lines(pairs(rows)),
    "pairs from 1": lambda rows: "from,to\n" + lines(pairs(rows, 1), ","),
    "pairs under counts": lambda rows: lines(
        [(len(cells(rows)), len(pairs(rows))), *pairs(rows, 1)]
    ),
    "pairs under a size": lambda rows: lines([(len(rows), len(rows[0])), *pairs(rows, 1)]),
    "pairs both ways": lambda rows: lines([*pairs(rows), *map(reversed, pairs(rows))], " -> "),
    "pairs on a line": lambda rows: lines(pairs(rows), "-").replace("\n", ", "),
    "pairs in Python": lambda rows: f"edges = {[*map(tuple, pairs(rows))]}",
    "pairs in JSON": lambda rows: json.dumps({"edges": pairs(rows), "start": [0, 0]}, indent=2),
}
STYLES = WITH_GAPS | CLOSED
SIZES = [(3, 3), (4, 4), (5, 4), (4, 6), (6, 6), (13, 9)]


@pytest.mark.parametrize("style", STYLES)
def test_a_list_gives_its_walls(style):
    for seed, size in enumerate(SIZES * 3):
        grid = generate(*size, seed)
        if seed % 2:  # Perhaps with loops.
            grid = grid.opened([(grid.cell(1, 1), EAST), (grid.cell(1, 1), SOUTH)])
        found = read(STYLES[style](grid.rows()))
        assert (found.grid.rows(), found.doubts) == (grid.rows(), ())


@pytest.mark.parametrize("style", WITH_GAPS)
def test_gaps_in_the_rim_are_the_ends(style):
    grid = Grid.from_rows(maze())
    rows = grid.opened([(grid.cell(0, 1), NORTH), (grid.cell(3, 4), EAST)]).rows()
    found = read(WITH_GAPS[style](rows))
    assert (found.grid.rows(), ends(found)) == (rows, ((-1, 1), (3, 5)))


def test_neighbours_give_the_bit_order():
    for order in permutations("NESW"):
        for wall in 0, 1:
            found = read(lines(bits(maze(), order, wall)))
            assert found.grid.rows() == maze()
            assert f"({order[0]}=1, {order[1]}=2," in found.description


def test_the_origin_and_the_target_are_the_ends():
    assert ends(read(tokens(maze()))) == ((1, 0), (0, 2))


def test_a_list_may_have_more_lines_than_a_drawing():
    rows = maze(105, 105)
    assert read(num(rows), most=105).grid.rows() == rows


@pytest.mark.parametrize("style", STYLES)
def test_the_limit_is_named(style):
    with pytest.raises(InputError, match="limit is 4 × 4"):
        read(STYLES[style](maze()), most=4)


def test_python_lists_are_read():
    for table in bits(maze()), pairs(maze()):
        assert read_object(table).maze.grid.rows() == maze()
    assert len(read_object([(0, 1), (1, 2)]).maze.positions) == 2


def test_other_pairs_are_a_graph():
    found = text_reading.read("5 5\n1 2\n1 3\n1 5\n3 5\n5 4")
    assert (found.maze.grid, found.maze.figures.loops, found.maze.figures.dead_ends) == (None, 1, 2)


def test_one_stray_pair_is_doubted():
    found = text_reading.read(lines([*pairs(maze()), (0, 19)]))
    assert not found.maze.grid
    assert "line 20" in found.doubts[0]


def changed(text, line, new):
    rows = text.splitlines()
    rows[line - 1 : line] = [new(rows[line - 1])] if new else []
    return "\n".join(rows)


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        (changed(num(maze()), 7, None), r"\(1, 2\) is missing", 6),
        (changed(num(maze()), 7, lambda row: "1 1" + row[3:]), "already given in line 6", 7),
        (changed(num(maze()), 7, lambda row: "91" + row[1:]), "lies apart", 7),
        (changed(num(maze()), 7, lambda row: row[:-1] + "2"), "0 or 1, not 2", 7),
        (changed(num(maze()), 20, lambda row: row[:-2]), "5 numbers, not 6", 20),
        (changed(num(maze()), 1, lambda row: "0 0 1 1 1 1"), "disagree", (1, 2)),
        (changed(pyamaze(maze()), 4, lambda row: row[:-1] + "x"), "“x” is not a whole", 4),
        (changed(lines(bits(maze())), 1, lambda row: "0" + row[1:]), "disagree", 1),
        (changed(lines(bits(maze())), 2, lambda row: "31" + row[1:]), "0 to 15", 2),
        (changed(lines(bits(maze())), 3, lambda row: row + " 1"), "6 values, not 5", 3),
        (changed(two(maze()), 3, lambda row: row[2:]), "4 values, not 5", 3),
        (changed(two(maze()), 3, lambda row: row[:-1] + "7"), "0 or 1, not “7”", 3),
        (changed(two(maze()), 8, None), "has 3 rows, and the other has 4", 9),
        (changed(lines(pairs(maze())), 5, lambda row: row + " 3"), "3 numbers, not 2", 5),
        (tokens(maze()).replace("(0,0) <", "(3,3) <"), "not neighbours", 1),
        (tokens(maze())[:90], "cut off", 1),
        (tokens(maze()).replace("(0,2) <T", "(9,9) <T"), "leads to the target", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_list_is_refused_at_its_fault(text, cause, line):
    with pytest.raises(InputError, match=cause) as caught:
        text_reading.read(text)
    assert caught.value.line in (line if isinstance(line, tuple) else [line])


def test_no_ordinary_matrix_is_taken_for_a_list():
    chance = Random(1)
    for _ in range(400):
        width, height = chance.randint(3, 8), chance.randint(3, 8)
        wall, floor = chance.choice([(1, 0), (0, 1), (8, 0), (3, 1), (15, 0)])
        table = [chance.choices([wall, floor], [2, 3], k=width) for _ in range(height)]
        for mark in chance.choice([(), (2, 3), (9,), (4, 5)]):
            chance.choice(table)[chance.randrange(width)] = mark
        assert read(lines(table)).dialect == "matrix", table


def test_two_mazes_or_a_maze_with_its_route_are_no_list():
    route = [(y, y + 1) for y in range(40)]
    for seed, size in enumerate(SIZES):
        drawing = write(generate(*size, seed))
        table = [[int(c != " ") for c in row] for row in drawing.splitlines()]
        assert read(f"{lines(table)}\n\n{lines(table)}").dialect == "matrix"
        assert read(f"maze = {table}\nroute = {route[:12]}").dialect == "matrix"
        assert read(drawing + lines(route)).dialect == "lattice"
