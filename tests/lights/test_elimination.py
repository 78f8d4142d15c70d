from hypothesis import given
from hypothesis import strategies as st

from warpmaze.lights.board import Board
from warpmaze.lights.elimination import eliminate
from warpmaze.lights.solving import analyse

sides = st.integers(1, 7)


@given(sides, sides, st.integers(0, 2**49), st.booleans(), st.booleans())
def test_the_elimination_agrees_with_the_fast_solver(rows, columns, bits, torus, solvable):
    bits %= 2 ** (rows * columns)
    board = Board(rows, columns, bits, torus)
    if solvable:
        board = Board(rows, columns, 0, torus).pressed(bits)
    events, found = list(eliminate(board)), analyse(board)
    last = events[-1]
    assert sum(event.kind == "free" for event in events) == found.nullity
    assert (last.kind == "clash") == (found.presses is None)
    if found.presses is None:
        witness = last.equations[last.source].lights
        assert board.pressed(witness) == board
        assert (witness & board.lit).bit_count() % 2
    else:
        assert board.pressed(last.presses).lit == 0
        assert found.nullity or last.presses == found.presses
