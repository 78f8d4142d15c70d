"""Themes, shapes, fonts, and the view `walls`."""

import io
import re
from itertools import combinations

import pytest
from lxml import etree, html
from PIL import Image, ImageChops

import warpmaze
from tests import mazes
from tests.telling import captions, tell
from tests.walking import ApiWalk
from warpmaze.exports.posters.layout import SHAPES
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.posters.rasterizing import pixels
from warpmaze.exports.slideshow import Slideshow


@pytest.mark.parametrize(
    ("text", "puzzle", "draft"),
    [
        (mazes.EXAMPLE, "maze", {"title": "W" * 200, "captions": {"0": "W" * 2000}}),
        (mazes.EXAMPLE, "maze", {"views": ["line"]}),
        (mazes.lattice(20, 20), "maze", {}),
        ("4", "hanoi", {}),
        ("3", "hanoi", {"lesson": "recursion"}),
        ("111\n101\n111", "lights", {"lesson": "elimination"}),
    ],
    ids=["wordy", "line", "large", "hanoi", "recursion", "lights"],
)
def test_cells_fill_each_shape_and_hold_their_views(client, story, text, puzzle, draft):
    show = Slideshow.of(story(ApiWalk(client, text, puzzle), **draft))
    for shape, (width, height) in SHAPES.items():
        poster = Poster.whole(show._replace(shape=shape))
        cells = {slot.cell for slot in poster.slots}
        top, bottom = poster.heading.height, poster.caption_room.y
        assert poster.box == (0, 0, width, height)
        assert poster.caption_room.bottom <= height
        assert all(c.x >= 0 and c.right <= width and top <= c.y < c.bottom < bottom for c in cells)
        for a, b in combinations(cells, 2):
            assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y
        assert sum(cell.width * cell.height for cell in cells) > 0.8 * width * (bottom - top)
        for slot in poster.slots:
            assert slot.drawing.box.height * slot.scale <= slot.inner.height + 1


def test_a_picture_has_no_cards_and_names_only_views_that_need_it(client, story, make):
    def backdrop(lesson):
        svg = etree.fromstring(make(story(ApiWalk(client), lesson=lesson, title="T"), "svg"))
        return [part.text for part in svg.find("{*}g")]

    assert backdrop("flatten") == [None, "T"]
    assert backdrop("race") == [None, "T", "Breadth-first", "Depth-first"]


@pytest.mark.parametrize("lesson", ["flatten", "warps", "solve", "trails", "bfs", "astar", "race"])
def test_a_lesson_opens_in_full_colour(client, story, lesson):
    opening = story(ApiWalk(client), lesson=lesson).frames()[0]
    assert not {mark for mark, on in opening.all_marks() if on} & {"ghost", "plain", "unreached"}


def test_hanoi_s_states_stand_under_their_warps_and_can_all_be_read(client, story, make):
    told = story(ApiWalk(client, "2", "hanoi"), views=["line"])
    notes = etree.fromstring(make(told, "svg")).xpath("//*[@data-node]//*[string-length(text())=2]")
    assert len(notes) >= 18
    assert all(float(note.get("y")) > 14 for note in notes)  # The arcs are above.
    assert {note.get("fill") for note in notes} == {"#566074"}


def test_a_tall_picture_stacks_the_views_that_a_wide_one_sets_side_by_side(story):
    show = Slideshow.of(story())
    wide, tall = (Poster.whole(show._replace(shape=shape)).slots for shape in ("wide", "tall"))
    assert wide[0].cell.y == wide[1].cell.y
    assert tall[0].cell.bottom < tall[1].cell.y


def test_the_address_chooses_the_theme_and_the_shape(client):
    url = tell(client, last=0)
    for query, size, corner in (
        ("png?theme=dark&shape=tall", (1350, 2400), (27, 33, 45)),
        ("png?view=line&shape=square", (2400, 2400), (255, 255, 255)),
        ("gif?theme=dark&shape=wide&short=1", (960, 540), (27, 33, 45)),
        ("gif?theme=light&shape=square", (720, 720), (255, 255, 255)),
    ):
        image = Image.open(io.BytesIO(client.get(f"{url}.{query}").data)).convert("RGB")
        assert (image.size, image.getpixel((0, 0))) == (size, corner)
    assert 'fill="#1b212d"' in client.get(f"{url}/sheet?theme=dark").text
    for page in ("/embed", ".html"):
        assert '<html lang="en" data-theme="dark">' in client.get(f"{url}{page}?theme=dark").text
        assert '<html lang="en">' in client.get(url + page).text


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (".png?theme=pink", "only light and dark"),
        (".pdf?shape=round", "only wide, square and tall"),
        (".gif?short=maybe", "is 1 or 0"),
        ("/embed?theme=%22%3E", "no theme"),
    ],
)
def test_a_look_that_there_is_not_is_refused(client, ending, words):
    answer = client.get(tell(client) + ending)
    assert (answer.status_code, words in answer.text) == (400, True)


def test_a_sign_from_another_font_changes_no_other_letter(story, make):
    def heading(title):
        svg = make(story(title=title, views=["line"]), "svg").decode()
        from_the_middle = svg.replace('text-anchor="middle"', 'text-anchor="start"')
        return pixels(from_the_middle, 1200).convert("L").crop((600, 0, 900, 60))

    plain, arrow, both, swapped = map(
        heading, ["Maze", "Maze → flat", "Maze → flat ✓", "Maze ✓ flat →"]
    )
    assert ImageChops.difference(plain, arrow).getbbox()[0] > 73  # Where "Maze" ends.
    assert ImageChops.difference(arrow, both).getbbox()[0] > 156
    assert ImageChops.difference(both, swapped).getbbox()  # Boxes would be alike.


@pytest.mark.parametrize("query", ["", "?step=2"])
def test_a_link_s_preview_pairs_a_sentence_with_its_own_picture(client, query):
    url = tell(client)
    page = html.fromstring(client.get(url + query).text)
    meta = {tag.get("property"): tag.get("content") for tag in page.iter("meta")}
    assert meta["og:description"] == captions(client, url)[2 if query else 0]
    assert meta["og:description"] in meta["og:image:alt"]
    assert meta["og:description"] in client.get(meta["og:image"].replace(".png", ".svg")).text


def test_the_line_s_text_is_written_under_it(client, story, make):
    svg = make(story(ApiWalk(client), lesson="flatten"), "svg", step="14").decode()
    letters = etree.fromstring(svg).xpath("//*[@data-view='line']//*[@y='52']")
    written = {int(letter.get("x")) // 32: letter.text for letter in letters}
    assert "".join(written.get(at, " ") for at in range(len(mazes.LINE))) == mazes.LINE


@pytest.mark.parametrize("lesson", ["", "solve", "flatten"])
def test_the_blank_maze_has_its_ends_and_none_of_the_answer(client, story, make, lesson):
    told = story(ApiWalk(client, "+-+-+-+\n|S    |\n+-+ +-+\n|G    |\n+-+-+-+"), lesson=lesson)
    assert "walls" not in [view.name for view in told.timeline.views]
    [view] = etree.fromstring(make(told, "svg", view="walls")).xpath("//*[@data-view]")
    assert view.xpath("*/*/@transform") == ["translate(24 24)", "translate(24 72)"]
    assert [etree.QName(part).localname for part in view.xpath(".//*[not(*)]")] == ["path"] * 3


def test_a_story_has_the_blank_maze_only_if_it_asks(client):
    def views(url):
        return re.findall(r'data-view="(\w+)"', client.get(url).text)

    assert views("/") == views(tell(client)) == ["maze", "graph", "line"]
    assert views(tell(client, views=["walls", "line"])) == ["walls", "line"]


def test_a_program_saves_with_the_command_s_options(tmp_path):
    shown = warpmaze.show(mazes.EXAMPLE, moves=">")
    shown.save(tmp_path / "a.gif", theme="dark", shape="square", short=True, view="maze")
    assert Image.open(tmp_path / "a.gif").size == (720, 720)
    shown.save(tmp_path / "a.pdf", view="walls")
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(ValueError, match="--short is for gif"):
        shown.save(tmp_path / "a.png", short=True)
