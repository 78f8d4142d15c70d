import pytest

from warpmaze.hanoi.graph import all_edges, all_states, corner_weights
from warpmaze.hanoi.recursion import Call, moment, moments


@pytest.mark.parametrize("disks", range(1, 7))
def test_the_states_form_a_triangle_in_which_each_move_is_one_step(disks):
    weights = {state: corner_weights(state) for state in all_states(disks)}
    assert len(set(weights.values())) == 3**disks
    assert len(all_edges(disks)) == 3 * (3**disks - 1) // 2
    for one, other in all_edges(disks):
        assert sorted(a - b for a, b in zip(weights[one], weights[other], strict=True)) == [
            -1,
            0,
            1,
        ]


@pytest.mark.parametrize("disks", range(1, 7))
def test_each_moment_is_what_running_the_recursion_gives(disks):
    seen, moves = [], 0

    def run(n, source, target, spare, stack):
        nonlocal moves
        call = (n, source, target, spare)
        for line in (1,) if n == 1 else (2, 3, 4):
            moves += line in (1, 3)
            seen.append(([*stack, (call, line)], moves))
            if line == 2:
                run(n - 1, source, spare, target, seen[-1][0])
            if line == 4:
                run(n - 1, spare, target, source, seen[-1][0])

    run(disks, "A", "C", "B", [])
    assert [moment(Call(disks, "A", "C", "B"), k) for k in range(moments(disks))] == seen
