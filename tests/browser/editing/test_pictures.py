"""A picture of a maze, from the clipboard or a file to the text in the form."""

import io
import random

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests import pictures
from tests.browser.acts import press

PLAN = pictures.random_plan(random.Random(3), 9)
CELL, MARGIN = 30, 40
PASTE = """(bytes) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
  const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
  document.querySelector("#text").dispatchEvent(event);
}"""


def drawing(plan=PLAN):
    return pictures.drawn(random.Random(1), plan, CELL, (), ("black", "white"), 2, MARGIN)


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


@pytest.fixture
def choose(tmp_path):
    def choose(page, data, ending="png"):
        (path := tmp_path / f"{len(data)}.{ending}").write_bytes(data)
        page.set_input_files("#file", path)

    return choose


def on_screen(page, picture, row, column):
    box = page.locator("#tracing-picture").bounding_box()
    x, y = (MARGIN + 1 + at * CELL / 2 for at in (column, row))
    scale = box["width"] / picture.width
    return box["x"] + x * scale, box["y"] + y * scale


def walls_in_form(page):
    expect(page.locator("#traced")).not_to_have_attribute("hidden", "")
    return pictures.plan_of(page.input_value("#text"))


def test_a_sure_picture_needs_no_click_and_can_still_be_mended(page):
    page.fill("#text", mine := "+-+-+\n|   |\n+-+-+")
    page.evaluate(PASTE, list(saved(picture := drawing())))
    assert np.array_equal(walls_in_form(page), PLAN)
    expect(page.locator("#tracing")).to_be_hidden()
    expect(page.locator("#report")).to_contain_text(f"{PLAN.shape[1] // 2} × {len(PLAN) // 2}")

    mended = PLAN.copy()
    mended[3, 4] ^= True
    for button, expected in ("Cancel", PLAN), ("Use this maze", mended):
        url = page.url
        page.click("#traced")
        page.mouse.click(*on_screen(page, picture, 3, 4))
        page.press('[data-corner="0"]', "ArrowLeft")  # It is read again, and the mend stays.
        expect(page.locator("#tracing-use")).to_be_enabled()
        press(page, button)
        if expected is mended:
            expect(page).not_to_have_url(url)
        assert np.array_equal(walls_in_form(page), expected)

    # The picture outlasts an edit and a reload, with its mend.
    url = page.url
    press(page, "Edit walls")
    page.click("[data-view=maze]")
    expect(page).not_to_have_url(url)
    page.reload()
    url = page.url
    page.click("#traced")
    press(page, "Use this maze")
    expect(page).not_to_have_url(url)
    assert np.array_equal(walls_in_form(page), mended)

    while page.input_value("#text") != mine:
        url = page.url
        press(page, "Undo")
        expect(page).not_to_have_url(url)
    expect(page.locator("#traced")).to_be_hidden()


def test_a_hard_picture_is_read_with_a_person_s_corners(visit, choose):
    page = visit(size=(390, 800))
    picture = Image.new("RGB", (560, 400), "white")
    picture.paste(drawing())
    for at in range(0, 400, 9):  # Hatching, which outweighs the maze.
        ImageDraw.Draw(picture).line((360, at, 560, 400 - at), "black", 3)
    before = page.input_value("#text")
    choose(page, saved(Image.new("RGB", (99, 99), "white")))
    expect(page.locator("#tracing-words")).to_contain_text("No maze was found")
    expect(page.locator("#tracing-use")).to_be_disabled()
    assert not Axe().run(page, "#tracing").violations_count
    press(page, "Cancel")
    assert page.input_value("#text") == before

    sealed = PLAN.copy()
    sealed[2, 1] = sealed[1, 2] = sealed[0, 1] = sealed[1, 0] = True
    picture.paste(drawing(sealed))
    choose(page, saved(picture))
    expect(page.locator("#tracing-words")).to_contain_text("sealed parts")
    page.fill("#tracing-columns", "2")
    page.press("#tracing-columns", "Enter")
    expect(page.locator("#tracing-words")).to_contain_text("whole numbers from 3")
    page.fill("#tracing-columns", str(PLAN.shape[1] // 2))
    page.press("#tracing-columns", "Enter")
    expect(page.locator("#tracing-words")).to_contain_text("has 2 sealed parts")
    for column in PLAN.shape[1] - 6, PLAN.shape[1] - 0.8:
        page.hover('[data-corner="1"]')
        page.mouse.down()
        page.mouse.move(*on_screen(page, picture, 0, column))
        expect(page.locator("#tracing-use")).to_be_disabled()
        page.mouse.up()
        expect(page.locator("#tracing-use")).to_be_enabled()
    press(page, "Use this maze")
    assert np.array_equal(walls_in_form(page), sealed)
    expect(page.get_by_role("button", name="Forward")).to_be_in_viewport()


def test_a_picture_that_waits_for_a_look_outlasts_a_reload_until_it_is_used(page, choose):
    sealed = PLAN.copy()
    sealed[2, 1] = sealed[1, 2] = sealed[0, 1] = sealed[1, 0] = True
    choose(page, saved(drawing(sealed)))
    expect(page.locator("#tracing")).to_be_visible()
    page.reload()
    expect(page.locator("#tracing-words")).to_contain_text("2 sealed parts")
    press(page, "Use this maze")
    assert np.array_equal(walls_in_form(page), sealed)
    page.reload()
    assert np.array_equal(walls_in_form(page), sealed)
    expect(page.locator("#tracing")).to_be_hidden()


def test_a_photo_past_the_limit_of_a_request_is_read_and_other_files_are_named(page, choose):
    large = drawing().rotate(90, expand=True).resize((3000, 3000))
    noise = np.random.default_rng(1).integers(0, 40, (3000, 3000, 3), np.uint8)
    exif = Image.Exif()
    exif[0x0112] = 6
    photo = Image.fromarray(np.asarray(large) // 4 * 3 + noise)
    data = saved(photo, "JPEG", quality=100, subsampling=0, exif=exif)
    assert len(data) > 2**23
    choose(page, data, "jpg")
    assert np.array_equal(walls_in_form(page), PLAN)
    choose(page, b"\0\0\0\x18ftypheic\0\0\0\0mif1heic" + bytes(2**23), "heic")
    expect(page.locator("#trouble")).to_contain_text("format is HEIC")
    assert np.array_equal(walls_in_form(page), PLAN)


def test_mends_are_back_with_their_grid_and_the_next_picture_starts_afresh(page, choose):
    choose(page, saved(picture := drawing()))
    page.click("#traced")
    for place in (3, 4), (4, 3):
        page.mouse.click(*on_screen(page, picture, *place))
    press(page, "Take back")
    for columns in PLAN.shape[1] // 2 + 3, PLAN.shape[1] // 2:
        with page.expect_response("**/files*"):
            page.fill("#tracing-columns", str(columns))
            page.press("#tracing-columns", "Enter")
        expect(page.locator("#tracing-use")).to_be_enabled()
    page.check("#tracing-zoom")
    url = page.url
    press(page, "Use this maze")
    expect(page).not_to_have_url(url)
    assert np.argwhere(walls_in_form(page) != PLAN).tolist() == [[3, 4]]

    choose(page, saved(Image.new("RGB", (99, 99), "white")))
    expect(page.locator("#tracing")).to_be_visible()
    expect(page.locator("#tracing-zoom")).not_to_be_checked()
    expect(page.locator("#tracing-undo")).to_be_disabled()
