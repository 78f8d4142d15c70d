import io
from itertools import islice

import pytest
from PIL import ImageOps
from pypdf import PdfReader

import warpmaze
from tests.commands import run
from warpmaze.exports.posters.rasterizing import pixels
from warpmaze.maze.generating.exercises import DIFFICULTIES, exercises
from warpmaze.maze.writing import write
from warpmaze.puzzles.maze.worksheets import pages
from warpmaze.puzzles.maze.worksheets.sets import MAX_COUNT, WorksheetSet

SET = "/_/maze/worksheets"


def walked(line, at, moves):
    """By the rules alone."""
    for move in moves:
        at += 1 if move == ">" else -1
        assert line[at] != "|"
        if line[at] != " ":
            at = line.index(line[at]) + line.rindex(line[at]) - at
    return at


@pytest.mark.parametrize("name", DIFFICULTIES)
def test_a_set_has_different_mazes_of_one_difficulty_with_right_answers(name):
    count = MAX_COUNT if name == "easy" else 20  # The smallest are the likeliest to repeat.
    chosen = [*islice(exercises(DIFFICULTIES[name], 1), count)]
    assert len({write(each.maze.grid) for each in chosen}) == count
    assert len({(each.maze.figures, len(each.maze.line)) for each in chosen}) == 1
    for maze, start, goal, moves, nodes in chosen[:20]:
        assert warpmaze.maze.check(write(maze.grid), str(maze.line)).ok
        assert walked(str(maze.line), start, moves) == goal
        assert (nodes[0], nodes[-1]) == (maze.node_at(start), maze.node_at(goal))


def test_one_seed_gives_one_set_and_a_larger_count_only_adds_pages():
    two, three, other = ([*pages.pages(WorksheetSet(*s))] for s in ((2, 7), (3, 7), (1, 8)))
    assert two == three[:2]
    assert two[0].replace("medium-7-1", "medium-8-1") != other[0]
    assert len({pages.job(WorksheetSet(2, 7), False)(progress=id) for _ in range(3)}) == 1


def test_the_command_writes_numbered_pages_and_a_key_apart(tmp_path):
    sheets, key = tmp_path / "class.pdf", tmp_path / "key.pdf"
    run("worksheet", "--count", 2, "--seed", 7, "-o", sheets, "--key", key)
    pairs = zip(PdfReader(sheets).pages, PdfReader(key).pages, strict=True)
    chosen = islice(exercises(DIFFICULTIES["medium"], 7), 2)
    for number, ((sheet, answers), exercise) in enumerate(zip(pairs, chosen, strict=True), 1):
        assert f"Maze {number}" in sheet.extract_text()
        assert f"Key to maze {number}" in answers.extract_text()
        assert all(f"medium-7-{number}" in page.extract_text() for page in (sheet, answers))
        for answer in (" ".join(exercise.moves), ", ".join(exercise.nodes)):
            assert answer in answers.extract_text()
            assert answer not in sheet.extract_text()


@pytest.mark.parametrize("key", [False, True])
def test_a_page_is_grey_and_its_print_fits_both_papers(key):
    [page] = pages.pages(WorksheetSet(1, 7, "hard"), key, "https://school.example/check")
    red, green, blue = pixels(page, 595).convert("RGB").split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()
    left, top, right, bottom = ImageOps.invert(red).getbbox()
    assert min(left, 595 - right, top, 792 - bottom) >= 10  # Even from Letter's top corner.


def test_the_page_gets_a_preview_progress_and_the_file(client):
    query = "count=3&seed=7&difficulty=easy&paper=letter"
    assert "Maze 1" in client.post(f"{SET}/preview?{query}").json["svg"]
    while client.post(f"{SET}/progress?{query}&key=1").json["progress"] < 1:
        pass
    answer = client.post(f"{SET}/file?{query}&key=1")
    assert "maze-key-easy-7.pdf" in answer.headers["Content-Disposition"]
    pages = PdfReader(io.BytesIO(answer.data)).pages
    assert [tuple(page.mediabox[2:]) for page in pages] == [(612, 792)] * 3


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("count=201&seed=1", "1 to 200 worksheets"),
        ("count=0&seed=1", "1 to 200 worksheets"),
        ("count=1&seed=-1", "A seed goes from 0"),
        ("count=1&seed=1&paper=a3", "only a4 and letter"),
        ("count=1&seed=x", "seed"),
    ],
)
def test_a_bad_set_is_refused_with_its_cause(client, query, words):
    answer = client.post(f"{SET}/file?{query}")
    assert (answer.status_code, words in answer.json["error"]["message"]) == (400, True)


@pytest.mark.parametrize(("key", "words"), [("a.pdf", "of its own"), ("no/k.pdf", "no folder")])
def test_the_command_refuses_a_bad_key_and_writes_nothing(tmp_path, key, words):
    done = run("worksheet", "-o", tmp_path / "a.pdf", "--key", tmp_path / key, status=2)
    assert words in done.stderr
    assert not list(tmp_path.iterdir())
