"""Pictures of mazes with known walls, spoiled in the ways that real ones are.

A plan is an array with True for each wall, post or block.
"""

import io
import random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write

DARK = ["black", "black", "#222222", "#14286e", "#1b5e20", "#7a1010", "#398aa2", "#555555"]
PALE = ["white", "white", "white", "#fff8dc", "#e8f0ff", "#eeeeee"]
VIVID = ["#ff0000", "#00c800", "#2050ff", "#ff9000", "#e020e0"]


def plan_of(text):
    rows = text.splitlines()
    plan = np.array([[sign in "#-|" for sign in row.ljust(len(rows[0]))] for row in rows])
    if "+" in text:
        plan[::2, ::2] = True
    return plan


def random_plan(rng, most=25):
    width = rng.randint(4, most)
    height = rng.choice([width, rng.randint(max(4, width // 2), min(most, 2 * width))])
    loops, texture = rng.choice([0, 0, 0, width // 3]), rng.choice(["backtracker", "prim"])
    plan = plan_of(write(generate(width, height, rng.randrange(10**6), loops, texture)))
    for side in rng.choice([(), (plan[0], plan[-1]), (plan[:, 0], plan[:, -1])]):
        side[rng.randrange(1, len(side), 2)] = False
    return plan


def off_the_lattice(rng, plan):
    """Blocks whose walls lie on any row."""
    for axis in (0, 1):
        at = rng.randrange(2, plan.shape[axis] - 1, 2)
        plan = np.insert(plan, at, plan.take(at, axis), axis)
    return plan


def way_through(plan):
    """Places from the first cell to the last."""
    before, queue = {(1, 1): None}, [(1, 1)]
    for y, x in queue:
        for to in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            inside = 0 < to[0] < len(plan) - 1 and 0 < to[1] < plan.shape[1] - 1
            if inside and not plan[to] and to not in before:
                before[to] = y, x
                queue.append(to)
    way = [(len(plan) - 2, plan.shape[1] - 2)]
    while before[way[-1]]:
        way.append(before[way[-1]])
    return way


def drawn(rng, plan, cell, extras=(), colours=None, wall=None, margin=None):
    ink, paper = colours or (rng.choice(DARK), rng.choice(PALE))
    wall = wall or rng.randint(1, max(1, cell // 4))
    margin = rng.randint(3, 5) * max(cell, 16) if margin is None else margin
    size = [2 * margin + wall + cell * (side // 2) for side in plan.shape[::-1]]
    picture = Image.new("RGB", size, paper)
    pen = ImageDraw.Draw(picture)

    def at(y, x):
        return margin + wall // 2 + x * cell // 2, margin + wall // 2 + y * cell // 2

    def bar(y0, x0, y1, x1):
        left, top = margin + x0 * cell // 2, margin + y0 * cell // 2
        right, bottom = margin + x1 * cell // 2 + wall - 1, margin + y1 * cell // 2 + wall - 1
        pen.rectangle((left, top, right, bottom), ink)

    if "grid" in extras:
        tone = rng.choice(["#d8d8d8", "#b8d0f0", "#cccccc"])
        for x in range(at(0, 0)[0] % cell, size[0], cell):
            pen.line((x, 0, x, size[1]), tone, max(1, wall // 3))
        for y in range(at(0, 0)[1] % cell, size[1], cell):
            pen.line((0, y, size[0], y), tone, max(1, wall // 3))
    if "solution" in extras:
        pen.line([at(*place) for place in way_through(plan)], rng.choice(VIVID), max(1, cell // 5))
    if "marks" in extras:
        last = len(plan) - 2, plan.shape[1] - 2
        for place, colour in (last, "#00b000"), ((1, 1), "#ff0000"):
            pen.circle(at(*place), (cell - wall) * rng.uniform(0.25, 0.4), colour)
    for y, x in np.argwhere(plan).tolist():
        ends = (y, x - 1, y, x + 1) if x % 2 else (y - 1, x, y + 1, x)
        if (y + x) % 2 and "pencil" in extras:
            _pencil(rng, pen, at(*ends[:2]), at(*ends[2:]), cell, wall)
        elif (y + x) % 2:
            bar(*ends)
    for x in np.flatnonzero(~plan[0]).tolist():
        if "stubs" in extras:
            bar(-2, x - 1, 0, x - 1)
            bar(-2, x + 1, 0, x + 1)
        if "arrows" in extras:
            pen.line([at(-4, x), at(-1, x), at(-2, x - 0.6), at(-1, x), at(-2, x + 0.6)], ink, wall)
    if "title" in extras:
        font = ImageFont.load_default(margin // 3)
        pen.text((margin, margin // 3), f"Maze {rng.randrange(99)}: find the way!", ink, font)
        pen.text((margin, size[1] - margin * 2 // 3), "Name: __________", ink, font)
    if "frame" in extras:
        inset = margin // 6
        pen.rectangle((inset, inset, size[0] - inset, size[1] - inset), None, ink, wall + 1)
    return picture


def _pencil(rng, pen, one, other, cell, wall):
    points = np.linspace(one, other, 4) + [[rng.gauss(0, cell / 30) for _ in "xy"] for _ in "1234"]
    pen.line(points.ravel().tolist(), (rng.randint(60, 120),) * 3, wall, "curve")


def _some(rng, *extras):
    return rng.sample(extras, rng.randint(1, min(3, len(extras))))


def _blocks(rng, plan, scale, colours=None):
    usual = [("black", "white")] * 3 + [("white", "black"), ("navy", "khaki")]
    ink, paper = colours or rng.choice(usual)
    picture = Image.new("RGB", plan.shape[::-1], paper)
    picture.paste(ink, mask=Image.fromarray(plan))
    size = [round(side * scale) for side in picture.size]
    return picture.resize(size, Image.Resampling.NEAREST)


def _padded(picture, by, colour=None):
    page = Image.new("RGB", [side + 2 * by for side in picture.size], colour)
    page.paste(picture, (by, by))
    return page


def _jpeg(picture, quality):
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return Image.open(file).convert("RGB")


def photographed(rng, page, side=1200):
    """On a table, at an angle, in uneven light, a little blurred and noisy."""
    size, table = (side, side * 3 // 4), rng.choice(["#6b4a2b", "#303030", "#c8c8c8", "white"])
    scale = rng.uniform(0.7, 0.9) * min(size[0] / page.width, size[1] / page.height)
    page = page.resize([round(each * scale) for each in page.size], Image.Resampling.LANCZOS)
    photo = Image.new("RGB", size, table)
    photo.paste(page, ((size[0] - page.width) // 2, (size[1] - page.height) // 2))
    lean = [rng.uniform(-0.12, 0.12) / side for _ in "xy"]
    how = (1, 0, 0, 0, 1, 0, *lean)
    photo = photo.transform(size, Image.Transform.PERSPECTIVE, how, 2, fillcolor=table)
    photo = photo.rotate(rng.uniform(-8, 8), 2, fillcolor=table)
    photo = photo.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1) * side / 1200))
    noise = np.random.default_rng(rng.randrange(10**6))
    light = Image.fromarray(noise.uniform(0.5, 1, (3, 3)).astype(np.float32)).resize(size, 3)
    pixels = (np.asarray(photo) * np.float32(0.85) + 25) * np.asarray(light)[..., None]
    pixels = pixels * np.float32([1, 0.96, 0.88]) + 4 * noise.standard_normal(pixels.shape, "f")
    return _jpeg(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), 80)


def bitmap(rng, plan):
    plan = rng.choice([plan, off_the_lattice(rng, plan)])
    picture = _blocks(rng, plan, rng.choice([1, 1, 2, 3, 8, 20, rng.uniform(4, 15)]))
    floor = picture.getpixel(
        tuple(
            np.argwhere(~plan)[0][::-1] * picture.width // len(plan[0])
            + (picture.width > len(plan[0]))
        )
    )
    return _padded(picture, rng.choice([0, 0, 1, 13]), floor), plan


def clean(rng, plan):
    extras = rng.choice([(), _some(rng, "title", "arrows", "stubs", "grid")])
    margin = None if extras else rng.choice([0, 1, 10, 40])
    return drawn(rng, plan, rng.randint(6, 40), extras, margin=margin), plan


def plotted(rng, plan):
    """As a plotting library shows an array: in two colours, with axes."""
    ink, paper = rng.choice([("#fde725", "#440154"), ("#440154", "#fde725"), ("black", "white")])
    blocks = _blocks(rng, plan, scale := 370 / max(plan.shape), (ink, paper))
    pen = ImageDraw.Draw(figure := _padded(blocks, 60, "white"))
    pen.rectangle((59, 59, 60 + blocks.width, 60 + blocks.height), None, "black")
    for row in range(0, len(plan), 5):
        pen.text((55, 60 + (row + 0.5) * scale), f"{row} -", "black", anchor="rm")
    return figure, plan


def jpeg(rng, plan):
    picture = drawn(rng, plan, rng.randint(8, 30), _some(rng, "title", "arrows", "stubs", ""))
    return _jpeg(picture, rng.randint(30, 85)), plan


def screenshot(rng, plan):
    picture = drawn(rng, plan, 24, _some(rng, "title", "grid", ""))
    if rng.random() < 0.3:
        picture = _padded(_blocks(rng, plan := off_the_lattice(rng, plan), 24), 9, "#999999")
    scale = rng.uniform(0.35, 1.3)
    picture = picture.resize([round(side * scale) for side in picture.size], 3)
    window = _padded(picture, rng.randint(30, 120), rng.choice(["#f0f0f0", "#2b2b2b", "#3a6ea5"]))
    pen = ImageDraw.Draw(window)
    pen.rectangle((0, 0, window.width, 22), "#444444")
    pen.text((8, 5), "File  Edit  View  Help", "white")
    return window, plan


def framed(rng, plan):
    return drawn(rng, plan, rng.randint(8, 30), ["frame", *_some(rng, "title", "stubs", "")]), plan


def marked(rng, plan):
    colours = rng.choice(DARK[:5]), "white"
    return drawn(rng, plan, rng.randint(8, 30), _some(rng, "marks", "solution"), colours), plan


def light_on_dark(rng, plan):
    colours = rng.choice(["white", "#40ff80", "orange"]), rng.choice(["black", "#101840", "#333"])
    return drawn(rng, plan, rng.randint(8, 30), _some(rng, "title", "arrows", ""), colours), plan


def tilted(rng, plan):
    picture = drawn(rng, plan, rng.randint(8, 30), _some(rng, "title", "stubs", "frame", ""))
    return picture.rotate(rng.uniform(-15, 15), 3, True, fillcolor=picture.getpixel((0, 0))), plan


def photo(rng, plan):
    extras = _some(rng, "title", "arrows", "frame", "")
    return photographed(
        rng, drawn(rng, plan, 40, extras, ("black", "white"), rng.randint(3, 9))
    ), plan


def pencil(rng, plan):
    page = drawn(rng, plan, 48, ["pencil", "grid"], ("#555555", "white"), rng.randint(4, 6))
    return photographed(rng, page), plan


GROUPS = {
    "Bitmaps and clean drawings": (bitmap, clean),
    "JPEG, screenshots, frames, marks, light on dark and tilt": (
        jpeg, screenshot, framed, marked, light_on_dark, tilted, plotted,
    ),
    "Photos, and pencil on a grid": (photo, pencil),
}  # fmt: skip
KINDS = [kind for kinds in GROUPS.values() for kind in kinds]


def sample(kind, seed):
    """A picture, and its plan."""
    rng = random.Random(f"{kind.__name__} {seed}")
    return kind(rng, random_plan(rng, 16 if kind is pencil else 25))


def is_right(text, plan):
    return np.array_equal(plan_of(text), plan)
