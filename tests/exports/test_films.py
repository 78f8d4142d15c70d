import io
import json
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageSequence

from tests import mazes
from tests.registry import REGISTRY
from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze.engine.story import read
from warpmaze.exports.films import storyboard
from warpmaze.exports.films.canvas import Canvas
from warpmaze.exports.films.transition import Transition
from warpmaze.exports.formats import gif
from warpmaze.exports.posters.rasterizing import pixels
from warpmaze.exports.slideshow import Slideshow
from warpmaze.render.frame import Frame


def frames_of(data):
    film = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return zip(*((frame.convert("RGB"), frame.info["duration"]) for frame in film), strict=True)


def test_the_short_loop_is_smooth_and_ends_where_it_began(client, story, make):
    lesson = story(ApiWalk(client), lesson="flatten")
    images, times = frames_of(make(lesson, "gif", short=True, shape="wide"))
    assert len(images) >= 40
    assert sum(times) <= 12_000
    assert not ImageChops.difference(images[0], images[-1]).getbbox()
    threads = {(86, 180, 233), (230, 159, 0), (0, 158, 115), (204, 121, 167), (138, 123, 224)}
    for part in ((0, 0, 480, 350), (0, 400, 960, 540)):  # The maze and the line.
        assert threads <= {colour for _, colour in images[0].crop(part).getcolors()}


def test_the_short_loop_of_a_large_maze_is_a_small_file(client, story, make):
    lesson = story(ApiWalk(client, mazes.lattice(20, 20)), lesson="flatten")
    assert len(make(lesson, "gif", short=True, shape="square")) < 2_000_000


def test_the_short_loop_takes_the_flights(client, story):
    frames = story(ApiWalk(client), lesson="flatten").frames()
    assert [frames.index(shot.frame) for shot in storyboard.short_loop(frames)] == [
        15,
        *range(8, 16),
    ]


def test_the_short_loop_prefers_jumps_through_warps(client, story, make, monkeypatch):
    """The walk jumps first, and then paces one corridor for longer than the loop lasts."""
    walk, filmed = ApiWalk(client), []
    walk.move(*">><<", *"><" * 20)
    monkeypatch.setattr(gif, "_moments", lambda _, shots, *rest: filmed.extend(shots))
    monkeypatch.setattr(gif, "_encode", lambda *_: b"")
    make(story(walk), "gif", short=True)
    jumps = [shot for shot in filmed if any(key[0] == "a" for key, *_ in shot.frame.via)]
    assert len(jumps) == 1


@pytest.mark.parametrize("length", [1, 2, 3, 30, 2000])
@pytest.mark.parametrize("moves", [True, False])
@pytest.mark.parametrize("marks", [{}, {"plain": ["s0"]}])
def test_any_story_has_a_short_loop_in_colour_at_both_ends(length, moves, marks):
    frames = [Frame(f"{n}", marks, {"walker": f"{n * moves}"}) for n in range(length)]
    loop = storyboard.short_loop(frames)
    assert sum(shot.motion + shot.hold for shot in loop) <= 12_000
    assert loop[0].frame.marks == loop[-1].frame.marks == {}
    assert loop[-1].frame.caption == frames[-1].caption
    assert len({shot.frame.caption for shot in loop}) >= min(length, 15)


def test_identical_steps_do_not_overflow_a_frame_s_duration(client, story, make):
    walk = ApiWalk(client, "1", "lights")
    document = client.get(
        tell(client, walk, views=["board"], captions={"0": "long " * 60}) + ".json"
    ).json
    document["steps"] *= 115
    _, times = frames_of(make(read(json.dumps(document), REGISTRY), "gif"))
    assert sum(times) == 115 * 6000


@pytest.mark.parametrize(
    ("text", "puzzle", "draft"),
    [
        (mazes.EXAMPLE, "maze", {"lesson": "flatten", "first": 7, "last": 9}),
        (mazes.lattice(20, 20), "maze", {"lesson": "solve", "last": 1}),
        ("3", "hanoi", {"lesson": "recursion", "last": 3}),
    ],
    ids=["flight", "pan", "disk"],
)
def test_drawing_only_the_changes_leaves_nothing_behind(client, story, text, puzzle, draft):
    show = Slideshow.of(story(ApiWalk(client, text, puzzle), **draft))._replace(shape="wide")
    poster, frames = gif.poster_of(show, short=False), [*show.with_footprints()]
    canvas = Canvas(poster.box, 0.5)
    canvas.draw("backdrop", poster.backdrop(), poster.box)
    screen = Image.new("RGB", canvas.size)
    for old, new in pairwise(frames):
        transition = Transition(poster, canvas, old, new)
        for share in (0.3, 0.7, 1):
            transition.draw(share)
            area, image = canvas.changes()
            screen.paste(image, area)
        whole = pixels(poster.svg(new), screen.width).convert("RGB")
        assert ImageChops.difference(screen, whole).convert("L").getextrema()[1] < 64
