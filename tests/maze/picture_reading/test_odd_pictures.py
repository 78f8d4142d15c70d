"""Pictures that are vast, thin or have broken metadata are read or refused, and do no harm."""

import random
import struct
import subprocess
import sys
import warnings
import zlib
from contextlib import suppress

import numpy as np
import pytest
from PIL import Image, ImageOps

from tests import pictures
from tests.maze.picture_reading.test_tracing import PLAN, drawing, saved
from warpmaze import InputError, maze
from warpmaze.maze.picture_reading.decoding import opened
from warpmaze.maze.picture_reading.regions import Regions
from warpmaze.maze.picture_reading.tracing import trace

PEAK = """
import contextlib, pathlib, sys
from warpmaze import InputError
from warpmaze.maze.picture_reading import decoding
from warpmaze.maze.picture_reading.tracing import trace
with contextlib.suppress(InputError):
    print(len(trace(decoding.opened(sys.stdin.buffer.read())).xs))
print(pathlib.Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
"""


def chunk(kind, body, damage=0):
    check = zlib.crc32(kind + body) ^ damage
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", check)


@pytest.mark.parametrize("size", [(49_000_000, 1), (1, 49_000_000), (1_000_000, 49)])
def test_a_thin_picture_is_refused_by_its_head(size):
    head = chunk(b"IHDR", struct.pack(">IIBBBBB", *size, 1, 0, 0, 0, 0))
    with pytest.raises(InputError, match="too narrow"):
        maze.trace(b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", b""))


def test_a_picture_whose_decoder_is_costly_is_refused_sooner():
    with pytest.raises(InputError, match=r"WebP .* too much memory"):
        maze.trace(saved(Image.new("L", (5200, 5200)), "WEBP", lossless=True, method=0))


def bitmap():
    """The largest maze, at one pixel for each block. Each cell opens to the left or upwards."""
    floor, left = np.zeros((4001, 4001), bool), np.random.default_rng(1).random((2000, 2000)) < 0.5
    left[0], left[:, 0] = True, False
    floor[1::2, 1::2], floor[1::2, :-1:2], floor[:-1:2, 1::2] = True, left, ~left
    return Image.fromarray(floor)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.parametrize(
    ("make", "columns"),
    [(lambda: drawing().resize((7000, 7000)).convert("RGBA"), PLAN.shape[1]), (bitmap, 4001)],
)
def test_the_largest_pictures_are_read_within_500_megabytes(make, columns):
    said = subprocess.check_output([sys.executable, "-c", PEAK], input=saved(make()))
    found, kilobytes = map(int, said.split())
    assert found == columns
    assert kilobytes * 1024 < 500e6


@pytest.mark.parametrize("seed", range(60))
def test_a_tiny_or_narrow_picture_gives_no_warning(seed):
    rng = random.Random(seed)
    shape = rng.sample([rng.choice([5, 6, 9, 14]), rng.choice([5, 7, 30, 1500, 2900])], 2)
    noise = np.random.default_rng(seed).random((*shape, rng.choice([1, 3])))
    levels = np.broadcast_to((noise < rng.choice([0, 0.02, 0.5, 0.98])) * 255, (*shape, 3))
    corners = rng.choice([None, [(0, 0), (1, 0), (1, 1), (0, 1)]])
    with warnings.catch_warnings(action="error"), suppress(InputError):
        trace(Image.fromarray(levels.astype(np.uint8)), corners, rng.choice([None, (3, 4)]))


def exif(*tags):
    entries = b"".join(struct.pack("<HHI4s", *tag) for tag in tags)
    return b"Exif\0\0II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + entries + bytes(4)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_obeyed(orientation):
    data = saved(picture := drawing(), exif=exif((0x112, 3, 1, bytes([orientation]))))
    picture.getexif()[0x112] = orientation
    assert opened(data).tobytes() == ImageOps.exif_transpose(picture).tobytes()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize("tag", [0x100, 0x11A, 0x128, 0x8769, 0x8825])
def test_a_mistyped_tag_leaves_the_orientation(kind, tag):
    for field_type in range(14):
        for value in b"\0", b"a", b"\x08":
            tags = (0x112, 3, 1, b"\6"), (tag, field_type, 1, value), (0x128, 3, 1, b"\2")
            data = saved(
                Image.new("RGB", (20, 10)), kind, exif=exif(*tags[: 2 if tag == 0x128 else 3])
            )
            assert opened(data).size == (10, 20), (field_type, value)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "broken", [b"Exif\0\0nonsense", b"Exif\0\0II*\0", exif((0x112, 2, 2, b"x"))]
)
def test_broken_exif_is_passed_over(kind, broken):
    assert pictures.is_right(maze.trace(saved(drawing(), kind, exif=broken)), PLAN)


@pytest.mark.parametrize(
    "extra",
    [
        chunk(b"tEXt", b"a\0b", damage=1),
        chunk(b"pHYs", b"\0"),
        chunk(b"iCCP", b"a\0\7b"),
        chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(2_000_000))),
    ],
    ids=lambda extra: extra[4:8].decode(),
)
def test_broken_notes_in_a_png_are_passed_over(extra):
    data = saved(drawing())
    assert pictures.is_right(maze.trace(data[:33] + extra + data[33:]), PLAN)


@pytest.mark.parametrize(
    ("marker", "body"),
    [(0xE0, b"JFIF\0"), (0xE2, b"ICC_PROFILE\0"), (0xE2, b"MPF\0x"), (0xEE, b"Adobe")],
)
def test_broken_notes_in_a_jpeg_are_passed_over(marker, body):
    data, extra = saved(drawing(), "JPEG"), struct.pack(">BBH", 255, marker, len(body) + 2) + body
    assert pictures.is_right(maze.trace(data[:2] + extra + data[2:]), PLAN)


@pytest.mark.parametrize("diagonal", [False, True])
def test_regions_are_the_same_when_joined_in_batches(monkeypatch, diagonal):
    mask = np.random.default_rng(1).random((60, 60)) < 0.5
    whole = Regions(mask, diagonal=diagonal).areas.tolist()
    monkeypatch.setattr("warpmaze.maze.picture_reading.regions._BATCH", 7)
    assert Regions(mask, diagonal=diagonal).areas.tolist() == whole
