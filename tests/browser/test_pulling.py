"""Threads are pulled out of the maze as far as is asked, in any order."""

import pytest
from playwright.sync_api import expect

PULL = """async () => {
  const { Pull } = await import("/static/js/view/pulling.js");
  window.pull = new Pull(window.stage);
}"""
MIDDLE = """(selector) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


@pytest.fixture
def pulled(visit):
    def with_its_stage_in_reach(route):
        script = route.fetch()
        shown = script.text().replace("new Stage(", "window.stage = new Stage(")
        route.fulfill(response=script, body=shown)

    page = visit(reduced_motion="reduce")
    page.route("**/*.js*", with_its_stage_in_reach)
    page.reload()
    expect(page.locator("[data-view=line].fitted")).to_be_visible()
    page.evaluate(PULL)
    return page


def test_each_thread_is_in_the_maze_in_the_air_or_in_the_line(pulled):
    def corridors(share):
        pulled.evaluate("(share) => pull.show(share)", share)
        places = "[data-view=maze] .corridor:not(.lifted)", ".flights .corridor"
        places += ("[data-view=line] .corridor:not(.awaited)",)
        return [pulled.locator(place).count() for place in places]

    assert corridors(1) == [0, 0, 9]
    assert corridors(0.55) == [2, 4, 3]
    assert pulled.locator(".flights .junction text").all_text_contents() == [*"GEFF"]
    assert corridors(0) == [9, 0, 0]
    assert corridors(0.55) == [2, 4, 3]
    pulled.evaluate("pull.end()")
    expect(pulled.locator(".flights, .pulling, .lifted, .awaited")).to_have_count(0)


def test_a_thread_that_hangs_over_its_slot_stays_there_when_the_page_is_resized(pulled):
    pulled.evaluate("pull.show(0.9999)")
    pulled.set_viewport_size({"width": 900, "height": 500})
    pulled.evaluate(
        "async () => { for (const _ of 'abcd') await new Promise(requestAnimationFrame); }"
    )
    flying, slot = (
        pulled.evaluate(MIDDLE, f"{node} .body")
        for node in (".flights .junction", ".junction.awaited")
    )
    assert flying == pytest.approx(slot, abs=1)
