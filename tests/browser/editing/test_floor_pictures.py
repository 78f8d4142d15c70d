"""A picture of a maze off the square grid, mended by strokes and clicks."""

import io
import random

import numpy as np
from PIL import ImageDraw
from playwright.sync_api import expect

from tests import shaped_pictures
from tests.browser.acts import press

MAZE = shaped_pictures.random_maze(random.Random(1), "hex", 6, gaps=0)
CELL, MARGIN = 44, 20
SIZE, AT = shaped_pictures.laid_out(MAZE, CELL, MARGIN)
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def on_screen(page, point):
    box, pixel = page.locator("#tracing-picture").bounding_box(), AT(point)
    scale = box["width"] / SIZE[0]
    return {"x": box["x"] + pixel.real * scale, "y": box["y"] + pixel.imag * scale}


def touch(page, *points):
    """One finger goes along them, and the picture is read again."""
    screen = page.context.new_cdp_session(page)
    with page.expect_response("**/files*"):
        for index, point in enumerate(points):
            kind, fingers = "touchMove" if index else "touchStart", [on_screen(page, point)]
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#tracing-use")).to_be_enabled()


def test_a_finger_mends_a_wall_and_moves_an_end_and_both_are_kept(visit):
    page = visit(size=(390, 800), has_touch=True)
    middle = np.mean(MAZE.centres)
    lost = min(MAZE.walls, key=lambda wall: abs(wall.mean() - middle))
    picture = shaped_pictures.drawn(MAZE, CELL, 3, margin=MARGIN)
    ImageDraw.Draw(picture).line([(z.real, z.imag) for z in AT(lost)], "white", 7)
    picture.save(file := io.BytesIO(), "PNG")
    page.set_input_files("#file", {"name": "a.png", "mimeType": "", "buffer": file.getvalue()})
    expect(page.locator("#traced")).not_to_have_attribute("hidden", "")
    assert shaped_pictures.counts_of(page.input_value("#text")) != MAZE.counts
    page.locator("#traced").dispatch_event("click")
    for meaningless in "#tracing-columns", '[data-corner="0"]':
        expect(page.locator(meaningless)).to_be_hidden()

    touch(page, *lost)
    start = page.get_attribute(".found-start", "d")
    touch(page, min(MAZE.centres, key=lambda centre: abs(centre - middle)))
    expect(page.locator(".found-start")).not_to_have_attribute("d", start)
    page.select_option("#tracing-stroke", "floor")
    touch(page, middle - 1, middle, middle + 1)
    expect(page.locator("#strokes .erased")).to_have_count(1)
    press(page, "Take back")
    url = page.url
    press(page, "Use this maze")
    expect(page).not_to_have_url(url)
    text = page.input_value("#text")
    assert shaped_pictures.counts_of(text) == MAZE.counts

    page.reload()
    expect(page.locator("#strokes path")).to_have_class("drawn")
    page.locator("#traced").dispatch_event("click")
    with page.expect_response("**/files*"):
        page.check("#tracing-square")
    expect(page.locator("#tracing-columns")).to_be_visible()
    expect(page.locator("#tracing-stroke")).to_be_hidden()
    press(page, "Cancel")

    # Our own SVG is text, and needs no tracing.
    page.goto(url)
    page.evaluate(PASTE, text)
    expect(page.locator("#text")).to_have_value(text)
    expect(page.locator("#traced")).to_be_hidden()
