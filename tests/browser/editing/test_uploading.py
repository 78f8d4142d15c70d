"""A file is sent once, shows its progress, and can be cancelled."""

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.editing.test_pictures import PLAN, drawing, saved, walls_in_form
from tests.mazes import EXAMPLE

FILES = "**/_/maze/files*"


def choose(page, data):
    page.set_input_files("#file", {"name": "maze.png", "mimeType": "image/png", "buffer": data})


def hold_uploads(page):
    """They get no answer."""
    held = []
    page.route(FILES, lambda route: held.append(route))
    return held


@pytest.mark.parametrize("status", [429, 503, None])
def test_an_upload_that_fails_is_not_sent_again(page, status):
    page.clock.install()
    sent, refusal = [], {"error": {"message": "Too busy."}}

    def fail(route):
        sent.append(route)
        return route.fulfill(status=status, json=refusal) if status else route.abort()

    page.route(FILES, fail)
    choose(page, saved(drawing()))
    said = "Too busy." if status else "The file did not reach the server. Try again."
    expect(page.locator("#trouble")).to_have_text(said)
    page.clock.run_for(10_000)
    expect(page.locator("#upload")).to_have_count(0)
    assert len(sent) == 1


def test_a_slow_upload_is_waited_for(page):
    page.clock.install()
    held = hold_uploads(page)
    with page.expect_request(FILES):
        choose(page, saved(drawing()))
    page.clock.fast_forward("10:00")
    expect(page.locator("#upload progress")).to_be_visible()
    [route] = held
    route.continue_()
    assert np.array_equal(walls_in_form(page), PLAN)
    expect(page.locator("#upload")).to_have_count(0)


@pytest.mark.parametrize("how", ["button", "Escape"])
def test_an_upload_can_be_cancelled_and_the_text_stays(page, how):
    page.fill("#text", mine := "+-+-+\n|   |\n+-+-+")
    hold_uploads(page)
    with page.expect_request(FILES):
        choose(page, saved(drawing()))
    with page.expect_event("requestfailed", lambda request: "/files" in request.url):
        page.click("#upload button") if how == "button" else page.keyboard.press(how)
    expect(page.locator("#upload")).to_have_count(0)
    expect(page.locator("#trouble")).to_be_empty()
    assert page.input_value("#text") == mine


def test_cancelling_a_second_reading_brings_back_the_first(page):
    choose(page, saved(drawing()))
    page.click("#traced")
    columns = page.input_value("#tracing-columns")
    hold_uploads(page)
    with page.expect_request(FILES):
        page.fill("#tracing-columns", "30")
        page.press("#tracing-columns", "Enter")
    expect(page.locator("#tracing #upload")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#tracing-use")).to_be_enabled()
    expect(page.locator("#tracing-columns")).to_have_value(columns)
    expect(page.locator("#tracing")).to_be_visible()


@pytest.mark.parametrize("ink", [255, 0])
def test_a_large_transparent_picture_keeps_its_lines(page, ink):
    alpha = 255 - np.asarray(drawing().convert("L").resize((2600, 2600)))
    pixels = np.dstack([np.full_like(alpha, ink)] * 3 + [alpha])
    data = saved(Image.fromarray(pixels), compress_level=0)
    assert len(data) > 2**23
    choose(page, data)
    assert np.array_equal(walls_in_form(page), PLAN)


def test_a_file_can_be_dropped_on_the_page_for_one_s_own_search(page):
    made = page.request.post(f"{page.url}api/walks", data={"puzzle": "maze", "text": EXAMPLE})
    page.goto(f"{page.url.rstrip('/')}{made.json()['url']}/lessons/own")
    page.evaluate("""() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["A D B"], "visits.txt"));
      document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }""")
    expect(page.locator("textarea").first).to_have_value("A D B")
