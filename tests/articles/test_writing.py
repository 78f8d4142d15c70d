"""The server's side of /write, and Share's figure as a fence."""

import io
import re
import zipfile
from pathlib import Path

import pytest

from tests.registry import REGISTRY
from warpmaze.articles import preview
from warpmaze.articles.article import build

MAZE = "+-+-+-+-+\n|S    | |\n+-+ + + +\n|   |  G|\n+-+-+-+-+"
TWO = f"# Two\n\n```warpmaze\n{MAZE}\n```\n\n```warpmaze moves=>>\n```\n"
DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join(
    (DOCS / page).read_text(encoding="utf-8") for page in ("tutorial.md", "articles.md")
)


def previewed(client, markdown, have=()):
    return client.post("/_/write/preview", json={"markdown": markdown, "have": [*have]}).json


@pytest.mark.parametrize("example", re.findall(r"(?ms)^````markdown\n(.*?)^````", MANUAL))
def test_the_manuals_examples_have_figures_and_no_mistake(example):
    article = build(example, REGISTRY)
    assert (article.mistakes, len(article.exhibits)) == ([], example.count("```warpmaze"))


def test_only_the_changed_figure_is_made_and_drawn(client, monkeypatch):
    keys = [figure["key"] for figure in previewed(client, TWO)["figures"]]
    made, exhibit = [], preview.exhibit
    monkeypatch.setattr(
        preview, "exhibit", lambda *given: made.append(given[0].options) or exhibit(*given)
    )
    figures = previewed(client, "Words.\n\n" + TWO.replace(">>", ">"), keys)["figures"]
    assert (made, ["html" in figure for figure in figures]) == (["moves=>"], [False, True])
    figures = previewed(client, TWO.replace("|S    | |", "|S      |"), keys)["figures"]
    assert ["html" in figure for figure in figures] == [True, True]


def test_a_mistake_leaves_the_other_figures(client):
    good, bad = previewed(client, TWO.replace("moves", "mvoes"))["figures"]
    assert "<warp-maze" in good["html"]
    assert (bad["mistake"]["line"], "mvoes" in bad["mistake"]["message"]) == (11, True)


def test_files_are_made_from_the_draft_and_nothing_is_stored(client):
    def file(ending, markdown=TWO):
        return client.post(f"/_/write/{ending}/file", json={"markdown": markdown})

    assert file("html").text.count("<warp-maze ") == 2
    assert file("pdf").data.startswith(b"%PDF")
    with zipfile.ZipFile(io.BytesIO(file("zip").data)) as archive:
        post, script = archive.namelist()
        assert (post, script in archive.read(post).decode()) == ("Two.md", True)
    assert file("html", TWO.replace("moves", "mvoes")).json["error"]["line"] == 11
    assert "There are none" in client.get("/stories").text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_opened_in_any_encoding(client, encoding):
    text = "# Café\n\nA maze for the naïve.\n"
    assert client.post("/_/write/text", data=text.encode(encoding)).json == {"text": text}


def fence_for(client, source, moves=(), lesson="", sentence=False, **draft):
    walk = client.post("/api/walks", json={"puzzle": "maze", "text": MAZE} | source).json
    for move in moves:
        sent = {"move": move, "version": walk["version"]}
        walk = client.post(f"/api/walks/{walk['id']}/moves", json=sent).json
    sent = {"subject": {"walk": walk["id"], "lesson": lesson}, "draft": draft}
    if sentence:
        stamp = client.post("/_/drafts/html/preview", json=sent).json["stamp"]
        sent["sentences"] = {"0": {stamp: sentence}}
    return client.post("/_/drafts/fence", json=sent).json["fence"]


@pytest.mark.parametrize(
    ("source", "setup", "opening"),
    [
        ({}, {}, "```warpmaze"),
        ({"start": "B", "exact": True}, {"lesson": "solve"}, "```warpmaze exact from="),
        ({}, {"moves": ">><", "first": 1}, "```warpmaze moves='>><' first=1"),
        ({}, {"moves": ["to:C"]}, "```warpmaze moves="),
        ({}, {"moves": ">", "title": "A `b`"}, "~~~warpmaze moves='>' title='A `b`'"),
        (
            {},
            {"lesson": "flatten", "last": 2, "views": ["line"]},
            "```warpmaze lesson=flatten last=2 views=line",
        ),
        (
            {"puzzle": "lights", "text": "101\n010\n101", "torus": True},
            {"moves": ["0,1", "2,2"]},
            "```warpmaze puzzle=lights torus moves='0,1 2,2'",
        ),
        (
            {"puzzle": "hanoi", "text": "3"},
            {"moves": ["AC", "AB"]},
            "```warpmaze puzzle=hanoi moves='AC AB'",
        ),
    ],
)
def test_a_figure_is_written_with_options(client, source, setup, opening):
    fence = fence_for(client, source, **setup)
    assert fence.startswith(opening)
    assert fence.splitlines()[1:-1] == source.get("text", MAZE).splitlines()
    assert build(fence, REGISTRY).mistakes == []


def test_a_rewritten_sentence_comes_as_a_story(client):
    fence = fence_for(client, {}, ">", sentence="Mind the ``` here.")
    [figure] = build(fence, REGISTRY).checked().exhibits
    assert figure.story.frames()[0].caption == "Mind the ``` here."


def test_each_layout_is_kept(client):
    puzzle = build(TWO, REGISTRY).shown()[0].story.timeline.puzzle
    [graph] = puzzle.views(["graph"])
    layouts = graph.layouts(puzzle.game).titles
    assert len(layouts) > 1
    for layout in layouts:
        [figure] = build(fence_for(client, {}, layouts={"graph": layout}), REGISTRY).shown()
        assert figure.story.timeline.layouts["graph"] == layout
