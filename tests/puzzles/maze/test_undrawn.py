"""A maze that is too large for its views: what its walk and its stories show instead."""

import base64
import io
import json
from pathlib import Path

import pytest
from lxml import html
from PIL import Image

from tests.mazes import EXAMPLE
from tests.registry import puzzle_of
from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze.engine import story
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.text_reading import read
from warpmaze.maze.writing import write
from warpmaze.puzzles.maze.views.walls_image import PITCH, walls_image

LONG = write(generate(101, 2, 1, 0, "prim"))


def room(side):
    """With a notch in each row and column, so that it is not read as one wide corridor."""
    inside = range(1, side - 1)
    rows = ("".join("#" if x == y and x % 2 else " " for x in inside) for y in inside)
    return "\n".join(["#" * side, *(f"#{row}#" for row in rows), "#" * side])


def as_text(address, columns, rows):
    image = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGBA")
    return ["".join(" #"[image.getpixel((x, y))[3] > 0] for x in columns) for y in rows]


def test_the_image_has_each_thin_wall_and_each_gap_in_the_rim():
    text = ["+ +-+-+", "|   |  ", "+-+ + +", "      |", "+-+ +-+"]
    address = walls_image(read("\n".join(text)).maze.grid)
    shown = as_text(address, range(0, 3 * PITCH + 1, 2), range(0, 2 * PITCH + 1, 2))
    assert shown == [row.translate(str.maketrans("+-|", "###")) for row in text]


def test_the_image_has_each_block():
    text = ["#######", "#   # #", "### # #", "#     #", "#######"]
    address = walls_image(read("\n".join(text)).maze.grid)
    assert as_text(address, range(0, 7 * PITCH, PITCH), range(0, 5 * PITCH, PITCH)) == text


def test_an_open_room_shows_its_walls_its_line_and_its_figures(client):
    walk = ApiWalk(client, room(121))
    page = html.fromstring(client.get(walk.now["url"]).text)
    assert not page.xpath("//*[@data-view]")
    assert page.xpath("//img[starts-with(@src, 'data:image/png')]")
    assert page.get_element_by_id("line-text").text.startswith("|")
    assert "121 × 121 blocks" in page.text_content()
    assert "31,200 nodes and corridors" in page.text_content()


@pytest.mark.parametrize("blocks", [False, True])
def test_the_densest_maze_of_corridors_is_drawn(blocks):
    text = write(generate(100, 100, 1, 99 * 99, "prim"))
    if blocks:
        text = text.translate(str.maketrans("+-|", "###"))
    game = puzzle_of("maze", text).game
    assert (game.maze.grid.blocks, game.is_drawn()) == (blocks, True)


def test_the_limit_is_stored_with_a_maze_so_earlier_ones_keep_their_views(client, monkeypatch):
    registry = client.application.extensions["warpmaze"].registry
    monkeypatch.setattr("warpmaze.puzzles.maze.game.MAX_DRAWN_PARTS", 5)
    new = client.get(f"{tell(client, ApiWalk(client, EXAMPLE))}.json").json
    assert new["puzzle"]["saved"]["crowded"]
    assert not story.read(json.dumps(new | {"title": "Again"}), registry).timeline.puzzle.views()
    files = [
        file.read_text() for file in (Path(__file__).parents[2] / "data/format-1").rglob("*.json")
    ]
    old = [story.read(text, registry).timeline for text in files if story.is_story(text)]
    mazes = [timeline for timeline in old if timeline.puzzle.source.puzzle == "maze"]
    assert mazes
    assert all(timeline.views and timeline.puzzle.views() for timeline in mazes)


@pytest.mark.parametrize("ending", ["", "/embed", ".html"])
def test_a_story_shows_the_line_and_says_why_it_has_no_picture(client, ending):
    page = html.fromstring(client.get(tell(client, ApiWalk(client, LONG)) + ending).text)
    [card] = page.find_class("undrawn")
    assert "too large to draw" in card.text_content()
    assert card.findtext("textarea") == str(read(LONG).maze.line)


def test_a_story_offers_only_files_without_pictures(client):
    url = tell(client, ApiWalk(client, LONG))
    offered = html.fromstring(client.get(url).text).xpath("//*[@name='way']/@value")
    assert offered == ["link", "embed", "html", "article", "md", "json"]
    for ending in (".svg", ".svg?shape=wide", "/sheet"):  # Their addresses still answer.
        assert "too large to draw" in client.get(url + ending).text
