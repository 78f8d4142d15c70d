import re

from playwright.sync_api import expect

from tests.browser.acts import PHONE, expect_caption, fits, press, save, share, study

ON = "[data-view=board] [data-mark~=on]"


def light(page, number):
    return page.get_by_role("button", name=f"light {number}", exact=True)


def test_from_play_to_a_shared_story(visit, tmp_path):
    page = visit("/lights")
    light(page, 4).click()
    expect(light(page, 4)).to_have_attribute("aria-pressed", "true")
    for key in ("ArrowDown", "Enter", "ArrowDown", "ArrowRight", "Space", "h"):
        page.keyboard.press(key)
    expect_caption(page, "Press switch 12")
    light(page, 12).click()
    expect_caption(page, "in 4 presses: the fewest possible")
    address = share(page, "My game")
    for reader in (visit(address, PHONE), visit(save(page, "Web page", tmp_path).as_uri())):
        expect(reader.locator(ON)).to_have_count(3)
        reader.keyboard.press("End")
        expect(reader.locator(ON)).to_have_count(0)
        assert fits(reader)


def test_pointing_shows_an_equation_or_a_column(visit):
    page = visit("/lights?show=switches+equations")
    light(page, 1).hover()
    expect(page.get_by_text("a1 = x1 + x2 + x4")).to_be_visible()
    expect(page.locator(".switch.lit")).to_have_text(["x1", "x2", "x4"])
    page.get_by_role("button", name="switch 5", exact=True).hover()
    expect(page.locator(".band.lit")).to_have_attribute("data-part", "k4")
    expect(page.locator(".light.lit")).to_have_count(5)


def test_solve_plays_the_press_map_on_a_random_board(visit):
    page = visit("/lights")
    press(page, "New")
    expect(page.locator("#report")).to_contain_text("5 rows of 5")
    press(page, "Solve")
    expect_caption(page, "All are out")


def test_a_board_is_drawn_by_touch(visit):
    page = visit("/lights", PHONE, has_touch=True)
    press(page, "Draw")
    for number in (1, 2, 12):
        light(page, number).tap()
    expect(page.locator("#text")).to_have_value("010\n010\n001\n001\n")
    expect(page.locator(ON)).to_have_text(["2", "5", "9", "12"])
    press(page, "Draw")
    light(page, 1).tap()
    expect(page).to_have_url(re.compile("/w/"))
    assert fits(page)


def test_solutions_are_browsed_and_put_away_without_a_step(visit):
    page = visit("/lights?show=switches")
    light(page, 1).click()
    press(page, "Solutions")
    expect_caption(page, "The solution takes 5 presses")
    expect(page.locator("#counter")).to_have_text("1 of 1")
    press(page, "Unmark")
    expect_caption(page, "Switch 1 toggled")
    expect(page.get_by_role("button", name="Unmark")).to_be_hidden()


def test_elimination_has_a_key_and_gives_its_whole_answer(visit, server):
    page = visit("/lights")
    board = {"puzzle": "lights", "text": "11111\n" * 5}
    walk = page.request.post(f"{server.url}/api/walks", data=board).json()
    page.goto(server.url + walk["url"])
    study(page, "Gaussian elimination, mod 2", 999)
    expect(page.locator("[data-view=elimination]")).to_contain_text(re.compile("(means|is|=) 1"))
    named = re.findall(r"\d+", page.inner_text("#caption").partition(", and all")[0])
    expect(page.locator("[data-view=switches] [data-mark~=chosen]")).to_have_count(len(named))
    assert len(named) == 15
