import io
import os
import re
import subprocess
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image, ImageChops, ImageSequence

import warpmaze
from tests import mazes
from tests.commands import COMMAND, run
from tests.telling import FOREIGN, HOSTILE, progress, tell
from tests.walking import ApiWalk
from warpmaze.exports.posters import fonts

SVG = "{http://www.w3.org/2000/svg}"


def picture(data):
    return Image.open(io.BytesIO(data))


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def test_an_svg_is_fit_for_slides(client):
    svg = client.get(tell(client, title=FOREIGN) + ".svg?step=2").text
    assert not re.search(r"var\(|foreignObject|<style|class=|<script|href", svg)
    assert {FOREIGN, "D"} <= set(texts(svg))
    assert any("came out at its twin" in text for text in texts(svg))
    last = ElementTree.fromstring(svg).findall(".//*[@data-mark='last']")
    assert [node.get("data-node") for node in last] == ["D"] * 4
    assert last[0].find(f".//{SVG}circle[@r='14']").get("fill") == "#1d2433"


def test_one_view_stands_alone(client):
    svg = client.get(tell(client) + ".svg?view=graph").text
    assert re.findall(r'data-view="(\w+)"', svg) == ["graph"]
    assert sorted(texts(svg)) == list("DEFG")  # Only warps wear letters.


def test_words_stay_text_in_an_svg(client):
    svg = client.get(tell(client, title=HOSTILE, captions={"4": HOSTILE}) + ".svg").text
    assert texts(svg).count(HOSTILE.replace("\x01", "\ufffd")) == 2


@pytest.mark.parametrize("text", ["word " * 400, "W" * 2000, "迷" * 2000])
def test_a_long_caption_is_broken_into_lines_and_none_of_it_is_lost(text):
    lines = fonts.wrap(text, 1100, 22)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert 15 < len(lines) < 60


def test_a_caption_is_not_broken_within_a_formula():
    text = "Two presses cancel, so 1 + 1 = 0 on a 5 × 5 board."
    for width in range(120, 500, 10):
        lines = fonts.wrap(text, width, 22)
        assert " ".join(lines) == text
        assert all(any(whole in line for line in lines) for whole in ("1 + 1 = 0", "5 × 5"))


def test_a_png_has_high_resolution(client):
    url = tell(client)
    assert picture(client.get(f"{url}.png").data).width == 2400
    assert picture(client.get(f"{url}.png?view=maze").data).width == 2400


@pytest.mark.parametrize("words", [("ệ", "ữ"), ("λ", "ξ"), ("Ж", "Щ")])
def test_other_scripts_are_drawn_without_the_machine_s_fonts(tmp_path, words):
    """Missing letters would all be drawn as the same box, or not at all."""
    assert not fonts.needs_other_fonts("".join(words))
    drawn = []
    for word in words:
        command = [*COMMAND, "export", "-o", tmp_path / "a.png", "--title", word]
        bare = os.environ | {"FONTCONFIG_FILE": os.devnull}
        subprocess.run(command, input=mazes.RING.encode(), env=bare, check=True)
        drawn.append(Image.open(tmp_path / "a.png").convert("RGB"))
    assert ImageChops.difference(*drawn).getbbox()


def test_a_gif_moves_between_its_steps_reports_progress_and_is_kept(app, client, monkeypatch):
    room = app.extensions["warpmaze"].exports.waiting_room
    wait = room.wait  # A quick machine would make the whole film within one wait.
    monkeypatch.setattr(room, "wait", lambda task, _: wait(task, 0.005))
    url = tell(client, ApiWalk(client), lesson="flatten", first=8, last=9)
    shares = [0]
    while shares[-1] < 1:
        shares.append(progress(client, url, "gif").json["progress"])
    assert shares == sorted(shares)
    assert any(0 < share < 1 for share in shares)
    film = picture(client.get(f"{url}.gif").data)
    times = [frame.info["duration"] for frame in ImageSequence.Iterator(film)]
    assert len(times) > 10
    assert min(times[0], times[-1]) > 1000 > max(times[1:-1])
    assert progress(client, url, "gif").json["progress"] == 1


def test_a_token_moves_through_a_gif(client):
    """The walker is the only thing in its colour, and goes right from one position to the next."""
    walk = ApiWalk(client)
    walk.move(">")
    film = picture(client.get(tell(client, walk, views=["line"]) + ".gif").data)
    lefts = []
    for frame in ImageSequence.Iterator(film):
        difference = ImageChops.difference(
            frame.convert("RGB"), Image.new("RGB", film.size, "#d81b52")
        )
        lefts.append(difference.convert("L").point(lambda value: value == 0).getbbox()[0])
    assert lefts == sorted(lefts)
    assert len(set(lefts)) >= 5


def test_markdown_holds_the_maze_and_its_words_as_text(client):
    words = [HOSTILE[:-2], "1. # `x` <!-- &copy; http://a.example ~~s~~", "- | a |\n\n```"]
    url = tell(client, title=words[0], captions=dict(enumerate(words)))
    tokens = MarkdownIt().enable("strikethrough").parse(client.get(f"{url}.md").text)
    maze, line, dot = (token.content for token in tokens if token.type == "fence")
    assert (maze, line) == (mazes.EXAMPLE, mazes.LINE + "\n")
    assert warpmaze.maze.check(dot, mazes.LINE).ok
    inline = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inline for child in children} == {"text"}
    assert {" ".join(each.split()) for each in words} <= {each[0].content for each in inline}


def test_a_file_is_named_after_the_title(client):
    url = tell(client, title='../Лабиринт\r\n"x";')
    header = client.get(f"{url}.svg?step=1").headers["Content-Disposition"]
    assert unquote(header).endswith("filename*=UTF-8''Лабиринт-x-1.svg")


def test_the_offline_file_is_small(client):
    assert len(client.get(tell(client, ApiWalk(client), lesson="flatten") + ".html").data) < 140_000


def test_the_sheet_has_every_step(client):
    assert client.get(tell(client) + "/sheet").text.count("<figure><svg") == 5


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.html", b"<!doctype"), ("a.SVG", b"<svg"), ("a.png", b"\x89PNG"), ("a.gif", b"GIF89a")],
)
def test_the_command_writes_each_kind(tmp_path, name, start):
    run("export", "-o", tmp_path / name, "--moves", "><", text=mazes.EXAMPLE)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_the_command_reads_its_own_story_file(tmp_path):
    story, svg = tmp_path / "story.json", tmp_path / "a.svg"
    run("export", "-o", story, "--from", 27, "--moves", "<<>", "--title", "Ξ", text=mazes.LINE)
    run("export", story, "-o", svg, "--step", 2)
    assert "Ξ" in texts(svg.read_text(encoding="utf-8"))
    assert "onto warp G" in svg.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("a.bmp", [], "must end in"),
        ("no/a.svg", [], "no folder"),
        ("a.svg", ["--lesson", "x"], "only flatten, warps, solve, trails, bfs"),
        ("a.svg", ["--moves", ">x"], "“x” is not a move"),
        ("a.svg", ["--step", "1"], "no step “1”"),
        ("a.md", ["--step", "0"], "for svg and png"),
        ("a.svg", ["--moves", "> undo"], "has no undo"),
        ("x" * 300 + "/a.md", [], "no folder"),
        ("x" * 300 + ".md", [], "Could not write"),
    ],
)
def test_the_command_refuses_and_writes_nothing(tmp_path, name, options, words):
    assert words in run("export", "-o", tmp_path / name, *options, text=mazes.RING, status=2).stderr
    assert not list(tmp_path.iterdir())


def test_line_breaks_do_not_make_a_picture_tall(client):
    plain, broken = (
        picture(client.get(tell(client, last=0, captions={"0": caption}) + ".gif").data)
        for caption in ("a", "a\n" * 20 + "\n" * 1900)
    )
    assert broken.size == plain.size


def test_a_failed_write_leaves_the_old_file_whole(tmp_path):
    story = tmp_path / "story.json"
    run("export", "-o", story, "--puzzle", "lights", text="11\n11")
    before = story.read_bytes()
    command = ["sh", "-c", 'ulimit -f 1; exec "$@"', "sh", *COMMAND, "export", story, "-o", story]
    done = subprocess.run([*command, "--title", "New"], capture_output=True, text=True)
    assert (done.returncode, story.read_bytes(), [*tmp_path.iterdir()]) == (2, before, [story])
