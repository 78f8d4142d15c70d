"""A worksheet's code opens a checker, which marks an answer and gives none away."""

import re
from html import unescape
from itertools import islice, product
from random import Random
from urllib.parse import unquote

import pytest
import segno

from warpmaze.maze.checking.verdict import check
from warpmaze.maze.generating.exercises import DIFFICULTIES, exercises
from warpmaze.puzzles.maze.worksheets.marking import mark
from warpmaze.puzzles.maze.worksheets.sets import Sheet

RECORDED = {  # Sheets that are already printed must go on meaning these.
    "easy-7-3": ("|A  |  A C|  C H|  H  |", "<<<<<<><<<"),
    "medium-7-3": ("|  B|E B  |  E H|I H  |  I  |", "<<<><<>><<>>"),
    "hard-7-3": ("|  B|I B D|G D L|  L  |F G  |  F  |O I  |  O  |", "<<>>>><<<><<<<>>"),
}
LINE, MOVES = RECORDED["easy-7-3"]
EASY = Sheet("easy", 7, 3).exercise()


@pytest.mark.parametrize("code", RECORDED)
def test_a_code_keeps_its_maze(code):
    exercise = Sheet.read(code).exercise()
    assert (str(exercise.maze.line), exercise.moves) == RECORDED[code]


def test_a_seed_keeps_its_walls():
    walls = "10101010101010100c0d0905041010060a050a071010020c03040610100803080b031010101010101010"
    assert bytes(EASY.maze.grid.ways).hex() == walls


@pytest.mark.parametrize("name", DIFFICULTIES)
def test_the_key_is_right_and_so_is_its_mirror_image(name):
    for each in islice(exercises(DIFFICULTIES[name], 1), 20):
        line, mirrored = str(each.maze.line), each.moves.translate(str.maketrans("<>", "><"))
        assert mark(each, line, each.moves).moves_mark.ok
        assert mark(each, line[::-1], mirrored).moves_mark.ok
        assert mark(each, line, each.moves[:-1]).moves_mark.fault == len(each.moves) - 1


@pytest.mark.parametrize("name", ["easy", "medium"])
def test_a_line_is_right_just_if_the_general_checker_says_so(name):
    chance, verdicts = Random(1), set()
    for each, _ in product(islice(exercises(DIFFICULTIES[name], 2), 5), range(100)):
        trails = str(each.maze.line).strip("|").split("|")
        chance.shuffle(trails)
        spots = [*"|" + "|".join(trail[:: chance.choice((1, -1))] for trail in trails) + "|"]
        one, other = chance.sample(range(1, len(spots), 2), 2)
        if chance.random() < 0.7:
            spots[one], spots[other] = spots[other], spots[one]
        else:
            spots[one : one + chance.randrange(3)] = chance.choices("|  AB", k=chance.randrange(3))
        ok = check(each.maze, line := "".join(spots)).verdict.ok
        assert mark(each, line, "").line_mark.ok == ok, line
        verdicts.add(ok)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/a../..a.c/__c_h/..h..1 ", "It has the maze's graph."),
        ("|X  |  X Y|  Y Z|  Z  |", "not in reading order"),
        ("|X  |  X Y|Z X|  Z  |", "Box 14: X stands for a third time"),
        ("A  |", "Box 1: nothing stands before"),
        ("|A |", "Box 4: a wall stands where a node is due"),
        ("|AC", "Box 3: C stands where an edge or a wall is due"),
        ("|A|", "Box 3: this trail ends before it has an edge"),
        ("|A    C|", "Box 5: the trail goes on past a dead end"),
        ("|A F|  A C|  C H|  H  |", "Box 4: F is not one of the maze's junctions"),
        ("|A  |  A H|  C H|  H  |", "Box 10: no corridor joins A and H"),
        ("|A C|C A|", "Box 8: every corridor between C and A is already used"),
        ("|A ?", "Box 4: “?” is no wall"),
        (LINE[:-1], "Box 23: the line stops here"),
        (LINE + "|", "Box 24: a wall stands"),
    ],
)
def test_a_line_is_marked_where_it_first_goes_wrong(line, words):
    assert words in mark(EASY, line, "").line_mark.words


@pytest.mark.parametrize(
    ("moves", "fault", "words"),
    [
        ("l l l, ←←← R <<<", None, "10 moves from box 22 to the flag in box 6."),
        ("<>" + MOVES, None, "with a detour"),
        ("<<<<<<<<", 6, "Move 7: from box 2 it runs into a wall"),
        (MOVES + ">", 10, "Move 11: from box 6 it leads away"),
        ("<<<", 3, "short of the flag"),
        ("<<x", 2, "neither < nor >"),
    ],
)
def test_moves_are_marked_where_they_first_go_wrong(moves, fault, words):
    found = mark(EASY, LINE, moves).moves_mark
    assert (found.fault, words in found.words) == (fault, True)


def test_a_walk_from_the_flag_to_the_start_is_wrong():
    assert not mark(EASY, LINE, ">>><>>>>>>").moves_mark.ok


@pytest.mark.parametrize(
    "code",
    ["Easy 7 3", " EASY–7–03. ", "e7/3", "easy_7_3", "https://a.example/check?sheet=easy-7-3"],
)
def test_a_code_is_read_however_it_is_typed(client, code):
    assert client.get("/check", query_string={"sheet": code}).location == "/check?sheet=easy-7-3"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("easy-73", "a word and two numbers"),
        ("<b>" * 500, "a word and two numbers"),
        ("tough-7-3", "only easy, medium and hard"),
        ("easy-7-0", "from 1 to 200"),
        ("easy-7-201", "from 1 to 200"),
        (f"easy-{10**16}-1", "A seed goes from 0"),
    ],
)
def test_a_bad_code_is_refused_and_stays_in_its_field(client, code, words):
    answer = client.get("/check", query_string={"sheet": code})
    assert (answer.status_code, words in answer.text, "<b>" in answer.text) == (400, True, False)
    assert f'value="{code[:200]}"' in unescape(answer.text)


def test_too_long_an_answer_is_refused_and_kept(client):
    answer = client.post("/check?sheet=easy-7-3", data={"line": "A" * 101, "moves": "LR"})
    assert (answer.status_code, "at most 100 characters" in answer.text) == (400, True)
    assert "A" * 101 in answer.text


def test_the_page_differs_between_mazes_only_by_code_and_walls_and_sets_no_cookie(client):
    def page(code):
        answer = client.post(f"/check?sheet={code}", data={"line": "|AB", "moves": "<"})
        assert "Set-Cookie" not in answer.headers
        [picture] = re.findall(r'src="data:image/svg\+xml,([^"]+)"', answer.text)
        assert not re.search("<text|data-(node|drawing|place)", unquote(picture))
        return re.sub(
            r"hard-\d-\d|Box \d+: [^<]*|aria-invalid=\S+?>|[ >]",
            "",
            answer.text.replace(picture, ""),
        )

    assert page("hard-7-3") == page("hard-8-3")


def test_next_sheet_leads_on_to_the_last_that_a_set_can_have(client):
    assert 'href="/check?sheet=easy-7-4">Next sheet' in client.get("/check?sheet=easy-7-3").text
    assert "Next sheet" not in client.get("/check?sheet=easy-7-200").text


def test_only_a_server_that_others_can_reach_prints_a_qr_code(client):
    def squares(**how):
        svg = client.post("/_/maze/worksheets/preview?seed=7&difficulty=easy", **how).json["svg"]
        assert "easy-7-1" in svg
        return {(int(x), int(y)) for x, y in re.findall(r"M(\d+),(\d+)h1v1", svg)}

    rows = segno.make_qr("http://school.example/check?sheet=easy-7-1").matrix
    dark = {(x, y) for y, row in enumerate(rows) for x, bit in enumerate(row) if bit}
    assert not squares()
    assert (
        squares(base_url="http://school.example", environ_base={"REMOTE_ADDR": "192.0.2.1"}) == dark
    )
