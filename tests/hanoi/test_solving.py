"""The solver, against a breadth-first search and a replay that share no code with it."""

import doctest
import json
import random
import tracemalloc
from collections import deque
from functools import cache
from itertools import islice, permutations, product

import pytest

from tests.mazes import SHARED
from warpmaze import InputError, hanoi
from warpmaze.hanoi import solve
from warpmaze.hanoi.states import broken_rule, legal_moves, moved, top

REFERENCE = SHARED / "reference" / "hanoi.json"


def states(disks, names="ABC"):
    return ["".join(pegs) for pegs in product(names, repeat=disks)]


def steps(state, names="ABC"):
    """Each legal move, with the state after it: no smaller disk is on either peg."""
    return {
        (i + 1, source, target): state[:i] + target + state[i + 1 :]
        for i, source in enumerate(state)
        for target in names
        if source != target and not {source, target} & set(state[:i])
    }


def distances(start, names="ABC"):
    far, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        for after in steps(state, names).values():
            if after not in far:
                far[after] = far[state] + 1
                queue.append(after)
    return far


def replay(solution, start, goal, names="ABC", every=1):
    state, k = start, 0
    assert solution.state(0) == start
    for k, move in enumerate(solution, 1):
        state = steps(state, names)[move]
        if k % every == 0:
            assert (solution.move(k), solution.state(k)) == (move, state)
    assert (state, k) == (goal, solution.count)


@pytest.mark.parametrize("disks", range(5))
def test_every_pair_of_states_against_breadth_first_search(disks):
    for start in states(disks):
        for goal, distance in distances(start).items():
            solution = solve(start=start, goal=goal)
            assert solution.count == distance
            replay(solution, start, goal)


def test_larger_pairs_against_breadth_first_search():
    chance = random.Random(0)
    for start in chance.sample(states(7), 3):
        for goal, distance in distances(start).items():
            assert solve(start=start, goal=goal).count == distance


def test_the_largest_disk_may_move_twice():
    assert [disk for disk, _, _ in solve(start="BBA", goal="AAB")].count(3) == 2


@pytest.mark.parametrize(("disks", "pegs"), [(14, 3), (50, 4), (30, 5), (40, 7), (30, 26), (0, 4)])
def test_a_tower_replays(disks, pegs):
    names = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[:pegs]
    replay(solve(disks, pegs=pegs), "A" * disks, names[-1] * disks, names, every=7)


@pytest.mark.parametrize(("disks", "names"), [(6, "ABCD"), (5, "ABCDE")])
def test_more_pegs_against_breadth_first_search(disks, names):
    start = "C" * disks
    far = distances(start, names)
    for goal in (peg * disks for peg in names):
        solution = solve(start=start, goal=goal, pegs=len(names))
        assert (solution.count, solution.proven) == (far[goal], len(names) == 4)
        replay(solution, start, goal, names)


def test_the_counts_follow_the_frame_stewart_recurrence():
    @cache
    def fewest(disks, pegs):
        if pegs == 3 or disks < 2:
            return 2**disks - 1
        return min(2 * fewest(k, pegs) + fewest(disks - k, pegs - 1) for k in range(1, disks))

    for disks, pegs in product(range(70), range(3, 9)):
        assert solve(disks, pegs=pegs).count == fewest(disks, pegs)
    # https://oeis.org/A007664 and https://oeis.org/A007665
    assert [solve(20, pegs=pegs).count for pegs in (4, 5)] == [289, 111]


@pytest.mark.parametrize("disks", [64, 1000])
def test_a_tall_tower_is_indexed(disks):
    solution = solve(disks)
    assert solution.count == 2**disks - 1
    assert solution.state(2 ** (disks - 1)) == "B" * (disks - 1) + "C"
    chance = random.Random(disks)
    for k in [1, solution.count, *(chance.randint(1, solution.count) for _ in range(5))]:
        # The classic closed form, with the pegs in the order that suits an even tower.
        move = ((k & -k).bit_length(), "ACB"[(k & k - 1) % 3], "ACB"[((k | k - 1) + 1) % 3])
        assert solution.move(k) == move
        assert steps(solution.state(k - 1))[move] == solution.state(k)


def test_the_best_move_between_tall_states_comes_one_nearer():
    chance = random.Random(0)
    for disks in (64, 64, 64, 1000):
        start, goal = ("".join(chance.choices("ABC", k=disks)) for _ in range(2))
        solution = solve(start=start, goal=goal)
        left = {move: solve(start=to, goal=goal).count for move, to in steps(start).items()}
        assert left[solution.move(1)] == min(left.values()) == solution.count - 1
        assert solution.state(solution.count) == goal


@pytest.mark.parametrize("pegs", [3, 4])
def test_moves_stream_in_little_memory(pegs):
    tracemalloc.start()
    deque(islice(solve(1000, pegs=pegs), 1_000_000), maxlen=0)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4_000_000  # A list of the moves would take twice that for its pointers alone.


@pytest.mark.parametrize("names", ["ABC", "ABCD"])
def test_the_rules_of_a_move(names):
    for state in states(3, names):
        legal = steps(state, names)
        assert {m: moved(state, *m[1:]) for m in legal_moves(state, len(names))} == legal
        for source, target in permutations(names, 2):
            move = (top(state, source), source, target)
            assert (broken_rule(state, source, target) == "") == (move in legal)


def test_a_broken_rule_is_named():
    assert "no disk" in broken_rule("AB", "C", "A")
    assert "Disk 2 cannot go on disk 1" in broken_rule("AB", "B", "A")
    assert "another peg" in broken_rule("AB", "A", "A")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({}, "number of disks"),
        ({"disks": -1}, "-1"),
        ({"disks": 1001}, "1,000, not “1001”"),
        ({"disks": 10**5000}, "thousands of digits"),
        ({"disks": 2.5}, "2.5"),
        ({"disks": True}, "True"),
        ({"disks": 3, "pegs": 2}, "pegs, not “2”"),
        ({"disks": 3, "start": "AB"}, "2 disks, not 3"),
        ({"start": "ABD"}, "disk 3 is on “D”"),
        ({"start": 3}, "string of pegs"),
        ({"start": "AA", "goal": "B"}, "goal has 1"),
        ({"goal": "A" * 1001}, "1,000 disks"),
        ({"start": "AB", "pegs": 4}, "“AB” is not one"),
    ],
)
def test_a_bad_argument_is_named(arguments, named):
    with pytest.raises(InputError, match=named):
        solve(**arguments)


@pytest.mark.parametrize(("method", "k"), [("state", -1), ("state", 8), ("move", 0), ("move", 1.5)])
def test_a_step_outside_the_solution_is_refused(method, k):
    with pytest.raises(InputError, match=f"“{k}”: the solution has 7 moves"):
        getattr(solve(3), method)(k)


@pytest.mark.skipif(not REFERENCE.exists(), reason="The reference tables are not here.")
def test_the_reference_tables():
    tables = json.loads(REFERENCE.read_text())
    for pegs, table in (4, tables["four_pegs"]), (5, tables["five_pegs"]):
        for disks, count in enumerate(table["values"], table["first_n"]):
            assert solve(disks, pegs=pegs).count == count
    for graph in tables["state_graph"]["values"]:
        assert sum(map(len, map(legal_moves, states(graph["disks"])))) == 2 * graph["edges"]
    examples = [tables["smallest_two_move_example"], tables["smallest_tie"]]
    for case in examples + tables["cases"]["values"]:
        solution = solve(start=case["start"], goal=case["goal"])
        assert solution.count == case["distance"]
        replay(solution, case["start"], case["goal"])


def test_the_docstring():
    results = doctest.testmod(hanoi)
    assert results.attempted
    assert not results.failed
