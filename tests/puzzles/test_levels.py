"""The levels as data: each is proven, they grow harder, and each teaches what its aim says."""

import hashlib
from itertools import pairwise, permutations

import pytest

from tests.registry import REGISTRY, puzzle_of
from warpmaze.engine.level import LAST_LEVEL, LevelRules, level_at, level_title
from warpmaze.engine.timeline import Timeline

NAMES = ("maze", "lights", "hanoi")


def levels(name):
    table = REGISTRY.definition(name).levels.table
    return [LevelRules(REGISTRY.read(level.source), n) for n, level in enumerate(table, 1)]


def generated(name, lap):
    """One level of each recipe."""
    record = REGISTRY.definition(name).levels
    first = 13 + lap * len(record.recipes)
    return [numbered(name, n) for n in range(first, first + len(record.recipes))]


def numbered(name, number):
    source = level_at(REGISTRY.definition(name).levels, number).source
    return LevelRules(REGISTRY.read(source), number)


def game_of(level):
    """All that decides how it plays."""
    source = level.level.source
    if source.puzzle == "maze":
        return f"{source.line} {level.first.start} {level.first.goal}"
    return " ".join(source.text.split())


def hints(level):
    """The moves of a player who follows every hint, and the states after them."""
    state, moves, states = level.first, [], []
    while not level.describe(state).facts["solved"]:
        moves.append(level.hint(state).facts["hint"])
        [state] = level.play(state, moves[-1])
        states.append(state)
    return moves, states


def distance(start, goal, neighbours):
    seen, frontier, moves = {start}, {start}, 0
    while goal not in frontier:
        frontier = {new for old in frontier for new in neighbours(old)} - seen
        seen |= frontier
        moves += 1
        assert frontier
    return moves


def fewest_steps(level):
    line = level.level.source.line

    def neighbours(at):
        for to in (at - 1, at + 1):
            if line[to] != "|":
                yield line.index(line[to]) + line.rindex(line[to]) - to if line[to] != " " else to

    return distance(level.first.start, level.first.goal, neighbours)


def fewest_presses(level):
    """Each choice of presses in the top row forces all the others."""
    rows = [int(row, 2) for row in level.level.source.text.split()]
    full, totals = 2 ** len(rows) - 1, []
    for presses in range(full + 1):
        above = total = 0
        for row in rows:
            total += presses.bit_count()
            above, presses = presses, (row ^ above ^ presses ^ presses << 1 ^ presses >> 1) & full
        totals += [total] * (not presses)
    return min(totals)


def fewest_lifts(level):
    def neighbours(pegs):
        for source, target in permutations("ABC", 2):
            if source in pegs and target not in pegs[: pegs.index(source)]:
                yield pegs.replace(source, target, 1)

    return distance(*level.level.source.text.split(), neighbours)


@pytest.mark.parametrize(
    ("name", "search"), [*zip(NAMES, (fewest_steps, fewest_presses, fewest_lifts), strict=True)]
)
def test_the_fewest_is_proven_and_the_hints_reach_it(name, search):
    for level in levels(name) + generated(name, 0) + generated(name, 5) + generated(name, 31):
        assert level.fewest == search(level) == len(hints(level)[0]), level.number


@pytest.mark.parametrize("name", NAMES)
def test_they_grow_harder(name):
    fewest = [level.fewest for level in levels(name)]
    assert len({level.id for level in levels(name)}) == len(fewest) == 12
    assert 0 < fewest[0] <= 4
    assert fewest[11] >= 3 * fewest[0]
    assert all(a < b for a, b in pairwise(sum(fewest[n : n + 4]) for n in range(0, 12, 4)))
    assert all(b - a <= 6 for a, b in pairwise(fewest))


@pytest.mark.parametrize("name", NAMES)
def test_each_has_its_views_and_a_lesson_on_its_own_puzzle(name):
    for level in levels(name) + generated(name, 31):
        puzzle, record = level.puzzle, level.level
        assert [view.name for view in puzzle.views(record.views)] == list(record.views)
        assert not puzzle.game.doubts
        lesson = Timeline.of_lesson(puzzle, record.lesson, level.first)
        assert lesson.length > 2
        if name == "lights":
            turn = lesson.step(lesson.length - 1).state
            assert int(turn.pressed if turn.moves else turn.shown, 16).bit_count() == level.fewest
        if name == "hanoi":
            assert lesson.step(0).state.pegs == level.first.pegs
            assert level.is_solved(lesson.step(lesson.length - 1).state)


def test_each_maze_has_the_idea_that_it_names():
    mazes = {level.level.title: level for level in levels("maze")}
    ways = {title: "".join(hints(level)[0]) for title, level in mazes.items()}
    assert [len(mazes[title].puzzle.game.line.twins) for title in ("Twins", "Behind you")] == [2, 2]
    assert ways["Twins"] == ways["Behind you"] == ">>>>"
    assert mazes["Behind you"].first.goal < mazes["Behind you"].first.start
    assert (ways["Turn round"], ways["Off and on"]) == (">>>><<", ">><>>>")
    assert mazes["Crossroads"].level.source.line.count(" D ") == 2
    looped = [title for title, level in mazes.items() if level.puzzle.game.maze.figures.loops]
    assert looped == ["A loop", "Two ways"]
    assert [bool(level.level.hidden) for level in mazes.values()] == [False] * 7 + [True] * 5
    # Else the line and the map would give one warp two names.
    for level in [*mazes.values(), *generated("maze", 0), *generated("maze", 31)]:
        maze = level.puzzle.game.maze
        assert all(maze.node_at(at) == maze.line.spots[at] for at in maze.line.twins)


def test_the_boards_and_towers_have_the_ideas_that_they_name():
    ways = {level.level.title: hints(level) for level in levels("lights") + levels("hanoi")}
    for title, in_top_row in (("The chase", 0), ("Long chase", 0), ("Top row", 1)):
        assert sum(move.startswith("0,") for move in ways[title][0]) == in_top_row
    for title in ("Detour", "Sidestep"):
        assert sum(tower.pegs[-1] != tower.before[-1] for tower in ways[title][1]) == 2


def test_the_lesson_on_a_scrambled_tower_gives_each_move_its_reason():
    [detour] = [level for level in levels("hanoi") if level.level.title == "Detour"]
    lesson = Timeline.of_lesson(detour.puzzle, "solve", detour.first)
    captions = [step.frame.caption for step in lesson.steps(range(lesson.length))]
    assert "disk 3 must get from A to B" in captions[0]
    assert captions[1].startswith("Disk 3 goes from A to C, which is not its goal.")
    assert captions[2] == "Disk 1 goes from B to C, to clear the way for disk 3."
    assert captions[5] == "Disk 3 goes from C to B. All are in place, after 5 moves."


@pytest.mark.parametrize(("fewest", "most"), [(3, 5), (7, 9), (15, 18), (31, 38)])
def test_two_stars_allow_a_quarter_more_moves_and_at_least_two(fewest, most):
    tower = puzzle_of("hanoi", str(fewest.bit_length()))
    level = LevelRules(tower, 1)
    won = hints(level)[1][-1]
    assert [level.stars(won, moves, False) for moves in (fewest, most, most + 1)] == [3, 2, 1]


@pytest.mark.parametrize(
    ("name", "number", "fewest", "game"),
    [
        ("maze", 13, 12, "|  J I|C I  |H D|  C  |J H D  | 29 17"),
        ("maze", 14, 16, "|  E B|I N  |  H E|A B  |  A  |N  |  I H| 11 25"),
        ("maze", 21, 14, "|J G C  |  G E|  J  |  D  |  E C D  | 35 19"),
        ("maze", LAST_LEVEL, 16, "|  L  |B  |  J K L  |  K G J|  D G|  B C|  C D| 35 21"),
        ("lights", 13, 6, "11111 11011 00000 11111 01010"),
        ("lights", 14, 5, "0000 1100 1111 1101"),
        ("lights", 500, 7, "1111 1010 1001 0010"),
        ("lights", LAST_LEVEL, 12, "010010 000000 100111 111001 000000 010010"),
        ("hanoi", 13, 11, "CABA CBAB"),
        ("hanoi", 14, 10, "ABCA BBBB"),
        ("hanoi", 500, 28, "ACABB BBBBC"),
        ("hanoi", LAST_LEVEL, 29, "BCBCC AAAAA"),
    ],
)
def test_a_number_always_gives_the_same_level(name, number, fewest, game):
    """People have sent these addresses to friends and won stars on them, so never record anew."""
    level = numbered(name, number)
    assert (level.fewest, game_of(level)) == (fewest, game)


@pytest.mark.parametrize(
    ("name", "laps", "recorded"),
    [
        ("maze", 11, "df7f4b6d1bf148c9"),
        ("lights", 21, "a1466bb4f0b93e68"),
        ("hanoi", 12, "1dcc8666d714774c"),
    ],
)
def test_every_recipe_stays_the_same_at_every_stage(name, laps, recorded):
    games = [game_of(level) for lap in range(laps) for level in generated(name, lap)]
    assert hashlib.sha256("\n".join(games).encode()).hexdigest()[:16] == recorded
    assert all(game not in games[n + 1 : n + 13] for n, game in enumerate(games))


@pytest.mark.parametrize(("name", "most"), [("maze", 32), ("lights", 16), ("hanoi", 32)])
def test_generated_levels_grow_harder_and_then_stay(name, most):
    stages = [generated(name, lap) + generated(name, lap + 1) for lap in (0, 6, 18, 10**6)]
    early, middle, late, far = (sum(level.fewest for level in stage) for stage in stages)
    assert early < middle < late
    assert abs(far - late) < late / 8
    record = REGISTRY.definition(name).levels
    for level in (level for stage in stages for level in stage):
        assert 5 <= level.fewest <= most
        assert level.level.title == level_title(record, level.number)


def test_generated_mazes_take_every_shape_and_force_choices():
    mazes = generated("maze", 0) + generated("maze", 31)
    plans = [level.puzzle.game.maze.plan for level in mazes]
    shapes = [plan.cells.shape if plan else "square" for plan in plans]
    assert set(shapes) == {"square", "round", "hex", "triangle"}
    assert all(one != other for one, other in pairwise(shapes))
    for level in mazes:
        line, (moves, places) = level.puzzle.game.line, hints(level)
        assert len({line.spots[place.position] for place in places} - {" "}) >= 4
        assert sum(one != other for one, other in pairwise(moves)) >= 2
        assert len(line.twins) <= (22 if level.level.hidden else 14)


def test_a_generated_detour_moves_the_largest_disk_twice():
    towers = [level for lap in (0, 5, 31) for level in generated("hanoi", lap)]
    detours = [level for level in towers if level.level.title == "Detour"]
    moved = [sum(t.pegs[-1] != t.before[-1] for t in hints(level)[1]) for level in detours]
    assert moved == [2, 2, 2]
