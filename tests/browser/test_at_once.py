"""The page is there at once, and a step does not wait for the network."""

import threading

import pytest
from playwright.sync_api import expect
from werkzeug.serving import make_server

from tests.browser.acts import PHONE, expect_caption, expect_marks, expect_step, keys
from warpmaze.puzzles import PUZZLES
from warpmaze.server.app import build

SHIFTS = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().map((shift) => shift.sources.map(({ node }) => node?.nodeName));
}"""
RECORD = """() => {
  const counter = document.querySelector("#counter");
  window.seen = [];
  new MutationObserver(() => seen.push(parseInt(counter.textContent)))
    .observe(counter, { childList: true });
}"""


def hold(page, pattern="**/api/**"):
    """Requests wait in the list that this gives, until `release`."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def release(page, held):
    waiting = list(held)
    page.route("**/api/**", lambda route: route.continue_())
    for route in {*waiting, *held}:
        route.continue_()


@pytest.mark.parametrize("size", [(1280, 800), PHONE])
@pytest.mark.parametrize("path", ["/", "/lights", "/hanoi"])
def test_a_page_names_all_that_it_needs_and_does_not_shift(visit, path, size):
    page = visit(path, size)
    assert page.evaluate(SHIFTS) == []
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    named = page.eval_on_selector_all("link, script", "all => all.map((e) => e.href ?? e.src)")
    assert set(loaded) <= set(named)


def test_controls_that_need_scripts_are_hidden_only_without_them(visit):
    expect(visit(java_script_enabled=False).locator(".scripted:visible")).to_have_count(0)
    page = visit()
    shown = page.locator(".scripted:visible").count()
    page.route("**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    assert page.locator(".scripted:visible").count() >= shown > 0


def test_a_new_puzzle_has_its_own_script_and_styles(visit, database_url):
    app = build({"DATABASE_URL": database_url}, [*PUZZLES, "tests.counter"])
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever).start()
    try:
        page = visit(f"http://127.0.0.1:{server.port}/counter")
        page.locator(".bead").first.click()
        expect(page).to_have_title("Counted to 1")
        expect(page.locator(".bead").first).to_have_css("fill", "rgb(18, 52, 86)")
    finally:
        server.shutdown()
        app.extensions["warpmaze"].close()


def test_the_first_steps_need_no_answer_and_quick_ones_never_go_back(page):
    held = hold(page)
    page.evaluate(RECORD)
    keys(page, "<>>")
    expect_marks(page, "D", "A")
    expect(page.locator("#counter")).to_have_text("2 of 2")
    keys(page, ">" + "<>" * 4)
    release(page, held)
    page.wait_for_selector("html:not([data-saving])")
    seen = page.evaluate("seen")
    assert seen == list(range(1, len(seen) + 1))
    page.reload()
    expect_step(page, len(seen))
    assert len(seen) >= 7


def test_the_server_s_answer_wins_over_what_was_foreseen(page):
    keys(page, ">")
    expect_step(page, 1)
    hold(page, "**/news?*")  # So that it does not hear of the other tab's moves.
    tab = page.context.new_page()
    tab.goto(page.url)
    keys(tab, ">>>")
    expect_step(tab, 4)
    held = hold(page)
    keys(page, ">>")
    expect_marks(page, "D", "A")
    release(page, held)
    expect(page.locator("#trouble")).to_contain_text("had moved on")
    expect_step(page, 4)
    expect_marks(page, "E", "D")


def test_a_refusal_takes_the_step_back(page):
    refusal = {"error": {"message": "Not so."}}
    page.route("**/moves", lambda route: route.fulfill(status=400, json=refusal))
    keys(page, ">>")
    expect(page.locator("#trouble")).to_have_text("Not so.")
    expect_step(page, 0)
    expect_caption(page, "You start")


@pytest.mark.parametrize("stored", [0, 1])
@pytest.mark.parametrize("arrived", [False, True])
def test_a_reload_loses_no_step_and_repeats_none(page, stored, arrived):
    keys(page, ">" * stored)
    expect_step(page, stored)
    silent = [True]

    def answer_nothing(route):
        if not silent:
            route.continue_()
        elif arrived:
            route.fetch()

    page.route("**/api/**", answer_nothing)
    with page.expect_request("**/api/**"):
        keys(page, ">>>")
    page.on("framenavigated", lambda _: silent.clear())
    page.reload()
    expect_step(page, stored + 3)


def test_a_script_s_own_error_is_not_blamed_on_the_network(browser, server):
    with browser.new_page() as page:
        page.goto(server.url)
        page.evaluate("() => { window.fetch = () => { throw new RangeError('Our own.'); }; }")
        with page.expect_event("pageerror") as error:
            keys(page, ">")
        assert error.value.message == "Our own."
        expect(page.locator("#trouble")).to_be_empty()


def test_a_disk_lifted_ahead_of_the_answers_stays_in_the_hand(visit):
    page = visit("/hanoi")
    held = hold(page)
    page.keyboard.type("acabb")  # B is still empty in the first answer.
    release(page, held)
    expect_step(page, 2)
    expect_caption(page, "Disk 2 is lifted from B")
