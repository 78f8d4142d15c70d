"""Square mazes with something in or round them that could pass for a wall, or hide one."""

import random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont, ImageOps

from tests import pictures
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.picture_reading.choosing import read_picture
from warpmaze.maze.picture_reading.tracing import trace
from warpmaze.maze.writing import write

CELL, WALL = 40, 3
SEEDS = range(2)


def plan_for(seed, *, gaps=False):
    plan = pictures.plan_of(write(generate(6 + seed % 3, 6, seed)))
    plan[0, 3] = plan[-1, -4] = not gaps
    return plan


def drawing(plan, margin=20, wall=WALL):
    return pictures.drawn(random.Random(1), plan, CELL, (), ("black", "white"), wall, margin)


def middle(row, column, margin=20):
    return margin + WALL // 2 + column * CELL // 2, margin + WALL // 2 + row * CELL // 2


def ends(text):
    rows = text.splitlines()
    return [(y, row.index(mark)) for mark in "SG" for y, row in enumerate(rows) if mark in row]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("is_over_the_walls", [False, True])
def test_a_filled_cell_opens_no_rim(seed, is_over_the_walls):
    plan = plan_for(seed)
    walls, marks = drawing(plan), [(1, 1), (11, 5)]
    pen = ImageDraw.Draw(picture := walls.copy())
    for (row, column), colour in zip(marks, ["#00c000", "red"], strict=True):
        (x, y), reach = middle(row, column), CELL // 2 + 1
        pen.rectangle((x - reach, y - reach, x + reach, y + reach), colour)
    if not is_over_the_walls:
        picture.paste("black", mask=ImageOps.invert(walls.convert("L")))
    found = trace(picture)
    assert ends(found.text) == marks
    wrong = {*map(tuple, np.argwhere(pictures.plan_of(found.text) != plan).tolist())}
    assert wrong <= set(found.doubtful if is_over_the_walls else ())
    assert all(0 < row < 12 and column > 0 for row, column in wrong)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("tilt", [0, 4])
def test_a_sheet_on_a_dark_table_keeps_its_gaps_and_dots(seed, tilt):
    plan, marks = plan_for(seed, gaps=True), [(9, 9), (1, 1)]
    pen = ImageDraw.Draw(sheet := drawing(plan, 6))
    for mark, colour in zip(marks, ["#1e5a3c", "#dc3c32"], strict=True):
        pen.circle(middle(*mark, 6), 11, colour)
    picture = ImageOps.expand(sheet, 70, "#222222").rotate(tilt, 3, fillcolor="#222222")
    found = trace(picture)
    assert pictures.is_right(found.text, plan)
    assert ends(found.text) == marks


def badge(pen, at, letter):
    pen.circle(at, 0.43 * CELL, "black")
    pen.text(at, letter, "white", ImageFont.load_default(20), "mm")


def pencilled(pen, at, letter):
    pen.text(at, letter, "#333333", ImageFont.load_default(CELL), "mm", stroke_width=1)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("draw", [badge, pencilled])
def test_a_badge_or_a_letter_is_no_wall(seed, draw):
    pen = ImageDraw.Draw(picture := drawing(plan := plan_for(seed)))
    draw(pen, middle(3, 3), "B")
    draw(pen, middle(9, 7), "E")
    found = trace(picture)
    assert pictures.is_right(found.text, plan)
    assert not found.doubts


def blocks(plan, scale=12):
    picture = Image.fromarray(~plan).convert("RGB")
    return picture.resize([scale * side for side in picture.size], Image.Resampling.NEAREST)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("margin", [0, 30])
def test_blocks_with_no_rim_are_given_one(seed, margin):
    plan = plan_for(seed)
    if margin:  # Only a block on each side shows where the floor ends and the margin begins.
        plan[2, -2] = True
    picture = ImageOps.expand(blocks(plan[1:-1, 1:-1]), margin, "white")
    assert pictures.is_right(trace(picture).text, plan)


def grey_rim(plan, grey):
    picture = drawing(plan)
    paler = Image.eval(picture, lambda shade: max(shade, grey))
    inside = 20 + WALL, 20 + WALL, picture.width - 20 - WALL, picture.height - 20 - WALL
    paler.paste(picture.crop(inside), inside)
    return paler


def rim_of_grey_blocks(plan, grey):
    paler = Image.eval(blocks(plan), lambda shade: max(shade, grey))
    paler.paste(blocks(plan[1:-1, 1:-1]), (12, 12))
    return paler


def border_round_walls(plan, grey):
    return ImageOps.expand(drawing(plan, 0), 9, (grey,) * 3)


def border_round_blocks(plan, grey):
    return ImageOps.expand(blocks(plan), 12, (grey,) * 3)


@pytest.mark.parametrize("grey", [100, 128, 190])
@pytest.mark.parametrize(
    "draw", [grey_rim, rim_of_grey_blocks, border_round_walls, border_round_blocks]
)
def test_a_grey_border_is_the_rim_only_if_there_is_no_other(draw, grey):
    plan = plan_for(grey, gaps=True)
    assert pictures.is_right(trace(draw(plan, grey)).text, plan)


def test_a_grid_that_is_forced_on_rings_says_that_it_fits_poorly():
    pen = ImageDraw.Draw(picture := Image.new("RGB", (300, 300), "white"))
    for radius in range(20, 150, 16):
        pen.circle((150, 150), radius, None, "black", 3)
    found = trace(picture, [(0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)], (3, 3))
    assert any("fits this grid poorly" in doubt for doubt in found.doubts)


@pytest.mark.parametrize(
    ("kind", "seed"), [(pictures.photo, 5017), (pictures.pencil, 5002), (pictures.pencil, 5022)]
)
def test_a_piece_of_the_sheets_edge_does_not_make_a_square_maze_shaped(kind, seed):
    picture, plan = pictures.sample(kind, seed)
    assert pictures.is_right(read_picture(picture).text, plan)
