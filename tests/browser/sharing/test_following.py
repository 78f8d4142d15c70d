"""A class follows a presenter, and an author takes a story back."""

from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import (
    PHONE,
    expect_caption,
    expect_marks,
    expect_step,
    fits,
    keys,
    node,
    press,
    share,
    study,
    write,
)

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def invite(page):
    """The address in the QR code."""
    press(page, "QR code")
    expect(page.locator("#invitation")).to_be_visible()
    address = page.inner_text("#invitation .address")
    page.keyboard.press("Escape")
    return address


def test_a_pupil_follows_takes_over_and_rejoins(page, visit):
    press(page, "Present")
    press(page, "QR code")
    expect(page.locator("#invitation")).to_contain_text("on this computer only")
    address = page.inner_text("#invitation .address")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Leave")).to_be_visible()
    assert address == page.url

    pupil = visit(address, PHONE)
    expect(pupil.locator("#following")).to_contain_text("You are following")
    keys(page, ">>")
    expect_step(pupil, 2)
    expect_marks(pupil, "D", "A")
    assert fits(pupil)

    # Hidden, it asks nothing. So its move comes after one of the presenter's that it has not seen.
    polls = []
    pupil.evaluate(HIDE, True)
    pupil.on("request", lambda request: polls.append(request))
    pupil.wait_for_timeout(1500)
    assert polls == []
    keys(page, ">>")
    expect_step(page, 4)
    keys(pupil, ">")
    expect_step(pupil, 3)
    pupil.evaluate(HIDE, False)
    assert pupil.url != address

    keys(page, ">")
    expect_step(page, 5)
    pupil.reload()
    expect_step(pupil, 3)
    press(pupil, "Rejoin", "link")
    expect_step(pupil, 5)
    page.keyboard.press("z")
    expect_step(pupil, 4, 5)
    expect_marks(pupil, "E", "D")

    pupil.route("**/news?*", lambda route: route.abort())
    expect(pupil.locator("#following")).to_contain_text("does not answer")
    pupil.route("**/news?*", lambda route: route.fulfill(status=404))
    expect(pupil.locator("#following")).to_contain_text("expired")


def test_a_pupil_is_taken_along_to_the_next_walk(page, visit):
    keys(page, ">")
    page.wait_for_url("**/w/*")
    first = page.url
    pupil = visit(first, PHONE)
    press(page, "Set goal")
    node(page, "maze", "B").click()
    expect(page).not_to_have_url(first)
    expect(pupil).to_have_url(page.url)
    keys(page, ">")
    expect_step(pupil, 2)

    late = visit(first, PHONE)
    expect(late.get_by_role("link", name="Follow", exact=True)).to_be_visible()
    expect(late.locator("#following")).to_contain_text("has gone on to another")
    expect_step(late, 1)

    page.go_back()
    expect(pupil).to_have_url(first)
    press(page, "Hanoi", "link")
    expect(pupil.locator("nav [aria-current]")).to_have_text("Hanoi")
    expect(pupil).to_have_url(page.url)
    press(pupil, "Maze", "link")
    press(pupil, "Forward")
    expect_step(pupil, 1)
    expect(pupil.locator("#following")).to_be_hidden()


def test_a_pupil_sees_no_typing_and_follows_until_they_say_stop(page, visit):
    keys(page, ">")
    expect_step(page, 1)
    first, pupil = page.url, visit(page.url)
    press(pupil, "Present")
    press(pupil, "Hint")
    expect_caption(pupil, "goal is .* away")
    page.fill("#text", mazes.RING)
    expect(page).not_to_have_url(first)
    page.reload()
    for _ in range(2):
        with pupil.expect_response("**/news?*") as poll:
            pass
    assert (poll.value.json(), pupil.url) == (None, first)
    press(page, "Flatten")
    expect(pupil).to_have_url(page.url)
    press(page, "Lights Out", "link")
    expect(pupil.locator("[data-view=board]")).to_be_visible()
    press(pupil, "Leave")
    press(pupil, "Stop following")
    expect(pupil.locator("#following")).to_contain_text("You have left")
    assert pupil.url != page.url


def test_an_author_removes_a_story(page):
    link = share(page, "A slip")
    press(page, "My stories", "link")
    expect(page.get_by_label("The link to A slip")).to_have_value(link)
    page.wait_for_function("() => document.querySelector('main img').naturalWidth")
    page.get_by_text("Remove", exact=True).click()
    press(page, "Remove for everyone")
    expect(page.locator("main")).to_contain_text("There are none")
    for end in ("", "/embed", "/sheet"):
        page.goto(link + end)
        expect(page.get_by_role("alert")).to_have_text("This story was removed.")


def test_a_class_is_invited_from_a_lesson(page, visit):
    study(page, "How was it flattened?")
    keys(page, ">>")
    pupil = visit(address := invite(page), PHONE)
    expect(pupil.locator(".count")).to_contain_text("2 of")
    expect(pupil.locator("#invite")).to_have_attribute("hidden", "")
    late = visit(address, PHONE)
    expect(late.locator(".count")).to_contain_text("2 of")


def test_a_class_follows_a_lesson_and_a_story_until_the_presenter_ends_it(page, visit):
    story = share(page, "Prepared")
    page.keyboard.press("Escape")
    first, pupil = page.url, visit(page.url, PHONE)
    line = pupil.locator("#following")
    expect(page.locator("#following")).to_contain_text("Others are following")
    study(page, "How was it flattened?")
    keys(page, ">>")
    expect(pupil.locator(".count")).to_contain_text("2 of")
    assert fits(pupil)
    keys(pupil, "<")
    keys(page, ">")
    expect(line).to_contain_text("on your own")
    expect(pupil.locator(".count")).to_contain_text("1 of")
    press(pupil, "Rejoin", "link")
    expect(pupil.locator(".count")).to_contain_text("3 of")
    page.go_back()
    expect(pupil).to_have_url(first)
    page.goto(story)
    expect(pupil.locator("h1")).to_have_text("Prepared")
    press(page, "End it")
    expect(line).to_contain_text("no longer being presented")
    press(page, "Maze", "link")
    page.wait_for_url("**/w/*")
    keys(page, ">")
    expect_step(page, 1)
    late = visit(first)
    expect(late.locator("#following")).to_contain_text("no longer being presented")
    assert (page.url != first, late.inner_text("#counter")) == (True, "0 of 0")


def test_the_qr_code_finishes_a_typed_text(page, visit):
    write(page, mazes.RING)
    press(page, "Present")
    pupil = visit(invite(page))
    expect(pupil.locator("#following")).to_contain_text("You are following")
    press(page, "Leave")
    press(page, "Hanoi", "link")
    expect(pupil.locator("nav [aria-current]")).to_have_text("Hanoi")


def test_a_lesson_finishes_a_typed_text_and_share_does_not(page, visit):
    keys(page, ">")
    expect_step(page, 1)
    first, pupil = page.url, visit(page.url)
    write(page, mazes.RING)
    share(page)
    page.keyboard.press("Escape")
    assert page.request.get(first.replace("/w/", "/api/walks/")).json()["receipt"][:5] != "next:"
    typed = page.url
    study(page, "How was it flattened?")
    pupil.wait_for_url("**/lessons/*")
    page.go_back()
    expect(pupil).to_have_url(typed)


def test_the_qr_code_is_for_a_live_walk_of_one_s_own(page, visit):
    keys(page, ">")
    expect_step(page, 1)
    first, pupil = page.url, visit(page.url)
    press(pupil, "Present")
    assert invite(pupil) == pupil.url != first
    press(page, "End it")
    expect(page).not_to_have_url(first)
    page.goto(first)
    press(page, "Present")
    late = visit(invite(page))
    keys(page, ">")
    expect_step(late, 2)


def test_a_fresh_tab_leads_from_one_s_own_lesson(page, visit):
    study(page, "How was it flattened?")
    tab = page.context.new_page()
    tab.goto(page.url + "?step=2")
    page.close()
    expect(tab.locator("#invite")).not_to_have_attribute("hidden", "")
    expect(visit(invite(tab)).locator(".count")).to_contain_text("2 of")
