"""Pictures become text, wall for wall, and other pictures are refused."""

import io
import random
import re
import subprocess
import sys
import warnings
import zipfile

import numpy as np
import pytest
from PIL import Image, ImageDraw

from tests import pictures
from warpmaze import InputError, maze, show
from warpmaze.maze.picture_reading import trace_file, tracing
from warpmaze.maze.picture_reading.decoding import opened

PLAN = pictures.random_plan(random.Random(3), 9)
BLACK_ON_WHITE = ("black", "white")


def drawing(extras=(), plan=PLAN, cell=24):
    return pictures.drawn(random.Random(1), plan, cell, extras, BLACK_ON_WHITE, 3)


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def svg(extra="", head='xmlns="http://www.w3.org/2000/svg"'):
    lines = [
        f'<path d="M{x - x % 2} {y - y % 2}l{2 * (x % 2)} {2 * (y % 2)}"/>'
        for y, x in np.argwhere(PLAN)
        if (x + y) % 2
    ]
    box = f"-1 -1 {PLAN.shape[1] + 1} {PLAN.shape[0] + 1}"
    walls = f'<g stroke="black" stroke-width=".2" stroke-linecap="square">{"".join(lines)}</g>'
    return f'<svg {head} viewBox="{box}">{walls}{extra}</svg>'


@pytest.mark.parametrize("kind", pictures.KINDS, ids=lambda kind: kind.__name__)
def test_each_kind_of_picture_is_read_wall_for_wall(kind):
    for seed in range(2):
        picture, plan = pictures.sample(kind, seed)
        assert pictures.is_right(tracing.trace(picture).text, plan)


HARD = {
    "a margin of one block is no rim": (pictures.bitmap, 1112),
    "thick blocks are not hollow": (pictures.bitmap, 1693),
    "a rim that touches nothing belongs to the maze": (pictures.clean, 1399),
}


@pytest.mark.parametrize("name", HARD)
def test_a_misleading_picture_is_read_wall_for_wall(name):
    picture, plan = pictures.sample(*HARD[name])
    assert pictures.is_right(tracing.trace(picture).text, plan)


def lines_alone(colour):
    picture = Image.new("RGBA", drawing().size, colour)
    picture.putalpha(drawing().convert("L").point(lambda shade: 255 - shade))
    return saved(picture)


def turned_by_its_camera():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(drawing().rotate(90, expand=True), "JPEG", exif=exif)


FILES = {
    **{kind: lambda kind=kind: saved(drawing(), kind) for kind in ("JPEG", "GIF", "WEBP", "BMP")},
    "one bit": lambda: saved(drawing().convert("1")),
    "sixteen bits": lambda: saved(Image.fromarray(np.uint16(drawing().convert("L")) * 200 + 999)),
    "CMYK": lambda: saved(drawing().convert("CMYK"), "JPEG"),
    "black on nothing": lambda: lines_alone("black"),
    "white on nothing": lambda: lines_alone("white"),
    "EXIF": turned_by_its_camera,
    "SVG": lambda: f'<?xml version="1.0"?>\n<!-- A maze -->\n{svg()}'.encode(),
    "SVG in UTF-16": lambda: svg().encode("utf-16"),
    "SVG, prefixed": lambda: re.sub("(</?)", r"\1ns0:", svg()).replace("ns=", "ns:ns0=").encode(),
    "SVG from a page": lambda: svg(head="").encode(),
}


@pytest.mark.parametrize("name", FILES)
def test_each_kind_of_file_gives_the_same_maze(name):
    assert pictures.is_right(maze.trace(FILES[name]()), PLAN)


def test_thin_walls_and_blocks_are_written_plainly():
    text = "+-+ +-+-+\n|   |   |\n+ +-+-+ +\n|       |\n+-+-+ +-+\n|       |\n+-+-+-+ +\n"
    plan = pictures.plan_of(text)
    assert maze.trace(drawing(plan=plan)) == text
    assert maze.trace(Image.fromarray(~plan)) == text.translate(str.maketrans("+-|", "###"))


def test_green_marks_the_start_and_another_colour_the_goal():
    rows = maze.trace(drawing(["marks"])).splitlines()
    assert (rows[-2][-2], rows[1][1]) == ("S", "G")


def test_a_half_drawn_wall_is_a_doubt_that_names_its_place():
    picture, (y, x) = drawing(), next(at for at in np.argwhere(~PLAN)[2:] if at[1] % 2 == 0 < at[1])
    left, top = np.argwhere(np.asarray(picture.convert("L")) < 99).min(0) + 12 * np.array([x, y])
    ImageDraw.Draw(picture).rectangle((left, top - 9, left + 2, top + 11), "#8c8c8c")
    with pytest.warns(UserWarning, match="Doubt:") as doubts:
        maze.trace(picture)
    assert f"wall or floor: line {y + 1} column {x + 1}" in str(doubts[0].message)


def test_corners_choose_among_two_mazes_and_a_size_is_obeyed():
    other = drawing(plan=pictures.random_plan(random.Random(8), 9))
    page = Image.new("RGB", (900, 450), "white")
    page.paste(other)
    page.paste(picture := drawing(), (450, 0))
    dark = np.argwhere(np.asarray(picture.convert("L")) < 99)[:, ::-1] + (450, 0)
    (left, top), (right, bottom) = (dark.min(0) - 4) / page.size, (dark.max(0) + 3) / page.size
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    assert pictures.is_right(tracing.trace(page, corners).text, PLAN)
    forced = tracing.trace(page, corners, (5, 11))
    assert (len(forced.xs), len(forced.ys)) == ((5, 11) if forced.blocks else (11, 23))
    assert forced.doubts


def woven(pen, rng):
    for colour, reach in ("black", 9), ("white", 7):
        for y, x in np.argwhere(~PLAN):
            x, y = 15 * x + 15, 15 * y + 15
            pen.rectangle((x - reach - 1, y - reach - 1, x + reach + 1, y + reach + 1), colour)
    for y, x in np.argwhere(~PLAN[1:-1:4, 1:-1:4]) * 60 + 30:
        pen.rectangle((x - 10, y - 22, x + 10, y + 22), "white", "black", 2)


def prose(pen, rng):
    for y in range(20, 280, 14):
        pen.text((20, y), " ".join(rng.choices(["the", "maze", "has", "no", "way"], k=14)), "black")


def squared_paper(pen, _):
    for at in range(20, 290, 20):
        pen.line((at, 20, at, 280), "black", 2)
        pen.line((20, at, 280, at), "black", 2)


def blank(*_):
    pass


@pytest.mark.parametrize(
    ("draw", "cause"),
    [(prose, "writing"), (squared_paper, "separate cells"), (blank, "blank")],
)
def test_other_pictures_are_refused_with_what_was_seen(draw, cause):
    picture = Image.new("RGB", (300, 300), "white")
    draw(ImageDraw.Draw(picture), random.Random(1))
    with pytest.raises(InputError, match=f"No maze was found.*{cause}"):
        maze.trace(picture)


def test_a_weave_is_doubted_as_one():
    woven(ImageDraw.Draw(picture := Image.new("RGB", (300, 300), "white")), random.Random(1))
    with pytest.warns(UserWarning, match="as in a weave"):
        maze.trace(picture)


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("maze.txt", "#####")
    return file.getvalue()


REFUSED = [
    (lambda: b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(99), "format is HEIC"),
    (lambda: saved(drawing(), "PDF"), "format is PDF"),
    (lambda: saved(drawing(), "TIFF"), "format is TIF"),
    (zipped, "format is ZIP"),
    (lambda: random.Random(1).randbytes(3000), "is binary"),
    (lambda: saved(drawing())[:300], "PNG file is damaged"),
    (lambda: saved(drawing(), "JPEG")[:3000], "JPEG file is damaged"),
    (lambda: svg()[:-9].encode(), "Line 1, .* SVG file is damaged"),
    (lambda: saved(Image.new("1", (8000, 7000)))[:200], "over 50 megapixels"),  # By its head alone.
    (lambda: saved(Image.new("1", (20000, 10000)))[:200], "over 50 megapixels"),
]


@pytest.mark.parametrize(("make", "words"), REFUSED)
def test_a_file_that_cannot_be_read_is_named(tmp_path, make, words):
    (path := tmp_path / "maze.txt").write_bytes(make())
    with pytest.raises(InputError, match=words):
        maze.flatten(path)


def test_a_text_may_begin_like_a_picture(tmp_path):
    for title in "BMX track", "GIF this", "MZ":
        (path := tmp_path / "maze.png").write_text(f"{title}\n\n+-+-+\n|   |\n+-+-+\n")
        assert maze.flatten(path) == "|   |"
    with pytest.raises(InputError, match="no picture: the file holds text"):
        maze.trace(path)


def test_an_svg_reads_no_file(tmp_path):
    Image.new("RGB", (9, 9), "red").save(red := tmp_path / "red.png")
    box = 'x="0" y="0" width="99" height="99"'
    plain = opened(svg().encode()).tobytes()
    for extra in (
        f'<image {box} href="{red}"/>',
        f'<filter id="f"><feImage href="{red}"/></filter><g filter="url(#f)"/>',
    ):
        assert opened(svg(extra).encode()).tobytes() == plain
    (shape := tmp_path / "shape.xml").write_text(f"<rect {box}/>")
    with pytest.raises(InputError, match="damaged"):
        opened(f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{shape.as_uri()}">]>{svg("&e;")}'.encode())


def test_a_picture_that_takes_too_long_is_refused(monkeypatch):
    monkeypatch.setattr("warpmaze.maze.picture_reading.SECONDS", 0.5)
    monkeypatch.setattr("warpmaze.plumbing.worker.PATIENCE", 100)
    noise = np.random.default_rng(1).integers(0, 255, (2500, 2500), np.uint8)
    with pytest.raises(InputError, match=r"could not be read in 0\.5 seconds"):
        trace_file(saved(Image.fromarray(noise), "BMP"))


def test_every_function_takes_a_picture(tmp_path):
    (path := tmp_path / "maze.png").write_bytes(saved(picture := drawing()))
    with warnings.catch_warnings(action="error"):
        line = maze.flatten(maze.trace(path))
    assert maze.flatten(path) == maze.flatten(picture) == maze.flatten(svg()) == line
    assert maze.check(picture, line).ok
    assert repr(show(path)) == repr(show(picture)) == repr(show(maze.trace(path)))
    with pytest.raises(TypeError, match="A picture is a Path"):
        maze.trace("maze.png")


def test_the_commands_take_a_picture_and_text_loads_no_library_for_them(tmp_path):
    def run(*arguments, given):
        command = [sys.executable, "-X", "importtime", "-m", "warpmaze", *arguments]
        return subprocess.run(command, input=given, capture_output=True, check=True)

    text = run("trace", given=(data := saved(drawing()))).stdout
    assert pictures.is_right(text.decode(), PLAN)
    flattened = run("flatten", given=text)
    assert b"shapely" not in flattened.stderr
    assert b"numpy" not in flattened.stderr
    assert b"PIL" not in flattened.stderr
    assert run("flatten", given=data).stdout == flattened.stdout
    run("export", "-o", tmp_path / "story.json", given=data)
    assert text.decode().splitlines()[1] in (tmp_path / "story.json").read_text()
    sealed = PLAN.copy()
    sealed[2, 1] = sealed[1, 2] = sealed[0, 1] = sealed[1, 0] = True
    assert b"\nDoubt: It has" in run("trace", given=saved(drawing(plan=sealed))).stderr
