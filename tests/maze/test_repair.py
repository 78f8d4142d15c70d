import re
from itertools import combinations
from random import Random

import pytest

from tests import mazes
from tests.commands import run
from warpmaze.maze import check, flatten
from warpmaze.maze.checking.verdict import check_and_repair
from warpmaze.maze.text_reading import read


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("|  D|  D E|G E F|  F  |  G  | ", "Drop the space at position 29."),
        ("|  D|  D E|G E F|  F  |  G  ", "Add a wall at position 28."),
        ("|  D|  D E G E F|  F  |  G  |", "Change the space at position 10 to a wall."),
        ("|  D|  D E|G E F|  F  |  X  |", "Change warp X at position 25 to warp G."),
        ("|  D|  D E|G E F|  F  |    |", "Add warp G at position 25."),
        ("|  D|  D E|G E F|  F  |  G G  |", "Drop the space and warp G at position 24."),
        (
            "|  D|  D E|G E F| F   |  G  |",
            "Swap warp F at position 18 with the space at position 19.",
        ),
        ("|  D|  D E|G E F|  F  |  G ?|", "Change “?” at position 27 to a space."),
    ],
)
def test_one_slip_is_named(line, advice):
    findings = check_and_repair(read(mazes.EXAMPLE).maze, line)
    assert (findings.edit.advice, findings.verdict.repair) == (advice, mazes.LINE)


def slips(spots, chance):
    warps = [at for at, spot in enumerate(spots) if spot.isalpha()]
    walls = [at for at, spot in enumerate(spots) if spot == "|"]
    one, other = chance.sample(warps, 2)
    yield {one: spots[other], other: spots[one]}
    yield from ({chance.choice(places): new} for places in (warps, walls) for new in ("", " ", "q"))
    yield from ({at: spots[at] + new} for new in "|A" for at in [chance.randrange(len(spots))])


@pytest.mark.parametrize("loops", [0, 3])
@pytest.mark.parametrize("seed", range(4))
def test_any_one_slip_is_mended_by_one_edit(seed, loops):
    text = mazes.lattice(9, 7, seed=seed, opened=loops)
    maze, spots = read(text).maze, re.findall(r"[A-Za-z]\d*|.", flatten(text))
    for slip in slips(spots, Random(seed)):
        findings = check_and_repair(maze, "".join(slip.get(at, s) for at, s in enumerate(spots)))
        if not findings.verdict.ok:
            assert sum(old != new for old, new in findings.edit.columns) <= 2
            assert check(text, findings.verdict.repair).ok


def test_a_right_line_has_no_repair_and_a_far_one_gets_the_mazes_own():
    assert check(mazes.EXAMPLE, mazes.LINE.replace("D", "Q")).repair is None
    for line in ("|   |", "", "no\nline"):
        assert check(mazes.EXAMPLE, line).repair == mazes.LINE


def test_the_command_prints_both_lines_aligned(tmp_path):
    (maze := tmp_path / "maze.txt").write_text(mazes.EXAMPLE)
    printed = run("check", maze, "-", text=mazes.LINE.replace("|  G", "|  "), status=1).stdout
    assert printed.splitlines()[-4:] == [
        "Add warp G at position 25.",
        "Yours: |  D|  D E|G E F|  F  |  ·  |",
        "Right: |  D|  D E|G E F|  F  |  G  |",
        "                                ^",
    ]


def test_several_spaces_are_plural():
    assert "there are 2 spaces" in check(mazes.EXAMPLE, f"  {mazes.LINE}").problems[0].message


@pytest.mark.parametrize("loops", [0, 40])
def test_one_slip_is_found_in_the_line_of_a_large_maze(loops):
    text = mazes.lattice(50, 50, seed=2, opened=loops)
    maze, spots = read(text).maze, re.findall(r"[A-Za-z]\d*|.", flatten(text))
    for slip in slips(spots, Random(2)):
        line = "".join(slip.get(at, s) for at, s in enumerate(spots))
        findings = check_and_repair(maze, line, seconds=600)
        assert sum(old != new for old, new in findings.edit.columns) <= 2


def test_locating_rules_out_no_swap_or_dropped_position():
    text = mazes.lattice(4, 4, seed=1, opened=2)
    maze, line = read(text).maze, flatten(text)
    wrong = [line[:at] + line[at + 1 :] for at in range(len(line))]
    for one, other in combinations(range(1, len(line), 2), 2):
        spots = list(line)
        spots[one], spots[other] = spots[other], spots[one]
        wrong.append("".join(spots))
    for each in wrong:
        findings = check_and_repair(maze, each)
        assert findings.verdict.ok or findings.edit, each
