"""The solver, against a referee that works on sets of (row, column) and shares no code with it."""

import doctest
import json
import random
from itertools import product

import pytest

from tests.mazes import SHARED
from warpmaze import InputError, lights
from warpmaze.lights import Unsolvable, solve
from warpmaze.lights.board import Board, cells
from warpmaze.lights.fewest import SEARCHED, fewest_presses
from warpmaze.lights.solving import analyse, quiet_patterns

REFERENCE = SHARED / "reference" / "lights.json"
EITHER = pytest.mark.parametrize("torus", [False, True])


def toggled(presses, rows, columns, torus=False):
    lit = set()
    for r, c in presses:
        for y, x in (r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if torus or (0 <= y < rows and 0 <= x < columns):
                lit ^= {(y % rows, x % columns)}
    return lit


def grid(lit, rows, columns):
    return [[int((r, c) in lit) for c in range(columns)] for r in range(rows)]


def some_cells(chance, rows, columns):
    return {cell for cell in product(range(rows), range(columns)) if chance.random() < 0.5}


def refereed(lit, rows, columns, torus=False, **options):
    """The solution after a replay, or None after a check of the proof."""
    try:
        solution = solve(grid(lit, rows, columns), torus=torus, **options)
    except Unsolvable as proof:
        witness = proof.witness
    else:
        assert toggled(solution.presses, rows, columns, torus) == lit
        assert solution.presses == sorted(set(solution.presses))
        return solution
    assert not toggled(witness, rows, columns, torus)
    assert len(lit & set(witness)) % 2 == 1
    return None


def all_on(side, **options):
    return solve([[1] * side] * side, **options)


@EITHER
@pytest.mark.parametrize(("rows", "columns"), [*product((1, 2, 3), (1, 2, 3, 4)), (4, 3), (5, 2)])
def test_every_small_board_against_brute_force(rows, columns, torus):
    places = list(product(range(rows), range(columns)))
    subsets = [
        frozenset(place for i, place in enumerate(places) if bits >> i & 1)
        for bits in range(2 ** len(places))
    ]
    ways = {}
    for presses in subsets:
        ways.setdefault(frozenset(toggled(presses, rows, columns, torus)), []).append(len(presses))
    for lit in subsets:
        solution = refereed(lit, rows, columns, torus)
        assert (solution is not None) == (lit in ways)
        if solution:
            assert (len(solution.presses), solution.solutions) == (min(ways[lit]), len(ways[lit]))
            assert solution.proven_fewest


@EITHER
def test_every_answer_replays_and_every_proof_holds(torus):
    chance = random.Random(1)
    shapes = [(chance.randint(1, 24), chance.randint(1, 24)) for _ in range(150)]
    refused = 0
    for rows, columns in [*shapes, (4, 4), (5, 5), (50, 50), (39, 79), (200, 5), (2, 201)]:
        lit = some_cells(chance, rows, columns)
        refused += refereed(lit, rows, columns, torus, fewest=False) is None
        solvable = toggled(lit, rows, columns, torus)
        quick = refereed(solvable, rows, columns, torus, fewest=False)
        assert quick.proven_fewest == (quick.nullity == 0)
        if quick.nullity <= 16:
            assert len(refereed(solvable, rows, columns, torus).presses) <= len(lit)
    assert refused > 20


@EITHER
@pytest.mark.parametrize(("rows", "columns"), [*product((1, 2, 3, 6), (1, 2, 5))])
def test_pressing(rows, columns, torus):
    board = Board(rows, columns, 0, torus)
    for cell in range(board.size):
        expected = toggled([divmod(cell, columns)], rows, columns, torus)
        assert {divmod(light, columns) for light in cells(board.toggles(cell))} == expected
    switches = random.Random(rows).getrandbits(board.size)
    after = board.pressed(switches)
    assert set(board.places(after.lit)) == toggled(board.places(switches), rows, columns, torus)
    assert after.pressed(switches) == board


@pytest.mark.parametrize("shape", [(4, 4, False), (5, 11, False), (11, 5, False), (5, 10, True)])
def test_quiet_patterns_are_a_basis(shape):
    board = Board(shape[0], shape[1], 0, shape[2])
    patterns = quiet_patterns(*shape)
    span = {0}
    for pattern in patterns:
        assert not toggled(board.places(pattern), *shape)
        span |= {other ^ pattern for other in span}
    assert len(span) == 2 ** len(patterns) == 2 ** analyse(board).nullity > 1


@pytest.mark.parametrize("number", range(1, 12))
def test_the_transform_finds_what_trying_every_sum_finds(number):
    chance = random.Random(number)
    presses, *patterns = (chance.getrandbits(90) for _ in range(number + 1))
    sums = {presses}
    for pattern in patterns:
        sums |= {other ^ pattern for other in sums}
    best = fewest_presses(presses, patterns, 90)
    assert best in sums
    assert best.bit_count() == min(map(int.bit_count, sums))


def test_published_values():
    # https://oeis.org/A159257, https://oeis.org/A075464 and https://oeis.org/A165738
    for side, nullity, fewest in (4, 4, 4), (5, 2, 15), (19, 16, 141), (30, 20, 376), (50, 8, 1220):
        found = all_on(side)
        assert (found.nullity, len(found.presses), found.proven_fewest) == (nullity, fewest, True)
    assert [len(quiet_patterns(side, side, True)) for side in (3, 4, 5, 31)] == [4, 0, 8, 40]


def test_beyond_the_search_a_good_solution_is_not_called_the_fewest():
    everything = set(product(range(39), repeat=2))
    good = refereed(everything, 39, 39)
    assert good.nullity > SEARCHED
    assert not good.proven_fewest
    assert len(good.presses) < len(all_on(39, fewest=False).presses)
    assert good == all_on(39)


def test_beyond_the_search_a_light_scramble_is_undone():
    presses = {(0, 3), (0, 20), (0, 21), (0, 30), (7, 7), (30, 2)}
    assert set(refereed(toggled(presses, 39, 39), 39, 39).presses) == presses
    assert refereed(toggled([(9, 9)], 39, 39), 39, 39).proven_fewest


def test_beyond_the_search_each_press_of_an_answer_leaves_a_shorter_one():
    board = Board(24, 24, 0, torus=True).pressed(random.Random(0).getrandbits(24 * 24))
    left = []
    for _ in range(8):
        found = analyse(board)
        assert not found.proven_fewest
        left.append(found.presses.bit_count())
        board = board.pressed(found.presses & -found.presses)
    assert left == sorted(set(left), reverse=True)


@pytest.mark.skipif(not REFERENCE.exists(), reason="The reference tables are not here.")
def test_the_reference_tables():
    tables = json.loads(REFERENCE.read_text())
    for name, torus in ("nullity", False), ("torus_nullity", True):
        for side, nullity in enumerate(tables[name]["values"], 1):
            assert all_on(side, torus=torus, fewest=False).nullity == nullity
    for side, number in enumerate(tables["solutions_all_on"]["values"], 1):
        assert all_on(side, fewest=False).solutions == number
    for side, fewest in enumerate(tables["fewest_presses_all_on"]["values"], 1):
        found = all_on(side)
        assert found.proven_fewest == (found.nullity <= SEARCHED)
        assert fewest <= len(found.presses) <= (fewest if found.proven_fewest else 1.1 * fewest)
    five = tables["board_5x5_computed"]
    singles = [list(cell) for cell in product(range(5), repeat=2) if refereed({cell}, 5, 5)]
    assert singles == five["solvable_single_lights_row_col"]
    one, other = quiet_patterns(5, 5)
    drawn = [Board(5, 5, pattern).text().split() for pattern in (one, other, one ^ other)]
    assert sorted(drawn) == sorted(five["quiet_patterns"])
    found = (analyse(Board(4, 4, lit)).presses for lit in range(2**16))
    counts = [presses.bit_count() for presses in found if presses is not None]
    assert [counts.count(n) for n in range(8)] == (
        tables["board_4x4_computed"]["boards_by_fewest_presses"]
    )


@pytest.mark.parametrize(
    "board", [["10", "00"], ((True, False), (False, False)), [[1.0, 0.0], iter([0, 0])]]
)
def test_rows_of_any_kind(board):
    assert solve(board) == solve([[1, 0], [0, 0]])


@pytest.mark.parametrize(
    ("board", "line", "column"),
    [
        ([], 1, 1),
        ([[]], 1, 1),
        ([1, 0], 1, 1),
        ([[1, 0], [1]], 2, 2),
        ([[1, 0], [0, 2]], 2, 2),
        ([[1, 48]], 1, 2),
        ([[None, -1]], 1, 1),
        ([[0] * 5001], 1, 1),
        ("101", None, None),
        (None, None, None),
    ],
)
def test_what_is_no_board_is_refused(board, line, column):
    with pytest.raises(InputError) as caught:
        solve(board)
    assert (caught.value.line, caught.value.column) == (line, column)


def test_the_docstring():
    results = doctest.testmod(lights)
    assert results.attempted
    assert not results.failed
