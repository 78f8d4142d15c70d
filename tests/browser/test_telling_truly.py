"""A story says what its author wrote, and its page does what its buttons say."""

import pytest
from playwright.sync_api import expect

from tests.browser.acts import (
    choose,
    expect_caption,
    expect_step,
    fits,
    keys,
    make_link,
    press,
    save,
    share,
    study,
)


def walk_and_share(page, moves):
    keys(page, moves)
    expect_step(page, len(moves))
    press(page, "Share")
    expect(page.locator("#sentence")).not_to_have_value("")


def test_a_sentence_stays_with_its_move(page):
    walk_and_share(page, ">>>>")
    page.fill("#sentence", "Mine")
    press(page, "Close")
    press(page, "Undo")
    expect_step(page, 3, 4)
    press(page, "Share")
    expect(page.get_by_label("To step", exact=True)).to_have_value("3")
    press(page, "Close")
    keys(page, "<")
    expect_step(page, 4)
    told = page.inner_text("#caption")
    page.goto(share(page) + "?step=4")
    expect(page.locator("#caption")).to_have_text(told)


def test_a_sentence_is_written_only_once_it_has_come_and_may_be_cleared(page):
    walk_and_share(page, ">>")
    page.get_by_text("Steps and views").click()
    page.get_by_label("From step").fill("1")
    expect(page.locator("#draft-step")).to_have_text("2, the story's step 1")
    page.fill("#sentence", "")
    held = []
    page.route("**/preview?*", lambda route: held.append(route))
    with page.expect_request("**/preview?*step=0"):
        press(page, "Previous step")
    expect(page.locator("#sentence")).to_be_disabled()
    page.unroute("**/preview?*")
    press(page, "Next step")
    expect(page.locator("#sentence")).to_be_enabled()
    expect(page.locator("#sentence")).to_have_value("")
    page.goto(share(page, opened=True) + "?step=1")
    expect(page.locator("#caption")).to_have_text("")
    keys(page, "<")
    expect_caption(page, "between A and D")
    keys(page, ">")
    expect(page.locator("#caption")).to_have_text("")


def test_a_story_keeps_its_links_after_a_copy(page, tmp_path):
    walk_and_share(page, ">>>")
    page.goto((address := share(page, "First", opened=True)) + "?step=3.")
    press(page, "Share")
    choose(page, "Link")
    expect(page.locator("#story-link")).to_have_value(f"{address}?step=3")
    expect(page.get_by_label("Title")).to_have_value("First")
    page.get_by_text("Steps and views").click()
    page.get_by_label("To step", exact=True).fill("2")
    expect(page.locator("#story-link")).to_be_hidden()
    assert not make_link(page).startswith(address)
    page.get_by_label("To step", exact=True).fill("3")
    expect(page.locator("#story-link")).to_have_value(f"{address}?step=2")
    choose(page, "Embed")
    assert f'"{address}/embed?step=2"' in make_link(page)
    assert save(page, "Picture", tmp_path).read_bytes().startswith(b"\x89PNG")
    page.goto(f"{address}?step=99")
    expect(page.locator("#jump")).to_have_value("3")


@pytest.mark.parametrize(("ending", "size"), [("", (1280, 720)), ("/embed", (300, 620))])
def test_a_long_sentence_is_shown_whole(page, visit, ending, size):
    walk_and_share(page, ">")
    page.fill("#sentence", "Walk on, and see the warp. " * 20)
    reader = visit(f"{share(page, opened=True)}{ending}?step=1", size)
    press(reader, "Present")
    reader.wait_for_function("() => caption.scrollHeight <= caption.clientHeight + 1")
    assert fits(reader)


def test_a_lesson_and_its_story_hand_on_the_look_and_claim_no_false_place(page):
    page.goto(page.url + "?graph=tree")
    study(page, "How was it flattened?")
    lesson = page.url
    for address, is_mine in (share(page), False), (lesson, True):
        page.goto(address)
        press(page, "Next")
        press(page, "Open in the playground")
        page.wait_for_url("**/w/*?graph=tree")
        assert (page.url == lesson.replace("/lessons/flatten", "")) == is_mine


def test_take_over_keeps_the_step_and_the_views_that_were_asked_for(visit):
    page = visit("/lights?show=equations")
    page.locator("[data-lesson=chasing]").dispatch_event("click")
    page.wait_for_url("**/lessons/*")
    keys(page, ">>")
    expect(page.locator("#jump")).to_have_value("2")
    lit = page.locator("[data-view=board] [data-mark~=on]")
    shown = lit.count()
    press(page, "Open in the playground")
    expect(page.locator("[data-view=equations]")).to_be_visible()
    assert 0 < shown == lit.count()


@pytest.mark.parametrize(
    ("source", "lesson", "step", "goes_on"),
    [
        ({"puzzle": "hanoi", "text": "3"}, "recursion", 5, True),
        ({"puzzle": "lights", "text": "100\n000\n000"}, "chasing", 2, True),
        ({"puzzle": "lights", "text": "100\n000\n000"}, "chasing", 4, False),
    ],
)
def test_only_a_place_in_a_walk_is_taken_over(page, server, source, lesson, step, goes_on):
    walk = page.request.post(f"{server.url}/api/walks", data=source).json()
    page.goto(f"{server.url}{walk['url']}/lessons/{lesson}?step={step}")
    press(page, "Open in the playground")
    page.wait_for_url(lambda url: "/lessons/" not in url)
    assert page.url.endswith(walk["url"]) != goes_on


def test_replay_plays_a_walk_again(page):
    keys(page, ">>")
    expect_step(page, 2)
    press(page, "Replay")
    expect(page.locator("#replay")).to_have_text("Pause")
    expect(page.locator("#replay")).to_have_text("Replay")
    expect_step(page, 2)


def test_space_plays_after_a_click_but_presses_a_button_reached_by_tab(page):
    study(page, "How was it flattened?")
    press(page, "Next")
    page.keyboard.press("Space")
    expect(page.locator("#replay")).to_have_text("Pause")
    for key in ("Space", "Home", "Shift+Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#jump")).to_have_value("1")
    expect(page.locator("#replay")).to_have_text("Watch")
