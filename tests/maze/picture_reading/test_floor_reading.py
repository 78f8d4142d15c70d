"""Pictures of mazes off the square grid, which are read by following the floor."""

import io
import json
import random

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw, ImageFilter

from tests import pictures
from tests import shaped_pictures as shaped
from warpmaze import InputError, maze
from warpmaze.maze.picture_reading import choosing
from warpmaze.maze.picture_reading.choosing import read_picture
from warpmaze.maze.picture_reading.result import FloorTracing, Hints, Stroke, Tracing

FLOOR = Hints(floor=True)


def drawing(shape, gaps=0, across=9):
    """A maze, its picture, and what takes its points to pixels."""
    made = shaped.random_maze(random.Random(1), shape, across, gaps)
    return made, shaped.drawn(made, 30, 3), shaped.laid_out(made, 30, 20)[1]


def apart(picture, share, pixel):
    return abs(complex(share[0] * picture.width, share[1] * picture.height) - pixel)


def share_of(picture, pixel):
    return pixel.real / picture.width, pixel.imag / picture.height


CASES = [(shaped.clean, shape) for shape in shaped.SHAPES] + [
    (shaped.svg, "hex"),
    (shaped.jpeg, "triangle"),
    (shaped.light_on_dark, "hex"),
    (shaped.titled, "triangle"),
    (shaped.photo, "hex"),
    (shaped.freehand, "triangle"),
]


@pytest.mark.parametrize(("kind", "shape"), CASES)
def test_parts_loops_and_dead_ends_are_read(kind, shape):
    picture, made = shaped.sample(kind, shape, 0)
    assert shaped.is_right(read_picture(picture).text, made)


@pytest.mark.parametrize(
    ("kind", "seed"), [(pictures.clean, 0), (pictures.photo, 0), (pictures.screenshot, 7000)]
)
def test_a_square_maze_stays_on_its_grid(kind, seed):
    picture, plan = pictures.sample(kind, seed)
    assert isinstance(found := read_picture(picture), Tracing)
    assert pictures.is_right(found.text, plan)


@pytest.mark.parametrize("outline", shaped.OUTLINES)
def test_there_is_no_room_outside_an_outline_or_in_a_hole(monkeypatch, outline):
    monkeypatch.setattr(shaped, "OUTLINES", {outline: shaped.OUTLINES[outline]})
    made, picture, _ = drawing("outline", gaps=2)
    found = read_picture(picture)
    assert (shaped.counts_of(found.text), found.doubts) == (made.counts, [])


def test_one_arm_of_a_cross_is_not_taken_for_the_maze():
    picture, made = shaped.sample(shaped.jpeg, "outline", 1)
    assert shaped.counts_of(read_picture(picture).text) == made.counts


def test_a_hole_with_nooks_is_no_room_either():
    picture, made = shaped.sample(shaped.clean, "outline", 5000)
    assert shaped.counts_of(read_picture(picture).text) == made.counts


@pytest.mark.parametrize(
    ("kind", "seed"),
    [(shaped.clean, 106), (shaped.svg, 6001)],
    ids=["half of a wide cell", "a sharp corner at a spoke"],
)
def test_a_nook_in_a_ring_is_no_dead_end(kind, seed):
    picture, made = shaped.sample(kind, "round", seed)
    found = shaped.counts_of(read_picture(picture, FLOOR).text)
    assert found.dead_ends == pytest.approx(made.counts.dead_ends, abs=1)


@pytest.mark.parametrize("erased", [2, 24, 36])
def test_short_pieces_of_the_rim_and_the_walls_behind_them_are_kept(erased):
    made = shaped.random_maze(random.Random(1), "hex", 6, gaps=2)
    del made.walls[erased]
    picture, at = shaped.drawn(made, 44, 3), shaped.laid_out(made, 44, 20)[1]
    found = read_picture(picture, FLOOR)
    walls = shapely.MultiLineString([[(z.real, z.imag) for z in at(each)] for each in made.walls])
    threads = shapely.MultiLineString([np.array(each) * picture.size for each in found.threads])
    assert not walls.intersects(threads)
    for centre in at(np.array(made.centres)):
        assert threads.distance(shapely.Point(centre.real, centre.imag)) < 44


def test_threads_keep_off_the_walls_and_end_in_the_middle_of_a_cell():
    made, picture, at = drawing("hex")
    found = read_picture(picture)
    walls = shapely.MultiLineString([[(z.real, z.imag) for z in at(each)] for each in made.walls])
    threads = shapely.MultiLineString([np.array(each) * picture.size for each in found.threads])
    assert walls.distance(threads) > 6
    for tip in found.dead_ends:
        assert min(apart(picture, tip, at(centre)) for centre in made.centres) < 5


def test_two_gaps_are_the_ends():
    made, picture, at = drawing("triangle", gaps=2)
    found = read_picture(picture)
    for end, gap in zip((found.start, found.goal), made.porches, strict=True):
        assert apart(picture, end, at(gap)) < 25


def test_with_one_gap_the_centre_of_a_round_maze_is_the_goal():
    made, picture, at = drawing("round", gaps=1)
    found = read_picture(picture)
    assert apart(picture, found.start, at(made.porches[0])) < 25
    assert apart(picture, found.goal, at(0)) < 15


@pytest.mark.parametrize(("colours", "order"), [(("red", "#00b000"), -1), (("black",) * 2, 1)])
def test_two_marks_are_the_ends_and_no_walls(colours, order):
    made, picture, at = drawing("hex", gaps=2)
    marks = [at(made.centres[index]) for index in (8, 40)]
    for mark, colour in zip(marks, colours, strict=True):
        ImageDraw.Draw(picture).circle((mark.real, mark.imag), 7, colour)
    found = read_picture(picture)
    assert shaped.counts_of(found.text) == made.counts
    for end, mark in zip((found.start, found.goal), marks[::order], strict=True):
        assert apart(picture, end, mark) < 5


def test_a_drawn_wall_seals_a_part_which_is_kept_and_said_until_it_is_erased():
    made, picture, at = drawing("hex", gaps=1)
    across = [share_of(picture, at(complex(x, made.centres[30].imag))) for x in (-2, 12)]
    cut = read_picture(picture, Hints(strokes=[Stroke(across, wall=True)]))
    assert (parts := shaped.counts_of(cut.text).parts) > 1
    assert f"It has {parts} sealed parts" in " ".join(cut.doubts)
    erased = read_picture(picture, Hints(strokes=[Stroke(across, True), Stroke(across, False)]))
    assert shaped.counts_of(erased.text).parts == 1
    assert shaped.counts_of(erased.text).loops > made.counts.loops


def test_a_faint_wall_is_a_doubt_at_its_place():
    made, picture, at = drawing("hex")
    wall = at(made.walls[len(made.walls) // 2])
    ImageDraw.Draw(picture).line([(z.real, z.imag) for z in wall], "#b0b0b0", 6)
    found = read_picture(picture)
    assert "1 place could be wall or floor." in found.doubts
    assert apart(picture, found.doubtful[0], wall.mean()) < 10


def test_the_server_takes_a_moved_end_and_names_a_bad_hint(client):
    made, picture, at = drawing("hex", gaps=2)
    picture.save(file := io.BytesIO(), "PNG")

    def sent(**hints):
        query = {"hints": json.dumps(hints)}
        return client.post("/_/maze/files", data=file.getvalue(), query_string=query).json

    goal = at(made.centres[30])
    assert apart(picture, sent(goal=share_of(picture, goal))["tracing"]["goal"], goal) < 20
    assert "strokes[0].points" in sent(strokes=[{"points": [], "wall": True}])["error"]["message"]


def test_the_text_needs_no_second_tracing():
    _, picture, _ = drawing("triangle")
    assert maze.trace(text := maze.trace(picture)) == text
    assert isinstance(read_picture(drawing("square")[1], FLOOR), FloorTracing)


def clouds(blur):
    noise = np.random.default_rng(1).integers(0, 255, (240 // blur, 240 // blur), np.uint8)
    return Image.fromarray(noise).resize((240, 240), 3).filter(ImageFilter.SMOOTH).convert("RGB")


@pytest.mark.parametrize(
    ("picture", "cause"),
    [(Image.new("RGB", (99, 99), "white"), "blank"), (clouds(30), "shades"), (clouds(1), "fine")],
)
def test_a_refusal_says_what_was_seen(picture, cause):
    with pytest.raises(InputError, match=f"No maze was found.*{cause}"):
        read_picture(picture)
    picture.save(file := io.BytesIO(), "PNG")
    with pytest.raises(InputError, match=f"No maze was found.*{cause}"):
        maze.trace(file.getvalue())  # A file is read in a worker.


@pytest.mark.parametrize("limit", ["walls._MOST_CELLS", "survey.MOST_NODES"])
def test_a_maze_past_the_limit_is_refused(monkeypatch, limit):
    monkeypatch.setattr(f"warpmaze.maze.picture_reading.floor.{limit}", 10)
    tried = []
    monkeypatch.setattr(choosing, "_on_a_grid", lambda _, tries=None: tried.append(tries))
    with pytest.raises(InputError, match="too large"):
        read_picture(drawing("hex", across=14)[1])
    assert None not in tried  # The long search for a square grid is spared.
