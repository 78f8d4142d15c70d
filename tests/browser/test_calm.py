"""Few controls at first sight, the others within reach, and nothing covered or cut."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import (
    PHONE,
    expect_caption,
    expect_step,
    fits,
    keys,
    paste,
    press,
    share,
    show,
    stop_the_clock,
    study,
    write,
)
from warpmaze.maze import writing
from warpmaze.maze.generating.algorithms import generate

LAPTOP = (1366, 768)
TABLET = (768, 1024)
SMALL_SCREENS = [(360, 640), (390, 664), (844, 390), (1366, 650)]
LARGE = writing.write(generate(20, 20, seed=1))
BUSHY = writing.write(generate(20, 20, seed=1, algorithm="prim"))

CONTROLS = "button, a[href], input, select, textarea, summary"
IN_SIGHT = """(selector) => [...document.querySelectorAll(selector)].filter(
  (e) => e.checkVisibility({visibilityProperty: true}) && !e.closest("nav, .brand"))"""
# Each must lie within the page's width and its own card, and be what a click on it would hit.
SPOILT = f"""(selector) => ({IN_SIGHT})(selector).filter((e) => {{
  e.scrollIntoView({{block: "nearest"}});
  const box = e.getBoundingClientRect();
  const card = (e.closest(".items") ? document.body : e.closest(".card") ?? document.body)
    .getBoundingClientRect();
  const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  const outside = box.left < card.left || box.right > card.right || box.bottom > card.bottom + 1;
  const cut = e.matches("p, button") && e.scrollHeight > e.clientHeight + 1;
  return outside || cut || !e.contains(hit);
}}).map((e) => e.outerHTML.slice(0, 90))"""


def expect_whole(page):
    parts = f":is({CONTROLS}):not(.unseen), .tab, .viewport, .caption, .report p"
    assert page.evaluate(SPOILT, parts) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def room(page, view):
    box = page.locator(f"[data-view={view}]").bounding_box()
    return min(box["width"], box["height"])


def give(page, event, text):
    """Pastes or drops a text on the page itself."""
    script = """([type, text]) => {
      const data = new DataTransfer();
      data.setData("text/plain", text);
      const options = {bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data};
      const Kind = type === "paste" ? ClipboardEvent : DragEvent;
      document.body.dispatchEvent(new Kind(type, options));
    }"""
    page.evaluate(script, [event, text])


def controls(page):
    return page.evaluate(f"(selector) => ({IN_SIGHT})(selector).length", CONTROLS)


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_at_most_16_controls_show_at_first_sight(visit, server, size):
    page = visit("/", size)
    for address in ("/", "/lights", "/hanoi", "/play", "/play/maze/1", "/check"):
        page.goto(server.url + address)
        assert 4 <= controls(page) <= 16, address


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_large_maze_opens_with_at_most_16_controls(visit, size):
    paste(page := visit("/", size), LARGE)
    assert 8 <= controls(page) <= 16


def test_a_follower_sees_at_most_16_controls(page, visit):
    paste(page, LARGE)
    keys(page, ">")
    expect_step(page, 1)
    for size in LAPTOP, PHONE:
        follower = visit(page.url, size)
        expect_step(follower, 1)
        assert 8 <= controls(follower) <= 16
    press(follower, "Stop following")
    expect(follower.get_by_role("button", name="Undo")).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_only_a_first_visit_is_shown_the_flattening(visit, size):
    page = visit("/hanoi", size, first=True)
    stop_the_clock(page)
    page.get_by_role("link", name="Maze", exact=True).click()
    page.wait_for_url(lambda url: "hanoi" not in url)
    page.clock.run_for(500)
    expect(page.locator(".flights")).to_have_count(1)
    expect(page.get_by_role("heading", name="Every maze is one line")).to_be_in_viewport()
    expect(page.locator(".player .primary:visible")).to_have_text("Forward →")
    during = page.locator(".stage").bounding_box()
    page.reload()
    page.clock.run_for(500)
    assert page.locator(".flights").count() == 0
    assert page.locator(".stage").bounding_box() == during
    assert "/w/" not in page.url


def test_how_a_text_was_read_is_folded_unless_there_is_a_doubt(page):
    report, wall = page.locator("#how-read p"), page.get_by_label("Wall", exact=True)
    expect(report).to_be_hidden()
    expect(wall).to_be_hidden()
    paste(page, "#######\n#S   G#\n# ### #\n#  S  #\n#######")
    expect(page.locator("#report .doubt")).to_contain_text("a second mark “S”")
    expect(report).to_be_visible()
    expect(wall).to_be_visible()
    press(page, "Random")
    expect(report).to_contain_text("8 × 6")
    expect(report).to_be_hidden()


@pytest.mark.parametrize("size", [*SMALL_SCREENS, TABLET])
def test_nothing_is_covered_or_cut_on_the_puzzles_pages(visit, server, size):
    page = visit("/", size, reduced_motion="reduce", has_touch=size[0] < 1000)
    expect(page.locator("#text")).to_be_in_viewport()
    assert room(page, "maze") >= 175
    for address in ("/lights", "/hanoi", "/"):
        page.goto(server.url + address)
        expect_whole(page)
        assert fits(page)
    press(page, "Random")
    expect(page.locator("#report")).to_contain_text("8 × 6")
    expect(page.locator("[data-view=maze]")).to_be_in_viewport(ratio=1)
    expect_whole(page)
    paste(page, LARGE)
    keys(page, ">")
    expect_step(page, 1)
    expect_whole(page)
    assert fits(page)
    assert room(page, "maze") >= 220
    give(page, "paste", "|  D|  D E|G E F| F | G |")
    expect(page.locator(".fault")).to_be_in_viewport(ratio=1)
    expect_whole(page)
    for address in ("/lights?show=switches+equations", "/hanoi?show=line+timeline", "/check"):
        page.goto(server.url + address)
        expect_whole(page)


@pytest.mark.parametrize("size", SMALL_SCREENS)
@pytest.mark.parametrize(
    ("address", "lesson"),
    [
        ("/", "How was it flattened?"),
        ("/lights", "Gaussian elimination, mod 2"),
        ("/hanoi", "The recursion"),
    ],
)
def test_nothing_is_covered_or_cut_in_lessons_stories_and_embeds(visit, address, lesson, size):
    page = visit(address, size, reduced_motion="reduce")
    study(page, lesson, 3)
    pages = [page.url, f"{(story := share(page))}?step=3", f"{story}/embed?step=3"]
    for each in pages:
        page.goto(each)
        expect_whole(page)
        boxes = [view.bounding_box() for view in page.locator(".viewport").all()]
        floor = page.locator(".figure .sentence").bounding_box()["y"]
        assert max(box["y"] + box["height"] for box in boxes) <= floor
        assert fits(page)
    press(page, "Present")
    expect_whole(page)
    assert fits(page)


@pytest.mark.parametrize(("size", "least"), [((320, 568), 120), ((360, 640), 200), (PHONE, 300)])
def test_a_wide_maze_has_room_in_a_lesson_on_a_phone(visit, size, least):
    paste(page := visit("/", size), writing.write(generate(20, 10, seed=1)))
    study(page, "How was it flattened?", 4)
    assert page.locator("[data-view=maze] .walls").bounding_box()["width"] > least


def test_a_maximised_view_gives_way_when_a_figure_has_it_no_longer(visit):
    study(page := visit("/hanoi"), "The recursion")
    press(page, "Maximise Pseudocode")
    expect(page.locator("[data-view=pegs]")).to_be_hidden()
    press(page, "Try it")
    expect(page.locator("[data-view=pegs]")).to_be_visible()


def test_a_view_that_is_maximised_among_prose_grows(visit):
    figure = visit("/learn/maze", LAPTOP).locator("warp-maze").first
    before = (view := figure.locator("[data-view=maze]")).bounding_box()["height"]
    figure.locator("summary").click()
    figure.get_by_label("Maximise 2D maze").click()
    assert view.bounding_box()["height"] > 1.5 * before


@pytest.mark.parametrize("size", SMALL_SCREENS)
def test_every_menu_opens_within_the_screen(visit, server, size):
    page = visit("/", size)
    for address in ("/", "/hanoi"):
        page.goto(server.url + address)
        for menu in page.locator(".menu:visible").all():
            menu.locator("summary").click()
            expect(menu.locator(".items")).to_be_in_viewport(ratio=0.99)
            page.keyboard.press("Escape")


def test_a_menu_closes_on_escape_outside_and_on_a_choice(page):
    edit = page.locator("#edit-menu")
    for close in (
        lambda: page.keyboard.press("Escape"),
        lambda: page.click("#caption"),
        lambda: press(page, "Set goal"),
    ):
        edit.locator("summary").click()
        expect(edit.locator(".items")).to_be_visible()
        close()
        expect(edit.locator(".items")).to_be_hidden()
    press(page, "Done")
    expect_caption(page, "You start")
    page.keyboard.press("f")
    expect(page.locator(".top")).to_be_hidden()
    press(page, "Leave")
    expect(page.locator(".top")).to_be_visible()


@pytest.mark.parametrize("event", ["paste", "drop"])
def test_a_text_can_be_given_anywhere(page, event):
    give(page, event, mazes.RING)
    expect(page.locator("#line-text")).to_have_text("|A A|")
    expect(page.locator("#text")).to_have_value(mazes.RING)


def test_a_large_maze_folds_the_box_and_its_line_gets_its_rows(visit):
    page = visit("/", LAPTOP)
    paste(page, BUSHY)
    for _ in range(2):
        expect(page.locator("#text")).to_be_hidden()
        line = page.locator(".strip .viewport")
        assert line.bounding_box()["height"] >= 30 * int(line.get_attribute("data-rows")) >= 210
        assert fits(page)
        page.reload()
    press(page, "Your maze: 20 × 20")
    expect(page.locator("#text")).to_have_value(BUSHY)
    expect(page.locator("#text")).to_be_visible()


def test_flatten_plays_to_its_end_or_until_a_key_that_still_counts(page):
    flights = page.locator(".flights")
    press(page, "Flatten")
    expect(flights.locator("path").first).to_be_attached()
    expect_caption(page, "lifted out")
    expect_caption(page, "You start")
    expect(flights).to_have_count(0)
    press(page, "Flatten")
    expect(flights).to_have_count(1)
    keys(page, ">")
    assert flights.count() == 0
    expect_step(page, 1)


def test_flatten_is_still_under_reduced_motion(visit):
    page = visit(reduced_motion="reduce")
    paste(page, mazes.EXAMPLE_2)
    page.evaluate(
        "async () => { for (const _ of 'abcd') await new Promise(requestAnimationFrame); }"
    )
    assert page.locator(".flights").count() == 0
    assert "You start" in page.inner_text("#caption")


def test_a_requested_view_is_explained_and_outlasts_a_new_text_and_a_reload(visit):
    page = visit("/lights")
    views = page.locator("[data-view]")
    expect(views).to_have_count(1)
    show(page, "Equations")
    expect(page.locator(".about")).to_contain_text("One row for each light")
    write(page, "11\n10")
    expect(page.locator("#report")).to_contain_text("2 rows of 2")
    press(page, "light 1")
    expect_step(page, 1)
    page.reload()
    expect(views).to_have_count(2)
    show(page, "Press map")
    press(page, "Solutions")
    expect_caption(page, "The solution takes")
    show(page, "Equations")
    expect(page.locator("[data-view=equations]")).to_have_count(0)


def test_a_phone_turns_to_the_view_that_it_asks_for(visit):
    page = visit("/lights", SMALL_SCREENS[0])
    show(page, "Press map")
    expect(page.locator("[data-view=switches]")).to_be_in_viewport(ratio=1)
    expect(page.locator("#show summary")).to_be_focused()
    expect_whole(page)
    assert fits(page)


def test_a_story_made_without_views_has_those_that_come_on_request(page, server):
    walk = page.request.post(f"{server.url}/api/walks", data={"puzzle": "hanoi", "text": "2"})
    story = page.request.post(f"{server.url}/api/stories", data={"walk": walk.json()["id"]})
    page.goto(f"{server.url}/s/{story.json()['id']}")
    names = page.locator("[data-view]").evaluate_all("(views) => views.map((v) => v.dataset.view)")
    assert names == ["pegs", "states", "line", "timeline"]


def test_a_refusal_comes_out_from_under_a_maximised_view(page):
    press(page, "Maximise Graph")
    give(page, "paste", "Dear all")
    expect(page.locator(".fault")).to_be_visible()


def test_without_scripts_the_box_is_open_and_views_come_on_request(visit):
    page = visit("/hanoi", java_script_enabled=False)
    expect(page.locator("#text")).to_be_visible()
    show(page, "1D maze")
    press(page, "Forward")
    expect(page.locator("[data-view=line]")).to_be_visible()
    expect_caption(page, "disk 1 is between|entrance|warp")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_maximised_view_is_zoomed_and_walked(visit, size):
    page = visit("/", size, has_touch=True)
    before = room(page, "line")
    press(page, "Maximise 1D maze")
    assert room(page, "line") > 2 * before
    expect(page.locator("[data-view=maze]")).to_be_hidden()
    press(page, "Zoom in on 1D maze")
    expect(page.locator("[data-view=line].zoomed")).to_be_visible()
    press(page, "Forward")
    expect_step(page, 1)
    page.keyboard.press("Escape")
    expect(page.locator("[data-view=maze]")).to_be_visible()


def test_no_control_lies_over_another_on_the_narrowest_phone(visit):
    def expect_in_a_row(*selectors):
        boxes = [page.locator(each).first.bounding_box() for each in selectors]
        assert all(a["x"] + a["width"] <= b["x"] + 0.5 for a, b in pairwise(boxes))

    page = visit("/", (320, 640), has_touch=True, reduced_motion="reduce")
    paste(page, LARGE)
    keys(page, "><" * 6)
    expect(page.locator("#counter")).to_contain_text("12 of")
    expect_in_a_row("[value=restart]", "#replay", "#scrubber", "#counter")
    expect_in_a_row("[for=tab-graph]", "#edit-menu", "[data-maximise=maze]")
    press(page, "Present")
    expect_in_a_row("[for=tab-graph]", "[data-maximise=maze]")
